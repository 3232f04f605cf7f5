//! Games for the network to learn from.

use std::io::{Write, stdout};

use fastrand::Rng;

use crate::engine::common::lab::{GameRecord, LabResult, RecordedMove};
use crate::engine::xiangqi::evaluation::material_lead;
use crate::engine::xiangqi::network::XiangqiNetwork;
use crate::rules::Rules;
use crate::rules::xiangqi::{Role, RuleSet, Setup, Square, Step, Xiangqi};

use super::games::{LONGEST_GAME, Player, play_at_random};

/// One game in so many starts with pieces missing, so that every ending and every handicap comes up.
const FEWER_PIECES_ONE_IN: u32 = 4;
/// By [`material_lead`], which makes it a little less than a chariot.
const LARGEST_HANDICAP: i32 = 400;
/// One game in so many goes on however large the lead, so that the network learns to finish.
const PLAYED_OUT_ONE_IN: u32 = 5;
/// Any other game is won by such a lead, held for so many plies.
const WINNING_LEAD: f64 = 900.0;
const PLIES_TO_WIN: u32 = 6;
/// A game is drawn by scores this near zero for so many plies, from the middle game on.
const LEVEL_SCORE: f64 = 30.0;
const PLIES_TO_DRAW: u32 = 16;
const MIDDLE_GAME: usize = 60;
/// Or by so many plies without a capture.
const MOST_QUIET_PLIES: u32 = 50;

pub fn print_games(network: &XiangqiNetwork, nodes: u64, games: u32, seed: u64) -> LabResult<()> {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..games {
        writeln!(stdout(), "{}", play(Player::new(network, nodes), &mut rng)?)?;
    }
    Ok(())
}

fn random_start(rng: &mut Rng) -> Xiangqi {
    loop {
        let mut setup = Setup { rules: RuleSet::Tournament, ..Setup::default() };
        let missing_share = if rng.u32(..FEWER_PIECES_ONE_IN) == 0 { rng.u32(10..80) } else { 0 };
        for square in Square::all() {
            setup.layout[square].take_if(|piece| piece.role != Role::General && rng.u32(..100) < missing_share);
        }
        let Ok(game) = Xiangqi::start(&setup) else { continue };
        // A game that one side cannot lose teaches little.
        if material_lead(game.board(), game.to_move()).abs() <= LARGEST_HANDICAP {
            return game;
        }
    }
}

fn recorded(step: Step, score: Option<i32>) -> RecordedMove {
    RecordedMove { place: [step.from.index() as u8, step.to.index() as u8], score }
}

fn play(mut player: Player, rng: &mut Rng) -> LabResult<GameRecord> {
    let mut game = random_start(rng);
    let start = game.spell();
    let random_plies = rng.usize(2..12);
    play_at_random(&mut game, rng, random_plies, 10)?;
    let mut moves: Vec<RecordedMove> = game.history().iter().map(|played| recorded(played.step, None)).collect();
    let is_played_out = rng.u32(..PLAYED_OUT_ONE_IN) == 0;
    let mut winning_plies = 0;
    let mut level_plies = 0;
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        let advice = player.advise(&game).ok_or("the searcher gave no move")?;
        let is_level = advice.score.abs() < LEVEL_SCORE && moves.len() > MIDDLE_GAME;
        winning_plies = if advice.score.abs() > WINNING_LEAD && !is_played_out { winning_plies + 1 } else { 0 };
        level_plies = if is_level { level_plies + 1 } else { 0 };
        if advice.win_in.is_some() || winning_plies >= PLIES_TO_WIN {
            break Some(if advice.score > 0.0 { game.to_move() } else { !game.to_move() });
        }
        if level_plies >= PLIES_TO_DRAW || game.counted_plies() >= MOST_QUIET_PLIES || moves.len() >= LONGEST_GAME {
            break None;
        }
        let step = Step::of(advice.line[0]).ok_or("the searcher gave no step")?;
        moves.push(recorded(step, Some(advice.score as i32)));
        game.play(step.into()).map_err(|refusal| format!("{refusal:?} in {}", game.spell()))?;
    };
    Ok(GameRecord { start, winner, moves })
}
