//! The settings screen, and faults in the settings file.

use crate::base::Language;
use crate::engine::Threads;
use crate::rules::xiangqi::Notation;
use crate::store::toml_file::{Expected, Fault};
use crate::store::{CursorMode, Lines, Pieces};

use super::{LABELLED, Phrase, excerpt, list, phrase_for, phrases, system};

phrases! {
    LANGUAGE: "Language", "语言", "語言";
    LANGUAGE_NOTE: "Auto follows the system's language", "自动：跟随系统语言", "自動：跟隨系統語言";
    THEME: "Theme", "主题", "主題";
    THEME_NOTE: "Your own themes go in {0}", "自制主题请放在 {0}", "自製主題請放在 {0}";
    PIECES: "Pieces", "棋子", "棋子";
    PIECES_NOTE: "Letters and icons need no Chinese; on a text board, icons are letters",
        "字母和图形不需要中文字体；文字棋盘上图形显示为字母", "字母和圖形不需要中文字型；文字棋盤上圖形顯示為字母";
    CHOOSES_PIECES: "chooses the pieces", "切换棋子样式", "切換棋子樣式";
    PIECES_IN_SETTINGS: "Settings can change the pieces at any time", "棋子样式随时可在设置中更改", "棋子樣式隨時可在設定中變更";
    NO_ICONS_IN_TEXT: "Icons need a terminal that shows pictures; this one gets letters", "图形棋子需要能显示图片的终端；这里改用字母",
        "圖形棋子需要能顯示圖片的終端機；這裡改用字母";
    PICTURES: "Pictures", "图片棋盘", "圖片棋盤";
    TEXT: "text", "文字", "文字";
    PICTURES_OFFERED: "Boards are pictures, by {0}: this terminal said that it can show them",
        "棋盘以 {0} 图片显示：终端表示支持", "棋盤以 {0} 圖片顯示：終端機表示支援";
    PICTURES_FORCED: "Boards are pictures, by {0}, as chosen. If none shows, choose auto",
        "棋盘按设置以 {0} 图片显示；若看不到，请选自动", "棋盤按設定以 {0} 圖片顯示；若看不到，請選自動";
    TEXT_BY_CHOICE: "Boards are text: pictures are turned off", "棋盘以文字显示：图片已关闭", "棋盤以文字顯示：圖片已關閉";
    TEXT_IN_MULTIPLEXER: "Boards are text: tmux and screen do not pass pictures on",
        "棋盘以文字显示：tmux 和 screen 不能转发图片", "棋盤以文字顯示：tmux 和 screen 不能轉送圖片";
    TEXT_WITHOUT_COLOUR: "Boards are text: NO_COLOR, the terminal or the theme asks for no colour",
        "棋盘以文字显示：NO_COLOR、终端或主题不用颜色", "棋盤以文字顯示：NO_COLOR、終端機或主題不用顏色";
    TEXT_UNTIL_RESTART: "Boards are text for now: the terminal is asked when qipan next starts",
        "棋盘暂以文字显示：下次启动时再询问终端", "棋盤暫以文字顯示：下次啟動時再詢問終端機";
    TEXT_UNLESS_CHOSEN: "Boards are text: in Windows Terminal 1.22 or later, choose sixel",
        "棋盘以文字显示：Windows Terminal 1.22 及以上请选 sixel", "棋盤以文字顯示：Windows Terminal 1.22 及以上請選 sixel";
    TEXT_UNSUPPORTED: "Boards are text: this terminal offered neither kitty images nor sixel",
        "棋盘以文字显示：终端不支持 kitty 图片或 sixel", "棋盤以文字顯示：終端機不支援 kitty 圖片或 sixel";
    TEXT_WITHOUT_CELL_SIZE: "Boards are text: this terminal did not give the size of its cells",
        "棋盘以文字显示：终端未告知字符格的像素大小", "棋盤以文字顯示：終端機未告知字元格的像素大小";
    ANIMATION: "Animation", "动画", "動畫";
    ANIMATION_NOTE: "On a picture board, pieces slide and taken ones fade", "图片棋盘上，棋子滑动，被吃的棋子淡出",
        "圖片棋盤上，棋子滑動，被吃的棋子淡出";
    FONT: "Font", "字体", "字型";
    FONT_NOTE: "For picture boards. With no Chinese font, the pieces are icons", "用于图片棋盘；没有中文字体时棋子显示为图形",
        "用於圖片棋盤；沒有中文字型時棋子顯示為圖形";
    ASK_FONT: "Font name or file, or empty for auto: ", "字体名或文件，留空为自动：", "字型名稱或檔案，留空為自動：";
    FONT_UNUSABLE: "The font '{0}' was not found, or lacks the pieces' characters; using another",
        "找不到字体“{0}”，或它缺少棋子用字；改用别的字体", "找不到字型「{0}」，或它缺少棋子用字；改用別的字型";
    LINES: "Lines", "线条", "線條";
    LINES_NOTE: "ASCII stays aligned in any terminal; auto asks the terminal", "ASCII 在任何终端都能对齐；自动：询问终端",
        "ASCII 在任何終端機都能對齊；自動：詢問終端機";
    NOTATION: "Notation", "记谱", "記譜";
    NOTATION_NOTE: "How xiangqi moves are written; all three can be typed", "象棋着法的写法；三种都可以输入", "象棋著法的寫法；三種都可以輸入";
    CURSOR: "Cursor", "光标", "游標";
    CURSOR_NOTE: "In xiangqi, snap jumps between the pieces that can move, then between targets",
        "象棋中，吸附：光标只在能走的棋子和落点之间跳", "象棋中，吸附：游標只在能走的棋子和落點之間跳";
    FLIP: "Flip each turn", "每步翻转", "每步翻轉";
    FLIP_NOTE: "In xiangqi, the side to move sits at the bottom", "象棋中，走棋方始终在下方", "象棋中，走棋方始終在下方";
    MARKS: "Move marks", "走法提示", "走法提示";
    MARKS_NOTE: "Show where the selected piece can go, and line go groups with one liberty",
        "显示所选棋子可走之处，以及线围棋中只剩一气的棋", "顯示所選棋子可走之處，以及線圍棋中只剩一氣的棋";
    PIECE_KEY: "Key to the pieces", "棋子对照", "棋子對照";
    PIECE_KEY_NOTE: "Name the xiangqi pieces in the panel", "棋子为字母时，在侧栏列出各子名称", "棋子為字母時，在側欄列出各子名稱";
    SHAPES: "Shape names", "棋形名称", "棋形名稱";
    SHAPES_NOTE: "Name what each gomoku stone makes, such as an open three", "说出五子棋每手形成的棋形，如活三", "說出五子棋每手形成的棋形，如活三";
    BELL: "Bell", "响铃", "響鈴";
    BELL_NOTE: "Ring at a refused move, a check and the end of a game", "着法被拒、将军和终局时响铃", "著法被拒、將軍和終局時響鈴";
    MOUSE: "Mouse", "鼠标", "滑鼠";
    MOUSE_NOTE: "Turn it off to select text in the terminal", "关闭后可在终端中选取文字", "關閉後可在終端機中選取文字";
    KEYS: "Keys…", "按键…", "按鍵…";
    KEYS_NOTE: "Choose your own keys", "自定义按键", "自訂按鍵";
    USUAL_KEYS: "Restore the usual keys", "恢复默认按键", "恢復預設按鍵";
    PRESS_KEY: "Press the new key for: {0}", "请按下新按键：{0}", "請按下新按鍵：{0}";
    FIXED_KEY: "That key has a fixed use", "这个键另有固定用途", "這個鍵另有固定用途";
    AUTO: "auto", "自动", "自動";
    ON: "on", "开", "開";
    OFF: "off", "关", "關";

    NOT_KEPT: "Changed for now, but not saved: {0}", "已暂时生效，但未保存：{0}", "已暫時生效，但未儲存：{0}";
    NO_THEME: "There is no theme '{0}'; there are {1}", "没有“{0}”这个主题，可用：{1}", "沒有「{0}」這個主題，可用：{1}";
    SYNTAX: "{0} line {1} is not valid TOML; using the defaults", "{0} 第{1}行不是有效的 TOML，改用默认值", "{0} 第{1}行不是有效的 TOML，改用預設值";
    UNKNOWN: "{0} line {1}: there is no setting '{2}'", "{0} 第{1}行：没有“{2}”这项设置", "{0} 第{1}行：沒有「{2}」這項設定";
    BAD_VALUE: "{0} line {1}: {2} must be {3}; using the default", "{0} 第{1}行：{2} 应为{3}，改用默认值", "{0} 第{1}行：{2} 應為{3}，改用預設值";
}

