//! Bytes to text, and text made safe for a terminal.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The bytes from which an encoding is judged.
const SAMPLE: usize = 64 << 10;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (judge(bytes), 0));
    encoding.decode_without_bom_handling(bytes.get(mark..).unwrap_or_default()).0
}

fn judge(bytes: &[u8]) -> &'static Encoding {
    let sample_from = |start: usize| bytes.get(start..bytes.len().min(start + SAMPLE)).unwrap_or_default();
    let head = sample_from(0);
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    for (encoding, high, low) in [(UTF_16LE, zeros(1), zeros(0)), (UTF_16BE, zeros(0), zeros(1))] {
        if high > 2 * low && high > head.len() / 16 {
            return encoding;
        }
    }
    // A file that was cut inside its last character is still UTF-8.
    if std::str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none()) {
        return UTF_8;
    }
    let sample = sample_from(Encoding::ascii_valid_up_to(bytes));
    let count = |encoding: &'static Encoding, wanted: fn(char) -> bool| {
        encoding.decode_without_bom_handling(sample).0.chars().filter(|&c| wanted(c)).count()
    };
    let errors = |encoding| count(encoding, |c| c == char::REPLACEMENT_CHARACTER);
    if count(UTF_8, |c| !c.is_ascii()) > 5 * errors(UTF_8) {
        return UTF_8;
    }
    let directions = |encoding| count(encoding, |c| matches!(c, '进' | '進' | '退' | '平'));
    let simplified = directions(GB18030);
    let traditional = directions(BIG5);
    if simplified != traditional {
        return if simplified > traditional { GB18030 } else { BIG5 };
    }
    // Common characters have two high bytes in GBK, often one in Big5, and Western accents stand alone.
    let runs = || sample.split(u8::is_ascii).filter(|run| !run.is_empty());
    match declared(head).filter(|&encoding| errors(encoding) == 0) {
        Some(encoding) => encoding,
        None if runs().all(|run| run.len() == 1) => WINDOWS_1252,
        None if errors(BIG5) == 0 && 3 * runs().filter(|run| run.len() % 2 == 1).count() > runs().count() => BIG5,
        None => GB18030,
    }
}

/// What an SGF's `CA` property says. Latin-1 is the format's default, which programs write whatever they hold.
fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let value = head.get(head.windows(3).position(|window| window == b"CA[")? + 3..)?;
    let encoding = Encoding::for_label(value.split(|&byte| byte == b']').next()?)?;
    (encoding.is_ascii_compatible() && encoding != WINDOWS_1252).then_some(encoding)
}

/// Text without control codes, apart from line breaks, and without marks that reorder it.
pub fn clean(text: &str) -> String {
    let old_mac_lines = !text.contains('\n');
    let safe = |c| match c {
        '\n' => Some('\n'),
        '\r' if old_mac_lines => Some('\n'),
        '\t' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => (!c.is_control()).then_some(c),
    };
    text.chars().filter_map(safe).collect()
}

pub fn clean_line(text: &str) -> String {
    clean(text).replace('\n', " ")
}
