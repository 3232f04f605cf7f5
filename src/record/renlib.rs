//! RenLib's `.lib` files: a tree of gomoku moves on 15 lines.

use crate::rules::{Kind, Move, Point};

use super::draft::{Draft, Meaning, Preorder, ROOT};
use super::encoding;

pub const HEADER: usize = 20;
const HAS_SIBLING: u8 = 0x80;
const IS_LAST: u8 = 0x40;
/// In the old style or the new.
const HAS_COMMENT: u8 = 0x20 | 0x08;
const NO_MOVE: u8 = 0x02;
const IS_EXTENDED: u8 = 0x01;
const HAS_LABEL: u8 = 0x01;
/// Stands between a comment's title and its body.
const TITLE_END: char = '\u{8}';

pub fn read(bytes: &[u8]) -> Draft<'static> {
    let mut draft = Draft::new(Kind::Gomoku);
    if read_tree(bytes.get(HEADER..).unwrap_or_default(), &mut draft).is_none() {
        draft.cut_short();
    }
    draft
}

/// `None` when the bytes end too soon.
fn read_tree(mut rest: &[u8], draft: &mut Draft) -> Option<()> {
    let mut tree = Preorder::new();
    let mut is_first = true;
    while let Some(parent) = tree.parent.filter(|_| !draft.is_full()) {
        // Whole files may end while lines are still open.
        if rest.is_empty() {
            break;
        }
        let [place, flags] = pair(&mut rest)?;
        let has_label = flags & IS_EXTENDED != 0 && pair(&mut rest)?[1] & HAS_LABEL != 0;
        let step = match place {
            0 if is_first => ROOT,
            0 => draft.add(parent, "", Meaning::Move(Move::Pass)),
            _ if flags & NO_MOVE != 0 => parent,
            _ => draft.add(parent, "", Meaning::Move(Move::Place(point(place)))),
        };
        if flags & HAS_COMMENT != 0 {
            draft.notes(step).remark(encoding::decode(text(&mut rest)?).replace(TITLE_END, "\n").trim());
        }
        if has_label {
            text(&mut rest)?;
        }
        tree.pass(step, flags & IS_LAST == 0, flags & HAS_SIBLING != 0);
        is_first = false;
    }
    Some(())
}

/// Column 0 and row 15 come out as points off the board.
fn point(place: u8) -> Point {
    Point::new((place % 16).checked_sub(1).unwrap_or(15), 14u8.checked_sub(place / 16).unwrap_or(15))
}

fn pair(rest: &mut &[u8]) -> Option<[u8; 2]> {
    rest.split_off(..2)?.try_into().ok()
}

/// A text ends with a zero and is padded to an even length.
fn text<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let len = rest.iter().position(|&byte| byte == 0)?;
    rest.split_off(..(len + 1).next_multiple_of(2).min(rest.len()))?.get(..len)
}
