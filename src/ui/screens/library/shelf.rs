//! A run of games to choose from: the library's files, or the games of one file. Each is read when first shown.

use std::collections::HashMap;

use crate::record::{self, Entry};
use crate::rules::{Kind, Side};
use crate::store::Listing;
use crate::text::{library as say, names, rulings};
use crate::ui::board::View;
use crate::ui::keeping::{self, Keeper};
use crate::ui::screens::menu::facts;

/// Finding a game in a file costs more than reading it, so its neighbours are read with it.
const PAGE: usize = 128;

pub enum Source {
    Library(Vec<Listing>),
    File { name: String, bytes: Vec<u8>, count: usize },
}

/// What the list shows of a game.
#[derive(Default)]
pub struct Card {
    pub kind: Option<Kind>,
    pub players: String,
    pub result: &'static str,
    pub is_under_way: bool,
    /// For the status line.
    pub facts: String,
    pub is_faulty: bool,
    /// Everything that a filter looks through, in lower case.
    words: String,
    pub view: Option<View>,
}

pub struct Shelf {
    pub source: Source,
    cards: HashMap<usize, Card>,
}

impl Card {
    fn of(read: Result<Entry, String>) -> Card {
        let complaint = read.as_ref().map_or_else(|why| Some(why.clone()), keeping::complaint);
        let is_faulty = complaint.is_some();
        let Some(game) = read.ok().and_then(|entry| entry.game) else {
            let words = say::UNREADABLE.to_string();
            return Card {
                players: words.clone(),
                facts: complaint.unwrap_or_default(),
                is_faulty,
                words,
                ..Card::default()
            };
        };
        let (kind, outcome) = (game.kind(), game.outcome());
        let mut facts = facts(&game);

        let by_side = Side::BOTH.map(|side| names::player(&game.series, game.position().seat_of(side))).join(" – ");
        let players = match game.tag("Title").or(game.tag("Event")) {
            _ if game.series.has_names() => by_side,
            Some(title) => title.into(),
            None => names::game(kind).into(),
        };
        facts.extend(game.tag("Event").map(String::from));
        let result = outcome.map_or("…", |outcome| outcome.winner.map_or("=", |side| ["1-0", "0-1"][side as usize]));
        let state = outcome.map_or(say::UNFINISHED.into(), |outcome| rulings::winner(kind, outcome));
        let tags: Vec<&str> = game.tags.iter().map(|(_, value)| value.as_str()).collect();
        let words = [&players, names::game(kind).get(), result, &state, &facts.join(" "), &tags.join(" ")].join(" ");
        Card {
            kind: Some(kind),
            players,
            result,
            is_under_way: game.is_under_way(),
            facts: complaint.unwrap_or_else(|| facts.join(" · ")),
            is_faulty,
            words: words.to_lowercase(),
            view: Some(View::of(game.position())),
        }
    }

    fn matches(&self, label: &str, filter: &str) -> bool {
        filter.split_whitespace().all(|word| self.words.contains(word) || label.contains(word))
    }
}

impl Shelf {
    pub fn new(source: Source) -> Shelf {
        Shelf { source, cards: HashMap::new() }
    }

    pub fn len(&self) -> usize {
        match &self.source {
            Source::Library(listings) => listings.len(),
            Source::File { count, .. } => *count,
        }
    }

    pub fn listing(&self, index: usize) -> Option<&Listing> {
        if let Source::Library(listings) = &self.source { listings.get(index) } else { None }
    }

    /// The date of a library game, or the number of a game in its file.
    pub fn label(&self, index: usize) -> String {
        let digits = self.len().to_string().len();
        self.listing(index).map_or_else(|| format!("{:digits$}", index + 1), |listing| listing.when().0.into())
    }

    /// The games from `index` on, read as they are asked for.
    pub fn entries<'a>(
        &'a self,
        index: usize,
        keeper: &'a Keeper,
    ) -> Box<dyn Iterator<Item = Result<Entry, String>> + 'a> {
        match &self.source {
            Source::Library(listings) => Box::new(listings.iter().skip(index).map(|it| keeper.read_listed(it))),
            Source::File { bytes, .. } => match record::read(bytes, Default::default()) {
                Ok(games) => Box::new(games.skip(index).map(Ok)),
                Err(_) => Box::new(std::iter::empty()),
            },
        }
    }

    /// Makes sure that [`Shelf::card`] has this game.
    pub fn load(&mut self, index: usize, keeper: &Keeper) {
        if !self.cards.contains_key(&index) {
            let run = if self.listing(index).is_some() { 1 } else { PAGE };
            let first = index - index % run;
            let cards: Vec<Card> = self.entries(first, keeper).take(run).map(Card::of).collect();
            self.cards.extend((first..).zip(cards));
        }
    }

    pub fn card(&self, index: usize) -> Option<&Card> {
        self.cards.get(&index)
    }

    /// The games of a kind that hold every word of a filter.
    pub fn find(&self, kind: Option<Kind>, filter: &str, keeper: &Keeper) -> Vec<usize> {
        let (all, filter) = (0..self.len(), filter.to_lowercase());
        let read_kind = |index| self.entries(index, keeper).next()?.ok()?.kind;
        let is_of_kind = |&index: &usize| {
            kind.is_none() || kind == self.listing(index).and_then(Listing::kind).or_else(|| read_kind(index))
        };
        if filter.is_empty() {
            return all.filter(is_of_kind).collect();
        }
        let cards = all.zip(self.entries(0, keeper).map(Card::of));
        let wanted = |(index, card): &(usize, Card)| {
            (kind.is_none() || card.kind == kind) && card.matches(&self.label(*index), &filter)
        };
        cards.filter(wanted).map(|(index, _)| index).collect()
    }
}
