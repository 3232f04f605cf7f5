//! Time controls and clocks. The time is always passed in.

use std::fmt;
use std::time::{Duration, Instant};

use crate::base::fold_width;
use crate::rules::BySeat;

const LONGEST: Duration = Duration::from_secs(100 * 3600);

/// One player's allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub main: Duration,
    pub extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    /// Fischer: added after each move.
    Increment(Duration),
    /// After the main time, a move made within a period keeps that period.
    ByoYomi { periods: u8, length: Duration },
}

/// What a player has left between moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub main_millis: u32,
    pub periods: u8,
}

/// What a clock shows while a player thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Of the main time, or of the running period. Zero once the flag has fallen.
    pub left: Duration,
    pub periods: u8,
    pub in_byo_yomi: bool,
}

impl TimeControl {
    /// Reads `MINUTES`, `MINUTES+SECONDS` or `MINUTES+PERIODSxSECONDS`.
    pub fn parse(text: &str) -> Option<TimeControl> {
        let text: String = text.chars().map(fold_width).collect();
        let time = |number: &str, unit: f64| {
            let millis = (number.trim().parse::<f64>().ok()? * unit * 1000.0).round();
            (0.0..=LONGEST.as_millis() as f64).contains(&millis).then(|| Duration::from_millis(millis as u64))
        };
        let (main, extra) = text.split_once('+').unwrap_or((&text, "0"));
        let extra = match extra.split_once(['x', 'X', '×']) {
            Some((periods, length)) => Extra::ByoYomi {
                periods: periods.trim().parse().ok().filter(|&periods| periods > 0)?,
                length: time(length, 1.0).filter(|length| !length.is_zero())?,
            },
            None => Extra::Increment(time(extra, 1.0)?),
        };
        let control = TimeControl { main: time(main, 60.0)?, extra };
        (!control.read(control.full_clock(), Duration::ZERO).left.is_zero()).then_some(control)
    }

    /// Reads one control for both players, or two with `/` between them.
    pub fn parse_pair(text: &str) -> Option<BySeat<TimeControl>> {
        let (one, two) = text.split_once(['/', '／']).unwrap_or((text, text));
        Some(BySeat([TimeControl::parse(one)?, TimeControl::parse(two)?]))
    }

    pub fn spell_pair(BySeat([one, two]): BySeat<TimeControl>) -> String {
        if one == two { one.to_string() } else { format!("{one}/{two}") }
    }

    pub fn full_clock(self) -> Clock {
        match self.extra {
            // With no main time, the first move is made on the increment alone.
            Extra::Increment(increment) if self.main.is_zero() => Clock::new(increment, 0),
            Extra::Increment(_) => Clock::new(self.main, 0),
            Extra::ByoYomi { periods, .. } => Clock::new(self.main, periods),
        }
    }

    pub fn read(self, clock: Clock, spent: Duration) -> Reading {
        match (self.extra, spent.checked_sub(clock.main())) {
            (Extra::ByoYomi { length, .. }, Some(over)) => {
                let used = u8::try_from(over.as_nanos() / length.as_nanos()).unwrap_or(u8::MAX);
                let periods = clock.periods.saturating_sub(used);
                let left = if periods == 0 { Duration::ZERO } else { length * (u32::from(used) + 1) - over };
                Reading { left, periods, in_byo_yomi: true }
            }
            _ => Reading { left: clock.main().saturating_sub(spent), periods: clock.periods, in_byo_yomi: false },
        }
    }

    /// The clock after a move that took `spent`.
    pub fn after_move(self, clock: Clock, spent: Duration) -> Clock {
        let main = clock.main().saturating_sub(spent);
        match self.extra {
            Extra::Increment(increment) => Clock::new(main + increment, 0),
            Extra::ByoYomi { .. } => Clock::new(main, self.read(clock, spent).periods),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Six places keep every millisecond.
        write!(f, "{}+", (self.main.as_secs_f64() / 60.0 * 1e6).round() / 1e6)?;
        match self.extra {
            Extra::Increment(increment) => write!(f, "{}", increment.as_millis() as f64 / 1000.0),
            Extra::ByoYomi { periods, length } => write!(f, "{periods}x{}", length.as_millis() as f64 / 1000.0),
        }
    }
}

impl Clock {
    pub fn new(main: Duration, periods: u8) -> Clock {
        Clock { main_millis: u32::try_from(main.as_millis()).unwrap_or(u32::MAX), periods }
    }

    pub fn main(self) -> Duration {
        Duration::from_millis(self.main_millis.into())
    }
}

/// The time spent on the move in hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    pub banked: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    pub fn stopped_at(spent: Duration) -> Stopwatch {
        Stopwatch { banked: spent.min(LONGEST), running_since: None }
    }

    pub fn spent(self, now: Instant) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: Instant) {
        *self = Stopwatch { banked: self.spent(now), running_since: running.then_some(now) };
    }
}
