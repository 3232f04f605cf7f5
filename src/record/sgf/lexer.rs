//! SGF text to tokens.

pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name and one of its values, still escaped, and the two as the file writes them.
    Value {
        name: &'a str,
        value: &'a str,
        text: &'a str,
    },
}

pub struct Lexer<'a> {
    pub rest: &'a str,
    name: &'a str,
}

/// Where the first game begins: at `(;` and a property, which prose and PGN do not hold by chance.
pub fn first_game(text: &str) -> Option<usize> {
    let begins_game = |after: &str| {
        let after = after.trim_start();
        let node = after.trim_start_matches(|c: char| c == ';' || c.is_whitespace());
        let values = node.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let has_property = node.starts_with(|c: char| c.is_ascii_uppercase()) && values.trim_start().starts_with('[');
        match after.starts_with(';') {
            true => has_property || node.starts_with(['(', ')']),
            false => has_property && node.len() - values.len() == 2,
        }
    };
    text.match_indices('(').map(|(at, _)| at).find(|at| text.get(at + 1..).is_some_and(begins_game))
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { rest: text, name: "" }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let start = self.rest.trim_start();
        loop {
            let text = std::mem::take(&mut self.rest);
            let text =
                text.get(text.find(|c: char| c.is_ascii_alphabetic() || matches!(c, '(' | ')' | ';' | '['))?..)?;
            let (first, after) = text.split_at_checked(1)?;
            self.rest = after;
            match first {
                "(" => return Some(Token::Open),
                ")" => return Some(Token::Close),
                ";" => return Some(Token::Node),
                "[" => {
                    self.rest = "";
                    let (value, rest) = after.split_at_checked(closing_bracket(after)?)?;
                    self.rest = rest.get(1..)?;
                    return Some(Token::Value {
                        name: self.name,
                        value,
                        text: start.get(..start.len() - self.rest.len())?,
                    });
                }
                _ => (self.name, self.rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?),
            }
        }
    }
}

fn closing_bracket(value: &str) -> Option<usize> {
    let mut is_escaped = false;
    value.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

pub fn unescape(value: &str) -> String {
    let mut plain = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        if c != '\\' {
            plain.push(c);
        } else if chars.next_if_eq(&'\r').is_some() | chars.next_if_eq(&'\n').is_some() {
            // A backslash before a line break joins the lines.
        } else {
            plain.extend(chars.next());
        }
    }
    plain
}
