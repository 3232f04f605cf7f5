//! Xiangqi text to tokens. Moves are known by their form, as pasted text may have lost its spaces.

use crate::base::fold_width;
use crate::game::MoveMark;
use crate::record::{header, marks};
use crate::rules::Kind;
use crate::rules::xiangqi::Role;
use crate::rules::xiangqi::notation::{self, Algebraic};

use super::lines;

/// The longest move, and the character after it.
const WINDOW: usize = 9;
const LONGEST_LINK: usize = 500;
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name and an escaped value.
    Tag(&'a str, &'a str),
    Header(&'static str, &'a str),
    Fen(&'a str),
    Number(u32),
    /// A move, or what was plainly meant as one.
    Move(&'a str),
    /// `None` for `$0`.
    Mark(Option<MoveMark>),
    Comment(&'a str),
    Open,
    Close,
    /// `START{` in a WXF file.
    Start,
    /// The end of the moves, with the result if it is given.
    End(&'a str),
    /// A result in words, after which more may follow.
    Verdict(&'a str),
    /// A tag or a comment that never closes.
    Unclosed,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    pub rest: &'a str,
    /// The line breaks before the last token.
    pub breaks: usize,
    at_line_start: bool,
    /// Whether the last thing read was a word that means nothing here.
    in_prose: bool,
    after_number: bool,
    has_tags: bool,
    has_moves: bool,
    /// While more than this is left, we are inside a word that holds no FEN.
    word_end: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer {
            rest: text,
            breaks: 0,
            at_line_start: true,
            in_prose: false,
            after_number: false,
            has_tags: false,
            has_moves: false,
            word_end: text.len(),
        }
    }

    fn take_chars(&mut self, chars: usize) -> &'a str {
        let end = self.rest.char_indices().nth(chars).map_or(self.rest.len(), |(at, _)| at);
        self.take_bytes(end)
    }

    fn take_bytes(&mut self, len: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at_checked(len).unwrap_or((self.rest, ""));
        self.rest = rest;
        taken
    }

    fn run(&self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.rest.split(|c| !belongs(fold_width(c))).next().unwrap_or_default()
    }

    fn take_run(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take_bytes(self.run(belongs).len())
    }

    fn take_line(&mut self) -> &'a str {
        self.take_bytes(lines::split_line(self.rest).0.len())
    }

    fn skip_space(&mut self) {
        let space = self.take_run(|c| c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}'));
        let breaks = space.bytes().filter(|&byte| byte == b'\n').count();
        self.breaks += breaks;
        self.at_line_start |= breaks > 0 || space.contains('\r');
        self.in_prose &= space.is_empty();
    }

    fn comment(&mut self, opener: usize, closer: &str) -> Token<'a> {
        self.take_chars(opener);
        let (token, rest) = match self.rest.split_once(closer) {
            Some((comment, rest)) => (Token::Comment(comment), rest),
            None => (Token::Unclosed, ""),
        };
        self.rest = rest;
        token
    }

    fn tag(&mut self) -> Option<Token<'a>> {
        let Some((name, after)) = lines::tag_name(self.rest) else {
            self.take_chars(1);
            return (self.run(|c| c.is_ascii_alphabetic() || c == ' ').len() == self.rest.len())
                .then_some(Token::Unclosed);
        };
        self.has_tags = true;
        let Some((value, rest)) = lines::tag_value(after) else {
            let value = lines::split_line(after).0;
            self.take_line();
            return Some(if self.rest.is_empty() { Token::Unclosed } else { Token::Tag(name, value) });
        };
        self.rest = rest;
        Some(Token::Tag(name, value))
    }

    /// Reads one thing, which may mean nothing.
    fn scan(&mut self, first: char) -> Option<Token<'a>> {
        let follows_prose = std::mem::take(&mut self.in_prose);
        if !first.is_ascii_digit()
            && self.at_line_start
            && let Some((name, value, rest)) = lines::header(self.rest)
        {
            self.rest = rest;
            return Some(Token::Header(name, value));
        }
        match fold_width(first) {
            '[' if first == '[' => return self.tag(),
            '{' => return Some(self.comment(1, if first == '{' { "}" } else { "｝" })),
            '/' if self.rest.starts_with("/*") => return Some(self.comment(2, "*/")),
            ';' if first == ';' && (self.has_tags || self.at_line_start) => {
                return Some(Token::Comment(self.take_line().trim_start_matches(';')));
            }
            '%' if self.at_line_start => return ignored(self.take_line()),
            // dpxq prints the variations after the game, with no way to tell where they end.
            '【' if self.has_moves && self.rest.starts_with("【变") => return Some(Token::End(self.take_chars(1))),
            '【' => return ignored(self.take_run(|c| !matches!(c, '】' | '\n'))),
            bracket @ ('(' | ')') => {
                self.take_chars(1);
                return Some(if bracket == '(' { Token::Open } else { Token::Close });
            }
            '!' | '?' => {
                let signs: String = self.take_run(|c| matches!(c, '!' | '?')).chars().map(fold_width).collect();
                if follows_prose {
                    return None;
                }
                let mark = marks::from_signs(&signs)?;
                return Some(Token::Mark(Some(mark)));
            }
            '$' => {
                self.take_chars(1);
                let number = self.take_run(|c| c.is_ascii_digit()).parse().ok()?;
                return Some(Token::Mark(marks::from_number(number)));
            }
            _ => {}
        }
        for (marker, token) in [("START{", Token::Start), ("START {", Token::Start), ("}END", Token::End(""))] {
            if let Some(rest) = self.rest.strip_prefix(marker) {
                self.rest = rest;
                return Some(token);
            }
        }
        if first.is_ascii() && self.rest.len() <= self.word_end {
            let in_word = |byte: &u8| byte.is_ascii_graphic() && !b"{()".contains(byte);
            let word = self.rest.get(..self.rest.bytes().take(LONGEST_LINK).take_while(in_word).count())?;
            self.word_end = self.rest.len() - word.len();
            if word.contains('/') {
                if let Some((fen, rest)) = lines::fen(self.rest, word.len()) {
                    self.rest = rest;
                    return Some(Token::Fen(fen));
                }
                if word.contains("://") || word.starts_with("www.") {
                    return ignored(self.take_bytes(word.len()));
                }
            }
        }
        self.word(follows_prose)
    }

    fn word(&mut self, follows_prose: bool) -> Option<Token<'a>> {
        let mut window = [' '; WINDOW];
        for (slot, c) in window.iter_mut().zip(self.rest.chars()) {
            *slot = fold_width(c);
        }
        let is_result = |result: &&&str| {
            let next = window.get(result.chars().count());
            result.chars().zip(window).all(|(a, b)| a == b || (a, b) == ('-', '–'))
                && next.is_some_and(|&c| !c.is_ascii_alphanumeric() && !matches!(c, '*' | '-'))
        };
        if let Some(result) = RESULTS.iter().find(is_result).filter(|_| !follows_prose) {
            self.take_chars(result.chars().count());
            return Some(Token::End(result));
        }
        let expects_move = self.has_moves || self.after_number;
        // A title may name a move, as in 红兵七进一变.
        if let Some(len) = self.move_len(&window, expects_move).filter(|_| expects_move || !follows_prose) {
            return Some(Token::Move(self.take_chars(len)));
        }
        match window[0] {
            '0'..='9' if is_date(&window) => {
                self.after_number = false;
                ignored(self.take_run(|c| c.is_ascii_digit() || matches!(c, '.' | '-' | '/')))
            }
            '0'..='9' => {
                self.after_number = false;
                let digits = self.take_run(|c| c.is_ascii_digit()).chars().filter_map(|c| fold_width(c).to_digit(10));
                let number = digits.fold(0u32, |number, digit| number.saturating_mul(10).saturating_add(digit));
                let has_dot = !self.take_run(|c| matches!(c, '.' | '、' | '。' | '…')).is_empty();
                (has_dot && !follows_prose).then_some(Token::Number(number))
            }
            c if c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER => self.prose(&window, follows_prose),
            c => {
                self.in_prose = c == '*' || (follows_prose && c == '-');
                ignored(self.take_chars(1))
            }
        }
    }

    /// The characters in the move that stands here.
    fn move_len(&self, window: &[char; WINDOW], expects_move: bool) -> Option<usize> {
        let ends_at = |len: usize| window.get(len).is_none_or(|c| !c.is_ascii_alphanumeric());
        let [a, b, c, d, ..] = *window;
        if !a.is_ascii() || !b.is_ascii() {
            // Typists put spaces around digits.
            let mut packed = [' '; 5];
            let mut len = 0;
            for ((at, &c), slot) in window.iter().enumerate().filter(|(_, c)| **c != ' ').zip(0..packed.len()) {
                packed[slot] = c;
                len += 1;
                if len >= 4 && notation::is_chinese(&packed[..len]) {
                    // Across a space, a digit with more after it is the next move's number.
                    let took_number = at >= len && matches!(window.get(at + 1), Some('.' | '0'..='9')) && c.is_ascii();
                    return (!took_number).then_some(at + 1);
                }
            }
            return None;
        }
        let is_wxf = if a.is_ascii_digit() { expects_move && ends_at(4) } else { expects_move || ends_at(4) };
        if is_wxf && notation::is_wxf([a, b, c, d]) {
            return Some(4);
        }
        let (_, len) = Algebraic::at_start(window)?;
        (len >= 4 || (ends_at(len) && (expects_move || self.has_tags))).then_some(len)
    }

    /// Passes over a word, unless it is a result or a spoilt move: skipping that would shift every later move.
    fn prose(&mut self, window: &[char; WINDOW], follows_prose: bool) -> Option<Token<'a>> {
        let is_latin = window[0].is_ascii();
        if !follows_prose {
            let len = window.iter().take_while(|&&c| c.is_alphanumeric() || "+=-\u{fffd}".contains(c)).count();
            let word = self.clone().take_chars(len);
            let is_short = len <= 5;
            if is_short && self.has_moves && header::winner(Kind::Xiangqi, word).is_some() {
                return Some(Token::Verdict(self.take_bytes(word.len())));
            }
            let tells_ending = header::mentions(word, &["认", "認", "超时", "超時", "胜", "勝", "负", "負", "和"]);
            let is_numbered = self.after_number && (self.has_moves || self.has_tags) && !tells_ending;
            if is_short && (is_numbered || (resembles_move(window) && (self.has_moves || self.after_number))) {
                return Some(Token::Move(self.take_bytes(word.len())));
            }
        }
        self.in_prose = true;
        self.after_number = false;
        ignored(if is_latin { self.take_run(|c| c.is_ascii_alphanumeric()) } else { self.take_chars(1) })
    }
}

