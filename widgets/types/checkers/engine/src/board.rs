//! The geometry of the board: which bit is which square, and how a whole set of squares moves.
//!
//! ```text
//!  . 11  .  5  . 31  . 25
//! 10  .  4  . 30  . 24  .
//!  .  3  . 29  . 23  . 17
//!  2  . 28  . 22  . 16  .
//!  . 27  . 21  . 15  .  9
//! 26  . 20  . 14  .  8  .
//!  . 19  . 13  .  7  .  1
//! 18  . 12  .  6  .  0  .
//! ```

/// A set of dark squares, one bit each.
pub type Squares = u32;

/// The column of a bit, 0 to 7 from the left.
pub const fn column(bit: u32) -> u32 {
    (bit + 6) % 8
}

/// The row of a bit, 0 to 7 from the bottom.
pub const fn row(bit: u32) -> u32 {
    (bit + 2 * ((bit + 6) / 8)) % 8
}

/// The PDN number of a bit: 1 to 32, row by row from the top left.
pub const fn number(bit: u32) -> u32 {
    4 * (7 - row(bit)) + column(bit) / 2 + 1
}

/// The bit of a PDN number, if the board has that square.
pub fn bit_of(square: u32) -> Option<u32> {
    (0..32).find(|&bit| number(bit) == square)
}

/// The squares whose column and row are in the given sets, in which bit `i` stands for line `i`.
pub const fn area(columns: u8, rows: u8) -> Squares {
    let (mut squares, mut bit) = (0, 0);
    while bit < 32 {
        squares |= (((columns >> column(bit)) & (rows >> row(bit)) & 1) as u32) << bit;
        bit += 1;
    }
    squares
}

pub const BOTTOM_ROW: Squares = area(0xFF, 1);
pub const TOP_ROW: Squares = area(0xFF, 1 << 7);

/// The bits of a set, lowest first.
pub fn bits(mut squares: Squares) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (squares != 0).then(|| squares.trailing_zeros());
        squares &= squares.wrapping_sub(1);
        bit
    })
}

/// A diagonal direction, as White sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    UpRight,
    UpLeft,
    DownRight,
    DownLeft,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::UpRight, Self::UpLeft, Self::DownRight, Self::DownLeft];

    /// By how many bits a step rotates the word to the left.
    pub const fn rotation(self) -> u32 {
        [1, 7, 25, 31][self as usize]
    }

    /// The squares from which a step stays on the board.
    pub const fn step_mask(self) -> Squares {
        [0x7DFD_F5DD, 0x79FB_F3DB, 0xFDF9_EDBC, 0xFBFB_EBBA][self as usize]
    }

    /// The squares from which a jump stays on the board.
    pub const fn jump_mask(self) -> Squares {
        [0x3CFC_F0CC, 0x30F3_F3C3, 0xFCF0_CC3C, 0xF3F3_C330][self as usize]
    }

    pub const fn is_up(self) -> bool {
        matches!(self, Self::UpRight | Self::UpLeft)
    }

    /// Moves every square one step. The mask comes first, or edge squares would wrap around.
    pub const fn step(self, squares: Squares) -> Squares {
        (squares & self.step_mask()).rotate_left(self.rotation())
    }

    /// Those of `pieces` that can step onto an `empty` square.
    pub const fn steppers(self, pieces: Squares, empty: Squares) -> Squares {
        pieces & self.step_mask() & empty.rotate_right(self.rotation())
    }

    /// Those of `pieces` that can jump over an `enemy` onto an `empty` square.
    pub const fn jumpers(self, pieces: Squares, enemy: Squares, empty: Squares) -> Squares {
        let turn = self.rotation();
        pieces & self.jump_mask() & enemy.rotate_right(turn) & empty.rotate_right(2 * turn)
    }

    /// The bit that lies `steps` squares on. The caller has seen that it is on the board.
    pub const fn advance(self, bit: u32, steps: u32) -> u32 {
        (bit + steps * self.rotation()) % 32
    }
}
