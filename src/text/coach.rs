//! Hints, review, the computer's seat and external engines.

use crate::engine::{Advice, EngineError, Program, Purpose};
use crate::rules::gomoku::Shape;
use crate::rules::xiangqi::{Notation, Piece, Role, RuleSet};
use crate::rules::{Move, Position};

use super::{Phrase, excerpt, list, names, phrase_for, phrases, printable, system};

/// In characters.
const LONGEST_ENGINE_MESSAGE: usize = 240;

phrases! {
    COMPUTER: "Computer", "对手", "對手";
    COMPUTER_PLAYS: "plays {0}", "电脑执{0}", "電腦執{0}";
    COMPUTER_NOTE: "Let the computer take one of the seats", "和朋友下，或和电脑下", "和朋友下，或和電腦下";
    LEVEL: "Level", "级别", "級別";
    RESIGNS: "The computer resigns", "电脑会认输", "電腦會認輸";
    RESIGNS_NOTE: "It gives up a hopeless game. Turn this off to play on to the end", "败局已定时电脑认输；关闭则下到终局",
        "敗局已定時電腦認輸；關閉則下到終局";
    THREADS: "Threads", "计算线程", "計算執行緒";
    THREADS_NOTE: "For hints, analysis, review and level 8. Auto takes up to half the cores",
        "用于提示、分析、复盘和 8 级电脑；自动时最多用一半的核心", "用於提示、分析、覆盤和 8 級電腦；自動時最多用一半的核心";
    NOBODY: "no", "朋友", "朋友";
    THINKING: "The computer is thinking…", "电脑思考中…", "電腦思考中…";
    SEARCHING: "Looking for a good move…", "正在计算…", "正在計算…";
    HINT: "Hint: {0}", "提示：{0}", "提示：{0}";
    EXACT: "perfect play ends {0} for {1}", "双方无误则{1} {0} 目", "雙方無誤則{1} {0} 目";
    ESTIMATE: "an estimate: about {0} for {1}", "估计{1}约 {0} 目", "估計{1}約 {0} 目";
    PASS_VALUE: "{0} after a pass", "停一手则 {0}", "停一手則 {0}";
    LINE: "Line", "变化", "變化";
    FIGURES: "Score {0}, depth {1}, {2} nodes", "分数 {0}，深度 {1}，{2} 个节点", "分數 {0}，深度 {1}，{2} 個節點";

    ENGINE_ERROR: "The engine {0} {1}", "引擎 {0} {1}", "引擎 {0} {1}";
    TAKES_OVER: "{0}; the built-in one takes over", "{0}；改用内置引擎", "{0}；改用內建引擎";
    XIANGQI_ENGINE: "Xiangqi engine", "象棋引擎", "象棋引擎";
    XIANGQI_ENGINE_NOTE: "A UCI or UCCI engine, such as Pikafish; empty for the built-in one", "UCI 或 UCCI 引擎，如 Pikafish；留空则用内置引擎",
        "UCI 或 UCCI 引擎，如 Pikafish；留空則用內建引擎";
    GOMOKU_ENGINE: "Gomoku engine", "五子棋引擎", "五子棋引擎";
    GOMOKU_ENGINE_NOTE: "A Gomocup engine, such as Rapfi; empty for the built-in one", "Gomocup 引擎，如 Rapfi；留空则用内置引擎",
        "Gomocup 引擎，如 Rapfi；留空則用內建引擎";
    BUILT_IN: "built in", "内置", "內建";
    ASK_ENGINE: "Path of the engine: ", "引擎路径：", "引擎路徑：";
}

/// A suggested move, and what it does where that is plain.
pub fn suggestion(position: &Position, advice: &Advice, notation: Notation) -> String {
    let mut parts: Vec<String> =
        advice.line.first().map(|&mv| names::spoken_move(position, mv, notation)).into_iter().collect();
    parts.extend(Purpose::of(position, advice).map(|it| purpose(position, it)));
    if let Position::LineGo(_) = position {
        parts.push(
            if advice.is_exact { EXACT } else { ESTIMATE }
                .with(&[&signed(advice.score), &names::side(position.kind(), position.to_move())]),
        );
        let pass = advice.values.iter().find(|&&(mv, _)| mv == Move::Pass && advice.line.first() != Some(&mv));
        parts.extend(pass.map(|&(_, value)| PASS_VALUE.with(&[&signed(value)])));
    }
    parts.join(" · ")
}

