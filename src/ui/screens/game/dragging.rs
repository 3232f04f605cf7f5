//! Dragging a xiangqi piece: pressing on it selects it as any click does, and letting go chooses its target.

use ratatui::layout::Position;

use crate::play::{Command, OpenGame};
use crate::rules::{Kind, Point};
use crate::ui::shell::{Drag, Effect, Input};
use crate::ui::widgets::{ClickTarget, DraggedPiece};

#[derive(Default)]
pub struct Dragging {
    /// The point on which the button went down, while it is held.
    pressed: Option<Point>,
    /// Where the pointer is, once it has left that point.
    pointer: Option<Position>,
}

impl Dragging {
    /// A click may begin a drag, and any other input ends one.
    pub fn notice(&mut self, input: &Input) {
        self.pointer = None;
        self.pressed = if let Input::Click(Some(ClickTarget::Point(point))) = *input { Some(point) } else { None };
    }

    pub fn piece(&self, open: &OpenGame) -> Option<DraggedPiece> {
        let from = self.pressed.filter(|&from| open.selected() == Some(from))?;
        Some(DraggedPiece { from, pointer: self.pointer? })
    }

    /// `None` when no piece is being dragged.
    pub fn follow(&mut self, drag: Drag, open: &OpenGame) -> Option<Effect> {
        let from = self.pressed.filter(|&from| can_be_dragged(from, open))?;
        let over = if let Some(ClickTarget::Point(point)) = drag.target { Some(point) } else { None };
        let has_left_its_point = self.pointer.is_some() || over != Some(from);
        self.pointer = has_left_its_point.then_some(drag.pointer);
        if drag.is_released {
            *self = Dragging::default();
        }
        // A hand that shakes during a click drags nothing.
        if !has_left_its_point {
            return None;
        }
        let mut commands = Vec::new();
        // Pressing on the selected piece put it down.
        if open.selected() != Some(from) {
            commands.push(Command::ChoosePoint(from));
        }
        match over {
            Some(to) if drag.is_released && to != from => commands.push(Command::ChoosePoint(to)),
            Some(point) => commands.push(Command::PutCursor(point)),
            None => {}
        }
        Some(Effect::Several(commands.into_iter().map(|command| Effect::Command(open.id(), command)).collect()))
    }
}

fn can_be_dragged(point: Point, open: &OpenGame) -> bool {
    let position = open.position();
    position.kind() == Kind::Xiangqi && open.phase().has_cursor() && position.owner(point) == Some(position.to_move())
}
