//! Games between two players, from random openings.

use std::time::Duration;

use fastrand::Rng;

use crate::base::Named;
use crate::engine::common::advice::score_scale;
use crate::engine::common::lab::{GameRecord, LabResult, MatchScore, RecordedMove, level_limits, play_match};
use crate::engine::gomoku::engine::search_afresh;
use crate::engine::gomoku::levels::{LEVELS, Level};
use crate::engine::gomoku::network::GomokuNetwork;
use crate::engine::gomoku::patterns::Patterns;
use crate::engine::{Advice, STRONGEST};
use crate::rules::gomoku::{Gomoku, RuleSet, Setup};
use crate::rules::{BySide, Kind, Move, Point, Rules, Side};

/// A game this long counts as drawn.
const MOST_STONES: usize = 130;
/// For a player that no number of nodes bounds.
const TIME_A_MOVE: Duration = Duration::from_millis(100);
const NODES_TO_JUDGE_AN_OPENING: u64 = 250;
/// An opening is thrown away when a short search scores it beyond this.
const LOPSIDED: f64 = 1.5 * score_scale(Kind::Gomoku);

pub struct Player<'a> {
    rules: RuleSet,
    level: Level,
    patterns: Patterns,
    network: &'a GomokuNetwork,
}

impl Player<'_> {
    pub fn new(rules: RuleSet, level: Level, network: &GomokuNetwork) -> Player<'_> {
        Player { rules, level, patterns: Patterns::new(rules), network }
    }

    fn advise(&self, game: &Gomoku, level: Level, seed: u64) -> LabResult<Advice> {
        let limits = level_limits(STRONGEST, (level.nodes == u64::MAX).then_some(TIME_A_MOVE), seed);
        Ok(search_afresh(game, &self.patterns, self.network, level, &limits, &mut |_| {})
            .ok_or("there is no advice")?)
    }
}

pub fn empty_board(rules: RuleSet) -> LabResult<Gomoku> {
    Ok(Gomoku::start(&Setup { rules, ..Setup::default() }).map_err(|_| "the set-up is refused")?)
}

/// Two to eight stones in a square of five to nine lines, anywhere on the board, that leave both sides a game.
fn opening(player: &Player, rng: &mut Rng) -> LabResult<Gomoku> {
    loop {
        let mut game = empty_board(player.rules)?;
        let side = rng.u8(5..=9);
        let room = game.grid().size() - side;
        // The sum of two draws makes the centre the likeliest place.
        let mut margin = || rng.u8(..=room / 2) + rng.u8(..=room.div_ceil(2));
        let corner = Point::new(margin(), margin());
        let stones = rng.usize(2..=8);
        while game.history().len() < stones {
            let point = Point::new(corner.x + rng.u8(..side), corner.y + rng.u8(..side));
            if game.grid().stone(point).is_none() {
                game.play(Move::Place(point)).map_err(|_| "a random stone is refused")?;
            }
        }
        let level = Level { nodes: NODES_TO_JUDGE_AN_OPENING, ..LEVELS.level(STRONGEST) };
        if game.outcome().is_none() && player.advise(&game, level, 0)?.score.abs() < LOPSIDED {
            return Ok(game);
        }
    }
}

pub fn self_play(player: &Player, seed: u64) -> LabResult<GameRecord> {
    let mut rng = Rng::with_seed(seed);
    play_on(opening(player, &mut rng)?, BySide([player, player]), &mut rng)
}

fn play_on(mut game: Gomoku, players: BySide<&Player>, rng: &mut Rng) -> LabResult<GameRecord> {
    let recorded = |point: Point, score| RecordedMove { place: [point.x, point.y], score };
    let moves = game.history().iter().filter_map(|played| Some(recorded(played.mv.target()?, None))).collect();
    let mut record = GameRecord { start: game.rules().name().to_owned(), winner: None, moves };
    while game.outcome().is_none() && record.moves.len() < MOST_STONES {
        let player = players[game.to_move()];
        let advice = player.advise(&game, player.level, rng.u64(..))?;
        let Some(&Move::Place(point)) = advice.line.first() else { break };
        record.moves.push(recorded(point, Some(advice.score as i32)));
        if advice.is_won() {
            record.winner = Some(game.to_move());
            break;
        }
        game.play(Move::Place(point)).map_err(|_| "the advice is refused")?;
    }
    Ok(record)
}

pub fn duel(tested: &Player, other: &Player, pairs: u64) -> LabResult<MatchScore> {
    let mut rng = Rng::with_seed(1);
    let play = |start, tested_side| {
        let players = BySide(Side::BOTH.map(|side| if side == tested_side { tested } else { other }));
        Ok(play_on(start, players, &mut rng)?.winner)
    };
    play_match(pairs, |pair| opening(other, &mut Rng::with_seed(!pair)), play)
}
