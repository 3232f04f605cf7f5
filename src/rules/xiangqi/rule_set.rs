//! The two rule sets.

use crate::base::named;

named! {
    pub enum RuleSet {
        /// Any move that a piece can make is allowed, and taking the general wins.
        Classic = "classic",
        /// A move may not leave the general exposed, and having no move loses.
        Tournament = "tournament",
    }
}
