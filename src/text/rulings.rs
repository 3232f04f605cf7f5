//! The referee's words: results, announcements and warnings.

use crate::rules::gomoku::Flaw;
use crate::rules::xiangqi::repetition::Verdict;
use crate::rules::xiangqi::{MOVE_LIMIT, Piece, RuleSet, Xiangqi};
use crate::rules::{Kind, Outcome, Position, Reason, Rules};

use super::{Phrase, names, phrase_for, phrases};

phrases! {
    TO_MOVE: "{0} to move", "轮到{0}", "輪到{0}";
    WINS: "{0} wins", "{0}胜", "{0}勝";
    DRAW: "Draw", "和棋", "和棋";
    RESIGNED: "{0} resigned", "{0}认输", "{0}認輸";
    BY_POINTS: "by {0}", "胜{0}目", "勝{0}目";
    IN_CHECK: "{0} is in check", "{0}被将军", "{0}被將軍";
    LEFT_IN_CHECK: "{0} is still in check: the general can be taken", "{0}仍被将军，可以吃掉主帅", "{0}仍被將軍，可以吃掉主帥";
    FACING: "The generals face each other: {0} can fly across and win", "将帅照面：{0}可以飞将取胜", "將帥照面：{0}可以飛將取勝";
    CHECKMATED: "Checkmate: {0} cannot save the general", "绝杀：{0}无法解将", "絕殺：{0}無法解將";
    STALEMATED: "Stalemate: every move exposes {0}'s general", "困毙：{0}怎么走都会送将", "困斃：{0}怎麼走都會送將";
    WOULD_END: "Under tournament rules: {0}", "按比赛规则：{0}", "按比賽規則：{0}";
    MUST_VARY: "{0} must vary: {1}", "{0}必须变着：{1}", "{0}必須變著：{1}";
    KEEPS_CHECKING: "every move gives check", "着着将军", "著著將軍";
    KEEPS_CHASING: "the {0} keeps chasing the {1}", "{0}长捉{1}", "{0}長捉{1}";
    REPEATED: "This position has stood twice; a third time is a draw", "局面已出现两次，第三次即判和", "局面已出現兩次，第三次即判和";
    NEAR_LIMIT: "A draw in {0} plies, unless a piece is taken", "再走{0}步不吃子即判和", "再走{0}步不吃子即判和";
    WHOSE_PIECE: "{0}'s {1}", "{0}的{1}", "{0}的{1}";
}

/// How near the move limit the players are told of it.
const LIMIT_WARNING: u32 = 20;

pub fn winner(kind: Kind, outcome: Outcome) -> String {
    outcome.winner.map_or(DRAW.into(), |side| WINS.with(&[&names::side(kind, side)]))
}

/// The winner and the reason.
pub fn result(position: &Position, outcome: Outcome) -> String {
    let winner = winner(position.kind(), outcome);
    match why(position, outcome) {
        Some(why) => format!("{winner} · {why}"),
        None => winner,
    }
}

pub fn why(position: &Position, outcome: Outcome) -> Option<String> {
    Some(match (position, outcome.reason) {
        (_, Reason::Unstated) => return None,
        (Position::LineGo(game), Reason::Score) if game.outcome().is_some() && outcome.winner.is_some() => {
            BY_POINTS.with(&[&game.score().abs()])
        }
        (_, Reason::Resignation) => RESIGNED.with(&[&names::side(position.kind(), !outcome.winner?)]),
        (_, cause) => reason(cause).into(),
    })
}

