//! Games of self-play as lines of text, and what a network should learn from each of their positions.

use std::fmt;

use crate::engine::common::advice::score_scale;
use crate::rules::{Kind, Side};

use super::tasks::LabResult;

/// How much of a position's label comes from the label of the next, and not from its own search.
const NEXT_LABEL_SHARE: f32 = 0.8;

pub struct RecordedMove {
    /// Xiangqi: the numbers of its two squares. Gomoku: its column and row.
    pub place: [u8; 2],
    /// For the mover. `None` for a move of the random opening.
    pub score: Option<i32>,
}

/// A game in which the first side moves first.
pub struct GameRecord {
    /// Xiangqi: a FEN. Gomoku: the name of the rules.
    pub start: String,
    pub winner: Option<Side>,
    pub moves: Vec<RecordedMove>,
}

impl GameRecord {
    pub fn read(line: &str) -> LabResult<GameRecord> {
        let read_move = |word: &str| {
            let mut fields = word.split(',');
            let place = [fields.next()?.parse().ok()?, fields.next()?.parse().ok()?];
            Some(RecordedMove { place, score: fields.next()?.parse().ok() })
        };
        let read = || {
            let (start, rest) = line.split_once('\t')?;
            let mut words = rest.split(' ');
            let winner = match words.next()? {
                "1" => Some(Side::First),
                "0" => Some(Side::Second),
                "0.5" => None,
                _ => return None,
            };
            Some(GameRecord { start: start.to_owned(), winner, moves: words.map(read_move).collect::<Option<_>>()? })
        };
        Ok(read().ok_or_else(|| format!("this is not a game of self-play: {line}"))?)
    }

    /// The first side's share of the game.
    fn result(&self) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == Side::First))
    }

    /// For the position before each move: the share of the game that its mover could expect.
    pub fn labels(&self, kind: Kind) -> Vec<f32> {
        let mut labels = vec![0.0; self.moves.len()];
        let mut label = if self.moves.len().is_multiple_of(2) { self.result() } else { 1.0 - self.result() };
        for (ply, mv) in self.moves.iter().enumerate().rev() {
            label = 1.0 - label;
            if let Some(score) = mv.score {
                let searched = logistic(score as f32 / score_scale(kind) as f32);
                label = NEXT_LABEL_SHARE * label + (1.0 - NEXT_LABEL_SHARE) * searched;
            }
            labels[ply] = label;
        }
        labels
    }
}

impl fmt::Display for GameRecord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\t{}", self.start, self.result())?;
        for RecordedMove { place: [first, second], score } in &self.moves {
            write!(out, " {first},{second},{}", score.map(|score| score.to_string()).unwrap_or_default())?;
        }
        Ok(())
    }
}

/// The share of the game that goes with these log-odds.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_lead_from_the_scores_to_the_result() {
        let line = "renju\t1 7,7, 7,8,0 8,8,0";
        let record = GameRecord::read(line).unwrap();
        assert_eq!(record.to_string(), line);
        let percentages: Vec<f32> = record.labels(Kind::Gomoku).iter().map(|label| (label * 100.0).round()).collect();
        assert_eq!(percentages, [82.0, 18.0, 90.0]);
        assert!(GameRecord::read("renju\t2 7,7,").is_err());
    }
}
