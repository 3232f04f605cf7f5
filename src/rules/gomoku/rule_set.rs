//! The three rule sets, and the colours that renju treats differently.

use crate::base::named;
use crate::rules::Side;

pub const BLACK: Side = Side::First;
pub const WHITE: Side = Side::Second;

named! {
    pub enum RuleSet {
        /// Black loses by an overline, a double four or a double three.
        Renju = "renju",
        /// Exactly five wins.
        Standard = "standard",
        /// Five or more wins.
        Freestyle = "freestyle",
    }
}

impl RuleSet {
    pub fn overline_wins(self, side: Side) -> bool {
        self == RuleSet::Freestyle || (self == RuleSet::Renju && side == WHITE)
    }
}
