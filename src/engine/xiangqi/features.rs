//! What the network sees in a position, as the numbers of its rows. The searcher and the trainer both find them here.

use crate::rules::xiangqi::Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
use crate::rules::xiangqi::{Board, Piece, RED, Role, Square, Squares, own_rank};
use crate::rules::{BySide, Side};

use super::exchange::CHEAPEST_FIRST;
use super::network as block;

/// The roles that cross the river, in the order of the blocks that list them.
const ATTACKERS: [Role; 4] = [Chariot, Horse, Cannon, Soldier];
const PALACE: BySide<Squares> = BySide([area(3, 6, 0, 3), area(3, 6, 7, 10)]);
/// More than one side can have.
const MOST_ROWS: usize = 64;

const fn area(left: usize, right: usize, bottom: usize, top: usize) -> Squares {
    let mut bits = 0;
    let mut rank = bottom;
    while rank < top {
        bits |= ((1 << right) - (1 << left)) << (9 * rank);
        rank += 1;
    }
    Squares(bits)
}

#[inline(always)]
pub fn place_row(piece: Piece, at: Square) -> usize {
    let rank = own_rank(piece.side, at.point().y);
    block::PLACE.row([piece.role as usize, rank.into(), at.file()])
}

/// The chariots, horses and cannons of both sides.
#[inline(always)]
pub fn officers(board: &Board) -> Squares {
    board.role(Chariot) | board.role(Horse) | board.role(Cannon)
}

struct RowList {
    rows: [u16; MOST_ROWS],
    len: usize,
}

impl RowList {
    #[inline(always)]
    fn push(&mut self, row: usize) {
        self.push_if(true, row);
    }

    /// Has no branch, which the processor would often guess wrong.
    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, row: usize) {
        self.rows[self.len % MOST_ROWS] = row as u16;
        self.len += usize::from(is_wanted);
    }
}

/// The features that depend on several pieces. Any move may change any of them, so they are found afresh.
pub struct Relations(BySide<RowList>);

impl Relations {
    #[inline(always)]
    pub fn new() -> Relations {
        Relations(BySide([const { RowList { rows: [0; MOST_ROWS], len: 0 } }; 2]))
    }

    #[inline(always)]
    pub fn rows(&self, side: Side) -> &[u16] {
        &self.0[side].rows[..self.0[side].len]
    }

    #[inline(always)]
    pub fn find(&mut self, board: &Board) {
        let mut armies = BySide::<Army>::default();
        for side in Side::BOTH {
            armies[side].survey(board, side, &mut self.0[side]);
        }
        for side in Side::BOTH {
            let view = SideView { board, side, ours: &armies[side], theirs: &armies[!side] };
            let rows = &mut self.0[side];
            view.material(rows);
            view.mobility(rows);
            view.threats(rows);
            view.lines_to_the_general(rows);
            view.attack(rows);
        }
    }
}

/// One side's pieces and what they attack.
#[derive(Default)]
struct Army {
    enemy_general: Square,
    counts: [usize; 7],
    attacks: [Squares; 7],
    /// Attacked by any piece but the general.
    covered: Squares,
    /// The moves of the chariots, horses and cannons.
    moves: [[Squares; 2]; 3],
    /// For the same pieces: 0 for their own half, and 1 for the enemy's.
    halves: [[usize; 2]; 3],
    /// The force that bears on the enemy palace.
    siege: usize,
    /// By half of the board, own half first, and by wing.
    wings: [[usize; 2]; 2],
}

impl Army {
    /// Fills in an empty army, and lists the features that depend on one piece and the enemy general.
    #[inline(always)]
    fn survey(&mut self, board: &Board, side: Side, rows: &mut RowList) {
        self.enemy_general = board.general(!side).unwrap_or_default();
        // One call for each role lets the compiler drop the tests of the role.
        self.survey_role(board, Piece::new(side, General), rows);
        self.survey_role(board, Piece::new(side, Advisor), rows);
        self.survey_role(board, Piece::new(side, Elephant), rows);
        self.survey_role(board, Piece::new(side, Horse), rows);
        self.survey_role(board, Piece::new(side, Chariot), rows);
        self.survey_role(board, Piece::new(side, Cannon), rows);
        self.survey_role(board, Piece::new(side, Soldier), rows);
    }

