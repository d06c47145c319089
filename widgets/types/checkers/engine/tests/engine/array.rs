//! A second move generator on a plain 8 by 8 array, which shares nothing with the engine but FEN.

use kreide_checkers::Rules;

type Square = (i32, i32);

const DIAGONALS: [Square; 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

#[derive(Clone, Copy)]
struct Piece {
    white: bool,
    king: bool,
}

/// Rows count from the top, as PDN's numbers do.
#[derive(Clone, Copy)]
pub struct Board {
    cells: [[Option<Piece>; 8]; 8],
    white_moves: bool,
}

fn square(number: i32) -> Square {
    let y = (number - 1) / 4;
    ((number - 1) % 4 * 2 + 1 - y % 2, y)
}

fn number((x, y): Square) -> i32 {
    4 * y + x / 2 + 1
}

/// The squares from here to the edge.
fn ray((x, y): Square, (dx, dy): Square) -> Vec<Square> {
    let squares = (1..8).map(|far| (x + far * dx, y + far * dy));
    squares.filter(|(x, y)| (0..8).contains(x) && (0..8).contains(y)).collect()
}

impl Piece {
    fn faces(self, (_, dy): Square) -> bool {
        self.king || self.white == (dy < 0)
    }
}

impl Board {
    pub fn read(fen: &str) -> Self {
        let mut board = Self { cells: [[None; 8]; 8], white_moves: fen.starts_with('W') };
        for list in fen.split(':').skip(1) {
            for entry in list[1..].split(',').filter(|entry| !entry.is_empty()) {
                let piece = Piece { white: list.starts_with('W'), king: entry.starts_with('K') };
                board.set(square(entry.trim_start_matches('K').parse().unwrap()), Some(piece));
            }
        }
        board
    }

    fn fen(&self) -> String {
        let list = |white| {
            let entries = (1..=32).filter_map(|number| {
                let piece = self.at(square(number)).filter(|piece| piece.white == white)?;
                Some(format!("{}{number}", if piece.king { "K" } else { "" }))
            });
            entries.collect::<Vec<_>>().join(",")
        };
        format!("{}:W{}:B{}", if self.white_moves { "W" } else { "B" }, list(true), list(false))
    }

    fn at(&self, (x, y): Square) -> Option<Piece> {
        self.cells[y as usize][x as usize]
    }

    fn set(&mut self, (x, y): Square, piece: Option<Piece>) {
        self.cells[y as usize][x as usize] = piece;
    }

    fn is_enemy(&self, square: Square) -> bool {
        self.at(square).is_some_and(|piece| piece.white != self.white_moves)
    }

    fn own(&self) -> Vec<(Square, Piece)> {
        let pieces = (1..=32).map(square).filter_map(|square| Some((square, self.at(square)?)));
        pieces.filter(|(_, piece)| piece.white == self.white_moves).collect()
    }

    fn moved(mut self, piece: Piece, from: Square, to: Square, prey: Option<Square>) -> Self {
        let king = piece.king || to.1 == if piece.white { 0 } else { 7 };
        self.set(from, None);
        self.set(prey.unwrap_or(from), None);
        self.set(to, Some(Piece { king, ..piece }));
        self
    }

    fn chains(self, piece: Piece, from: Square, text: &str) -> Vec<(String, Self)> {
        let mut found = Vec::new();
        for way in DIAGONALS.into_iter().filter(|&way| piece.faces(way)) {
            if let [prey, to, ..] = ray(from, way)[..]
                && self.is_enemy(prey)
                && self.at(to).is_none()
            {
                let next = self.moved(piece, from, to, Some(prey));
                let text = format!("{text}x{}", number(to));
                let longer = next.chains(piece, to, &text);
                found.extend(if longer.is_empty() { vec![(text, next)] } else { longer });
            }
        }
        found
    }

    /// The moves along one diagonal: steps and, under the house rules, captures and flights.
    fn slides(self, rules: Rules) -> Vec<(String, Self)> {
        let mut found = Vec::new();
        for ((from, piece), way) in
            self.own().into_iter().flat_map(|own| DIAGONALS.map(|way| (own, way)))
        {
            let ray = ray(from, way);
            for (far, &to) in ray.iter().enumerate().filter(|(_, to)| self.at(**to).is_none()) {
                let prey: Vec<_> =
                    ray[..far].iter().copied().filter(|&over| self.is_enemy(over)).collect();
                let step = far == 0 && piece.faces(way);
                let house = if piece.king { prey.len() <= 1 } else { far == 1 && prey.len() == 1 };
                if step || rules == Rules::House && house {
                    let sign = if prey.is_empty() { '-' } else { 'x' };
                    let text = format!("{}{sign}{}", number(from), number(to));
                    found.push((text, self.moved(piece, from, to, prey.first().copied())));
                }
            }
        }
        found
    }

    /// Each legal move's text and the FEN after it, sorted.
    pub fn moves(self, rules: Rules) -> Vec<(String, String)> {
        let own = self.own().into_iter().filter(|_| rules == Rules::English);
        let chains: Vec<_> = own
            .flat_map(|(from, piece)| self.chains(piece, from, &number(from).to_string()))
            .collect();
        let plies = if chains.is_empty() { self.slides(rules) } else { chains };
        let mut moves = Vec::new();
        for (text, mut next) in plies {
            let enemies_left = (1..=32).any(|number| next.is_enemy(square(number)));
            let again = rules == Rules::House
                && text.contains('x')
                && enemies_left
                && !next.slides(rules).is_empty();
            next.white_moves ^= !again;
            moves.push((text, next.fen()));
        }
        moves.sort();
        moves
    }
}
