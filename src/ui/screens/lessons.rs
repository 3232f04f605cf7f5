//! How to play: pages of text, each beside a real board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::base::Named;
use crate::rules::{Kind, Position};
use crate::text::lessons::{self, Page};
use crate::text::{keys, menu, names};
use crate::ui::board::{self, View};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Action;
use crate::ui::options::cycle;
use crate::ui::screen::{Flow, Input, KeyHint, Screen};
use crate::ui::session::Session;
use crate::ui::stage::Stage;

const TEXT_WIDTH: u16 = 36;

pub struct Lessons {
    kind: Kind,
    pages: Vec<Page>,
    page: usize,
}

impl Lessons {
    pub fn new(kind: Kind) -> Lessons {
        Lessons { kind, pages: lessons::pages(kind), page: 0 }
    }
}

fn diagram(page: &Page) -> View {
    let mut view = View::of(&page.position);
    match (&page.position, page.focus) {
        (Position::Xiangqi(_), Some(piece)) => view.select(&page.position, piece, true),
        (Position::Gomoku(game), Some(point)) => view.explain(game, point),
        _ => {}
    }
    view.cursor = page.focus.filter(|_| view.kind != Kind::Xiangqi);
    view
}

impl Screen for Lessons {
    fn title(&self, _: &Session) -> String {
        format!("{} · {}", menu::HOW_TO_PLAY, names::game(self.kind))
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Session) {
        let Some(page) = self.pages.get(self.page) else { return };
        let (view, mut area) = (diagram(page), canvas.area);
        if let Ok(Stage { geometry, panel: Some(panel) }) = Stage::with_panel(&view, canvas.look, area, TEXT_WIDTH) {
            board::draw(canvas, &view, &geometry);
            area = Rect { height: area.bottom() - panel.y, ..panel };
        }
        let canvas = &mut canvas.part(area);
        let mut y = canvas.paragraph(area.y, &page.title, canvas.look.theme.heading());
        for paragraph in page.text.lines() {
            y = canvas.paragraph(y + 1, paragraph, Style::new());
        }
    }

    fn status(&self, _: &Session) -> String {
        let dots: String = (0..self.pages.len()).map(|page| if page == self.page { "● " } else { "○ " }).collect();
        format!("{dots} {}/{}", self.page + 1, self.pages.len())
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        let pages = keymap.hint_for(&[Action::Left, Action::Right], keys::PAGE);
        vec![pages, keymap.hint_for(&[Action::Up, Action::Down], keys::OTHER_GAME), keymap.hint(Action::Back)]
    }

    fn handle(&mut self, input: &Input, _: &mut Session) -> Option<Flow> {
        let last = self.pages.len().saturating_sub(1);
        match (input, input.action()) {
            (Input::Wheel(..0), _) | (_, Some(Action::Left | Action::Earlier)) => {
                self.page = self.page.saturating_sub(1)
            }
            (Input::Wheel(_) | Input::Click(_), _) | (_, Some(Action::Right | Action::Later | Action::Select)) => {
                self.page = (self.page + 1).min(last);
            }
            (_, Some(Action::First)) => self.page = 0,
            (_, Some(Action::Last)) => self.page = last,
            (_, Some(Action::Up | Action::Down)) => *self = Lessons::new(cycle(Kind::ALL, &self.kind, input.scroll()?)),
            _ => *self = Lessons::new(*Kind::ALL.get(input.number()?)?),
        }
        Some(Flow::Stay)
    }
}