    #[inline(always)]
    fn survey_role(&mut self, board: &Board, piece: Piece, rows: &mut RowList) {
        let Piece { side, role } = piece;
        let mut count = 0;
        let mut all_attacks = Squares::NONE;
        for at in board.pieces(side, role) {
            let moves = board.reach(piece, at);
            let attacks = if role == Cannon { board.posts(piece, at) } else { moves };
            if let Some(kind) = ATTACKERS.iter().position(|&attacker| attacker == role) {
                let half = usize::from(own_rank(side, at.point().y) >= 5);
                let force = match role {
                    Chariot => 2,
                    Soldier => half,
                    _ => 1,
                };
                if role != Soldier {
                    self.moves[kind][count % 2] = moves;
                    self.halves[kind][count % 2] = half;
                }
                let ranks = at.rank().abs_diff(self.enemy_general.rank());
                let files = at.file().abs_diff(self.enemy_general.file());
                rows.push_if(force > 0, block::NEARNESS.row([kind, ranks, files]));
                self.siege += force * usize::from(!(attacks & PALACE[!side]).is_empty());
                self.wings[half][usize::from(at.file() > 4)] += force * usize::from(at.file() != 4);
            }
            count += 1;
            all_attacks |= attacks;
        }
        self.counts[role as usize] = count;
        self.attacks[role as usize] = all_attacks;
        if role != General {
            self.covered |= all_attacks;
        }
    }

    #[inline(always)]
    fn count_of(&self, role: Role) -> usize {
        self.counts[role as usize]
    }

    #[inline(always)]
    fn attacked_by(&self, role: Role) -> Squares {
        self.attacks[role as usize]
    }

    #[inline(always)]
    fn attacked(&self) -> Squares {
        self.covered | self.attacked_by(General)
    }
}

/// The position as one side sees it.
struct SideView<'a> {
    board: &'a Board,
    side: Side,
    ours: &'a Army,
    theirs: &'a Army,
}