/// Each language is named in itself, so that it can be found from any other.
pub fn language(language: Language) -> &'static str {
    ["English", "简体中文", "繁體中文"][language as usize]
}

/// A built-in theme's name, or the name of a user's own as it is.
pub fn theme(name: &str) -> String {
    let phrase = phrase_for! { name;
        "wood" => "wood", "原木", "原木";
        "night" => "night", "夜色", "夜色";
        "paper" => "paper", "宣纸", "宣紙";
        "colour-blind" => "colour-blind", "色盲友好", "色盲友善";
        "basic" => "16 colours", "16 色", "16 色";
        "mono" => "no colour", "无色", "無色";
        _ => "{0}", "{0}", "{0}";
    };
    phrase.with(&[&excerpt(name)])
}

pub fn pieces(pieces: Pieces) -> Phrase {
    phrase_for! { pieces;
        Pieces::Hanzi => "hanzi", "汉字", "漢字";
        Pieces::Letters => "letters", "字母", "字母";
        Pieces::Icons => "icons", "图形", "圖形";
    }
}

pub fn cursor(mode: CursorMode) -> Phrase {
    phrase_for! { mode;
        CursorMode::Step => "step", "逐格", "逐格";
        CursorMode::Snap => "snap", "吸附", "吸附";
    }
}

