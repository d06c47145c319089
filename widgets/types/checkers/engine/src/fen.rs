//! Reads and writes positions in PDN's FEN, such as `B:W21,22,K30:B1-4`.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::board::{Squares, bit_of};
use crate::position::{Position, Side};

const MAX_PIECES: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenFault {
    Turn,
    Colour,
    RepeatedColour,
    MissingColour,
    Square,
    BackwardRange,
    Occupied,
    Uncrowned,
    TooManyPieces,
}

/// What is wrong with a FEN, and in which of its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FenError {
    pub fault: FenFault,
    pub range: Range<usize>,
}

impl FenError {
    pub fn message(&self) -> &'static str {
        match self.fault {
            FenFault::Turn => "a FEN starts with the side to move, `B` or `W`",
            FenFault::Colour => "a list of pieces in a FEN starts with `W` or `B`",
            FenFault::RepeatedColour => "this FEN lists one colour twice",
            FenFault::MissingColour => "this FEN does not list both colours",
            FenFault::Square => "this is not a square from 1 to 32",
            FenFault::BackwardRange => "this range of squares runs backwards",
            FenFault::Occupied => "this FEN puts two pieces on one square",
            FenFault::Uncrowned => "a man on its far row would be a king",
            FenFault::TooManyPieces => "a side has at most 12 pieces",
        }
    }

    pub fn hint(&self) -> &'static str {
        match self.fault {
            FenFault::Square => {
                "squares count from 1 at the top left; write `14`, `K14` for a king, or `1-12`, with commas between"
            }
            FenFault::BackwardRange => "write the lower number first, as in `1-12`",
            FenFault::Occupied => "name each square once",
            FenFault::Uncrowned => {
                "put `K` before the number; White is crowned on 1-4, Black on 29-32"
            }
            FenFault::TooManyPieces => "remove a piece",
            _ => {
                "write the side to move, White's pieces and Black's pieces, as in `B:W21,22,K30:B1-4`"
            }
        }
    }
}

impl fmt::Display for FenError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.message())
    }
}

impl std::error::Error for FenError {}

/// A part of the FEN without the space around it, which knows where it stands.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Part<'a> {
    fn new(text: &'a str, start: usize) -> Self {
        let start = start + text.len() - text.trim_ascii_start().len();
        Self { text: text.trim_ascii(), start }
    }

    fn split(self, separator: char) -> impl Iterator<Item = Self> {
        let mut start = self.start;
        self.text.split(separator).map(move |text| {
            let part = Self::new(text, start);
            start += text.len() + 1;
            part
        })
    }

    /// What follows a leading letter, which may be in either case.
    fn after(self, letter: u8) -> Option<Self> {
        let (first, rest) = self.text.split_at_checked(1)?;
        first.as_bytes().eq_ignore_ascii_case(&[letter]).then(|| Self::new(rest, self.start + 1))
    }

    fn side(self) -> Option<(Side, Self)> {
        let black = self.after(b'B').map(|rest| (Side::Black, rest));
        black.or(self.after(b'W').map(|rest| (Side::White, rest)))
    }

    fn error(self, fault: FenFault) -> FenError {
        FenError { fault, range: self.start..self.start + self.text.len() }
    }

    fn square(self) -> Result<u32, FenError> {
        let number = self.text.parse().ok().filter(|number| (1..=32).contains(number));
        number.ok_or(self.error(FenFault::Square))
    }

    /// The squares of `14` or `1-12`.
    fn squares(self) -> Result<Squares, FenError> {
        let mut ends = self.split('-');
        let (first, last) = match (ends.next(), ends.next(), ends.next()) {
            (Some(first), Some(last), None) if !first.text.is_empty() => {
                (first.square()?, last.square()?)
            }
            _ => (self.square()?, self.square()?),
        };
        if first > last {
            return Err(self.error(FenFault::BackwardRange));
        }
        Ok((first..=last).filter_map(bit_of).fold(0, |all, bit| all | 1 << bit))
    }
}

/// Adds one entry of a list, such as `K14`, to the position.
fn place(position: &mut Position, side: Side, entry: Part) -> Result<(), FenError> {
    let king = entry.after(b'K');
    let squares = king.unwrap_or(entry).squares()?;
    if squares & !position.empty() != 0 {
        return Err(entry.error(FenFault::Occupied));
    }
    if king.is_some() {
        position.kings |= squares;
    } else if squares & side.crown_row() != 0 {
        return Err(entry.error(FenFault::Uncrowned));
    }
    let pieces = if side == position.turn { &mut position.own } else { &mut position.enemy };
    *pieces |= squares;
    if pieces.count_ones() > MAX_PIECES {
        return Err(entry.error(FenFault::TooManyPieces));
    }
    Ok(())
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        // PDN files often end a FEN with a full stop.
        let whole = Part::new(text.trim_ascii_end().trim_end_matches('.'), 0);
        let mut fields = whole.split(':');
        let first = fields.next().unwrap_or(whole);
        let turn = first.side().filter(|(_, rest)| rest.text.is_empty());
        let (turn, _) = turn.ok_or(first.error(FenFault::Turn))?;
        let mut position = Self { own: 0, enemy: 0, kings: 0, turn };
        let mut listed = [false; 2];
        for field in fields {
            let (side, list) = field.side().ok_or(field.error(FenFault::Colour))?;
            if std::mem::replace(&mut listed[side as usize], true) {
                return Err(field.error(FenFault::RepeatedColour));
            }
            if !list.text.is_empty() {
                list.split(',').try_for_each(|entry| place(&mut position, side, entry))?;
            }
        }
        if listed.contains(&false) {
            return Err(whole.error(FenFault::MissingColour));
        }
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.turn == Side::Black { "B" } else { "W" })?;
        for (side, heading) in [(Side::White, ":W"), (Side::Black, ":B")] {
            out.write_str(heading)?;
            let mut separator = "";
            for number in 1..=32 {
                let piece = bit_of(number).map_or(0, |bit| self.pieces(side) & 1 << bit);
                if piece != 0 {
                    let king = if piece & self.kings != 0 { "K" } else { "" };
                    write!(out, "{separator}{king}{number}")?;
                    separator = ",";
                }
            }
        }
        Ok(())
    }
}
