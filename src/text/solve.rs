//! The help and the answers of `qipan solve`.

use super::phrases;

phrases! {
    ABOUT: "Find the exact value of a line go position, under superko and without komi",
        "求线围棋局面的精确结果（禁全同，不贴目）", "求線圍棋局面的精確結果（禁全同，不貼目）";
    MOVES: "The moves so far, such as 2 8 pass", "已走的着法，如 2 8 pass", "已走的著法，如 2 8 pass";
    SIZE: "1 to 52 points (9); more than 11 may never finish", "1 到 52 路（9）；超过 11 路可能永远算不完",
        "1 到 52 路（9）；超過 11 路可能永遠算不完";
    ALL: "Also give the value of every legal move", "同时给出每个合法着法的结果", "同時給出每個合法著法的結果";
    MAY_NOT_FINISH: "a line of more than {0} points may never be solved; Ctrl+C stops, and `qipan hint linego` gives an estimate",
        "超过 {0} 路的棋盘可能永远算不完；按 Ctrl+C 停止，`qipan hint linego` 可给出估计",
        "超過 {0} 路的棋盤可能永遠算不完；按 Ctrl+C 停止，`qipan hint linego` 可給出估計";
    PERFECT_PLAY: "With perfect play", "双方最佳应对", "雙方最佳應對";
    FINISHED: "The game is over", "对局已结束", "對局已結束";
    WINS_BY: "{0} wins by {1}", "{0}胜{1}目", "{0}勝{1}目";
    DRAWN: "a draw", "和棋", "和棋";
    BEST: "Best move for {0}", "{0}的最佳着法", "{0}的最佳著法";
}