pub fn lines(lines: Lines) -> &'static str {
    ["Unicode", "ASCII"][lines as usize]
}

pub fn notation(notation: Notation) -> Phrase {
    phrase_for! { notation;
        Notation::Chinese => "Chinese", "中文", "中文";
        Notation::Wxf => "WXF C2=5", "WXF C2=5", "WXF C2=5";
        Notation::Iccs => "ICCS h2e2", "ICCS h2e2", "ICCS h2e2";
    }
}

pub fn fault(file: &str, fault: &Fault) -> String {
    match fault {
        Fault::Unreadable(kind) => LABELLED.with(&[&file, &system::io(&(*kind).into())]),
        Fault::Syntax { line } => SYNTAX.with(&[&file, line]),
        Fault::UnknownKey { line, key } => UNKNOWN.with(&[&file, line, &excerpt(key)]),
        Fault::BadValue { line, key, expected } => {
            let phrase = phrase_for! { expected;
                Expected::OneOf(_) => "one of {0}", " {0} 之一", " {0} 之一";
                Expected::Number => "a number", "数字", "數字";
                Expected::Text => "text in quotes", "带引号的文字", "帶引號的文字";
                Expected::Colour => "\"#rrggbb\", 0 to 255 or \"default\"", " \"#rrggbb\"、0 到 255 或 \"default\"",
                    " \"#rrggbb\"、0 到 255 或 \"default\"";
                Expected::NamedValues => "a list such as [\"Threads=2\"]", "列表，如 [\"Threads=2\"]", "清單，如 [\"Threads=2\"]";
                Expected::Threads => "\"auto\" or a number from 1 to {0}", " \"auto\" 或 1 到 {0} 的数字",
                    " \"auto\" 或 1 到 {0} 的數字";
                Expected::Key => "a free key, such as \"k\" or \"tab\"", "可用的按键，如 \"k\" 或 \"tab\"", "可用的按鍵，如 \"k\" 或 \"tab\"";
            };
            let allowed = match expected {
                Expected::OneOf(names) => list(names),
                Expected::Threads => Threads::MOST.to_string(),
                _ => String::new(),
            };
            BAD_VALUE.with(&[&file, line, &excerpt(key), &phrase.with(&[&allowed])])
        }
    }
}
