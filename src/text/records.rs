//! What is said about records: `check`, `convert`, and why a file cannot be read.

use crate::record::{Cause, Fault, MOST_BYTES, MOST_GAMES, MOST_MOVES, Unreadable};

use super::{LABELLED, excerpt, phrases, refusals};

phrases! {
    CHECK: "Replay records and report their faults", "复演棋谱，报告其中的错误", "重演棋譜，報告其中的錯誤";
    CONVERT: "Write a record as PGN (xiangqi) or SGF, in UTF-8", "把棋谱转成 UTF-8 的 PGN（象棋）或 SGF",
        "把棋譜轉成 UTF-8 的 PGN（象棋）或 SGF";
    FILE: "A record in any format; - is standard input", "任意格式的棋谱；- 表示标准输入", "任意格式的棋譜；- 表示標準輸入";
    RULES: "Read under this rule set or ko rule, whatever the record says", "不论棋谱怎么写，都按此规则或劫规读",
        "不論棋譜怎麼寫，都按此規則或劫規讀";
    NOTATION: "For xiangqi: chinese (default), wxf or iccs", "象棋记法：chinese（默认）、wxf 或 iccs",
        "象棋記法：chinese（預設）、wxf 或 iccs";
    OUTPUT: "Write to this file instead of standard output", "写入此文件，而非标准输出", "寫入此檔案，而非標準輸出";

    CANNOT_OPEN: "cannot open {0}: {1}", "无法打开 {0}：{1}", "無法開啟 {0}：{1}";
    CANNOT_WRITE: "cannot write {0}: {1}", "无法写入 {0}：{1}", "無法寫入 {0}：{1}";
    SAME_FILE: "{0} is the record being read; give -o another name", "{0} 正是要读的棋谱；请给 -o 另一个文件名",
        "{0} 正是要讀的棋譜；請給 -o 另一個檔名";
    GAME_OF_FILE: "{0}, game {1}", "{0} 第{1}局", "{0} 第{1}局";
    PLAYERS: "{0} v {1}", "{0} 对 {1}", "{0} 對 {1}";
    MOVES: "moves: {0}", "{0}步", "{0}步";
    VARIATIONS: "variations: {0}", "{0}个变着", "{0}個變著";
    NO_RESULT: "no result", "未分胜负", "未分勝負";
    FAULTY: "faulty", "有错", "有錯";
    IN_VARIATION: "warning: a variation stops at {0}", "警告：变着止于{0}", "警告：變著止於{0}";

    EMPTY: "The file is empty", "文件是空的", "檔案是空的";
    NOT_A_RECORD: "This is no record that qipan knows. It reads PGN, WXF, XQF, DhtmlXQ, FEN, SGF, psq, RenLib and lists of moves",
        "这不是 qipan 认得的棋谱。可读 PGN、WXF、XQF、DhtmlXQ、FEN、SGF、psq、RenLib 和着法列表",
        "這不是 qipan 認得的棋譜。可讀 PGN、WXF、XQF、DhtmlXQ、FEN、SGF、psq、RenLib 和著法列表";
    OTHER_FORMAT: "This is a {0} file, which qipan does not read. Get the games out of it as PGN, XQF or SGF",
        "这是 {0} 文件，qipan 不能读。请先把其中的棋谱导出为 PGN、XQF 或 SGF",
        "這是 {0} 檔案，qipan 不能讀。請先把其中的棋譜匯出為 PGN、XQF 或 SGF";
    DAMAGED: "This {0} file is damaged or cut short. Get another copy", "这个 {0} 文件已损坏或不完整，请另找一份",
        "這個 {0} 檔案已損壞或不完整，請另找一份";
    TOO_LARGE: "The file is larger than {0} MB. Split it", "文件超过 {0} MB，请先拆分", "檔案超過 {0} MB，請先拆分";

    AT_MOVE: "move {0}", "第{0}步", "第{0}步";
    AT_NAMED_MOVE: "move {0} ({1})", "第{0}步（{1}）", "第{0}步（{1}）";
    START: "The starting position is impossible: {0}", "起始局面不成立：{0}", "起始局面不成立：{0}";
    CUT_SHORT: "The record breaks off: its end, or a closing bracket, is missing", "棋谱中断：缺少结尾或右括号",
        "棋譜中斷：缺少結尾或右括號";
    BAD_TAG: "qipan cannot use '{0}'", "qipan 无法使用“{0}”", "qipan 無法使用「{0}」";
    GO: "This is a game of go on a square board. qipan plays go only on one line",
        "这是方形棋盘上的围棋；qipan 只下线围棋", "這是方形棋盤上的圍棋；qipan 只下線圍棋";
    OTHER_GAME: "This is a game of {0}, which qipan does not play", "这是 {0} 的棋谱，qipan 不支持", "這是 {0} 的棋譜，qipan 不支援";
    NEWER: "A newer qipan saved this game (format {0}). Update qipan to open it",
        "这局棋由较新的 qipan 保存（格式 {0}），请升级后再打开", "這局棋由較新的 qipan 儲存（格式 {0}），請升級後再開啟";
    TOO_MANY_MOVES: "The game has more than {0} moves and variations; the rest of the file was not read",
        "这局棋连同变着超过 {0} 步，文件其余部分未读", "這局棋連同變著超過 {0} 步，檔案其餘部分未讀";
    TOO_MANY_GAMES: "The file has more than {0} games. Split it", "文件超过 {0} 局，请先拆分", "檔案超過 {0} 局，請先拆分";
}

pub fn unreadable(unreadable: &Unreadable) -> String {
    match unreadable {
        Unreadable::Empty => EMPTY.into(),
        Unreadable::NotARecord => NOT_A_RECORD.into(),
        Unreadable::OtherFormat(name) => OTHER_FORMAT.with(&[name]),
        Unreadable::Damaged(name) => DAMAGED.with(&[name]),
        Unreadable::TooLarge => TOO_LARGE.with(&[&(MOST_BYTES >> 20)]),
    }
}

/// The move, if the fault lies at one, and the cause.
pub fn fault(fault: &Fault) -> String {
    if fault.ply == 0 {
        return cause(fault);
    }
    let place = match fault.cause {
        Cause::Refused { .. } => AT_NAMED_MOVE.with(&[&fault.ply, &excerpt(&fault.text)]),
        _ => AT_MOVE.with(&[&fault.ply]),
    };
    LABELLED.with(&[&place, &cause(fault)])
}

pub fn cause(fault: &Fault) -> String {
    match &fault.cause {
        Cause::Refused { kind, mover, refusal } => refusals::refusal(*kind, *mover, refusal),
        Cause::Start(kind, faults) => START.with(&[&refusals::faults(*kind, faults)]),
        Cause::CutShort => CUT_SHORT.into(),
        Cause::BadTag => BAD_TAG.with(&[&excerpt(&fault.text)]),
        Cause::OtherGame("go") => GO.into(),
        Cause::OtherGame(name) => OTHER_GAME.with(&[name]),
        Cause::NewerVersion(version) => NEWER.with(&[version]),
        Cause::TooManyMoves => TOO_MANY_MOVES.with(&[&MOST_MOVES]),
        Cause::TooManyGames => TOO_MANY_GAMES.with(&[&MOST_GAMES]),
    }
}

/// Why a record's file could not be read.
pub fn read_error(error: &std::io::Error) -> String {
    if error.kind() == std::io::ErrorKind::FileTooLarge {
        unreadable(&Unreadable::TooLarge)
    } else {
        super::system::io(error)
    }
}
