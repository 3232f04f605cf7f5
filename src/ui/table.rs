//! A game as it lies on the table: cursors, the piece in hand, and half-made decisions. It decides nothing itself.

use std::time::{Duration, Instant};

use crate::engine::Advice;
use crate::game::{Game, TimeControl};
use crate::rules::gomoku::{self, Doubt, Duty, Shape};
use crate::rules::{BySeat, BySide, Kind, Move, Offer, Point, Position, Refusal, Rules, Setup, Side};
use crate::store::Settings;

use super::board::{Mark, View};
use super::coaching::Counsel;
use super::keeping::Custody;

/// The menu's options when a game was started.
pub type Options = (Setup, Option<BySeat<TimeControl>>, BySeat<Option<u8>>);

/// Below this, a clock shows tenths of a second.
pub const HURRY: Duration = Duration::from_secs(10);

pub struct Table {
    pub game: Game,
    pub custody: Custody,
    pub counsel: Counsel,
    pub options: Options,
    /// A record that was opened to be looked through.
    pub is_replay: bool,
    /// Each xiangqi player has a cursor. The stone games use the first.
    cursors: BySide<Point>,
    pub selected: Option<Point>,
    /// A forbidden point that has been explained, and will be played if chosen again.
    warned: Option<Point>,
    pub culprits: Vec<Point>,
    /// The fifth moves marked so far, once an offer has been begun.
    pub offers: Option<Vec<Point>>,
    /// The highlighted answer to an opening decision.
    pub answer: usize,
    pub flipped: bool,
    pub paused: bool,
}

/// What came of choosing a point or a move.
pub enum Response {
    Nothing,
    Played,
    Refused(Refusal),
    /// Not played yet: the point is forbidden.
    Warned(Point, Shape, usize),
}

/// An answer to an opening decision. `None` begins an offer.
pub type Answer = Option<Move>;

impl Table {
    pub fn new(game: Game, custody: Custody, options: Options) -> Table {
        let (columns, rows) = game.position().size();
        let start = |side| match game.position() {
            Position::Xiangqi(xiangqi) => xiangqi.board().general(side).map(|square| square.point()),
            _ => None,
        };
        Table {
            cursors: BySide(Side::BOTH.map(|side| start(side).unwrap_or(Point::new(columns / 2, rows / 2)))),
            game,
            custody,
            counsel: Counsel::default(),
            options,
            is_replay: false,
            selected: None,
            warned: None,
            culprits: Vec::new(),
            offers: None,
            answer: 0,
            flipped: false,
            paused: false,
        }
    }

    /// The position on show.
    pub fn position(&self) -> &Position {
        &self.game.viewed().position
    }

    pub fn cursor(&self) -> Point {
        self.cursors[self.cursor_owner()]
    }

    pub fn put_cursor(&mut self, point: Point) {
        let owner = self.cursor_owner();
        self.warned = self.warned.filter(|&warned| warned == point);
        self.cursors[owner] = point;
    }

    /// A line has no far side, and is never flipped.
    pub fn is_flipped(&self, settings: &Settings) -> bool {
        let blacks_turn = self.game.kind() == Kind::Xiangqi && self.game.position().to_move() == Side::Second;
        self.game.kind() != Kind::LineGo && self.flipped != (settings.flip_each_turn && blacks_turn)
    }

    /// Whether the cursor can do anything on the board now.
    pub fn takes_points(&self) -> bool {
        self.can_move() && self.answers().is_empty()
    }

    /// Whether moves can be tried while looking back. In a game that is being played, that would only confuse.
    pub fn may_explore(&self) -> bool {
        self.is_replay || self.game.outcome().is_some()
    }

    /// Whether undo and redo only step, so that looking through a record cannot take its result away.
    pub fn is_browsing(&self) -> bool {
        if self.game.is_looking() { self.may_explore() } else { self.is_replay && self.game.outcome().is_some() }
    }

    /// Goes back to where the players are, unless a move can be tried in the place on show.
    pub fn face_the_move(&mut self) {
        if !self.may_explore() {
            self.game.stop_looking();
        }
    }

    /// The computer's level, when the game is waiting for it. Nobody waits for it in a replay.
    pub fn computer_to_act(&self) -> Option<u8> {
        let level = self.game.series.players[self.game.position().seat_to_act()].level;
        level.filter(|_| !self.may_explore())
    }

    /// Undoes or redoes one move, and against the computer as many as lead to the person's turn.
    pub fn retrace(&mut self, step: fn(&mut Game) -> bool) -> bool {
        self.clear_hands();
        let has_moved = step(&mut self.game);
        while has_moved && self.computer_to_act().is_some() && step(&mut self.game) {}
        has_moved
    }

    /// The hint for the position on show.
    pub fn hint(&self) -> Option<&Advice> {
        self.counsel.hint.as_ref().filter(|(node, _)| *node == self.game.viewed().node).map(|(_, advice)| advice)
    }

    fn can_move(&self) -> bool {
        (!self.game.is_looking() || self.may_explore())
            && self.computer_to_act().is_none()
            && self.game.viewed_outcome().is_none()
    }

    pub fn duty(&self) -> Option<Duty> {
        match self.position() {
            Position::Gomoku(game) if self.can_move() => game.duty(),
            _ => None,
        }
    }

