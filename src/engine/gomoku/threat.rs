//! The kinds of threat that a stone can make.

/// What a stone would threaten, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    Nothing,
    /// An overline or a double four, for Black in renju.
    Foul,
    Two,
    ClosedThree,
    Three,
    DoubleThree,
    Four,
    /// A four and a closed three, so that another four can follow.
    FourAndMore,
    FourThree,
    /// An open four or two fours: two points make five.
    OpenFour,
    Five,
}

impl Threat {
    #[rustfmt::skip]
    pub const ALL: [Threat; 11] = {
        use Threat::*;
        [Nothing, Foul, Two, ClosedThree, Three, DoubleThree, Four, FourAndMore, FourThree, OpenFour, Five]
    };
}
