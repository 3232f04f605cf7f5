//! The board that the menu shows for a game.

use crate::play::Scene;
use crate::rules::gomoku::Opening;
use crate::rules::{Kind, Move, Point, Setup};
use crate::ui::shell::Context;

/// A few moves, as steps from the centre, so that an empty board shows what the game looks like.
const GOMOKU_SAMPLE: [(i8, i8); 11] =
    [(0, 0), (0, 1), (1, 1), (-1, -1), (1, -1), (1, 0), (2, -2), (-1, 1), (2, -1), (-1, 2), (-1, 0)];
const LINE_GO_SAMPLE: [(i8, i8); 9] = [(-3, 0), (3, 0), (-1, 0), (1, 0), (2, 0), (-4, 0), (0, 0), (4, 0), (1, 0)];

/// The open game if choosing this kind returns to it, and otherwise a sample under the chosen options.
pub fn scene_of(kind: Kind, context: &Context) -> Scene {
    if let Some(open) = context.games.to_return_to(kind, &context.choices)
        && open.game().has_moves()
    {
        return Scene::of(open.game().position());
    }
    let mut setup = context.choices.setup(kind);
    if let Setup::Gomoku(setup) = &mut setup {
        setup.opening = Opening::Free;
    }
    let Ok(mut position) = setup.start() else { return Scene::of_setup(&setup) };
    let sample: &[(i8, i8)] = match kind {
        Kind::Xiangqi => &[],
        Kind::Gomoku => &GOMOKU_SAMPLE,
        Kind::LineGo => &LINE_GO_SAMPLE,
    };
    let (columns, rows) = position.size();
    let centre = Point::new(columns / 2, rows / 2);
    for point in sample.iter().filter_map(|&(dx, dy)| centre.shifted(dx, dy)) {
        // A small board has no room for some of them.
        let _ = position.play(Move::Place(point));
    }
    Scene::of(&position)
}
