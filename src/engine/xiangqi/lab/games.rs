//! Games that the searcher plays against itself, for measurements.

use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::engine::common::lab::{LabResult, MatchScore, level_limits, play_match, print_ladder};
use crate::engine::xiangqi::exchange::gains;
use crate::engine::xiangqi::levels::{LEVELS, Level};
use crate::engine::xiangqi::network::{TRAINED, XiangqiNetwork};
use crate::engine::xiangqi::root::SearchTables;
use crate::engine::xiangqi::search::SearchOptions;
use crate::engine::xiangqi::{XiangqiEngine, root};
use crate::engine::{Advice, STRONGEST};
use crate::rules::xiangqi::{RuleSet, Setup, Xiangqi};
use crate::rules::{BySide, Rules, Side};

pub const LONGEST_GAME: usize = 300;

/// A searcher bounded by nodes, which keeps its tables from move to move.
pub struct Player<'a> {
    network: &'a XiangqiNetwork,
    nodes: u64,
    tables: SearchTables,
}

impl Player<'_> {
    pub fn new(network: &XiangqiNetwork, nodes: u64) -> Player<'_> {
        Player { network, nodes, tables: SearchTables::new(nodes * 16) }
    }

    pub fn advise(&mut self, game: &Xiangqi) -> Option<Advice> {
        let level = Level { nodes: self.nodes, ..LEVELS.level(STRONGEST) };
        let options = SearchOptions { network: self.network, level, limits: &level_limits(STRONGEST, None, 0) };
        root::choose(game, options, &mut self.tables, &mut |_| {})
    }
}

/// Plays some random moves, of which `careless` in a hundred may give a piece away.
pub fn play_at_random(game: &mut Xiangqi, rng: &mut Rng, plies: usize, careless: u32) -> LabResult<()> {
    for _ in 0..plies {
        let mut steps = game.board().steps(RuleSet::Tournament);
        if rng.u32(..100) >= careless {
            steps.retain(|&step| gains(game.board(), step, 0));
        }
        if let Some(step) = rng.choice(steps).filter(|_| game.outcome().is_none()) {
            game.replay(step.into()).map_err(|refusal| format!("{refusal:?}"))?;
        }
    }
    Ok(())
}

fn opening(rng: &mut Rng) -> LabResult<Xiangqi> {
    let setup = Setup { rules: RuleSet::Tournament, ..Setup::default() };
    let mut game = Xiangqi::start(&setup).map_err(|faults| format!("{faults:?}"))?;
    play_at_random(&mut game, rng, 4, 0)?;
    Ok(game)
}

/// Plays a game to its end or to a proof, and returns the winner.
fn finish(mut game: Xiangqi, mut advise: impl FnMut(&Xiangqi) -> Option<Advice>) -> LabResult<Option<Side>> {
    while game.outcome().is_none() && game.history().len() < LONGEST_GAME {
        let advice = advise(&game).ok_or("the searcher gave no move")?;
        if let Some(moves) = advice.win_in {
            return Ok(Some(if moves > 0 { game.to_move() } else { !game.to_move() }));
        }
        game.play(advice.line[0]).map_err(|refusal| format!("{refusal:?} in {}", game.spell()))?;
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner))
}

fn play_from_openings(pairs: u64, play: impl FnMut(Xiangqi, Side) -> LabResult<Option<Side>>) -> LabResult<MatchScore> {
    let mut rng = Rng::with_seed(1);
    play_match(pairs, |_| opening(&mut rng), play)
}

pub fn duel(one: &XiangqiNetwork, other: &XiangqiNetwork, pairs: u64, nodes: u64) -> LabResult<()> {
    let score = play_from_openings(pairs, |start, tested| {
        let mut players = BySide(Side::BOTH.map(|side| Player::new(if side == tested { one } else { other }, nodes)));
        finish(start, |game| players[game.to_move()].advise(game))
    })?;
    Ok(writeln!(stdout(), "{score}")?)
}

pub fn ladder(pairs: u64, milliseconds: u64) -> LabResult<()> {
    let time = Some(Duration::from_millis(milliseconds));
    let mut rng = Rng::with_seed(1);
    print_ladder(None, |higher| {
        play_from_openings(pairs, |start, tested| {
            let mut engine = XiangqiEngine::default();
            finish(start, |game| {
                let level = if game.to_move() == tested { higher } else { higher - 1 };
                engine.search(game, &level_limits(level, time, rng.u64(..)), &mut |_| {})
            })
        })
    })
}

/// Searches every tenth position of one quick game.
pub fn bench(nodes: u64) -> LabResult<()> {
    let mut player = Player::new(&TRAINED, 2_000);
    let mut positions = Vec::new();
    finish(opening(&mut Rng::with_seed(1))?, |game| {
        if game.history().len() % 10 == 4 {
            positions.push(game.clone());
        }
        player.advise(game)
    })?;
    let started = Instant::now();
    let search = |game| Player { network: &TRAINED, nodes, tables: SearchTables::new(nodes / 4) }.advise(game);
    let found: Vec<Advice> = positions.iter().filter_map(search).collect();
    let speed = found.iter().map(|advice| advice.nodes).sum::<u64>() as f64 / started.elapsed().as_secs_f64();
    let depth = found.iter().map(|advice| f64::from(advice.depth)).sum::<f64>() / found.len() as f64;
    Ok(writeln!(stdout(), "{} positions, mean depth {depth:.1}, {speed:.0} nodes a second", found.len())?)
}
