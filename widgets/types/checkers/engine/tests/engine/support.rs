//! Seeded choices and random games.

use kreide_checkers::{Game, Position, Rules};

pub const BOTH_RULES: [Rules; 2] = [Rules::English, Rules::House];

/// A linear congruential generator, so that the crate needs no dependency even to be tested.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

pub fn game(rules: Rules, fen: &str) -> Game {
    Game::new(rules, fen.parse().unwrap())
}

/// Every position of a game of random moves, the last one included.
pub fn random_game(rules: Rules, dice: &mut Dice) -> Vec<Position> {
    let mut game = Game::new(rules, Position::START);
    let mut positions = vec![game.position()];
    while game.outcome().is_none() {
        game.play(dice.pick(&game.moves()));
        positions.push(game.position());
    }
    positions
}
