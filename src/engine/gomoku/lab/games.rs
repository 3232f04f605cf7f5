//! Games between two players, from random openings.

use std::fmt;
use std::time::Duration;

use fastrand::Rng;

use crate::base::Named;
use crate::engine::STRONGEST;
use crate::engine::common::advice::score_scale;
use crate::engine::common::lab::{LabResult, MatchScore, level_limits, play_match};
use crate::engine::gomoku::engine::search_afresh;
use crate::engine::gomoku::levels::{LEVELS, Level};
use crate::engine::gomoku::patterns::Patterns;
use crate::engine::gomoku::weights::Weights;
use crate::rules::gomoku::{BLACK, Gomoku, RuleSet, Setup};
use crate::rules::{BySide, Kind, Move, Point, Rules, Side};

/// A game this long counts as drawn.
const MOST_STONES: usize = 130;
/// For a player that no number of nodes bounds.
const TIME_A_MOVE: Duration = Duration::from_millis(100);
/// An opening is thrown away when a short search scores it beyond this.
const LOPSIDED: f64 = 1.5 * score_scale(Kind::Gomoku);

pub struct Player {
    rules: RuleSet,
    level: Level,
    patterns: Patterns,
}

impl Player {
    pub fn new(rules: RuleSet, level: Level, weights: &Weights) -> Player {
        Player { rules, level, patterns: Patterns::new(rules, weights) }
    }
}

pub struct Record {
    pub rules: RuleSet,
    /// Black's share of the game.
    pub result: f32,
    /// Each stone, with the mover's score unless it was placed at random.
    pub stones: Vec<(Point, Option<i32>)>,
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.rules.name(), self.result)?;
        for (point, score) in &self.stones {
            write!(out, " {},{},{}", point.x, point.y, score.map(|score| score.to_string()).unwrap_or_default())?;
        }
        Ok(())
    }
}

impl Record {
    fn winner(&self) -> Option<Side> {
        (self.result != 0.5).then_some(if self.result > 0.5 { BLACK } else { !BLACK })
    }

    pub fn read(line: &str) -> Option<Record> {
        let stone = |word: &str| {
            let mut fields = word.split(',');
            let point = Point::new(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            Some((point, fields.next()?.parse().ok()))
        };
        let mut words = line.split(' ');
        let rules = RuleSet::from_name(words.next()?)?;
        let result = words.next()?.parse().ok()?;
        Some(Record { rules, result, stones: words.map(stone).collect::<Option<_>>()? })
    }
}

pub fn empty_board(rules: RuleSet) -> LabResult<Gomoku> {
    Ok(Gomoku::start(&Setup { rules, ..Setup::default() }).map_err(|_| "the set-up is refused")?)
}

/// Three to six stones in a square of seven lines, somewhere near the centre, that leave both sides a game.
fn opening(player: &Player, rng: &mut Rng) -> LabResult<Gomoku> {
    loop {
        let mut game = empty_board(player.rules)?;
        let corner = Point::new(rng.u8(2..=6), rng.u8(2..=6));
        let stones = rng.usize(3..=6);
        while game.history().len() < stones {
            let point = Point::new(corner.x + rng.u8(..7), corner.y + rng.u8(..7));
            if game.grid().stone(point).is_none() {
                game.play(Move::Place(point)).map_err(|_| "a random stone is refused")?;
            }
        }
        let level = Level { nodes: 1000, ..LEVELS.level(STRONGEST) };
        let advice = search_afresh(&game, &player.patterns, level, &level_limits(STRONGEST, None, 0), &mut |_| {});
        if advice.is_some_and(|advice| advice.score.abs() < LOPSIDED) {
            return Ok(game);
        }
    }
}

pub fn self_play(player: &Player, seed: u64) -> LabResult<Record> {
    let mut rng = Rng::with_seed(seed);
    play_on(opening(player, &mut rng)?, BySide([player, player]), &mut rng)
}

fn play_on(mut game: Gomoku, players: BySide<&Player>, rng: &mut Rng) -> LabResult<Record> {
    let stones = game.history().iter().filter_map(|played| Some((played.mv.target()?, None))).collect();
    let mut record = Record { rules: game.rules(), result: 0.5, stones };
    while game.outcome().is_none() && record.stones.len() < MOST_STONES {
        let player = players[game.to_move()];
        let time = (player.level.nodes == u64::MAX).then_some(TIME_A_MOVE);
        let limits = level_limits(STRONGEST, time, rng.u64(..));
        let advice =
            search_afresh(&game, &player.patterns, player.level, &limits, &mut |_| {}).ok_or("there is no advice")?;
        if advice.win_in.is_some_and(|moves| moves > 0) {
            record.result = f32::from(game.to_move() == BLACK);
            break;
        }
        let Some(&Move::Place(point)) = advice.line.first() else { break };
        game.play(Move::Place(point)).map_err(|_| "the advice is refused")?;
        record.stones.push((point, Some(advice.score as i32)));
    }
    Ok(record)
}

pub fn duel(tested: &Player, other: &Player, pairs: u64) -> LabResult<MatchScore> {
    let mut rng = Rng::with_seed(1);
    let play = |start, tested_side| {
        let players = BySide(Side::BOTH.map(|side| if side == tested_side { tested } else { other }));
        Ok(play_on(start, players, &mut rng)?.winner())
    };
    play_match(pairs, |pair| opening(other, &mut Rng::with_seed(!pair)), play)
}
