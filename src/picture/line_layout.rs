//! How a line go board is divided: a plank with the line on it, above a table of earlier boards.

/// The most rows that a board asks room for.
const MOST_ROWS: f32 = 30.0;
/// A table with fewer rows is left out.
const FEWEST_ROWS: f32 = 2.0;

/// Lengths are in pixels, and heights count from the top of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineLayout {
    /// What lettering and spacing are measured in: the pitch, unless the points are close.
    pub unit: f32,
    pub plank_bottom: f32,
    pub line_y: f32,
    pub table_top: f32,
    pub row_height: f32,
    pub rows: usize,
}

impl LineLayout {
    pub fn new(pitch: f32, frame: f32, height: f32) -> LineLayout {
        let unit = pitch.max(30.0);
        let row_height = row_height(pitch);
        let plank_bottom = frame + plank_height(pitch);
        let table_room = height - frame - plank_bottom - row_height * 0.8;
        let rows = (table_room / row_height).floor();
        if rows < FEWEST_ROWS {
            let line_y = (height / 2.0).round();
            return LineLayout { unit, plank_bottom: height - frame, line_y, table_top: height, row_height, rows: 0 };
        }
        let line_y = ((frame + plank_bottom) / 2.0).round();
        let table_top = (plank_bottom + row_height * 0.5 + (table_room - rows * row_height) / 2.0).round();
        LineLayout { unit, plank_bottom, line_y, table_top, row_height, rows: rows as usize }
    }

    /// The height of a board with as many rows as are of use.
    pub fn full_height(pitch: f32, frame: f32) -> f32 {
        2.0 * frame + plank_height(pitch) + (MOST_ROWS + 1.0) * row_height(pitch)
    }

    /// The middle of a row of the table, on the middle of a pixel.
    pub fn row_y(&self, row: usize) -> f32 {
        (self.table_top + (row as f32 + 0.5) * self.row_height).floor() + 0.5
    }
}

fn plank_height(pitch: f32) -> f32 {
    (pitch * 2.2).max(pitch + 72.0).round()
}

fn row_height(pitch: f32) -> f32 {
    (pitch * 0.3 + 12.0).round()
}
