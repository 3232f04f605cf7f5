//! The position editor, for all three games. The rules name whatever is impossible.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::Game;
use crate::rules::gomoku::Opening;
use crate::rules::xiangqi::{Layout, Piece, RED, Role, Square};
use crate::rules::{Kind, Point, Setup, SetupFault, Side};
use crate::text::{capitalised, keys, names, play as say, refusals, rulings};
use crate::ui::board::{self, Figure, Geometry, Mark, View};
use crate::ui::canvas::Canvas;
use crate::ui::dialogs::Question;
use crate::ui::keymap::Action;
use crate::ui::options::cycle;
use crate::ui::screen::{Flow, Input, KeyHint, Screen};
use crate::ui::session::Session;
use crate::ui::stage::{self, Stage};

pub struct Editor {
    setup: Setup,
    /// The set-ups before each change, for undo.
    earlier: Vec<Setup>,
    /// The game whose players and clocks the new one takes over. `None` takes the menu's.
    model: Option<Game>,
    cursor: Point,
    brush: Figure,
    geometry: Option<Geometry>,
    palette: Vec<(Rect, Figure)>,
}

fn brushes(kind: Kind) -> Vec<Figure> {
    match kind {
        Kind::Xiangqi => Side::BOTH
            .into_iter()
            .flat_map(|side| Role::ALL.map(|role| Figure::Piece(Piece::new(side, role))))
            .collect(),
        Kind::Gomoku | Kind::LineGo => Side::BOTH.map(Figure::Stone).into(),
    }
}

fn name(kind: Kind, figure: Figure) -> String {
    match figure {
        Figure::Piece(piece) => rulings::whose_piece(piece),
        Figure::Stone(side) => say::STONE_OF.with(&[&names::side(kind, side)]),
    }
}

fn put(setup: &mut Setup, point: Point, figure: Option<Figure>) {
    let stones = match (setup, Square::at(point)) {
        (Setup::Xiangqi(setup), Some(square)) => {
            return setup.layout[square] = if let Some(Figure::Piece(piece)) = figure { Some(piece) } else { None };
        }
        (Setup::Xiangqi(_), None) => return,
        (Setup::Gomoku(setup), _) => &mut setup.stones,
        (Setup::LineGo(setup), _) => &mut setup.stones,
    };
    stones.retain(|&(at, _)| at != point);
    stones.extend(if let Some(Figure::Stone(side)) = figure { Some((point, side)) } else { None });
}

impl Editor {
    pub fn new(mut setup: Setup, model: Option<Game>) -> Editor {
        match &mut setup {
            Setup::Xiangqi(setup) => (setup.quiet_plies, setup.move_number) = (0, 1),
            Setup::Gomoku(setup) => setup.opening = Opening::Free,
            Setup::LineGo(_) => {}
        }
        let (view, brush) = (View::of_setup(&setup), brushes(setup.kind())[0]);
        let cursor = Point::new(view.columns / 2, view.rows / 2);
        Editor { setup, earlier: Vec::new(), model, cursor, brush, geometry: None, palette: Vec::new() }
    }

    fn view(&self) -> View {
        let mut view = View::of_setup(&self.setup);
        view.cursor = Some(self.cursor);
        view.mark(self.setup.start().err().iter().flatten().filter_map(SetupFault::culprit), Mark::Culprit);
        view
    }

