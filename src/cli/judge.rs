//! `qipan judge`: HDU problem 1691. Its answers are fixed by the problem, and stay in English.

use std::io::{Read, Write, stdin, stdout};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::rules::xiangqi::{Layout, Piece, Role, Square, Step, judge};
use crate::rules::{Point, Side};
use crate::text::{Phrase, commands, excerpt};

pub fn run() -> Result<ExitCode> {
    let mut bytes = Vec::new();
    stdin().read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let mut input = Numbers(lines.flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word))));
    let mut out = stdout().lock();
    for case in 1..=input.next(commands::JUDGE_CASES, 0..=i64::MAX)? {
        let layout = input.layout()?;
        let count = input.next(commands::JUDGE_MOVES, 0..=i64::MAX)?;
        let first = Side::BOTH[input.next(commands::JUDGE_SIDE, 0..=1)? as usize];
        let moves = (0..count).map(|_| input.step()).collect::<Result<Vec<_>>>()?;
        match judge::first_illegal_move(layout, first, &moves) {
            Some(step) => writeln!(out, "Case {case}: Illegal move on step {step}")?,
            None => writeln!(out, "Case {case}: Legal move")?,
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The words of the input, each with its line number.
struct Numbers<Words>(Words);

impl<'a, Words: Iterator<Item = (usize, &'a str)>> Numbers<Words> {
    fn next(&mut self, what: Phrase, range: RangeInclusive<i64>) -> Result<i64> {
        let (line, word) = self.0.next().with_context(|| commands::JUDGE_ENDS.with(&[&what]))?;
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.with_context(|| commands::JUDGE_FAULT.with(&[&line, &excerpt(word), &what]))
    }

    fn layout(&mut self) -> Result<Layout> {
        let mut layout = Layout::EMPTY;
        for index in 0..Square::COUNT {
            let code = (self.next(commands::JUDGE_CODE, 0..=14)? as usize).checked_sub(1);
            let piece = code.map(|code| Piece::new(Side::BOTH[code / 7], Role::ALL[code % 7]));
            layout[Square::from_index((9 - index / 9) * 9 + index % 9)] = piece;
        }
        Ok(layout)
    }

    /// `None` for a move off the board, which is illegal but is no fault of the input.
    fn step(&mut self) -> Result<Option<Step>> {
        Ok(self.point()?.zip(self.point()?).and_then(|(from, to)| Step::between(from, to)))
    }

    fn point(&mut self) -> Result<Option<Point>> {
        let row = self.next(commands::JUDGE_PLACE, i64::MIN..=i64::MAX)?;
        let column = self.next(commands::JUDGE_PLACE, i64::MIN..=i64::MAX)?;
        let on_board = (1..=10).contains(&row) && (1..=9).contains(&column);
        Ok(on_board.then(|| Point::new(column as u8 - 1, 10 - row as u8)))
    }
}