/// Points with their sign, to a tenth.
pub fn signed(points: f64) -> String {
    let rounded = (points * 10.0).round() / 10.0;
    if rounded == 0.0 { "0".into() } else { format!("{rounded:+}") }
}

pub fn line(position: &Position, moves: &[Move], notation: Notation) -> String {
    list(move_names(position, moves, notation))
}

/// As far as they can be played.
pub fn move_names(position: &Position, moves: &[Move], notation: Notation) -> Vec<String> {
    let mut walk = position.clone();
    let mut named = Vec::new();
    for &mv in moves {
        let name = names::any_move(&walk, mv, notation);
        if walk.play(mv).is_err() {
            break;
        }
        named.push(name);
    }
    named
}

fn purpose(position: &Position, purpose: Purpose) -> String {
    let mates = matches!(position, Position::Xiangqi(game) if game.rules() == RuleSet::Tournament);
    let phrase = phrase_for! { purpose;
        Purpose::WinsIn(1) => "wins at once", "一步取胜", "一步取勝";
        Purpose::WinsIn(_) => "wins in {0}", "{0}步取胜", "{0}步取勝";
        Purpose::LosesIn(_) => "holds out longest, but loses in {0}", "最顽强，但{0}步后告负", "最頑強，但{0}步後告負";
        Purpose::WinsPiece(Piece { role: Role::Advisor | Role::Elephant, .. }) => "wins an {0}", "得{0}", "得{0}";
        Purpose::WinsPiece(_) => "wins a {0}", "得{0}", "得{0}";
        Purpose::LeavesCheck => "gets out of check", "解将", "解將";
        Purpose::GivesCheck => "gives check", "将军", "將軍";
        Purpose::Makes(Shape::OpenFour | Shape::OpenThree) => "makes an {0}", "形成{0}", "形成{0}";
        Purpose::Makes(_) => "makes a {0}", "形成{0}", "形成{0}";
        Purpose::Prevents(Shape::Five) => "blocks a four", "挡住冲四", "擋住衝四";
        Purpose::Prevents(Shape::OpenFour) => "blocks an open three", "挡住活三", "擋住活三";
        Purpose::Prevents(_) => "prevents a {0}", "防住{0}", "防住{0}";
        Purpose::Captures(_) => "captures {0}", "提{0}子", "提{0}子";
    };
    match purpose {
        Purpose::WinsIn(moves) if mates => const { Phrase::new("mate in {0}", "{0}步杀", "{0}步殺") }.with(&[&moves]),
        Purpose::WinsIn(count) | Purpose::LosesIn(count) | Purpose::Captures(count) => phrase.with(&[&count]),
        Purpose::WinsPiece(piece) => phrase.with(&[&names::piece(piece)]),
        Purpose::Makes(shape) | Purpose::Prevents(shape) => phrase.with(&[&names::shape(shape, 2)]),
        Purpose::LeavesCheck | Purpose::GivesCheck => phrase.into(),
    }
}

pub fn engine_error(engine: Option<&Program>, error: &EngineError) -> String {
    let phrase = phrase_for! { error;
        EngineError::CannotStart(_) => "cannot be started: {0}", "无法启动：{0}", "無法啟動：{0}";
        EngineError::Silent => "does not answer", "没有回应", "沒有回應";
        EngineError::Died(words) if words.is_empty() => "ended unexpectedly", "意外退出", "意外結束";
        EngineError::Died(_) => "ended unexpectedly: {0}", "意外退出：{0}", "意外結束：{0}";
        EngineError::Refused(_) => "refused this game: {0}", "拒绝了这局棋：{0}", "拒絕了這局棋：{0}";
        EngineError::IllegalMove(_) => "played an illegal move: {0}", "走了不合规的着法：{0}", "走了不合規的著法：{0}";
        EngineError::Cancelled => "was stopped", "已停止", "已停止";
    };
    let detail = match error {
        EngineError::CannotStart(kind) => system::io(&(*kind).into()),
        EngineError::IllegalMove(words) => excerpt(words),
        EngineError::Refused(words) | EngineError::Died(words) => {
            printable(&words.chars().take(LONGEST_ENGINE_MESSAGE).collect::<String>())
        }
        _ => String::new(),
    };
    let name = engine
        .map(|Program { path, .. }| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
        .unwrap_or_default();
    ENGINE_ERROR.with(&[&excerpt(&name), &phrase.with(&[&detail])])
}