impl SideView<'_> {
    /// 1 if this side is to move.
    #[inline(always)]
    fn turn_axis(&self) -> usize {
        usize::from(self.board.to_move() == self.side)
    }

    #[inline(always)]
    fn material(&self, rows: &mut RowList) {
        let ours = self.ours;
        let theirs = self.theirs;
        let army = [
            ours.count_of(Chariot),
            ours.count_of(Horse),
            ours.count_of(Cannon),
            theirs.count_of(Advisor),
            theirs.count_of(Elephant),
        ];
        rows.push(block::ARMY.row(army));
        rows.push(block::GUARDS.row([ours.count_of(Advisor), ours.count_of(Elephant), ours.count_of(Soldier)]));
    }

    #[inline(always)]
    fn mobility(&self, rows: &mut RowList) {
        let ours = self.ours;
        let theirs = self.theirs;
        let open = !self.board.side(self.side);
        let by_small = theirs.attacked_by(Soldier) | theirs.attacked_by(Advisor) | theirs.attacked_by(Elephant);
        let by_minor = by_small | theirs.attacked_by(Horse) | theirs.attacked_by(Cannon);
        for (kind, &role) in ATTACKERS[..3].iter().enumerate() {
            let safe = open & !if role == Chariot { by_minor } else { by_small };
            for officer in 0..2 {
                let exists = officer < ours.count_of(role);
                let moves = ours.moves[kind][officer];
                let safe_moves = (moves & safe).len() as usize;
                rows.push_if(exists, block::MOBILITY.row([kind, safe_moves, ours.halves[kind][officer]]));
                if role == Horse {
                    rows.push_if(exists, block::FREE_LEGS.row([moves.len() as usize]));
                }
            }
        }
    }

    #[inline(always)]
    fn threats(&self, rows: &mut RowList) {
        let board = self.board;
        let ours = self.ours;
        let mut linked = [0; 6];
        let mut loose = [0; 6];
        for (kind, &role) in Role::ALL[1..].iter().enumerate() {
            let pieces = board.pieces(self.side, role);
            linked[kind] = usize::from(!(pieces & ours.attacked_by(role)).is_empty());
            loose[kind] = usize::from(!(pieces & !ours.attacked()).is_empty());
        }
        rows.push(block::LINKED.row(linked));
        rows.push(block::LOOSE.row(loose));
        for at in board.side(!self.side) & ours.attacked() {
            let mut attacker = General;
            for &role in CHEAPEST_FIRST.iter().rev() {
                attacker = if ours.attacked_by(role).contains(at) { role } else { attacker };
            }
            let victim = board.piece_at(at).map_or(0, |piece| piece.role as usize);
            let is_protected = self.theirs.attacked().contains(at);
            rows.push(block::THREAT.row([self.turn_axis(), is_protected.into(), attacker as usize, victim]));
        }
    }

    #[inline(always)]
    fn lines_to_the_general(&self, rows: &mut RowList) {
        let board = self.board;
        let enemy_general = self.ours.enemy_general;
        let file = Squares(const { area(0, 1, 0, 10) }.0 << enemy_general.file());
        let rank = Squares(const { area(0, 9, 0, 1) }.0 << (9 * enemy_general.rank()));
        let aimers = board.role(General) | board.role(Chariot) | board.role(Cannon);
        for at in aimers & board.side(self.side) & (file | rank) {
            let is_cannon = board.role(Cannon).contains(at);
            let kind = usize::from(board.role(Chariot).contains(at)) + 2 * usize::from(is_cannon);
            let between = board.between(at, enemy_general);
            let screens = between.len() as usize;
            rows.push(block::AIMED.row([kind, file.contains(at).into(), screens]));
            if screens == 1 + usize::from(is_cannon) {
                for pinned in between.filter_map(|at| board.piece_at(at)) {
                    rows.push(block::PINNED.row([kind, (pinned.side == self.side).into(), pinned.role as usize]));
                }
            }
        }
    }

    #[inline(always)]
    fn attack(&self, rows: &mut RowList) {
        let board = self.board;
        let ours = self.ours;
        let theirs = self.theirs;
        let checks =
            [self.turn_axis(), self.checks(Chariot), self.checks(Horse), self.checks(Cannon), self.checks(Soldier)];
        rows.push(block::CHECKS.row(checks));
        let flights = theirs.attacked_by(General) & !board.side(!self.side) & !ours.covered;
        let holes = PALACE[!self.side] & ours.covered & !theirs.covered;
        rows.push(block::SIEGE.row([ours.siege, flights.len() as usize, holes.len() as usize]));
        let ranks = if self.side == RED { [9, 8, 7] } else { [0, 1, 2] };
        rows.push(block::PALACE_ATTACKS.row(ranks.map(|rank| (ours.covered.0 >> (9 * rank + 3)) as usize & 0b111)));
        for wing in 0..2 {
            rows.push(block::WING.row([ours.wings[1][wing], theirs.wings[0][wing]]));
        }
    }

    /// 0 if no piece of a role can give check, 2 if one can from a point that is not attacked, and otherwise 1.
    #[inline(always)]
    fn checks(&self, role: Role) -> usize {
        let ours = self.ours;
        let [_, _, [first_cannon, second_cannon]] = ours.moves;
        let moves = if role == Cannon { first_cannon | second_cannon } else { ours.attacked_by(role) };
        let checks =
            self.board.posts(Piece::new(self.side, role), ours.enemy_general) & moves & !self.board.side(self.side);
        usize::from(!checks.is_empty()) + usize::from(!(checks & !self.theirs.attacked()).is_empty())
    }
}
