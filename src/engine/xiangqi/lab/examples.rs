//! Turns games of self-play into positions for the network to learn from.

use crate::engine::common::advice::score_scale;
use crate::engine::common::lab::{Design, Example, GameRecord, LabResult, Learner, Losses};
use crate::engine::common::network::Simd;
use crate::engine::xiangqi::evaluation::{head_row, material_lead};
use crate::engine::xiangqi::features::{Relations, place_row};
use crate::engine::xiangqi::network::{self as block, WIDTH};
use crate::engine::xiangqi::picker::is_playable;
use crate::rules::Kind;
use crate::rules::xiangqi::{Board, Layout, RuleSet, Setup, Square, Step};

pub fn design() -> Design {
    let mut design = Design::new(block::ROWS, 0.4);
    design.share(block::PLACE, |[role, ..]| role);
    design.share(block::PLACE, |[role, rank, _]| [role, rank]);
    design.share(block::PLACE, |[role, _, file]| [role, file]);
    design.share(block::PLACE, |case| case);
    design.share_along_each_axis(block::ARMY);
    design.share(block::ARMY, |[chariots, horses, cannons, ..]| [chariots, horses, cannons]);
    design.share_along_each_axis(block::GUARDS);
    design.share(block::MOBILITY, |[role, moves, _]| [role, moves]);
    design.share(block::MOBILITY, |case| case);
    design.share_along_each_axis(block::FREE_LEGS);
    design.share_along_each_axis(block::NEARNESS);
    design.share_along_each_axis(block::LINKED);
    design.share_along_each_axis(block::LOOSE);
    design.share(block::THREAT, |[turn, is_protected, _, victim]| [turn, is_protected, victim]);
    design.share(block::THREAT, |case| case);
    design.share(block::AIMED, |case| case);
    design.share_along_each_axis(block::PINNED);
    design.share_along_each_axis(block::CHECKS);
    design.share_along_each_axis(block::SIEGE);
    for rank in 0..3 {
        design.share(block::PALACE_ATTACKS, |case| case[rank]);
    }
    design.share(block::PALACE_ATTACKS, |case| case);
    design.share_along_each_axis(block::WING);
    design.share_heads(block::HEADS);
    design
}

pub struct XiangqiExample {
    /// The mover's rows, then the other side's.
    rows: Box<[u16]>,
    movers_rows: u16,
    head_row: u16,
    /// In log-odds.
    material_lead: f32,
    label: f32,
}

impl XiangqiExample {
    fn new(board: &Board, label: f32) -> XiangqiExample {
        let us = board.to_move();
        let mut relations = Relations::new();
        relations.find(board);
        let rows_of = |side| {
            let place = |at| Some(place_row(board.piece_at(at)?, at) as u16);
            board.side(side).filter_map(place).chain(relations.rows(side).iter().copied()).collect::<Vec<u16>>()
        };
        let ours = rows_of(us);
        XiangqiExample {
            movers_rows: ours.len() as u16,
            rows: [ours, rows_of(!us)].concat().into(),
            head_row: head_row(board) as u16,
            material_lead: material_lead(board, us) as f32 / score_scale(Kind::Xiangqi) as f32,
            label,
        }
    }
}

impl Example<WIDTH> for XiangqiExample {
    #[inline(always)]
    fn learn(&self, simd: impl Simd, learner: &mut Learner<WIDTH>) -> Losses {
        let (ours, theirs) = self.rows.split_at(self.movers_rows.into());
        let mut sums = learner.sum_of(simd, theirs).with_halves_swapped(simd);
        sums.add_scaled(simd, &learner.sum_of(simd, ours), 1.0);
        let result =
            learner.learn_head(simd, self.head_row.into(), &sums.clipped(simd), self.material_lead, self.label);
        let slopes = result.input_slopes.through_clip(simd, &sums);
        learner.add_slopes(simd, ours, slopes);
        learner.add_slopes(simd, theirs, slopes.with_halves_swapped(simd));
        Losses { evaluation: result.squared_error, choice: 0.0 }
    }
}

/// Each calm position and its mirror image. The search asks about no position in check, and plays captures out.
pub fn examples(record: &GameRecord) -> LabResult<Vec<XiangqiExample>> {
    let setup = Setup::from_fen(&record.start, RuleSet::Tournament).map_err(|fault| format!("{fault:?}"))?;
    let mut board = Board::new(&setup.layout, setup.to_move);
    let mut examples = Vec::new();
    for (mv, label) in record.moves.iter().zip(record.labels(Kind::Xiangqi)) {
        let [from, to] = mv.place.map(|index| Square::all().nth(index.into()));
        let step = from.zip(to).map(|(from, to)| Step { from, to }).filter(|&step| is_playable(&board, step));
        let step = step.ok_or("a game has a move that cannot be played")?;
        if mv.score.is_some() && board.piece_at(step.to).is_none() && board.checkers(board.to_move()).is_empty() {
            examples.push(XiangqiExample::new(&board, label));
            examples.push(XiangqiExample::new(&mirror_image(&board), label));
        }
        board.make(step);
    }
    Ok(examples)
}

fn mirror_image(board: &Board) -> Board {
    let mut layout = Layout::EMPTY;
    for (square, piece) in board.layout().pieces() {
        layout[square.mirrored()] = Some(piece);
    }
    Board::new(&layout, board.to_move())
}
