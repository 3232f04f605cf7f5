//! What is on a board, in the same terms for every game.

use crate::engine::Advice;
use crate::rules::gomoku::{Doubt, Duty, Gomoku, Shape, Zone};
use crate::rules::linego::{Line, LineGo};
use crate::rules::xiangqi::repetition::Verdict;
use crate::rules::xiangqi::{self, Piece, Square, Xiangqi};
use crate::rules::{Kind, Move, Point, Position, Refusal, Rules, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Piece(Piece),
    Stone(Side),
}

/// Weakest first: of the marks on one point, the last shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Where an opening rule lets the next stone go.
    Zone,
    Territory(Side),
    /// Where the last move came from.
    Origin,
    Last,
    Target,
    Offer,
    /// A forbidden point, or one barred by ko.
    Banned,
    Hint,
    Win,
    Capture,
    /// What a refusal or a foul is blamed on.
    Culprit,
    Check,
    Selected,
}

/// An earlier line go board.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub number: usize,
    pub line: Line,
    /// A barred move would repeat it.
    pub bars_a_move: bool,
}

#[derive(Clone, Debug)]
pub struct View {
    pub kind: Kind,
    pub columns: u8,
    pub rows: u8,
    pub cursor: Option<Point>,
    pub flipped: bool,
    /// The latest boards first, then any older ones that bar a move.
    pub earlier: Vec<Row>,
    /// The exact score after a stone on each point, from a line go hint.
    pub values: Vec<(Point, f64)>,
    points: Vec<(Option<Figure>, Option<Mark>)>,
}

/// More rows than a window has room for.
const EARLIER_ROWS: usize = 120;

impl View {
    fn empty(kind: Kind, (columns, rows): (u8, u8)) -> View {
        let points = vec![(None, None); usize::from(columns) * usize::from(rows)];
        View { kind, columns, rows, cursor: None, flipped: false, earlier: Vec::new(), values: Vec::new(), points }
    }

    /// A set-up as it stands, possible or not.
    pub fn of_setup(setup: &Setup) -> View {
        let (size, stones) = match setup {
            Setup::Xiangqi(_) => ((xiangqi::FILES, xiangqi::RANKS), &[][..]),
            Setup::Gomoku(setup) => ((setup.size, setup.size), &setup.stones[..]),
            Setup::LineGo(setup) => ((setup.size, 1), &setup.stones[..]),
        };
        let mut view = View::empty(setup.kind(), size);
        stones.iter().for_each(|&(point, side)| view.put(point, Figure::Stone(side)));
        if let Setup::Xiangqi(setup) = setup {
            setup.layout.pieces().for_each(|(square, piece)| view.put(square.point(), Figure::Piece(piece)));
        }
        view
    }

    /// A position with the marks that follow from it alone.
    pub fn of(position: &Position) -> View {
        let mut view = View::of_setup(&position.as_setup());
        match position {
            Position::Xiangqi(game) => view.mark_xiangqi(game),
            Position::Gomoku(game) => view.mark_gomoku(game),
            Position::LineGo(game) => view.mark_linego(game),
        }
        view
    }

    pub fn at(&self, point: Point) -> (Option<Figure>, Option<Mark>) {
        self.index(point).map_or((None, None), |index| self.points[index])
    }

    pub fn mark(&mut self, points: impl IntoIterator<Item = Point>, mark: Mark) {
        for point in points {
            if let Some(index) = self.index(point) {
                self.points[index].1 = self.points[index].1.max(Some(mark));
            }
        }
    }

    /// Marks a xiangqi piece, and, if asked, where it can go.
    pub fn select(&mut self, position: &Position, piece: Point, with_targets: bool) {
        self.mark([piece], Mark::Selected);
        for mv in position.legal_moves() {
            if let Move::Step(from, to) = mv
                && from == piece
                && with_targets
            {
                self.mark([to], if position.owner(to).is_some() { Mark::Capture } else { Mark::Target });
            }
        }
    }

