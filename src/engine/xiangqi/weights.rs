//! The terms of the evaluation, and their tuned weights.

/// A table of weights, one for each case of one feature.
#[derive(Clone, Copy)]
pub struct Term {
    pub start: usize,
}

macro_rules! terms {
    ($start:expr;) => { pub const COUNT: usize = $start; };
    ($start:expr; $(#[$doc:meta])* $name:ident: $len:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term = Term { start: $start };
        terms!($name.start + $len; $($rest)*);
    };
}

macro_rules! named_terms {
    ($($(#[$doc:meta])* $name:ident: $len:expr,)*) => {
        terms!(0; $($(#[$doc])* $name: $len,)*);
        /// Each term's name and length, in the order of the weights.
        #[cfg(feature = "lab")]
        pub const TERMS: &[(&str, usize)] = &[$((stringify!($name), $len),)*];
    };
}

named_terms! {
    TEMPO: 1,
    /// By role.
    MATERIAL: 7,
    /// By role, own rank, and file from the nearer edge.
    PLACE: 7 * 10 * 5,
    /// By the numbers of chariots, horses and cannons.
    ARMY: 3 * 3 * 3,
    /// By the numbers of advisors and elephants.
    GUARDS: 3 * 3,
    /// For each attacker, by its role and the enemy's guards.
    AGAINST_GUARDS: 4 * 9,
    /// For each cannon, by its own guards, which serve as screens.
    CANNON_SCREENS: 9,
    /// By the attacker's role and its safe moves.
    MOBILITY: 3 * 18,
    /// By the moves of a horse that no leg blocks.
    FREE_LEGS: 9,
    /// By the general's safe moves.
    FLIGHTS: 5,
    /// By the attacker's role, and its ranks and files from the enemy general.
    NEARNESS: 4 * 6 * 5,
    /// Pieces that one of their own kind protects, by role.
    LINKED: 7,
    /// Pieces that nothing protects, by role.
    LOOSE: 7,
    /// By turn, whether the victim is protected, the cheapest attacker and the victim.
    THREAT: 2 * 2 * 7 * 7,
    /// A general, chariot or cannon in line with the enemy general: by role, rank or file, and pieces between.
    AIMED: 3 * 2 * 4,
    /// The pieces that alone stop such a check: by the aimer's role, then their owner and role.
    PINNED: 3 * 2 * 7,
    /// A cannon on the enemy general's file: by the pieces between, and the chariots and horses that can join in.
    CANNON_SUPPORT: 3 * 7,
    /// By turn, the checker's role and whether the check is safe.
    CHECK: 2 * 4 * 2,
    /// By the force that bears on the enemy palace, and the number of its guards.
    SIEGE: 8 * 5,
    /// By the attacked points of the enemy palace that nothing but the general defends.
    HOLES: 6,
    /// By the force on one wing of the enemy's half, and the force that defends it.
    WING: 7 * 4,
    /// How much of a lead counts, by the leader's chariots, horses, cannons and soldiers.
    WINNING_ARMY: 27 * 4,
    /// The same, by the leader's force, the other side's force and its guards.
    WINNING_ODDS: 12 * 8 * 5,
}

/// Each weight has a value for the opening and one for the ending.
pub type Weights = [[i16; 2]; COUNT];

pub static TUNED: Weights = parse(include_bytes!("../../../assets/xiangqi-weights.txt"));

/// Reads whole numbers in order, and skips everything else. Weights that the text leaves out are zero.
pub const fn parse(text: &[u8]) -> Weights {
    let mut weights = [[0; 2]; COUNT];
    let mut at = 0;
    let mut read = 0;
    while at < text.len() && read < 2 * COUNT {
        if text[at].is_ascii_digit() {
            let sign = if at > 0 && text[at - 1] == b'-' { -1 } else { 1 };
            let mut value: i16 = 0;
            while at < text.len() && text[at].is_ascii_digit() {
                value = value.saturating_mul(10).saturating_add((text[at] - b'0') as i16);
                at += 1;
            }
            weights[read / 2][read % 2] = sign * value;
            read += 1;
        }
        at += 1;
    }
    weights
}
