//! How a game divides the rows of its network among its features.

/// The rows of one feature, one for each of its cases. A case is `AXES` numbers, each below the size of its axis.
#[derive(Clone, Copy)]
pub struct RowBlock<const AXES: usize> {
    pub start: usize,
    pub sizes: [usize; AXES],
}

impl<const AXES: usize> RowBlock<AXES> {
    /// The first row after the block.
    pub const fn end(self) -> usize {
        let mut rows = 1;
        let mut axis = 0;
        while axis < AXES {
            rows *= self.sizes[axis];
            axis += 1;
        }
        self.start + rows
    }

    /// A number that is too large for its axis counts as the largest that fits.
    #[inline(always)]
    pub fn row(self, case: [usize; AXES]) -> usize {
        let mut offset = 0;
        for (number, size) in case.into_iter().zip(self.sizes) {
            offset = offset * size + number.min(size - 1);
        }
        self.start + offset
    }

    /// The reverse of [`RowBlock::row`].
    #[cfg(feature = "lab")]
    #[inline(always)]
    pub fn case(self, row: usize) -> [usize; AXES] {
        let mut case = [0; AXES];
        let mut offset = row - self.start;
        for axis in (0..AXES).rev() {
            case[axis] = offset % self.sizes[axis];
            offset /= self.sizes[axis];
        }
        case
    }
}

/// Declares a constant [`RowBlock`] for each `NAME: [sizes]`, one after the other, and `ROWS` for their total.
macro_rules! row_blocks {
    (@from $start:expr;) => {
        #[cfg(any(test, feature = "lab"))]
        pub const ROWS: usize = $start;
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $sizes:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: RowBlock<{ $sizes.len() }> = RowBlock { start: $start, sizes: $sizes };
        row_blocks!(@from $name.end(); $($rest)*);
    };
    ($($blocks:tt)*) => {
        row_blocks!(@from 0; $($blocks)*);
    };
}

pub(crate) use row_blocks;

#[cfg(test)]
mod tests {
    use super::*;

    row_blocks! {
        FIRST: [4],
        SECOND: [2, 3],
    }

    #[test]
    fn blocks_follow_each_other_and_no_case_leaves_its_own() {
        assert_eq!([FIRST.row([3]), FIRST.row([9])], [3, 3]);
        assert_eq!([SECOND.row([0, 0]), SECOND.row([0, 7]), SECOND.row([1, 1])], [4, 6, 8]);
        assert_eq!(ROWS, 10);
    }
}
