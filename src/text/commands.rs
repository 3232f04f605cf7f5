//! The command line's help and messages.

use crate::rules::Kind;

use super::{Phrase, keys, phrase_for, phrases};

phrases! {
    ABOUT: "Xiangqi, gomoku and line go for two people at one keyboard. With no command, opens the menu, or the FILE given.",
        "象棋、五子棋、线围棋，两人共用一个键盘。不带命令时打开菜单，或所给的棋谱文件。",
        "象棋、五子棋、線圍棋，兩人共用一個鍵盤。不帶命令時開啟選單，或所給的棋譜檔案。";
    USAGE: "Usage:", "用法：", "用法：";
    COMMANDS: "Commands", "命令", "命令";
    ARGUMENTS: "Arguments", "参数", "參數";
    OPTIONS: "Options", "选项", "選項";
    HELP: "Print help", "显示帮助", "顯示說明";
    HELP_COMMAND: "Print the help of a command", "显示某个命令的帮助", "顯示某個命令的說明";
    HELP_TOPIC: "A command, such as gomoku or convert", "命令，如 gomoku 或 convert", "命令，如 gomoku 或 convert";
    EXAMPLE: "Example:", "示例：", "範例：";
    VERSION: "Print the version", "显示版本", "顯示版本";
    LANG: "en, zh-hans or zh-hant; the default follows the locale", "en、zh-hans 或 zh-hant；默认跟随系统语言",
        "en、zh-hans 或 zh-hant；預設跟隨系統語言";
    PLAY_XIANGQI: "Start a game of xiangqi", "开始一局象棋", "開始一局象棋";
    PLAY_GOMOKU: "Start a game of gomoku", "开始一局五子棋", "開始一局五子棋";
    PLAY_LINEGO: "Start a game of line go", "开始一局线围棋", "開始一局線圍棋";
    OPEN: "Open a record on the board", "在棋盘上打开棋谱", "在棋盤上開啟棋譜";
    GAME_NUMBER: "Which game of the file, from 1", "文件中的第几局，从 1 起", "檔案中的第幾局，從 1 起";
    HINT: "Suggest a move", "给出一步提示", "給出一步提示";
    REVIEW: "Write a record back with its mistakes marked", "复盘：标出错着后重新写出棋谱", "覆盤：標出錯著後重新寫出棋譜";
    HINT_TIME: "Milliseconds to think (1000)", "思考时间，单位毫秒（默认 1000）", "思考時間，單位毫秒（預設 1000）";
    REVIEW_TIME: "Milliseconds for each position (300)", "每个局面的思考时间，单位毫秒（默认 300）",
        "每個局面的思考時間，單位毫秒（預設 300）";
    LEVEL: "The computer's strength, 1 to 8 (8)", "电脑的级别，1 到 8（默认 8）", "電腦的級別，1 到 8（預設 8）";
    THREADS: "Threads for the built-in engine at level 8 (up to half the cores)",
        "内置引擎在 8 级时的线程数（默认最多用一半的核心）", "內建引擎在 8 級時的執行緒數（預設最多用一半的核心）";
    COMPUTER: "The computer plays first (1) or second (2)", "电脑先走（1）或后走（2）", "電腦先走（1）或後走（2）";
    XIANGQI_ENGINE: "a UCI or UCCI engine", "UCI 或 UCCI 引擎", "UCI 或 UCCI 引擎";
    GOMOKU_ENGINE: "a Gomocup engine", "Gomocup 引擎", "Gomocup 引擎";
    COMPLETIONS: "Print a completion script for a shell", "输出 shell 补全脚本", "輸出 shell 補全指令稿";
    SHELL: "bash, zsh, fish, elvish or powershell", "bash、zsh、fish、elvish 或 powershell", "bash、zsh、fish、elvish 或 powershell";
    MAN: "Print the man page", "输出 man 手册页", "輸出 man 手冊頁";
    SHOW: "Play moves, then print the board and the ruling", "走出若干步，显示棋盘和裁决", "走出若干步，顯示棋盤和裁決";
    PERFT: "Count the move sequences of a given length", "统计给定步数的着法序列数", "統計給定步數的著法序列數";
    JUDGE: "Answer HDU problem 1691 from standard input", "从标准输入解答 HDU 1691 题", "從標準輸入解答 HDU 1691 題";
    GAME: "xiangqi, gomoku or linego", "xiangqi、gomoku 或 linego", "xiangqi、gomoku 或 linego";
    MOVES: "Moves, such as h2e2, 炮二平五, C2=5, h8, 5 or pass", "着法，如 炮二平五、h2e2、C2=5、h8、5 或 pass",
        "著法，如 炮二平五、h2e2、C2=5、h8、5 或 pass";
    DEPTH: "The number of moves in a sequence", "每个序列的步数", "每個序列的步數";
    JSON: "Print JSON", "输出 JSON", "輸出 JSON";
    BETWEEN_GAMES: ". ", "；", "；";
    XIANGQI_RULES: "classic or tournament rules", "规则，classic（休闲）或 tournament（比赛）", "規則，classic（休閒）或 tournament（比賽）";
    GOMOKU_RULES: "renju, standard or freestyle rules", "规则，renju（连珠）、standard（标准）或 freestyle（自由）",
        "規則，renju（連珠）、standard（標準）或 freestyle（自由）";
    FEN: "the first position", "起始局面", "起始局面";
    HANDICAP: "Red gives a horse, two-horses or a chariot", "红方让子，horse（让单马）、two-horses（让双马）或 chariot（让单车）",
        "紅方讓子，horse（讓單馬）、two-horses（讓雙馬）或 chariot（讓單車）";
    GOMOKU_SIZE: "5 to 20 lines (15)", "5 到 20 路（默认 15）", "5 到 20 路（預設 15）";
    LINEGO_SIZE: "1 to 52 points (9)", "1 到 52 路（默认 9）", "1 到 52 路（預設 9）";
    OPENING: "the free, pro, long-pro, swap, swap2, rif, soosyrv8 or taraguchi10 opening",
        "开局规则，free、pro、long-pro、swap、swap2、rif、soosyrv8 或 taraguchi10",
        "開局規則，free、pro、long-pro、swap、swap2、rif、soosyrv8 或 taraguchi10";
    GOMOKU_BLACK: "black stones to start with, such as \"h8 i8\"", "预先摆放的黑子，如 \"h8 i8\"", "預先擺放的黑子，如 \"h8 i8\"";
    LINEGO_BLACK: "black stones to start with, such as \"2 5\"", "预先摆放的黑子，如 \"2 5\"", "預先擺放的黑子，如 \"2 5\"";
    WHITE: "white stones to start with", "预先摆放的白子", "預先擺放的白子";
    TO_MOVE: "black or white moves first", "先走的一方，black（黑方）或 white（白方）", "先走的一方，black（黑方）或 white（白方）";
    KOMI: "points given to White (0)", "贴给白方的目数（默认 0）", "貼給白方的目數（預設 0）";
    KO: "superko or simple ko", "劫规，superko（禁全同）或 simple（普通劫）", "劫規，superko（禁全同）或 simple（普通劫）";
    GAMES: "Play a match: the best of this many games", "下多局比赛，共这么多局", "下多局比賽，共這麼多局";
    STRICT: "No undo, hint or analysis until the game is over", "落子无悔：终局前不能悔棋、提示或分析", "起手無回：終局前不能悔棋、提示或分析";
    CLOCK: "MINUTES+SECONDS a move (10+5), byo-yomi (10+3x30), or one for each player (10+5/3+2)",
        "分钟+每步加秒（10+5）、读秒（10+3x30），或双方各自的用时（10+5/3+2）", "分鐘+每步加秒（10+5）、讀秒（10+3x30），或雙方各自的用時（10+5/3+2）";

    NOT_ONE_OF: "'{0}' is not one of {1}", "“{0}”无效，应为 {1} 之一", "「{0}」無效，應為 {1} 之一";
    NOT_IN_RANGE: "'{0}' is not a whole number from {1} to {2}", "“{0}”不是 {1} 到 {2} 之间的整数", "「{0}」不是 {1} 到 {2} 之間的整數";
    NOT_A_NUMBER: "'{0}' is not a number", "“{0}”不是数字", "「{0}」不是數字";
    NOT_A_POINT: "'{0}' is not a point of the board", "“{0}”不是棋盘上的点", "「{0}」不是棋盤上的點";
    NOT_A_CLOCK: "'{0}' is not a time control; write 10+5, 10+3x30 or 10+5/3+2", "“{0}”不是有效的用时，请写成 10+5、10+3x30 或 10+5/3+2",
        "「{0}」不是有效的用時，請寫成 10+5、10+3x30 或 10+5/3+2";
    NOT_FOR_GAME: "{0} does not apply to {1}", "{0} 不适用于{1}", "{0} 不適用於{1}";
    CONFLICT: "{0} cannot be used with {1}", "{0} 不能与 {1} 同时使用", "{0} 不能與 {1} 同時使用";
    TWICE: "{0} is given twice", "{0} 重复了", "{0} 重複了";
    UNKNOWN: "'{0}' is not a command or option here", "这里没有“{0}”这个命令或选项", "這裡沒有「{0}」這個命令或選項";
    MISSING: "{0} is missing", "缺少 {0}", "缺少 {0}";
    NEEDS_VALUE: "{0} needs a value", "{0} 需要一个值", "{0} 需要一個值";
    BAD_CALL: "the arguments cannot be read: {0}", "无法理解参数：{0}", "無法理解參數：{0}";
    DID_YOU_MEAN: "{0}; did you mean {1}?", "{0}；是不是想输入 {1}？", "{0}；是不是想輸入 {1}？";
    SEE_HELP: "{0}; see --help", "{0}；请看 --help", "{0}；請看 --help";
    ILLEGAL_MOVE: "move {0} ({1}): {2}", "第{0}步（{1}）：{2}", "第{0}步（{1}）：{2}";
    FORBIDDEN: "Forbidden for Black", "黑方禁手", "黑方禁手";
    SCORE: "Score for Black", "黑方领先", "黑方領先";
    JUDGE_ENDS: "the input ends where {0} should be", "输入提前结束，缺少{0}", "輸入提前結束，缺少{0}";
    JUDGE_FAULT: "line {0}: '{1}' is not {2}", "第{0}行：“{1}”不是{2}", "第{0}行：「{1}」不是{2}";
    JUDGE_CASES: "the number of cases", "测试数据的组数", "測試資料的組數";
    JUDGE_CODE: "a piece code from 0 to 14", " 0 到 14 的棋子编号", " 0 到 14 的棋子編號";
    JUDGE_MOVES: "the number of moves", "步数", "步數";
    JUDGE_SIDE: "the side to start, 0 or 1", "先走方（0 或 1）", "先走方（0 或 1）";
    JUDGE_PLACE: "a row or column number", "行号或列号", "行號或列號";
    NO_TERMINAL: "the board needs a terminal for input and output; `qipan show` works without one",
        "对弈需要终端 (terminal) 作为输入和输出；`qipan show` 则不需要", "對弈需要終端機 (terminal) 作為輸入和輸出；`qipan show` 則不需要";
}

