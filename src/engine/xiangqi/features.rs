//! What the evaluation sees in a position. The searcher and the tuner both count features here.

use crate::rules::xiangqi::Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
use crate::rules::xiangqi::{BLACK, Board, Piece, RED, Role, Square, Squares};
use crate::rules::{BySide, Side};

use super::exchange::CHEAPEST_FIRST;
use super::weights::{self as term, Term};

/// The phase of a game in which no chariot, horse or cannon has been taken.
pub const OPENING: i32 = 16;

/// The roles that cross the river, in the order of the terms that list them.
const ATTACKERS: [Role; 4] = [Chariot, Horse, Cannon, Soldier];

const PALACE: BySide<Squares> = BySide([area(3, 6, 0, 3), area(3, 6, 7, 10)]);

const fn area(left: usize, right: usize, bottom: usize, top: usize) -> Squares {
    let mut bits = 0;
    let mut rank = bottom;
    while rank < top {
        bits |= ((1 << right) - (1 << left)) << (9 * rank);
        rank += 1;
    }
    Squares(bits)
}

/// Receives the features of one side.
pub trait FeatureCounter {
    fn add(&mut self, term: Term, case: usize, times: i32);
}

/// One side's pieces and what they attack.
#[derive(Default)]
struct Army {
    count: [usize; 7],
    attacks: [Squares; 7],
    /// Attacked by any piece but the general.
    covered: Squares,
    /// The moves of the chariots, horses and cannons.
    moves: [[Squares; 2]; 3],
    /// The force that bears on the enemy palace.
    siege: usize,
    /// By half of the board, own half first, and by wing.
    wings: [[usize; 2]; 2],
}

impl Army {
    fn of(&self, role: Role) -> usize {
        self.count[role as usize]
    }

    fn attacked_by(&self, role: Role) -> Squares {
        self.attacks[role as usize]
    }

    fn attacked(&self) -> Squares {
        self.covered | self.attacked_by(General)
    }

    fn guards(&self) -> usize {
        self.of(Advisor).min(2) * 3 + self.of(Elephant).min(2)
    }

    fn guard_count(&self) -> usize {
        (self.of(Advisor) + self.of(Elephant)).min(4)
    }

    fn officers(&self) -> usize {
        self.of(Chariot).min(2) * 9 + self.of(Horse).min(2) * 3 + self.of(Cannon).min(2)
    }

    fn officer_force(&self) -> usize {
        2 * self.of(Chariot) + self.of(Horse) + self.of(Cannon)
    }

    fn force(&self) -> usize {
        2 * self.officer_force() + self.of(Soldier)
    }
}

/// What decides how the features are weighed.
pub struct Scaling {
    /// From 0, with no chariot, horse or cannon left, to [`OPENING`].
    pub phase: i32,
    /// The two weights that say how much a lead is worth to each side.
    pub winning: BySide<[usize; 2]>,
}

/// Counts each side's features into its tally.
#[inline(always)]
pub fn count(board: &Board, counters: &mut BySide<impl FeatureCounter>) -> Scaling {
    let generals = BySide(Side::BOTH.map(|side| board.general(side).unwrap_or_default()));
    let mut armies = BySide::<Army>::default();
    for side in Side::BOTH {
        count_pieces(board, side, generals[!side], &mut armies[side], &mut counters[side]);
    }
    for side in Side::BOTH {
        let view = SideView { board, side, ours: &armies[side], theirs: &armies[!side], target: generals[!side] };
        view.material(&mut counters[side]);
        view.mobility(&mut counters[side]);
        view.threats(&mut counters[side]);
        view.lines_to_the_general(&mut counters[side]);
        view.attack(&mut counters[side]);
    }
    counters[board.to_move()].add(term::TEMPO, 0, 1);
    let winning = |leader: &Army, other: &Army| {
        let odds = (leader.force().min(11) * 8 + other.force().min(7)) * 5 + other.guard_count();
        [term::WINNING_ARMY.start + leader.officers() * 4 + leader.of(Soldier).min(3), term::WINNING_ODDS.start + odds]
    };
    let red = &armies[RED];
    let black = &armies[BLACK];
    Scaling {
        phase: OPENING.min((red.officer_force() + black.officer_force()) as i32),
        winning: BySide([winning(red, black), winning(black, red)]),
    }
}

