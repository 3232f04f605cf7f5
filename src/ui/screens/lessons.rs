//! How to play: pages of text, each beside a real board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::base::Named;
use crate::play::{Mark, Scene};
use crate::rules::{Kind, Position};
use crate::text::{keys, lessons, menu, names};
use crate::ui::board::{BoardLayout, draw_scene};
use crate::ui::config::Action;
use crate::ui::shell::options::cycle;
use crate::ui::shell::{Context, Effect, Input, KeyHint, Screen, default_effect};
use crate::ui::widgets::Canvas;

const TEXT_WIDTH: u16 = 36;

pub struct LessonsScreen {
    kind: Kind,
    lessons: Vec<lessons::Page>,
    current: usize,
}

impl LessonsScreen {
    pub fn new(kind: Kind) -> LessonsScreen {
        LessonsScreen { kind, lessons: lessons::pages(kind), current: 0 }
    }

    fn turn_pages(&mut self, by: isize) {
        self.current = self.current.saturating_add_signed(by).min(self.lessons.len().saturating_sub(1));
    }
}

fn scene_of(lesson: &lessons::Page) -> Scene {
    let mut scene = Scene::of(&lesson.position);
    let Some(focus) = lesson.focus else { return scene };
    match &lesson.position {
        Position::Xiangqi(_) => {
            scene.mark([focus], Mark::Selected);
            scene.mark_targets(&lesson.position, focus);
        }
        Position::Gomoku(game) => {
            scene.cursor = Some(focus);
            scene.explain_forbidden(game, focus);
        }
        Position::LineGo(_) => scene.cursor = Some(focus),
    }
    scene
}

/// How many pages on an input turns.
fn pages_turned(input: &Input) -> Option<isize> {
    match input {
        Input::WheelUp => Some(-1),
        Input::WheelDown | Input::Click(_) => Some(1),
        _ => match input.action()? {
            Action::Left | Action::Earlier => Some(-1),
            Action::Right | Action::Later | Action::Select => Some(1),
            Action::First => Some(isize::MIN),
            Action::Last => Some(isize::MAX),
            _ => None,
        },
    }
}

impl Screen for LessonsScreen {
    fn title(&self, _: Rect, _: &Context) -> String {
        format!("{} · {}", menu::HOW_TO_PLAY, names::game(self.kind))
    }

    fn content_area(&self, area: Rect, context: &Context) -> Rect {
        let Some(lesson) = self.lessons.get(self.current) else { return area };
        match BoardLayout::with_panel(&scene_of(lesson), &context.preferences.appearance, area, TEXT_WIDTH) {
            // The text may run on below the board.
            Ok(layout) if layout.panel.is_some() => Rect { x: layout.area().x, ..area },
            _ => area,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(lesson) = self.lessons.get(self.current) else { return };
        let scene = scene_of(lesson);
        let mut text_area = canvas.area;
        if let Ok(layout) = BoardLayout::with_panel(&scene, canvas.appearance, canvas.area, TEXT_WIDTH)
            && let Some(panel) = layout.panel
        {
            draw_scene(canvas, &scene, &layout.board);
            text_area = Rect { height: canvas.area.bottom() - panel.y, ..panel };
        }
        let canvas = &mut canvas.part(text_area);
        let mut y = canvas.paragraph(text_area.y, &lesson.title, canvas.theme().heading());
        for paragraph in lesson.text.lines() {
            y = canvas.paragraph(y + 1, paragraph, Style::new());
        }
    }

    fn status(&self, _: &Context) -> String {
        let count = self.lessons.len();
        let dots: String = (0..count).map(|page| if page == self.current { "● " } else { "○ " }).collect();
        format!("{dots} {}/{count}", self.current + 1)
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let keymap = context.keymap();
        vec![
            keymap.group_hint(&[Action::Left, Action::Right], keys::PAGE),
            keymap.group_hint(&[Action::Up, Action::Down], keys::OTHER_GAME),
            keymap.hint(Action::Back),
        ]
    }

    fn handle(&mut self, input: &Input, _: &Context) -> Effect {
        if let Some(by) = pages_turned(input) {
            self.turn_pages(by);
            return Effect::Nothing;
        }
        let other_game = match input.action() {
            Some(Action::Up) => Some(cycle(Kind::ALL, &self.kind, -1)),
            Some(Action::Down) => Some(cycle(Kind::ALL, &self.kind, 1)),
            _ => input.digit_index().and_then(|index| Kind::ALL.get(index).copied()),
        };
        let Some(kind) = other_game else { return default_effect(input) };
        *self = LessonsScreen::new(kind);
        Effect::Nothing
    }
}
