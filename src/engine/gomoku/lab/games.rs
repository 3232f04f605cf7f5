//! Games between two players, from random openings.

use std::fmt;
use std::time::Duration;

use crate::base::Named;
use crate::engine::common::advice::score_scale;
use crate::engine::gomoku::advise_with;
use crate::engine::gomoku::levels::Style;
use crate::engine::gomoku::patterns::Patterns;
use crate::engine::gomoku::weights::Weights;
use crate::engine::{Dice, Limits, STRONGEST};
use crate::rules::Kind;
use crate::rules::gomoku::{BLACK, Gomoku, RuleSet, Setup};
use crate::rules::{Move, Point, Rules};

use super::Outcome;

/// A game this long counts as drawn.
const MOST_STONES: usize = 130;
/// For a player that no number of nodes bounds.
const TIME_A_MOVE: Duration = Duration::from_millis(100);
/// An opening is thrown away when a short search scores it beyond this.
const LOPSIDED: f64 = 1.5 * score_scale(Kind::Gomoku);

pub struct Player {
    rules: RuleSet,
    style: Style,
    patterns: Patterns,
}

impl Player {
    pub fn new(rules: RuleSet, style: Style, weights: &Weights) -> Player {
        Player { rules, style, patterns: Patterns::new(rules, weights) }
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
        self.stones.iter().try_for_each(|(point, score)| {
            write!(out, " {},{},{}", point.x, point.y, score.map(|score| score.to_string()).unwrap_or_default())
        })
    }
}

impl Record {
    pub fn read(line: &str) -> Option<Record> {
        let stone = |word: &str| {
            let mut fields = word.split(',');
            let point = Point::new(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            Some((point, fields.next()?.parse().ok()))
        };
        let mut words = line.split(' ');
        let (rules, result) = (RuleSet::from_name(words.next()?)?, words.next()?.parse().ok()?);
        Some(Record { rules, result, stones: words.map(stone).collect::<Option<_>>()? })
    }
}

pub fn empty_board(rules: RuleSet) -> Outcome<Gomoku> {
    Ok(Gomoku::start(&Setup { rules, ..Setup::default() }).map_err(|_| "the set-up is refused")?)
}

/// Three to six stones in a square of seven lines, somewhere near the centre, that leave both sides a game.
fn opening(judge: &Player, dice: &mut Dice) -> Outcome<Gomoku> {
    loop {
        let (mut game, corner) = (empty_board(judge.rules)?, Point::new(dice.u8(2..=6), dice.u8(2..=6)));
        let stones = dice.usize(3..=6);
        while game.history().len() < stones {
            let point = Point::new(corner.x + dice.u8(..7), corner.y + dice.u8(..7));
            if game.grid().stone(point).is_none() {
                game.play(Move::Place(point)).map_err(|_| "a random stone is refused")?;
            }
        }
        let (limits, style) = (Limits::new(Duration::from_secs(60), STRONGEST, 0), Style::of(STRONGEST));
        let advice = advise_with(&game, &limits, Style { nodes: 1000, ..style }, &judge.patterns);
        if advice.is_some_and(|advice| advice.score.abs() < LOPSIDED) {
            return Ok(game);
        }
    }
}

/// One game, Black's player first.
pub fn play(players: [&Player; 2], seed: u64) -> Outcome<Record> {
    let mut dice = Dice::with_seed(seed);
    play_on(opening(players[0], &mut dice)?, players, &mut dice)
}

fn play_on(mut game: Gomoku, players: [&Player; 2], dice: &mut Dice) -> Outcome<Record> {
    let stones = game.history().iter().filter_map(|played| Some((played.mv.target()?, None))).collect();
    let mut record = Record { rules: game.rules(), result: 0.5, stones };
    while game.outcome().is_none() && record.stones.len() < MOST_STONES {
        let player = players[game.to_move() as usize];
        let time = if player.style.nodes == u64::MAX { TIME_A_MOVE } else { Duration::from_secs(3600) };
        let limits = Limits::new(time, STRONGEST, dice.u64(..));
        let advice = advise_with(&game, &limits, player.style, &player.patterns).ok_or("there is no advice")?;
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

/// The first player's wins, draws and losses, over openings that each plays with both colours.
pub fn duel(one: &Player, other: &Player, pairs: u64) -> Outcome<String> {
    let mut by_half_points = [0u32; 3];
    for seed in 0..pairs {
        let mut dice = Dice::with_seed(!seed);
        let game = opening(other, &mut dice)?;
        let as_black = play_on(game.clone(), [one, other], &mut dice)?.result;
        let as_white = 1.0 - play_on(game, [other, one], &mut dice)?.result;
        for share in [as_black, as_white] {
            by_half_points[(2.0 * share) as usize] += 1;
        }
    }
    let [losses, draws, wins] = by_half_points;
    Ok(format!("+{wins} ={draws} -{losses}: {:.0}%", f64::from(2 * wins + draws) * 25.0 / pairs as f64))
}