/// Fills in a side's army, and counts the features that depend on one piece alone.
#[inline(always)]
fn count_pieces(board: &Board, side: Side, target: Square, army: &mut Army, counter: &mut impl FeatureCounter) {
    let palace = PALACE[!side];
    let target_rank = target.rank();
    let target_file = target.file();
    // One loop for each role lets the compiler drop the tests of the role.
    macro_rules! count_roles {
        ($($role:ident),*) => {$(
            let piece = Piece::new(side, $role);
            for at in board.pieces(side, $role) {
                let file = at.file();
                let rank = at.rank();
                let own_rank = if side == RED { rank } else { 9 - rank };
                counter.add(term::PLACE, ($role as usize * 10 + own_rank) * 5 + file.min(8 - file), 1);
                let moves = board.reach(piece, at);
                let attacks = if $role == Cannon { board.posts(piece, at) } else { moves };
                if let Some(kind) = ATTACKERS.iter().position(|&role| role == $role) {
                    let force = if $role == Chariot { 2 } else { 1 };
                    if $role != Soldier {
                        army.moves[kind][army.of($role) % 2] = moves;
                    }
                    if $role != Soldier || own_rank >= 5 {
                        let distance = rank.abs_diff(target_rank).min(5) * 5 + file.abs_diff(target_file).min(4);
                        counter.add(term::NEARNESS, kind * 30 + distance, 1);
                        army.siege += force * usize::from(!(attacks & palace).is_empty());
                        army.wings[own_rank / 5][file / 5] += force * usize::from(file != 4);
                    }
                }
                army.count[$role as usize] += 1;
                army.attacks[$role as usize] |= attacks;
            }
            if $role != General {
                army.covered |= army.attacked_by($role);
            }
        )*};
    }
    count_roles!(General, Advisor, Elephant, Horse, Chariot, Cannon, Soldier);
}

/// The position as one side sees it.
struct SideView<'a> {
    board: &'a Board,
    side: Side,
    ours: &'a Army,
    theirs: &'a Army,
    /// The enemy general.
    target: Square,
}

