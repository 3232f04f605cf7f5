//! The state that all screens share.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::game::{Game, Tree};
use crate::rules::{Kind, Seat, Setup};
use crate::store::{Choices, Paths, Settings};
use crate::text::{self, library, refusals, system};

use super::coach::Coach;
use super::coaching::Engines;
use super::keeping::{Custody, Keeper, Stored};
use super::keymap::Keymap;
use super::look::Abilities;
use super::preferences::Preferences;
use super::screen::Flow;
use super::table::{Options, Table};
use super::{Wake, Waker};

const LONGEST_NAME: usize = 40;
/// After a table for each kind of game comes one for replay, so that a record displaces no game in hand.
const REPLAY: usize = 3;

/// A message for the status line, which lasts until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

pub struct Session {
    pub paths: Paths,
    pub preferences: Preferences,
    pub choices: Choices,
    /// The choices as they are on disk.
    saved_choices: Choices,
    pub keeper: Keeper,
    pub coach: Coach,
    pub engines: Engines,
    tables: [Option<Table>; 4],
    active: usize,
    pub notice: Option<Notice>,
    /// The time of the event being handled.
    pub now: Instant,
    /// The room that a screen has.
    pub body: Rect,
    pub bell_is_due: bool,
    /// Text that is waiting to be sent to the clipboard.
    pub clipboard: Option<String>,
}