pub fn reason(reason: Reason) -> Phrase {
    phrase_for! { reason;
        Reason::Unstated => "as recorded", "据棋谱", "據棋譜";
        Reason::GeneralCaptured => "general captured", "吃掉主帅", "吃掉主帥";
        Reason::FlyingGeneral => "flying general", "飞将", "飛將";
        Reason::Checkmate => "checkmate", "将死", "將死";
        Reason::Stalemate => "stalemate", "困毙", "困斃";
        Reason::PerpetualCheck => "perpetual check", "长将判负", "長將判負";
        Reason::PerpetualChase => "perpetual chase", "长捉判负", "長捉判負";
        Reason::Repetition => "repetition", "局面重复", "局面重複";
        Reason::MoveLimit => "move limit", "自然限着", "自然限著";
        Reason::DeadMaterial => "no attacking pieces", "双方均无进攻子力", "雙方均無進攻子力";
        Reason::Five => "five in a row", "五子连珠", "五子連珠";
        Reason::Overline => "overline", "长连禁手", "長連禁手";
        Reason::DoubleFour => "double four", "四四禁手", "四四禁手";
        Reason::DoubleThree => "double three", "三三禁手", "三三禁手";
        Reason::BoardFull => "the board is full", "棋盘已满", "棋盤已滿";
        Reason::Passes => "both passed", "双方停着", "雙方停著";
        Reason::Score => "by the count", "数子", "數子";
        Reason::Resignation => "resigned", "认输", "認輸";
        Reason::Agreement => "by agreement", "双方同意", "雙方同意";
        Reason::Time => "on time", "对方超时", "對方超時";
    }
}

/// What the referee has to say about a xiangqi game that goes on, most pressing first.
pub fn announcements(game: &Xiangqi) -> Vec<String> {
    let name = |side| names::side(Kind::Xiangqi, side);
    let mover = game.to_move();
    let mut said = Vec::new();
    if game.board().generals_face() {
        said.push(FACING.with(&[&name(mover)]));
    }
    if game.in_check(!mover) {
        said.push(LEFT_IN_CHECK.with(&[&name(!mover)]));
    }
    match (game.is_mated(), game.in_check(mover)) {
        (true, true) => said.push(CHECKMATED.with(&[&name(mover)])),
        (true, false) => said.push(STALEMATED.with(&[&name(mover)])),
        (false, true) => said.push(IN_CHECK.with(&[&name(mover)])),
        (false, false) => {}
    }
    let ruling = game.arbiters_ruling();
    if let Some(outcome) = ruling.filter(|_| game.rules() == RuleSet::Classic) {
        said.push(WOULD_END.with(&[&format!("{} · {}", winner(Kind::Xiangqi, outcome), reason(outcome.reason))]));
    }
    match game.repetition(2).filter(|_| ruling.is_none()) {
        Some(verdict) => said.push(match (verdict.outcome().winner, offence(game, verdict)) {
            (Some(winner), Some(offence)) => MUST_VARY.with(&[&name(!winner), &offence]),
            _ => REPEATED.into(),
        }),
        None if game.rules() == RuleSet::Tournament => {
            let left = MOVE_LIMIT.saturating_sub(game.counted_plies());
            if (1..=LIMIT_WARNING).contains(&left) {
                said.push(NEAR_LIMIT.with(&[&left]));
            }
        }
        None => {}
    }
    said
}

/// What the side that a repetition is held against keeps doing.
pub fn offence(game: &Xiangqi, verdict: Verdict) -> Option<String> {
    let piece = |square| game.board().piece_at(square).map(names::piece);
    match verdict {
        Verdict::Draw => None,
        Verdict::PerpetualCheck(_) => Some(KEEPS_CHECKING.into()),
        Verdict::PerpetualChase(_, chase) => Some(KEEPS_CHASING.with(&[&piece(chase.chaser)?, &piece(chase.victim)?])),
    }
}

pub fn whose_piece(piece: Piece) -> String {
    WHOSE_PIECE.with(&[&names::side(Kind::Xiangqi, piece.side), &names::piece(piece)])
}

/// Why a three that seems open is not.
pub fn flaw(flaw: Flaw) -> String {
    let (Flaw::Forbidden(point, _) | Flaw::MakesFive(point) | Flaw::Overline(point)) = flaw;
    let shape = if let Flaw::Forbidden(_, shape) = flaw { names::shape(shape, 2).get() } else { "" };
    let phrase = phrase_for! { flaw;
        Flaw::Forbidden(..) => "its four at {0} is forbidden ({1})", "成四点 {0} 是{1}禁手", "成四點 {0} 是{1}禁手";
        Flaw::MakesFive(_) => "its four at {0} would be a five", "成四点 {0} 同时连五", "成四點 {0} 同時連五";
        Flaw::Overline(_) => "its end at {0} would be an overline", "一端 {0} 会成长连", "一端 {0} 會成長連";
    };
    phrase.with(&[&Kind::Gomoku.point_name(point), &shape])
}