impl SideView<'_> {
    fn turn(&self) -> usize {
        usize::from(self.board.to_move() == self.side)
    }

    #[inline(always)]
    fn material(&self, counter: &mut impl FeatureCounter) {
        let ours = self.ours;
        for role in Role::ALL {
            counter.add(term::MATERIAL, role as usize, ours.of(role) as i32);
        }
        for (kind, role) in ATTACKERS.into_iter().enumerate() {
            counter.add(term::AGAINST_GUARDS, kind * 9 + self.theirs.guards(), ours.of(role) as i32);
        }
        counter.add(term::ARMY, ours.officers(), 1);
        counter.add(term::GUARDS, ours.guards(), 1);
        counter.add(term::CANNON_SCREENS, ours.guards(), ours.of(Cannon) as i32);
    }

    #[inline(always)]
    fn mobility(&self, counter: &mut impl FeatureCounter) {
        let ours = self.ours;
        let theirs = self.theirs;
        let open = !self.board.side(self.side);
        let by_small = theirs.attacked_by(Soldier) | theirs.attacked_by(Advisor) | theirs.attacked_by(Elephant);
        let by_minor = by_small | theirs.attacked_by(Horse) | theirs.attacked_by(Cannon);
        for (kind, role) in [Chariot, Horse, Cannon].into_iter().enumerate() {
            let safe = open & !if role == Chariot { by_minor } else { by_small };
            for &moves in ours.moves[kind].iter().take(ours.of(role)) {
                counter.add(term::MOBILITY, kind * 18 + (moves & safe).len() as usize, 1);
                if role == Horse {
                    counter.add(term::FREE_LEGS, moves.len() as usize, 1);
                }
            }
        }
        counter.add(term::FLIGHTS, (ours.attacked_by(General) & open & !theirs.covered).len() as usize, 1);
    }

    #[inline(always)]
    fn threats(&self, counter: &mut impl FeatureCounter) {
        let board = self.board;
        let ours = self.ours;
        for role in [Advisor, Elephant, Horse, Chariot, Cannon, Soldier] {
            let pieces = board.pieces(self.side, role);
            let loose = pieces & !ours.attacked();
            counter.add(term::LINKED, role as usize, i32::from(!(pieces & ours.attacked_by(role)).is_empty()));
            counter.add(term::LOOSE, role as usize, i32::from(!loose.is_empty()));
        }
        let mut victims = board.side(!self.side) & ours.attacked();
        for attacker in CHEAPEST_FIRST {
            for at in victims & ours.attacked_by(attacker) {
                let victim = board.piece_at(at).map_or(0, |piece| piece.role as usize);
                let protected = usize::from(self.theirs.attacked().contains(at));
                counter.add(term::THREAT, ((self.turn() * 2 + protected) * 7 + attacker as usize) * 7 + victim, 1);
            }
            victims = victims & !ours.attacked_by(attacker);
        }
    }

    #[inline(always)]
    fn lines_to_the_general(&self, counter: &mut impl FeatureCounter) {
        let board = self.board;
        let file = Squares(area(0, 1, 0, 10).0 << self.target.file());
        let lines = file | Squares(area(0, 9, 0, 1).0 << (9 * self.target.rank()));
        for (kind, role) in [General, Chariot, Cannon].into_iter().enumerate() {
            for at in board.pieces(self.side, role) & lines {
                let between = board.between(at, self.target);
                let screens = between.len() as usize;
                let on_file = file.contains(at);
                counter.add(term::AIMED, (kind * 2 + usize::from(on_file)) * 4 + screens.min(3), 1);
                if screens == 1 + usize::from(role == Cannon) {
                    for pinned in between.filter_map(|at| board.piece_at(at)) {
                        let owner = usize::from(pinned.side == self.side);
                        counter.add(term::PINNED, (kind * 2 + owner) * 7 + pinned.role as usize, 1);
                    }
                }
                if role == Cannon && on_file && screens < 3 {
                    let support = 2 * self.ours.of(Chariot) + self.ours.of(Horse);
                    counter.add(term::CANNON_SUPPORT, screens * 7 + support.min(6), 1);
                }
            }
        }
    }

    #[inline(always)]
    fn attack(&self, counter: &mut impl FeatureCounter) {
        let board = self.board;
        let ours = self.ours;
        let theirs = self.theirs;
        for (kind, role) in ATTACKERS.into_iter().enumerate() {
            let moves = if role == Cannon { ours.moves[kind][0] | ours.moves[kind][1] } else { ours.attacked_by(role) };
            let checks = board.posts(Piece::new(self.side, role), self.target) & moves & !board.side(self.side);
            if !checks.is_empty() {
                let is_safe = !(checks & !theirs.attacked()).is_empty();
                counter.add(term::CHECK, (self.turn() * 4 + kind) * 2 + usize::from(is_safe), 1);
            }
        }
        counter.add(term::SIEGE, ours.siege.min(7) * 5 + theirs.guard_count(), 1);
        let holes = PALACE[!self.side] & ours.covered & !theirs.covered;
        counter.add(term::HOLES, holes.len().min(5) as usize, 1);
        for wing in 0..2 {
            counter.add(term::WING, ours.wings[1][wing].min(6) * 4 + theirs.wings[0][wing].min(3), 1);
        }
    }
}