    /// Why no game can be played from here.
    fn faults(&self) -> Vec<String> {
        match self.setup.start() {
            Err(faults) => faults.iter().map(|fault| refusals::fault(self.setup.kind(), fault)).collect(),
            Ok(position) => {
                let over = position.outcome().map(|outcome| rulings::result(&position, outcome));
                over.map(|result| say::EDIT_FINISHED.with(&[&result])).into_iter().collect()
            }
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let before = self.setup.clone();
        change(&mut self.setup);
        self.earlier.extend((before != self.setup).then_some(before));
    }

    fn paint(&mut self) {
        let (point, brush) = (self.cursor, Some(self.brush));
        let figure = brush.filter(|_| self.view().at(point).0 != brush);
        self.change(|setup| put(setup, point, figure));
    }

    /// Takes off everything but the generals, which no game can do without.
    fn clear(&mut self) {
        let view = self.view();
        let is_general = |point| matches!(view.at(point).0, Some(Figure::Piece(piece)) if piece.role == Role::General);
        let points = Point::all(view.columns, view.rows).filter(|&point| !is_general(point));
        self.change(|setup| points.for_each(|point| put(setup, point, None)));
    }

    fn begin(&self, session: &mut Session) -> Flow {
        let started = self.faults().into_iter().next().map_or_else(|| session.new_game(self.setup.clone()), Err);
        let mut game = match started {
            Ok(game) => game,
            Err(fault) => {
                session.warn(fault);
                return Flow::Stay;
            }
        };
        if let Some(model) = &self.model {
            game.series = model.series.clone();
            game.set_time_controls(model.time_controls());
        }
        match session.table_of(game.kind()).is_some_and(|table| table.game.is_under_way()) {
            true => Question::ask(say::ASK_NEW, |session| session.sit_down(game)),
            false => session.sit_down(game),
        }
    }

    fn draw_panel(&mut self, canvas: &mut Canvas, session: &Session) {
        let (area, look, kind) = (canvas.area, canvas.look, self.setup.kind());
        let brushes = brushes(kind);
        let rows = if kind == Kind::Xiangqi { 7 } else { 2 };
        for (index, &brush) in (0u16..).zip(&brushes) {
            let width = if kind == Kind::Xiangqi { area.width / 2 } else { area.width };
            let cell = Rect::new(area.x + index / rows * width, area.y + index % rows, width, 1);
            let style = if brush == self.brush { look.theme.highlight() } else { Style::new() };
            let ((token, token_style), label) = match brush {
                Figure::Piece(piece) => (look.piece_token(piece), names::piece(piece)),
                Figure::Stone(side) => (look.token(kind, side), names::side(kind, side)),
            };
            canvas.fill(cell, style);
            let x = canvas.text(cell.x, cell.y, format!("{} ", index % rows + 1), style);
            let x = canvas.text(x, cell.y, token, token_style);
            canvas.text(x + 1, cell.y, label.get(), style);
            self.palette.push((cell, brush));
        }
        let to_move = rulings::TO_MOVE.with(&[&names::side(kind, self.setup.to_move())]);
        let mut y = canvas.paragraph(area.y + rows + 1, &to_move, Style::new().bold());
        canvas.rule(y);
        let faults = self.faults();
        if faults.is_empty() {
            let ready = say::EDIT_READY.with(&[&session.preferences.keymap.name(Action::Begin)]);
            canvas.paragraph(y + 1, &ready, look.theme.heading());
        }
        for fault in faults {
            y = canvas.paragraph(y + 1, &fault, look.theme.alarm());
        }
    }
}

impl Screen for Editor {
    fn title(&self, _: &Session) -> String {
        format!("{} · {}", names::game(self.setup.kind()), say::EDITOR)
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        let view = self.view();
        (self.geometry, self.palette) = (None, Vec::new());
        match Stage::of(&view, canvas.look, canvas.area) {
            Ok(Stage { geometry, panel }) => {
                board::draw(canvas, &view, &geometry);
                self.geometry = Some(geometry);
                panel.into_iter().for_each(|panel| self.draw_panel(&mut canvas.part(panel), session));
            }
            Err(needed) => stage::too_small(canvas, needed),
        }
    }

    fn status(&self, session: &Session) -> String {
        let (kind, under) = (self.setup.kind(), self.view().at(self.cursor).0);
        let key = capitalised(session.preferences.keymap.name(Action::Select));
        let next = match under == Some(self.brush) {
            true => say::EDIT_REMOVES.with(&[&key]),
            false => say::EDIT_PUTS.with(&[&key, &name(kind, self.brush)]),
        };
        let what = under.map_or(say::EMPTY.into(), |figure| name(kind, figure));
        format!("{} · {what} · {next}", kind.point_name(self.cursor))
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        let mut hints = vec![
            keymap.hint_for(&[Action::Earlier, Action::Later], keys::PIECE),
            keymap.hint(Action::Remove),
            keymap.hint_as(Action::Pass, keys::TURN),
            keymap.hint_as(Action::New, keys::CLEAR),
        ];
        hints.extend((!self.earlier.is_empty()).then(|| keymap.hint(Action::Undo)));
        hints.extend((self.setup.kind() == Kind::Xiangqi).then(|| keymap.hint_as(Action::Redo, keys::RESET)));
        hints.extend([keymap.hint(Action::Begin), keymap.hint(Action::Back)]);
        hints
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        let (brushes, cursor) = (brushes(self.setup.kind()), self.cursor);
        match (input, input.action()) {
            (Input::Click(at), _) => match self.palette.iter().find(|(cell, _)| cell.contains(*at)) {
                Some(&(_, brush)) => self.brush = brush,
                None => {
                    self.cursor = self.geometry?.hit(*at)?;
                    self.paint();
                }
            },
            (_, Some(Action::Select)) => self.paint(),
            (_, Some(Action::Remove)) => self.change(|setup| put(setup, cursor, None)),
            (Input::Wheel(..0), _) | (_, Some(Action::Earlier)) => self.brush = cycle(&brushes, &self.brush, -1),
            (Input::Wheel(_), _) | (_, Some(Action::Later)) => self.brush = cycle(&brushes, &self.brush, 1),
            (_, Some(Action::Pass)) => self.change(Setup::pass),
            (_, Some(Action::New)) => self.clear(),
            (_, Some(Action::Undo)) => self.setup = self.earlier.pop()?,
            (_, Some(Action::Redo)) => self.change(|setup| {
                if let Setup::Xiangqi(setup) = setup {
                    (setup.layout, setup.to_move) = (Layout::usual(), RED);
                }
            }),
            (_, Some(Action::Begin)) => return Some(self.begin(session)),
            (_, Some(Action::Back)) if !self.earlier.is_empty() => {
                return Some(Question::ask(say::EDIT_ABANDON, |_| Flow::close()));
            }
            (_, Some(action)) => {
                let View { columns, rows, .. } = View::of_setup(&self.setup);
                self.cursor = stage::step_cursor((columns, rows), false, cursor, action.direction()?);
            }
            (_, None) => {
                // A number chooses a piece, and the same number again its twin of the other side.
                let twins: Vec<Figure> =
                    brushes.chunks(7).filter_map(|side| side.get(input.number()?).copied()).collect();
                self.brush = cycle(&twins, &self.brush, 1);
                return (!twins.is_empty()).then_some(Flow::Stay);
            }
        }
        Some(Flow::Stay)
    }
}
