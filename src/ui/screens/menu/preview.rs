//! The board that the menu shows for a game.

use ratatui::layout::Size;

use crate::game::Game;
use crate::rules::{Kind, Move, Point, Seat, Setup, gomoku};
use crate::text::{menu as say, names, rulings};
use crate::ui::board::{self, Geometry, View};
use crate::ui::canvas::Canvas;
use crate::ui::session::Session;

/// A few moves, as steps from the centre, so that an empty board shows what the game looks like.
const GOMOKU_SAMPLE: [(i8, i8); 11] =
    [(0, 0), (0, 1), (1, 1), (-1, -1), (1, -1), (1, 0), (2, -2), (-1, 1), (2, -1), (-1, 2), (-1, 0)];
const LINE_GO_SAMPLE: [(i8, i8); 9] = [(-3, 0), (3, 0), (-1, 0), (1, 0), (2, 0), (-4, 0), (0, 0), (4, 0), (1, 0)];

/// The game in hand if choosing this kind returns to it, and otherwise a sample under the chosen options.
pub fn view(kind: Kind, session: &Session) -> View {
    if let Some(table) = session.table_of(kind).filter(|it| session.would_return_to(kind) && it.game.has_moves()) {
        return View::of(table.game.position());
    }
    let (setup, sample) = match session.choices.setup(kind) {
        Setup::Gomoku(setup) => {
            (Setup::Gomoku(gomoku::Setup { opening: Default::default(), ..setup }), &GOMOKU_SAMPLE[..])
        }
        setup @ Setup::LineGo(_) => (setup, &LINE_GO_SAMPLE[..]),
        setup => (setup, &[][..]),
    };
    let Ok(mut position) = setup.start() else { return View::of_setup(&setup) };
    let centre = Point::new(position.size().0 / 2, position.size().1 / 2);
    for point in sample.iter().filter_map(|&(dx, dy)| centre.shifted(dx, dy)) {
        // A small board has no room for some of them.
        let _ = position.play(Move::Place(point));
    }
    View::of(&position)
}

pub fn draw(canvas: &mut Canvas, view: &View) {
    let room = canvas.area;
    if let Ok(geometry) = Geometry::preview(view, canvas.look, Size::new(room.width.saturating_sub(2), room.height)) {
        board::draw(canvas, view, &geometry.centred_in(room));
    }
}

/// Enough to recognise a game by.
pub fn facts(game: &Game) -> Vec<String> {
    let mut facts = names::setup(game.setup());
    if game.series.has_names() {
        facts.push(Seat::BOTH.map(|seat| names::player(&game.series, seat)).join(" – "));
    }
    facts.push(say::MOVES_PLAYED.with(&[&game.move_number(game.live().node)]));
    facts.push(match game.outcome() {
        Some(outcome) => rulings::result(game.position(), outcome),
        None => rulings::TO_MOVE.with(&[&names::side(game.kind(), game.position().to_move())]),
    });
    facts
}
