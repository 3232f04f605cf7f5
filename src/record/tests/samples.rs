//! Small records for the tests.

pub const SAVED: [&str; 3] = [
    include_str!("../../../tests/fixtures/version-1.pgn"),
    include_str!("../../../tests/fixtures/version-1-gomoku.sgf"),
    include_str!("../../../tests/fixtures/version-1-linego.sgf"),
];

pub const WXF: &str =
    "FORMAT\tWXF\r\nRED  Ann ; 1200 ;;\r\nRESULT 0-1\r\n/* a remark */\r\nSTART{\r\n 1. C2.5! h8+7 !!2. H2+3 r9.8 }END";
pub const DHTMLXQ: &str = "[DhtmlXQ][DhtmlXQ_move_1_3_2]1927[/DhtmlXQ_x][DhtmlXQ_red]Ann[/DhtmlXQ_red]\
    [DhtmlXQ_movelist]7747706279678070[/DhtmlXQ_movelist][DhtmlXQ_move_0_2_1]72427967[/DhtmlXQ_move_0_2_1]\
    [DhtmlXQ_comment2]one||two[/DhtmlXQ_comment2][/DhtmlXQ]";
pub const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,120\r\n10,6,5\r\nann.exe\r\nbo.exe\r\n-1\r\n";
pub const PTT: &str = "<gomokulog>\nblack:ann\nwhite:bo\n[ 1]● ==> H8     [ 2]○ ==> I9\n[ 3]● ==> J10\n</gomokulog>";
pub const RENLIB: &[u8] =
    b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\x78\x08\x08hi\0\x69\x81\0\x01A\0\x5a\x40\x68\x40";

/// An XQF file of two generals and a chariot: a0a8 with a comment, then e9f9, and a0b0 as an alternative.
pub fn xqf(version: u8) -> Vec<u8> {
    let is_scrambled = version > 10;
    let mut file = vec![0; 1024];
    file[..3].copy_from_slice(&[b'X', b'Q', version]);
    // These seeds give the keys below, and with a mask of zero the stream is zero.
    file[12..16].copy_from_slice(&[0xa5, 0x9c, 0xe7, 0xd8]);
    let (pieces_key, from_key, to_key, comment_key) = if is_scrambled { (44, 196, 52, 11163) } else { (0, 0, 0, 0) };
    let mut places = [0xffu8; 32];
    places[0] = 0;
    places[4] = 30;
    places[20] = 49;
    places.rotate_left(if version >= 12 { 45 % 32 } else { 0 });
    file[16..48].copy_from_slice(&places.map(|place| place.wrapping_add(pieces_key)));
    file[304..308].copy_from_slice(b"\x03Ann");
    let (next, alternative) = if is_scrambled { (0x80, 0x40) } else { (0xf0, 0x0f) };
    let records = [(0u8, 0u8, next, ""), (0, 8, next | alternative, "up"), (49, 59, 0, ""), (0, 10, 0, "")];
    for (from, to, flags, comment) in records {
        let comment_flag = if is_scrambled && !comment.is_empty() { 0x20 } else { 0 };
        file.extend([(from + 24).wrapping_add(from_key), (to + 32).wrapping_add(to_key), flags | comment_flag, 0]);
        if !is_scrambled || !comment.is_empty() {
            file.extend((comment.len() as u32 + comment_key).to_le_bytes().into_iter().chain(comment.bytes()));
        }
    }
    file
}