fn is_date(window: &[char; WINDOW]) -> bool {
    matches!(window, ['1' | '2', '9' | '0', '0'..='9', '0'..='9', '.' | '-' | '/', '0'..='9', ..])
}

/// Whether a word would be a move but for one or two of its characters.
fn resembles_move(window: &[char; WINDOW]) -> bool {
    match *window {
        [letter, '0'..='9', ..] if letter.is_ascii() => {
            Role::from_letter(letter).is_some() || matches!(letter, 'a'..='i' | 'A'..='I')
        }
        [a, b, c, d, ..] => {
            let has_piece = notation::is_chinese(&['前', a, '平', '1']);
            let mended =
                [['车', b, c, d], [a, '1', c, '1'], [a, b, c, '1'], [a, b, '平', if has_piece { '1' } else { d }]];
            mended.iter().any(|text| notation::is_chinese(text))
        }
    }
}

/// Text that was taken and means nothing.
fn ignored<'a>(_: &str) -> Option<Token<'a>> {
    None
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.breaks = 0;
        loop {
            self.skip_space();
            let token = self.scan(self.rest.chars().next()?);
            self.at_line_start = false;
            if let Some(token) = token {
                self.after_number = matches!(token, Token::Number(_));
                self.has_moves |= matches!(token, Token::Move(_) | Token::Start | Token::Fen(_));
                return Some(token);
            }
        }
    }
}
