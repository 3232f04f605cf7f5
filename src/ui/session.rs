//! The state that all screens share.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::game::Game;
use crate::rules::{Kind, Seat, Setup};
use crate::store::{Choices, Paths, Settings};
use crate::text::{self, refusals};

use super::keymap::Keymap;
use super::look::Abilities;
use super::preferences::Preferences;
use super::screen::Flow;
use super::table::Table;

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
    /// The game in hand of each kind.
    tables: [Option<Table>; 3],
    active: Kind,
    pub notice: Option<Notice>,
    /// The time of the event being handled.
    pub now: Instant,
    /// The room that a screen has.
    pub body: Rect,
    pub bell_is_due: bool,
}

impl Session {
    pub fn new(mut preferences: Preferences, abilities: Abilities, now: Instant) -> Session {
        let paths = preferences.paths.clone();
        let choices = Choices::load(&paths);
        preferences.fit(abilities);
        Session {
            notice: preferences.complaint().map(|text| Notice { text, is_warning: true }),
            paths,
            preferences,
            saved_choices: choices.clone(),
            choices,
            tables: [None, None, None],
            active: Kind::Xiangqi,
            now,
            body: Rect::ZERO,
            bell_is_due: false,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.table_of(self.active)
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        self.tables[self.active as usize].as_mut()
    }

    pub fn table_of(&self, kind: Kind) -> Option<&Table> {
        self.tables[kind as usize].as_ref()
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().flatten()
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: true });
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Settings, &mut Keymap)) {
        if let Err(why) = self.preferences.change(change) {
            self.warn(why);
        }
    }

    /// Makes a game the one in hand of its kind, and goes to its board.
    pub fn sit_down(&mut self, game: Game) -> Flow {
        self.active = game.kind();
        let options = (self.choices.setup(self.active), self.choices.time_controls());
        self.tables[self.active as usize] = Some(Table::new(game, options));
        Flow::Board
    }

    /// A game between the players of the menu, on its clocks.
    pub fn new_game(&self, setup: Setup) -> Result<Game, String> {
        let kind = setup.kind();
        let mut game = Game::new(setup).map_err(|faults| refusals::faults(kind, &faults))?;
        game.set_time_controls(self.choices.time_controls());
        for seat in Seat::BOTH {
            game.series.players[seat].name = text::printable(self.choices.names()[seat]);
        }
        Ok(game)
    }

    /// Whether choosing this kind in the menu goes back to a game in hand.
    pub fn would_return_to(&self, kind: Kind) -> bool {
        let options = (self.choices.setup(kind), self.choices.time_controls());
        self.table_of(kind).is_some_and(|table| table.options == options && table.game.outcome().is_none())
    }

    /// The game that Continue would open.
    pub fn game_to_continue(&self) -> Option<&Game> {
        self.table().into_iter().chain(self.tables()).map(|table| &table.game).find(|game| game.is_under_way())
    }

    pub fn resume(&mut self) -> Flow {
        self.game_to_continue().map(Game::kind).map_or(Flow::Stay, |kind| self.return_to(kind))
    }

    fn return_to(&mut self, kind: Kind) -> Flow {
        self.active = kind;
        Flow::Board
    }

    /// Plays the game that the menu shows for this kind.
    pub fn play(&mut self, kind: Kind) -> Flow {
        self.remember_choices();
        if self.would_return_to(kind) {
            return self.return_to(kind);
        }
        match self.new_game(self.choices.setup(kind)) {
            Ok(game) => self.sit_down(game),
            Err(fault) => {
                self.warn(fault);
                Flow::Stay
            }
        }
    }

    /// Names the player who had a seat in the first game, in the menu and in the game in hand of a kind.
    pub fn rename(&mut self, kind: Kind, first_seat: Seat, name: &str) {
        let name: String = text::printable(name.trim()).chars().take(LONGEST_NAME).collect();
        if let Some(table) = &mut self.tables[kind as usize] {
            let seat = table.game.series.first_seat(first_seat);
            table.game.series.players[seat].name = name.clone();
        }
        match first_seat {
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

    /// Runs the active game's clock if its board is in view, and stops all others.
    pub fn run_clocks(&mut self, board_in_view: bool) {
        for table in self.tables.iter_mut().flatten() {
            let runs = board_in_view && table.game.kind() == self.active && !table.paused;
            table.game.run_clock(runs, self.now);
        }
    }
}

const LONGEST_NAME: usize = 40;
