//! "How to play": the pages in `assets/lessons`, each with a position played out by the rules.

use serde::Deserialize;

use crate::base::Language;
use crate::rules::{Kind, Point, Position, Setup, Side, gomoku, xiangqi};

use super::language;

pub struct Page {
    pub title: String,
    /// Paragraphs, with one `\n` between them.
    pub text: String,
    pub position: Position,
    /// The selected piece, or the cursor.
    pub focus: Option<Point>,
}

/// A game's lesson, in the current language.
pub fn pages(kind: Kind) -> Vec<Page> {
    // The files are compiled in, and a test proves that nothing is dropped here.
    let written = read(kind).map(|lesson| lesson.page).unwrap_or_default();
    written.into_iter().filter_map(|page| page.build(kind)).collect()
}

fn read(kind: Kind) -> Result<Lesson, toml_edit::de::Error> {
    toml_edit::de::from_str(match kind {
        Kind::Xiangqi => include_str!("../../assets/lessons/xiangqi.toml"),
        Kind::Gomoku => include_str!("../../assets/lessons/gomoku.toml"),
        Kind::LineGo => include_str!("../../assets/lessons/linego.toml"),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    page: Vec<WrittenPage>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPage {
    title: Translations,
    text: Translations,
    #[serde(default)]
    diagram: Diagram,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Translations {
    en: String,
    zh_hans: String,
    zh_hant: String,
}

/// Changes to the game's usual set-up, and the moves played from there.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Diagram {
    /// Xiangqi only.
    fen: Option<String>,
    /// Gomoku and line go.
    size: Option<u8>,
    /// Gomoku only: stones that stand before the first move.
    black: String,
    white: String,
    moves: String,
    focus: Option<String>,
}

impl WrittenPage {
    fn build(self, kind: Kind) -> Option<Page> {
        let position = self.diagram.position(kind)?;
        let (columns, rows) = position.size();
        let focus = match self.diagram.focus {
            Some(name) => Some(Point::all(columns, rows).find(|&point| kind.point_name(point) == name)?),
            None => None,
        };
        Some(Page { title: self.title.current(), text: self.text.current(), position, focus })
    }
}

impl Translations {
    fn current(self) -> String {
        match language() {
            Language::English => self.en,
            Language::Simplified => self.zh_hans,
            Language::Traditional => self.zh_hant,
        }
    }
}

impl Diagram {
    fn position(&self, kind: Kind) -> Option<Position> {
        let mut setup = Setup::usual(kind);
        match &mut setup {
            Setup::Xiangqi(setup) => {
                if let Some(fen) = &self.fen {
                    *setup = xiangqi::Setup::from_fen(fen, setup.rules).ok()?;
                }
            }
            Setup::Gomoku(setup) => {
                setup.size = self.size.unwrap_or(setup.size);
                for (names, side) in [(&self.black, Side::First), (&self.white, Side::Second)] {
                    let points = gomoku::notation::read_points(names).ok()?;
                    setup.stones.extend(points.into_iter().map(|point| (point, side)));
                }
            }
            Setup::LineGo(setup) => setup.size = self.size.unwrap_or(setup.size),
        }
        let play = |position: Position, text| position.after(position.read_move(text).ok()?).ok();
        self.moves.split_whitespace().try_fold(setup.start().ok()?, play)
    }
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::base::Named;
    use crate::rules::{Move, Reason, Refusal};
    use crate::text::set_language;

    /// The text area of an 80x24 screen.
    const COLUMNS: usize = 36;
    const ROWS: usize = 17;

    #[test]
    fn every_page_parses_and_plays() {
        for &kind in Kind::ALL {
            for page in read(kind).unwrap().page {
                let title = page.title.en.clone();
                assert!(page.build(kind).is_some(), "{title}");
            }
        }
    }

    #[test]
    fn every_page_fits_the_smallest_screen() {
        for &language in Language::ALL {
            set_language(language);
            for Page { title, text, .. } in Kind::ALL.iter().flat_map(|&kind| pages(kind)) {
                // Wrapping wastes a few columns of each row, and a blank row parts the paragraphs.
                let rows: usize = text.lines().map(|paragraph| paragraph.width().div_ceil(COLUMNS - 4) + 1).sum();
                assert!(title.width() <= COLUMNS && (1..=ROWS + 1).contains(&rows), "{title}: {rows}");
            }
        }
    }

    #[test]
    fn a_focused_piece_has_the_moves_that_its_page_describes() {
        let targets = pages(Kind::Xiangqi).into_iter().filter_map(|page| {
            let focus = page.focus?;
            let moves = page.position.legal_moves();
            Some(moves.iter().filter(|mv| matches!(mv, Move::Step(from, _) if *from == focus)).count())
        });
        assert_eq!(targets.collect::<Vec<_>>(), [4, 4, 3, 6, 12, 11, 3, 4]);
    }

    #[test]
    fn diagrams_show_the_rulings_that_their_pages_describe() {
        let page = |kind, title: &str| pages(kind).into_iter().find(|page| page.title == title).unwrap();
        let play_focus = |page: Page| page.position.after(Move::Place(page.focus.unwrap()));
        let reason = |position: Position| position.outcome().unwrap().reason;
        assert!(matches!(page(Kind::Xiangqi, "Check and mate").position, Position::Xiangqi(game) if game.is_mated()));
        assert_eq!(reason(page(Kind::Gomoku, "Five in a row").position), Reason::Five);
        assert_eq!(reason(play_focus(page(Kind::Gomoku, "Forbidden points")).unwrap()), Reason::DoubleThree);
        assert_eq!(play_focus(page(Kind::LineGo, "No suicide")).err(), Some(Refusal::Suicide));
        assert_eq!(play_focus(page(Kind::LineGo, "Ko")).err(), Some(Refusal::Ko(2)));
        assert!(matches!(page(Kind::LineGo, "Counting").position, Position::LineGo(game) if game.score() == 4.0));
    }
}
