//! Setting up a position, for all three games. The rules name whatever is impossible.

use crate::rules::gomoku::Opening;
use crate::rules::xiangqi::{Layout, Piece, RED, Role, Square};
use crate::rules::{Kind, Point, Setup, SetupFault, Side};
use crate::text::{play, refusals, rulings};

use super::direction::Direction;
use super::scene::{Figure, Mark, Scene};

pub struct PositionEditor {
    setup: Setup,
    /// The set-up before each change, for undo.
    earlier: Vec<Setup>,
    pub cursor: Point,
    /// The piece or stone that is put on the board.
    pub chosen: Figure,
}

impl PositionEditor {
    pub fn new(mut setup: Setup) -> PositionEditor {
        match &mut setup {
            Setup::Xiangqi(setup) => {
                setup.quiet_plies = 0;
                setup.move_number = 1;
            }
            Setup::Gomoku(setup) => setup.opening = Opening::Free,
            Setup::LineGo(_) => {}
        }
        let scene = Scene::of_setup(&setup);
        let cursor = Point::new(scene.columns / 2, scene.rows / 2);
        let chosen = figures_of(setup.kind())[0];
        PositionEditor { setup, earlier: Vec::new(), cursor, chosen }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Everything that can be put on the board, the first side's first.
    pub fn figures(&self) -> Vec<Figure> {
        figures_of(self.setup.kind())
    }

    pub fn has_changes(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn figure_at_cursor(&self) -> Option<Figure> {
        Scene::of_setup(&self.setup).figure_at(self.cursor)
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of_setup(&self.setup);
        scene.cursor = Some(self.cursor);
        if let Err(faults) = self.setup.start() {
            scene.mark(faults.iter().filter_map(SetupFault::culprit), Mark::Culprit);
        }
        scene
    }

    /// Why no game can be played from here.
    pub fn faults(&self) -> Vec<String> {
        let position = match self.setup.start() {
            Ok(position) => position,
            Err(faults) => return faults.iter().map(|fault| refusals::fault(self.setup.kind(), fault)).collect(),
        };
        match position.outcome() {
            Some(outcome) => vec![play::EDIT_FINISHED.with(&[&rulings::result(&position, outcome)])],
            None => Vec::new(),
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        let scene = Scene::of_setup(&self.setup);
        self.cursor = direction.step(self.cursor, scene.columns, scene.rows);
    }

    /// Puts the chosen figure at the cursor, or takes it off if it stands there already.
    pub fn toggle_chosen_figure(&mut self) {
        let point = self.cursor;
        let figure = if self.figure_at_cursor() == Some(self.chosen) { None } else { Some(self.chosen) };
        self.change(|setup| set_point(setup, point, figure));
    }

    pub fn empty_point(&mut self) {
        let point = self.cursor;
        self.change(|setup| set_point(setup, point, None));
    }

    /// Takes off everything but the generals, which no game can do without.
    pub fn clear_board(&mut self) {
        let scene = Scene::of_setup(&self.setup);
        self.change(|setup| {
            for point in scene.points() {
                if !matches!(scene.figure_at(point), Some(Figure::Piece(piece)) if piece.role == Role::General) {
                    set_point(setup, point, None);
                }
            }
        });
    }

    pub fn change_side_to_move(&mut self) {
        self.change(Setup::pass);
    }

    /// Only xiangqi has one.
    pub fn restore_usual_start(&mut self) {
        self.change(|setup| {
            if let Setup::Xiangqi(setup) = setup {
                setup.layout = Layout::usual();
                setup.to_move = RED;
            }
        });
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.setup = earlier;
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let before = self.setup.clone();
        change(&mut self.setup);
        if self.setup != before {
            self.earlier.push(before);
        }
    }
}

fn figures_of(kind: Kind) -> Vec<Figure> {
    let mut figures = Vec::new();
    for side in Side::BOTH {
        match kind {
            Kind::Xiangqi => figures.extend(Role::ALL.map(|role| Figure::Piece(Piece::new(side, role)))),
            Kind::Gomoku | Kind::LineGo => figures.push(Figure::Stone(side)),
        }
    }
    figures
}

fn set_point(setup: &mut Setup, point: Point, figure: Option<Figure>) {
    match setup {
        Setup::Xiangqi(setup) => {
            if let Some(square) = Square::at(point) {
                setup.layout[square] = if let Some(Figure::Piece(piece)) = figure { Some(piece) } else { None };
            }
        }
        Setup::Gomoku(setup) => set_stone(&mut setup.stones, point, figure),
        Setup::LineGo(setup) => set_stone(&mut setup.stones, point, figure),
    }
}

fn set_stone(stones: &mut Vec<(Point, Side)>, point: Point, figure: Option<Figure>) {
    stones.retain(|&(other, _)| other != point);
    if let Some(Figure::Stone(side)) = figure {
        stones.push((point, side));
    }
}
