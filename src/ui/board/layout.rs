//! A board and its panel, as large as the window allows.

use ratatui::layout::{Rect, Size};

use crate::play::Scene;
use crate::rules::Kind;
use crate::ui::config::Appearance;
use crate::ui::widgets::centred;

use super::placement::Placement;

/// Between the board and a panel beside it.
const GAP: u16 = 2;
const WIDEST_PANEL: u16 = 42;
/// A panel beside the board needs this height for its players and a few moves.
const LOWEST_PANEL: u16 = 18;
/// A line with fewer columns than this for each point is given the window's whole width.
const COLUMNS_FOR_A_POINT: u16 = 4;
/// The least size of a panel under the board, and the greatest.
const SMALLEST_PANEL_UNDER: Size = Size::new(72, 8);
const LARGEST_PANEL_UNDER: Size = Size::new(120, 10);

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub board: Placement,
    pub panel: Option<Rect>,
}

impl BoardLayout {
    /// With the panel of a game. The error is the room that the board needs.
    pub fn of(scene: &Scene, appearance: &Appearance, area: Rect) -> Result<BoardLayout, Size> {
        let least_for_game = match scene.kind {
            Kind::Xiangqi | Kind::Gomoku => 28,
            Kind::LineGo => 20,
        };
        // A board that takes all the room it is given must leave a wide window a wide panel.
        let narrowest_panel = (area.width / 5).clamp(least_for_game, WIDEST_PANEL);
        let width_beside_panel = area.width.saturating_sub(narrowest_panel + GAP);
        let is_long_line = scene.rows == 1 && u16::from(scene.columns) * COLUMNS_FOR_A_POINT > width_beside_panel;
        if is_long_line && let Some(layout) = BoardLayout::with_panel_under(scene, appearance, area) {
            return Ok(layout);
        }
        BoardLayout::with_panel(scene, appearance, area, narrowest_panel)
    }

    /// With a panel beside the board. A small window loses the panel first, and then the board shrinks.
    pub fn with_panel(
        scene: &Scene,
        appearance: &Appearance,
        area: Rect,
        narrowest_panel: u16,
    ) -> Result<BoardLayout, Size> {
        let alone = Placement::largest_in(scene, appearance, area.as_size())?;
        let room_beside_panel = Size::new(area.width.saturating_sub(narrowest_panel + GAP), area.height);
        // A line that must scroll anyway may as well leave room for the panel.
        let may_scroll = scene.kind == Kind::LineGo && alone.is_scrolled();
        let board = match Placement::largest_in(scene, appearance, room_beside_panel) {
            Ok(board) if may_scroll || !board.is_scrolled() => board,
            _ => return Ok(BoardLayout { board: alone.centred_in(area), panel: None }),
        };
        let board_width = board.area().width;
        let spare_width = area.width.saturating_sub(board_width + GAP + 2);
        let panel_width = spare_width.clamp(narrowest_panel, WIDEST_PANEL.max(narrowest_panel));
        let both = centred(area, board_width + GAP + panel_width, area.height);
        let board = board.centred_in(Rect { width: board_width, ..both });
        let panel_column = Rect { x: both.x + board_width + GAP, width: panel_width, ..both };
        let panel_height = board.area().height.max(LOWEST_PANEL).min(area.height);
        Ok(BoardLayout { board, panel: Some(centred(panel_column, panel_width, panel_height)) })
    }

    /// The rectangle around the board and the panel.
    pub fn area(&self) -> Rect {
        match self.panel {
            Some(panel) => self.board.area().union(panel),
            None => self.board.area(),
        }
    }

    /// `None` if the area is too small for both.
    fn with_panel_under(scene: &Scene, appearance: &Appearance, area: Rect) -> Option<BoardLayout> {
        if area.width < SMALLEST_PANEL_UNDER.width {
            return None;
        }
        let panel_height = (area.height / 3).clamp(SMALLEST_PANEL_UNDER.height, LARGEST_PANEL_UNDER.height);
        // A blank row lies between the two.
        let room = Rect { height: area.height.checked_sub(panel_height + 1)?, ..area };
        let board = Placement::largest_in(scene, appearance, room.as_size()).ok()?.centred_in(room);
        let panel_width = board.area().width.clamp(SMALLEST_PANEL_UNDER.width, LARGEST_PANEL_UNDER.width);
        let panel_rows = Rect { y: board.area().bottom() + 1, height: panel_height, ..area };
        let mut panel = centred(panel_rows, panel_width, panel_height);
        panel.x = panel.x.min(board.area().x);
        Some(BoardLayout { board, panel: Some(panel) })
    }
}
