//! Telling the formats apart.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{Unreadable, dhtmlxq, encoding, pgn, renlib, stone_lists, xqf};

pub enum Source<'a> {
    Xqf(&'a [u8]),
    RenLib(&'a [u8]),
    Text(TextFormat, Cow<'a, str>),
}

#[derive(Clone, Copy)]
pub enum TextFormat {
    /// Also WXF files, a FEN and pasted xiangqi moves.
    Pgn,
    Sgf,
    DhtmlXq,
    Psq,
    Ptt,
    Points,
}

impl Source<'_> {
    pub fn len(&self) -> usize {
        match self {
            Source::Xqf(bytes) | Source::RenLib(bytes) => bytes.len(),
            Source::Text(_, text) => text.len(),
        }
    }
}

const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (b"CCBridge Record", "CBR"),
    (b"CCBridgeLibrary", "CBL"),
    (b"CCBridge", "CBR/CBL"),
    (b"PK\x03\x04", "ZIP"),
    (b"Rar!\x1a", "RAR"),
    (b"\x1f\x8b", "gzip"),
    (b"%PDF-", "PDF"),
];

/// A record begins within this much text, or the file is something else.
const HEAD: usize = 1 << 20;

pub fn recognise(bytes: &[u8]) -> Result<Source<'_>, Unreadable> {
    if let Some((_, name)) = OTHER_FORMATS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Unreadable::OtherFormat(name));
    }
    // The zero tells the format from text that begins with the same letters.
    if bytes.starts_with(b"XQ") && bytes.iter().take(xqf::HEADER).any(|&byte| byte == 0) {
        return if bytes.len() < xqf::HEADER { Err(Unreadable::Damaged("XQF")) } else { Ok(Source::Xqf(bytes)) };
    }
    if bytes.starts_with(b"\xffRenLib") {
        let is_whole = bytes.len() >= renlib::HEADER;
        return if is_whole { Ok(Source::RenLib(bytes)) } else { Err(Unreadable::Damaged("RenLib")) };
    }
    let mut text = encoding::decode(bytes);
    if text.trim().is_empty() {
        return Err(Unreadable::Empty);
    }
    if is_link(&text) {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned().into();
    }
    let head = (0..=HEAD.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default();
    Ok(Source::Text(text_format(head)?, text))
}

/// Whether this is a link, or a part of one. Other text may hold a percent sign before digits, and must keep it.
fn is_link(text: &str) -> bool {
    if text.len() >= HEAD || text.trim().contains('\n') || text.contains(['"', '{', ';']) {
        return false;
    }
    let has_escaped_separator = ["%20", "%2C", "%2c", "%2F", "%2f"].iter().any(|escape| text.contains(escape));
    has_escaped_separator || text.trim_start().starts_with("http")
}

fn text_format(head: &str) -> Result<TextFormat, Unreadable> {
    // The earliest marker decides, as names and comments may hold the others.
    let markers = [
        (pgn::first_tag(head), Ok(TextFormat::Pgn)),
        (super::sgf::first_game(head), Ok(TextFormat::Sgf)),
        (head.find(dhtmlxq::MARKER), Ok(TextFormat::DhtmlXq)),
        (head.trim_start().starts_with("Piskvorky").then_some(0), Ok(TextFormat::Psq)),
        (head.find(stone_lists::PTT_MARKER), Ok(TextFormat::Ptt)),
        (head.find("<ChineseChessRecord"), Err(Unreadable::OtherFormat("CBF"))),
        (head.find("<database").filter(|_| head.contains("<rule")), Err(Unreadable::OtherFormat("RIF"))),
    ];
    let found = markers.into_iter().filter_map(|(at, format)| Some((at?, format)));
    match found.min_by_key(|&(at, _)| at) {
        Some((_, format)) => format,
        None if is_binary(head) => Err(Unreadable::NotARecord),
        None if !pgn::begins_as_xiangqi(head) && is_list_of_points(head) => Ok(TextFormat::Points),
        None if pgn::read(&mut { head }).is_some() => Ok(TextFormat::Pgn),
        None => Err(Unreadable::NotARecord),
    }
}

/// Enough random bytes always hold something that looks like a move.
fn is_binary(head: &str) -> bool {
    let text = head.trim_end_matches(['\0', '\x1a']);
    20 * text.bytes().filter(|&byte| byte < b' ' && !b"\t\n\r\x1b".contains(&byte)).count() > text.len()
}

/// One point among other lines is more likely a heading than a game.
fn is_list_of_points(head: &str) -> bool {
    stone_lists::pasted(head).is_some_and(|draft| draft.steps.len() > 2 || !head.trim().contains('\n'))
}