    /// The answers to choose from, while a decision is open.
    pub fn answers(&self) -> Vec<Answer> {
        match self.duty() {
            Some(duty @ (Duty::Choose | Duty::ChooseOrMore | Duty::ChooseOrOffer | Duty::Count))
                if self.offers.is_none() =>
            {
                self.position().legal_moves().into_iter().map(Some).chain(duty.offers().map(|_| None)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn view(&self, settings: &Settings) -> View {
        let mut view = View::of(self.position());
        view.flipped = self.is_flipped(settings);
        view.cursor = self.takes_points().then(|| self.cursor());
        view.mark(self.culprits.iter().copied(), Mark::Culprit);
        view.mark(self.offers.iter().flatten().copied(), Mark::Offer);
        if let Some(advice) = self.hint() {
            view.suggest(advice);
        }
        if let Some(piece) = self.selected {
            view.select(self.position(), piece, settings.move_marks);
        }
        if let (Position::Gomoku(game), Some(cursor)) = (self.position(), view.cursor) {
            view.explain(game, cursor);
        }
        view
    }

    /// The move that choosing the cursor's point would send to the rules.
    pub fn intended(&self) -> Option<Move> {
        let point = self.cursor();
        match (self.position(), self.duty()) {
            (Position::Xiangqi(game), _) if self.position().owner(point) == Some(game.to_move()) => None,
            (Position::Xiangqi(_), _) => Some(Move::Step(self.selected.unwrap_or(point), point)),
            (_, Some(Duty::Pick(_))) => Some(Move::Pick(point)),
            (_, Some(duty)) if duty.offers().is_some() => None,
            _ => Some(Move::Place(point)),
        }
    }

    /// Space on the board, or on the highlighted answer.
    pub fn choose(&mut self, now: Instant) -> Response {
        let point = self.cursor();
        match (self.answers().get(self.answer), self.intended(), self.duty().and_then(Duty::offers)) {
            (Some(&Some(answer)), ..) => return self.play(answer, now),
            (Some(None), ..) => self.offers = Some(Vec::new()),
            (None, Some(mv), _) => return self.play(mv, now),
            (None, None, Some(count)) => return self.offer(point, count, now),
            (None, None, None) => self.selected = (self.selected != Some(point)).then_some(point),
        }
        Response::Nothing
    }

    pub fn play(&mut self, mv: Move, now: Instant) -> Response {
        if let (Position::Gomoku(game), Move::Place(point)) = (self.position(), mv)
            && game.to_move() == gomoku::BLACK
            && self.can_move()
            && self.warned != Some(point)
            && let Some(Doubt::Forbidden(shape, lines)) = game.doubt_about(point)
        {
            self.put_cursor(point);
            self.warned = Some(point);
            return Response::Warned(point, shape, lines.len());
        }
        if !self.game.is_looking() {
            return self.play_live(mv, now);
        }
        let tried = self.game.try_move(mv);
        self.conclude(tried)
    }

    /// Plays a move where the players are, with no warning.
    pub fn play_live(&mut self, mv: Move, now: Instant) -> Response {
        let played = self.game.play(mv, now);
        self.conclude(played)
    }

    fn conclude(&mut self, played: Result<(), Refusal>) -> Response {
        match played {
            Ok(()) => {
                self.paused = false;
                self.clear_hands();
                Response::Played
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) -> Response {
        self.culprits = refusal.culprits();
        Response::Refused(refusal)
    }

    /// Drops whatever was begun in the position that is being left.
    pub fn clear_hands(&mut self) {
        (self.selected, self.warned, self.offers, self.answer) = (None, None, None, 0);
    }

    /// Forgets the marks that explained the last response.
    pub fn clear_explanations(&mut self, keep_warning: bool) {
        self.culprits.clear();
        self.warned = self.warned.filter(|_| keep_warning);
    }

    pub fn check_flag(&mut self, now: Instant) -> bool {
        let has_fallen = self.game.check_flag(now);
        if has_fallen {
            self.clear_hands();
        }
        has_fallen
    }

    pub fn until_clock_changes(&self, now: Instant) -> Option<Duration> {
        let reading = self.game.reading(self.game.position().seat_to_act(), now);
        let left = reading.filter(|_| self.game.clock_is_running())?.left;
        let tick = if left <= HURRY { 100_000 } else { 1_000_000 };
        Some(Duration::from_micros(left.as_micros().saturating_sub(1) as u64 % tick + 1))
    }

    fn cursor_owner(&self) -> Side {
        if self.game.kind() == Kind::Xiangqi { self.position().to_move() } else { Side::First }
    }

    /// Marks or unmarks one point of an offer, and makes the offer once it has `count`.
    fn offer(&mut self, point: Point, count: usize, now: Instant) -> Response {
        let mut points = self.offers.clone().unwrap_or_default();
        match points.iter().position(|&marked| marked == point) {
            Some(index) => drop(points.remove(index)),
            None => points.push(point),
        }
        let Position::Gomoku(game) = self.position() else { return Response::Nothing };
        match (game.check_offer(&points), Offer::new(&points)) {
            (Err(refusal), _) => self.refuse(refusal),
            (_, Some(offer)) if points.len() == count => self.play(Move::Offer(offer), now),
            _ => {
                self.offers = Some(points);
                Response::Nothing
            }
        }
    }
}
