//! Games that the searcher plays against itself, for data and for measurements.

use std::io::{BufWriter, Write, stdout};
use std::time::{Duration, Instant};

use crate::engine::xiangqi::exchange::gains;
use crate::engine::xiangqi::level::Level;
use crate::engine::xiangqi::search::{Brief, Memory};
use crate::engine::xiangqi::weights::{TUNED, Weights};
use crate::engine::xiangqi::{advise, root};
use crate::engine::{Advice, Dice, Limits, STRONGEST};
use crate::rules::xiangqi::{RED, RuleSet, Setup, Step, Xiangqi};
use crate::rules::{Kind, Rules, Side};

use super::Result;

const UNHURRIED: Duration = Duration::from_secs(3600);
const LONGEST_GAME: usize = 300;
/// How much of a position's label comes from the label of the next, and not from its own search.
const HINDSIGHT: f64 = 0.85;

/// A searcher bounded by nodes, which keeps its tables from move to move.
struct Player<'a> {
    weights: &'a Weights,
    nodes: u64,
    memory: Memory,
}

impl Player<'_> {
    fn new(weights: &Weights, nodes: u64) -> Player<'_> {
        Player { weights, nodes, memory: Memory::new(nodes * 16) }
    }

    fn advise(&mut self, game: &Xiangqi) -> Option<Advice> {
        let (level, limits) = (Level { nodes: self.nodes, ..Level::FULL }, &Limits::new(UNHURRIED, STRONGEST, 0));
        root::choose(game, Brief { weights: self.weights, level, limits, stop_at: limits.deadline }, &mut self.memory)
    }
}

/// The position after some random moves, of which `careless` in a hundred may give a piece away.
fn opening(dice: &mut Dice, plies: usize, careless: u32) -> Result<Xiangqi> {
    let setup = Setup { rules: RuleSet::Tournament, ..Setup::default() };
    let mut game = Xiangqi::start(&setup).map_err(|faults| format!("{faults:?}"))?;
    for _ in 0..plies {
        let mut steps = game.board().steps(RuleSet::Tournament);
        if dice.u32(..100) >= careless {
            steps.retain(|&step| gains(game.board(), step, 0));
        }
        if let Some(step) = dice.choice(steps) {
            game.replay(step.into()).map_err(|refusal| format!("{refusal:?}"))?;
        }
    }
    Ok(game)
}

/// Plays a game to its end or to a proof, and returns Red's share of it.
fn finish(mut game: Xiangqi, mut advise: impl FnMut(&Xiangqi) -> Option<Advice>) -> Result<f64> {
    while game.outcome().is_none() && game.history().len() < LONGEST_GAME {
        let advice = advise(&game).ok_or("the searcher gave no move")?;
        if advice.win_in.is_some() {
            return Ok(for_side(game.to_move(), advice.prospects(Kind::Xiangqi)));
        }
        game.play(advice.line[0]).map_err(|refusal| format!("{refusal:?} in {}", game.spell()))?;
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner).map_or(0.5, |winner| f64::from(winner == RED)))
}

/// Turns Red's share into a side's, or that side's into Red's.
fn for_side(side: Side, share: f64) -> f64 {
    if side == RED { share } else { 1.0 - share }
}

/// Prints calm positions, each with the share of the game that Red could expect there.
pub fn play(weights: &Weights, games: u32, nodes: u64, seed: u64) -> Result<()> {
    let (mut dice, mut out) = (Dice::with_seed(seed), BufWriter::new(stdout()));
    for _ in 0..games {
        let (mut player, mut seen, plies) = (Player::new(weights, nodes), Vec::new(), dice.usize(4..12));
        let mut label = finish(opening(&mut dice, plies, 10)?, |game| {
            let advice = player.advise(game)?;
            let captures = game.board().piece_at(Step::of(advice.line[0])?.to).is_some();
            let is_calm = !captures && !game.in_check(game.to_move()) && advice.win_in.is_none();
            seen.push((is_calm.then(|| game.spell()), for_side(game.to_move(), advice.prospects(Kind::Xiangqi))));
            Some(advice)
        })?;
        for (fen, prospects) in seen.into_iter().rev() {
            label = HINDSIGHT * label + (1.0 - HINDSIGHT) * prospects;
            if let Some(fen) = fen {
                writeln!(out, "{fen}\t{label:.4}")?;
            }
        }
    }
    Ok(out.flush()?)
}

/// Plays each of some openings with both colours. `game` is given our side, and returns Red's share.
fn contest(pairs: u32, mut game: impl FnMut(Xiangqi, Side) -> Result<f64>) -> Result<String> {
    let (mut dice, mut counts) = (Dice::with_seed(1), [0; 3]);
    for _ in 0..pairs {
        let start = opening(&mut dice, 4, 0)?;
        for ours in Side::BOTH {
            counts[(2.0 * for_side(ours, game(start.clone(), ours)?)) as usize] += 1;
        }
    }
    let [lost, drawn, won] = counts;
    Ok(format!("+{won} ={drawn} -{lost}: {:.1}%", f64::from(2 * won + drawn) * 25.0 / f64::from(pairs)))
}

pub fn duel(one: &Weights, other: &Weights, pairs: u32, nodes: u64) -> Result<()> {
    let result = contest(pairs, |start, ours| {
        let mut players = [Player::new(other, nodes), Player::new(one, nodes)];
        finish(start, |game| players[usize::from(game.to_move() == ours)].advise(game))
    })?;
    Ok(writeln!(stdout(), "{result}")?)
}

/// Only the strongest level is held to the time.
pub fn ladder(pairs: u32, milliseconds: u64) -> Result<()> {
    let mut dice = Dice::with_seed(1);
    for upper in 2..=STRONGEST {
        let result = contest(pairs, |start, ours| {
            finish(start, |game| {
                let level = upper - u8::from(game.to_move() != ours);
                let time = if level == STRONGEST { Duration::from_millis(milliseconds) } else { UNHURRIED };
                advise(game, &Limits::new(time, level, dice.u64(..)))
            })
        })?;
        writeln!(stdout(), "level {upper} against level {}: {result}", upper - 1)?;
    }
    Ok(())
}

/// Searches every tenth position of one quick game.
pub fn bench(nodes: u64) -> Result<()> {
    let (mut player, mut positions) = (Player::new(&TUNED, 2_000), Vec::new());
    finish(opening(&mut Dice::with_seed(1), 4, 0)?, |game| {
        positions.extend((game.history().len() % 10 == 4).then(|| game.clone()));
        player.advise(game)
    })?;
    let started = Instant::now();
    let search = |game| Player { weights: &TUNED, nodes, memory: Memory::new(nodes / 4) }.advise(game);
    let found: Vec<Advice> = positions.iter().filter_map(search).collect();
    let speed = found.iter().map(|advice| advice.nodes).sum::<u64>() as f64 / started.elapsed().as_secs_f64();
    let depth = found.iter().map(|advice| f64::from(advice.depth)).sum::<f64>() / found.len() as f64;
    Ok(writeln!(stdout(), "{} positions, mean depth {depth:.1}, {speed:.0} nodes a second", found.len())?)
}
