//! Matches between two players, and their results with error bars.

use std::fmt;
use std::io::{Write, stdout};
use std::ops::Range;
use std::time::Duration;

use crate::engine::{Limits, STRONGEST};
use crate::rules::Side;

use super::tasks::LabResult;

/// The standard deviations that cover 95% of a normal distribution.
const Z: f64 = 1.96;
/// For a player that is bounded by depth or nodes.
const AMPLE_TIME: Duration = Duration::from_secs(3600);

/// The games of the player under test.
#[derive(Clone, Copy, Default)]
pub struct MatchScore {
    won: u32,
    drawn: u32,
    lost: u32,
}

impl MatchScore {
    pub fn games(self) -> f64 {
        f64::from(self.won + self.drawn + self.lost)
    }

    fn share(self) -> f64 {
        (f64::from(self.won) + f64::from(self.drawn) / 2.0) / self.games()
    }

    /// Wilson's 95% interval for the share. It takes the games as independent, and draws make it a little too wide.
    fn interval(self) -> Range<f64> {
        let share = self.share();
        let prior = Z * Z / self.games();
        let middle = (share + prior / 2.0) / (1.0 + prior);
        let radius = (prior * share * (1.0 - share) + prior * prior / 4.0).sqrt() / (1.0 + prior);
        (middle - radius).max(0.0)..middle + radius
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let MatchScore { won, drawn, lost } = self;
        let Range { start, end } = self.interval();
        write!(out, "+{won} ={drawn} -{lost}: {:.1}%", 100.0 * self.share())?;
        write!(out, " (95% interval {:.0}% to {:.0}%)", 100.0 * start, 100.0 * end)
    }
}

/// Plays each of `pairs` openings with both colours. `opening` is given the number of the pair. `play` is given the
/// side of the player under test, and returns the winner.
pub fn play_match<G: Clone>(
    pairs: u64,
    mut opening: impl FnMut(u64) -> LabResult<G>,
    mut play: impl FnMut(G, Side) -> LabResult<Option<Side>>,
) -> LabResult<MatchScore> {
    if pairs == 0 {
        return Err("a match needs at least one pair of games".into());
    }
    let mut score = MatchScore::default();
    for pair in 0..pairs {
        let start = opening(pair)?;
        for tested in Side::BOTH {
            match play(start.clone(), tested)? {
                Some(winner) if winner == tested => score.won += 1,
                Some(_) => score.lost += 1,
                None => score.drawn += 1,
            }
        }
    }
    Ok(score)
}

/// Prints how each level does against the one below, or how one level does. `play` is given the higher of the two.
pub fn print_ladder<T: fmt::Display>(only: Option<u8>, mut play: impl FnMut(u8) -> LabResult<T>) -> LabResult<()> {
    let levels = 2..=STRONGEST;
    if only.is_some_and(|level| !levels.contains(&level)) {
        return Err(format!("the level is from 2 to {STRONGEST}").into());
    }
    for level in levels.filter(|&level| only.is_none_or(|only| only == level)) {
        writeln!(stdout(), "level {level} against level {}: {}", level - 1, play(level)?)?;
    }
    Ok(())
}

/// The limits for one move. Only the strongest level is held to a time, and only if one is given.
pub fn level_limits(level: u8, time: Option<Duration>, seed: u64) -> Limits {
    Limits::new(time.filter(|_| level == STRONGEST).unwrap_or(AMPLE_TIME), level, seed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_counts_for_the_tested_side_and_gives_an_interval() {
        let score = |winner: fn(Side) -> Option<Side>| play_match(5, Ok, |_, side| Ok(winner(side))).unwrap();
        assert_eq!(score(Some).to_string(), "+10 =0 -0: 100.0% (95% interval 72% to 100%)");
        assert_eq!(score(|_| Some(Side::First)).to_string(), "+5 =0 -5: 50.0% (95% interval 24% to 76%)");
        assert_eq!(score(|side| Some(!side)).to_string(), "+0 =0 -10: 0.0% (95% interval 0% to 28%)");
    }
}