    pub fn suggest(&mut self, advice: &Advice) {
        match advice.line.first() {
            Some(&Move::Step(from, to)) => self.mark([from, to], Mark::Hint),
            Some(Move::Offer(offer)) => self.mark(offer.points().iter().copied(), Mark::Hint),
            other => self.mark(other.and_then(|mv| mv.target()), Mark::Hint),
        }
        self.values = advice.values.iter().filter_map(|&(mv, value)| Some((mv.target()?, value))).collect();
    }

    /// Marks the lines that forbid a renju point, or the false three of one that only seems forbidden.
    pub fn explain(&mut self, game: &Gomoku, point: Point) {
        let stones = match game.doubt_about(point) {
            Some(Doubt::Forbidden(_, lines)) => lines.concat(),
            Some(Doubt::FalseThree(stones, _)) => stones,
            None => Vec::new(),
        };
        self.mark(stones.into_iter().filter(|&stone| stone != point), Mark::Culprit);
    }

    fn index(&self, point: Point) -> Option<usize> {
        let is_inside = point.x < self.columns && point.y < self.rows;
        is_inside.then(|| usize::from(point.y) * usize::from(self.columns) + usize::from(point.x))
    }

    fn put(&mut self, point: Point, figure: Figure) {
        if let Some(index) = self.index(point) {
            self.points[index].0 = Some(figure);
        }
    }

    fn mark_xiangqi(&mut self, game: &Xiangqi) {
        if let Some(last) = game.history().last() {
            self.mark([last.step.from.point()], Mark::Origin);
            self.mark([last.step.to.point()], Mark::Last);
        }
        for side in Side::BOTH.into_iter().filter(|&side| game.in_check(side) || game.board().generals_face()) {
            self.mark(game.board().general(side).map(Square::point), Mark::Check);
        }
        if let Some(Verdict::PerpetualChase(_, chase)) = game.repetition(3).or_else(|| game.repetition(2)) {
            self.mark([chase.chaser.point(), chase.victim.point()], Mark::Culprit);
        }
    }

    fn mark_gomoku(&mut self, game: &Gomoku) {
        let last = game.last_stone().and_then(|played| Some((played.mv.target()?, played.side, played.shape)));
        self.mark(last.map(|(point, ..)| point), Mark::Last);
        match (game.outcome(), last) {
            (Some(outcome), Some((point, side, shape))) if outcome.winner.is_some() => {
                let mark = if shape == Some(Shape::Five) { Mark::Win } else { Mark::Culprit };
                self.mark(game.analyse(point, side).lines.into_iter().flatten(), mark);
            }
            (Some(_), _) => {}
            (None, _) => self.mark(game.forbidden().into_iter().map(|(point, _)| point), Mark::Banned),
        }
        match game.duty() {
            Some(Duty::Pick(offer)) => self.mark(offer.points().iter().copied(), Mark::Offer),
            Some(duty @ Duty::Place(zone)) if zone != Zone::Anywhere => {
                self.mark(duty.answers(game.grid()).into_iter().filter_map(Move::target), Mark::Zone);
            }
            _ => {}
        }
    }

    fn mark_linego(&mut self, game: &LineGo) {
        self.mark(game.now().last_move.and_then(Move::target), Mark::Last);
        let mut barring = Vec::new();
        for point in Point::all(self.columns, 1) {
            if game.outcome().is_some() {
                let owner = Side::BOTH.into_iter().find(|&side| game.line().territory(side) >> point.x & 1 == 1);
                owner.into_iter().for_each(|side| self.mark([point], Mark::Territory(side)));
            } else if let Err(Refusal::Ko(row) | Refusal::Superko(row)) = game.try_stone(point) {
                self.mark([point], Mark::Banned);
                barring.push(row);
            }
        }
        let recent = game.earlier().len().saturating_sub(EARLIER_ROWS);
        let numbers = (recent..game.earlier().len()).rev().chain(barring.iter().copied().filter(|&row| row < recent));
        let row = |number| Row { number, line: game.earlier()[number].line, bars_a_move: barring.contains(&number) };
        self.earlier = numbers.map(row).collect();
    }
}
