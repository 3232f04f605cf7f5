//! A board with a panel beside it, as large as the window allows.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::play::Scene;
use crate::rules::Kind;
use crate::ui::config::Appearance;
use crate::ui::widgets::centred;

use super::placement::Placement;

/// Between the board and the panel.
const GAP: u16 = 2;
const WIDEST_PANEL: u16 = 42;
/// A panel needs this height for its players and a few moves.
const LOWEST_PANEL: u16 = 18;

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub board: Placement,
    pub panel: Option<Rect>,
}

impl BoardLayout {
    /// With the panel of a game. The error is the room that the board needs.
    pub fn of(scene: &Scene, appearance: &Appearance, area: Rect) -> Result<BoardLayout, Size> {
        let narrowest_panel = match scene.kind {
            Kind::Xiangqi | Kind::Gomoku => 28,
            Kind::LineGo => 20,
        };
        BoardLayout::with_panel(scene, appearance, area, narrowest_panel)
    }

    /// A small window loses the panel first, and then the board shrinks.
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
        let spare_width = (area.width - board_width - GAP).saturating_sub(2);
        let panel_width = spare_width.clamp(narrowest_panel, WIDEST_PANEL.max(narrowest_panel));
        let both = centred(area, board_width + GAP + panel_width, area.height);
        let [board_column, panel] =
            Layout::horizontal(Constraint::from_lengths([board_width, panel_width])).spacing(GAP).areas(both);
        let board = board.centred_in(board_column);
        let panel_height = board.area().height.max(LOWEST_PANEL).min(area.height);
        Ok(BoardLayout { board, panel: Some(centred(panel, panel_width, panel_height)) })
    }
}