/// The help for the moves of one game.
pub fn moves(kind: Kind) -> Phrase {
    phrase_for! { kind;
        Kind::Xiangqi => "Moves, such as h2e2, 炮二平五 or C2=5", "着法，如 炮二平五、h2e2 或 C2=5", "著法，如 炮二平五、h2e2 或 C2=5";
        Kind::Gomoku => "Moves, such as h8, pass or swap", "着法，如 h8、pass 或 swap", "著法，如 h8、pass 或 swap";
        Kind::LineGo => "Moves, such as 5 or pass", "着法，如 5 或 pass", "著法，如 5 或 pass";
    }
}

phrases! {
    MAN_SYNOPSIS: "SYNOPSIS", "用法", "用法";
    MAN_EXIT: "EXIT STATUS", "退出状态", "結束狀態";
    MAN_FILES: "FILES", "文件", "檔案";
    MAN_KEYS: "KEYS", "按键", "按鍵";
    ALL_KEYS: "all the keys, and this game's rules", "全部按键和本局规则", "全部按鍵和本局規則";
    EXIT_DONE: "Done", "完成", "完成";
    EXIT_FAULTY: "An illegal move or a faulty record", "着法不合规或棋谱有错", "著法不合規或棋譜有錯";
    EXIT_WRONG_CALL: "A wrong call, an impossible position, or a file or engine that cannot be used",
        "用法有误、局面不成立，或文件、引擎无法使用", "用法有誤、局面不成立，或檔案、引擎無法使用";
    GAMES_FOLDER: "Every game, as PGN or SGF (by default under ~/.local/share)", "所有对局，PGN 或 SGF 格式（默认在 ~/.local/share 下）",
        "所有對局，PGN 或 SGF 格式（預設在 ~/.local/share 下）";
    SETTINGS_FILE: "The settings (by default under ~/.config)", "设置（默认在 ~/.config 下）", "設定（預設在 ~/.config 下）";
}

/// The man page's sections that the arguments do not supply: a heading, and terms with their meanings.
pub const MAN_SECTIONS: [(Phrase, &[(&str, Phrase)]); 3] = [
    (
        MAN_KEYS,
        &[
            ("W A S D", keys::CURSOR_HELP),
            ("Space", keys::SELECT_HELP),
            ("Esc", keys::BACK_HELP),
            ("?", ALL_KEYS),
            ("Q", keys::QUIT),
        ],
    ),
    (MAN_EXIT, &[("0", EXIT_DONE), ("1", EXIT_FAULTY), ("2", EXIT_WRONG_CALL)]),
    (MAN_FILES, &[("$XDG_DATA_HOME/qipan/games", GAMES_FOLDER), ("$XDG_CONFIG_HOME/qipan/config.toml", SETTINGS_FILE)]),
];
