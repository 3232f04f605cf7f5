//! The running scores in which a search keeps what has worked so far.

/// Merits approach this and never pass it.
pub const MERIT_CEILING: i32 = 8_192;

/// Moves a merit by a bonus, but the less the nearer it is to the ceiling on that side.
#[inline]
pub fn nudge(merit: &mut i16, bonus: i32) {
    *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_CEILING) as i16;
}
