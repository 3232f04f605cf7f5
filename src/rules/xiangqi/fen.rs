//! FEN in and out.

use std::fmt::Write;

use crate::base::fold_width;
use crate::rules::Point;

use super::{BLACK, FILES, FenFault, Layout, Piece, RANKS, RED, Role, RuleSet, Setup, Square};

impl Setup {
    /// Reads the syntax alone; starting the game checks the position.
    pub fn from_fen(fen: &str, rules: RuleSet) -> Result<Setup, FenFault> {
        // Web links write `_` or `%20` for a space, and some add an empty `[]` to the board.
        let fen = fen.chars().map(fold_width).collect::<String>().replace("%20", " ").replace('_', " ");
        let mut fields = fen.split_whitespace();
        let layout = read_layout(fields.next().unwrap_or_default().trim_end_matches("[]"))?;
        let to_move = match fields.next() {
            None | Some("w" | "r" | "W" | "R") => RED,
            Some("b" | "B") => BLACK,
            Some(other) => return Err(FenFault::Side(other.into())),
        };
        let mut counters = fields.filter(|&field| field != "-");
        let mut counter = || match counters.next() {
            Some(field) => field.parse::<u16>().map(u32::from).map_err(|_| FenFault::Counter(field.into())),
            None => Ok(0),
        };
        let setup = Setup { rules, layout, to_move, quiet_plies: counter()?, move_number: counter()?.max(1) };
        counters.next().map_or(Ok(setup), |extra| Err(FenFault::Counter(extra.into())))
    }

    pub fn fen(&self) -> String {
        let rows: Vec<String> = (0..RANKS).rev().map(|rank| write_row(&self.layout, rank)).collect();
        let side = if self.to_move == RED { 'w' } else { 'b' };
        format!("{} {side} - - {} {}", rows.join("/"), self.quiet_plies, self.move_number)
    }
}

fn read_layout(text: &str) -> Result<Layout, FenFault> {
    let rows: Vec<&str> = text.split_terminator('/').collect();
    if rows.len() != usize::from(RANKS) {
        return Err(FenFault::Rows(rows.len()));
    }
    let mut layout = Layout::EMPTY;
    for (index, row) in rows.into_iter().enumerate() {
        let mut file = 0;
        for letter in row.chars() {
            if let Some(gap @ 1..) = letter.to_digit(10) {
                file += gap as usize;
                continue;
            }
            let role = Role::from_letter(letter).ok_or(FenFault::Letter(letter))?;
            if file < usize::from(FILES) {
                let side = if letter.is_ascii_uppercase() { RED } else { BLACK };
                layout[Square::from_index((9 - index) * 9 + file)] = Some(Piece::new(side, role));
            }
            file += 1;
        }
        if file != usize::from(FILES) {
            return Err(FenFault::RowLength(index + 1, file));
        }
    }
    Ok(layout)
}

fn write_row(layout: &Layout, rank: u8) -> String {
    let points: Vec<Option<Piece>> = (0..FILES).map(|file| layout.at(Point::new(file, rank))).collect();
    let mut row = String::new();
    for run in points.chunk_by(|a, b| a.is_none() && b.is_none()) {
        let _ = match run[0] {
            Some(Piece { side: RED, role }) => row.write_char(role.fen_letter()),
            Some(Piece { role, .. }) => row.write_char(role.fen_letter().to_ascii_lowercase()),
            None => write!(row, "{}", run.len()),
        };
    }
    row
}
