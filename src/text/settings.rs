//! The settings screen, and faults in the settings file.

use crate::base::Language;
use crate::rules::xiangqi::Notation;
use crate::store::toml_file::{Expected, Fault};
use crate::store::{Lines, Pieces};

use super::{LABELLED, Phrase, excerpt, list, phrase_for, phrases, system};

phrases! {
    LANGUAGE: "Language", "语言", "語言";
    LANGUAGE_NOTE: "Auto follows the system's language", "自动：跟随系统语言", "自動：跟隨系統語言";
    THEME: "Theme", "主题", "主題";
    THEME_NOTE: "Your own themes go in {0}", "自制主题请放在 {0}", "自製主題請放在 {0}";
    PIECES: "Pieces", "棋子", "棋子";
    PIECES_NOTE: "Letters need no Chinese font", "字母棋子不需要中文字体", "字母棋子不需要中文字型";
    LINES: "Lines", "线条", "線條";
    LINES_NOTE: "ASCII stays aligned in any terminal; auto asks the terminal", "ASCII 在任何终端都能对齐；自动：询问终端",
        "ASCII 在任何終端機都能對齊；自動：詢問終端機";
    NOTATION: "Notation", "记谱", "記譜";
    NOTATION_NOTE: "How xiangqi moves are written; all three can be typed", "象棋着法的写法；三种都可以输入", "象棋著法的寫法；三種都可以輸入";
    FLIP: "Flip each turn", "每步翻转", "每步翻轉";
    FLIP_NOTE: "In xiangqi, the side to move sits at the bottom", "象棋中，走棋方始终在下方", "象棋中，走棋方始終在下方";
    MARKS: "Move marks", "走法提示", "走法提示";
    MARKS_NOTE: "Show where the selected piece can go", "显示所选棋子可走之处", "顯示所選棋子可走之處";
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
                Expected::Key => "a free key, such as \"k\" or \"tab\"", "可用的按键，如 \"k\" 或 \"tab\"", "可用的按鍵，如 \"k\" 或 \"tab\"";
            };
            let names = if let Expected::OneOf(names) = expected { list(names) } else { String::new() };
            BAD_VALUE.with(&[&file, line, &excerpt(key), &phrase.with(&[&names])])
        }
    }
}