impl Session {
    pub fn new(mut preferences: Preferences, abilities: Abilities, waker: Waker, now: Instant) -> Session {
        let paths = preferences.paths.clone();
        let choices = Choices::load(&paths);
        preferences.fit(abilities);
        Session {
            notice: preferences.complaint().map(|text| Notice { text, is_warning: true }),
            coach: Coach::new(waker.clone()),
            engines: Engines::default(),
            keeper: Keeper::new(&paths, move || drop(waker.send(Wake::News))),
            paths,
            preferences,
            saved_choices: choices.clone(),
            choices,
            tables: [const { None }; 4],
            active: 0,
            now,
            body: Rect::ZERO,
            bell_is_due: false,
            clipboard: None,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.tables[self.active].as_ref()
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        self.tables[self.active].as_mut()
    }

    pub fn table_of(&self, kind: Kind) -> Option<&Table> {
        self.tables[kind as usize].as_ref()
    }

    /// The games in hand that have moves and no result, the last played first.
    pub fn games_under_way(&self) -> impl Iterator<Item = &Game> {
        let tables = self.table().into_iter().chain(self.tables.iter().flatten());
        tables.filter(|table| !table.is_replay).map(|table| &table.game).filter(|game| game.is_under_way())
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: true });
    }

    /// The flow, or else a warning that says why there is none.
    pub fn or_warn(&mut self, flow: Result<Flow, String>) -> Flow {
        flow.unwrap_or_else(|why| {
            self.warn(why);
            Flow::Stay
        })
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Settings, &mut Keymap)) {
        if let Err(why) = self.preferences.change(change) {
            self.warn(why);
        }
    }

    /// Makes a new game the one in hand of its kind, and goes to its board.
    pub fn sit_down(&mut self, game: Game) -> Flow {
        self.lay(game.kind() as usize, Stored { game, slot: None, complaint: None }, None);
        Flow::Board
    }

    /// Shows a record from its start, over the screen that opened it.
    pub fn replay(&mut self, mut stored: Stored, source: String) -> Flow {
        stored.game.look_at(Tree::ROOT);
        self.lay(REPLAY, stored, Some(source));
        Flow::Replay
    }

    /// Opens a library game: to play on, if that is wanted and it is unfinished, and otherwise to replay.
    pub fn open_stored(&mut self, name: &str, to_resume: bool) -> Result<Flow, String> {
        // Letting go of it first makes a game that is in hand open like any other.
        self.put_away(name);
        let stored = self.keeper.open(name)?;
        if !(to_resume && stored.game.is_under_way()) {
            return Ok(self.replay(stored, library::LIBRARY.into()));
        }
        self.lay(stored.game.kind() as usize, stored, None);
        Ok(Flow::Board)
    }

    pub fn delete_stored(&mut self, name: &str) {
        self.put_away(name);
        self.keeper.flush();
        match self.keeper.library.delete(name) {
            Ok(()) => self.tell(library::DELETED),
            Err(error) => self.warn(text::capitalised(system::io(&error))),
        }
    }

    /// A game between the players of the menu, on its clocks.
    pub fn new_game(&self, setup: Setup) -> Result<Game, String> {
        let kind = setup.kind();
        let mut game = Game::new(setup).map_err(|faults| refusals::faults(kind, &faults))?;
        game.set_time_controls(self.choices.time_controls());
        for seat in Seat::BOTH {
            game.series.players[seat].name = text::printable(self.choices.names()[seat]);
            game.series.players[seat].level = self.choices.levels()[seat];
        }
        Ok(game)
    }

    /// Whether choosing this kind in the menu goes back to a game in hand.
    pub fn would_return_to(&self, kind: Kind) -> bool {
        self.table_of(kind).is_some_and(|table| table.options == self.options(kind) && table.game.outcome().is_none())
    }

    /// Looks on disk for a game to continue, unless one is in hand.
    pub fn find_unfinished(&mut self) {
        if self.games_under_way().next().is_none() {
            // The record that was being replayed may be that game.
            self.tables[REPLAY] = None;
            self.keeper.find_unfinished().into_iter().for_each(|complaint| self.warn(complaint));
        }
    }

    /// The game that Continue would open.
    pub fn game_to_continue(&self) -> Option<&Game> {
        self.games_under_way().next().or(self.keeper.offered().map(|(_, game)| game))
    }

    pub fn resume(&mut self) -> Flow {
        let in_hand = self.games_under_way().map(Game::kind).next();
        if let Some(kind) = in_hand {
            return self.return_to(kind);
        }
        // Another copy of the program may have taken the game since the menu was drawn.
        self.find_unfinished();
        let name = self.keeper.offered().map(|(name, _)| name.to_owned());
        let opened = name.ok_or(library::HELD_ELSEWHERE.into()).and_then(|name| self.open_stored(&name, true));
        self.or_warn(opened)
    }

    /// Plays the game that the menu shows for this kind.
    pub fn play(&mut self, kind: Kind) -> Flow {
        self.remember_choices();
        if self.would_return_to(kind) {
            return self.return_to(kind);
        }
        let started = self.new_game(self.choices.setup(kind)).map(|game| self.sit_down(game));
        self.or_warn(started)
    }

    /// Names the player who had a seat in the first game: in the game in hand of a kind, or else the one on the board.
    pub fn rename(&mut self, kind: Option<Kind>, first_seat: Seat, name: &str) {
        let name: String = text::printable(name.trim()).chars().take(LONGEST_NAME).collect();
        let index = kind.map_or(self.active, |kind| kind as usize);
        // In the menu, a new name is for the next game and not for one that is over.
        if let Some(table) = self.tables[index].as_mut().filter(|it| kind.is_none() || it.game.outcome().is_none()) {
            let seat = table.game.series.first_seat(first_seat);
            table.game.series.players[seat].name = name.clone();
        }
        match first_seat {
            _ if index == REPLAY => {}
            Seat::One => self.choices.first_name = name,
            Seat::Two => self.choices.second_name = name,
        }
    }

    pub fn remember_choices(&mut self) {
        if self.choices != self.saved_choices {
            // Forgetting the menu's choices is not worth interrupting a game for.
            let _ = self.choices.save(&self.paths);
            self.saved_choices = self.choices.clone();
        }
    }

    /// Runs the active game's clock if its board is in view, stops all others, saves what has changed, and
    /// keeps the coach on the position in hand.
    pub fn settle(&mut self, board_in_view: bool) {
        let mut began_copy = false;
        for (index, table) in self.tables.iter_mut().enumerate() {
            let Some(table) = table else { continue };
            table.game.run_clock(board_in_view && index == self.active && !table.paused && !table.is_replay, self.now);
            began_copy |= self.keeper.keep(&mut table.game, &mut table.custody);
        }
        self.direct_coach(board_in_view);
        if began_copy {
            self.tell(library::COPIED_TO_LIBRARY);
        }
    }

    fn options(&self, kind: Kind) -> Options {
        (self.choices.setup(kind), self.choices.time_controls(), self.choices.levels())
    }

    fn return_to(&mut self, kind: Kind) -> Flow {
        self.active = kind as usize;
        Flow::Board
    }

    fn lay(&mut self, index: usize, Stored { game, slot, complaint }: Stored, source: Option<String>) {
        // The game that makes way is saved with its clock stopped.
        self.settle(false);
        self.coach.cancel();
        let (custody, options) = (Custody::new(&game, slot, source), self.options(game.kind()));
        let mut table = Table::new(game, custody, options);
        table.is_replay = index == REPLAY;
        table.paused = !table.is_replay && table.game.has_moves() && table.game.time_controls().is_some();
        (self.tables[index], self.active) = (Some(table), index);
        complaint.into_iter().for_each(|complaint| self.warn(complaint));
    }

    fn put_away(&mut self, name: &str) {
        for table in &mut self.tables {
            table.take_if(|table| table.custody.file_name() == Some(name));
        }
    }
}
