//! A checkers engine on rotating 32-bit bitboards, for English draughts and a lab's house rules.
//!
//! ```
//! use kreide_checkers::{Effort, Game, Position, Rules, think};
//!
//! let mut game = Game::new(Rules::English, Position::START);
//! game.play(game.find("11-15").unwrap());
//! let thought = think(&game, Effort::depth(6), &|| false).unwrap();
//! assert!(game.moves().contains(&thought.line[0]));
//! ```

pub mod board;
mod english;
mod evaluation;
mod fen;
mod game;
mod house;
mod moves;
mod order;
mod position;
pub mod protocol;
mod rules;
mod search;
mod table;
mod think;
mod tree;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use fen::{FenError, FenFault};
pub use game::{Game, Outcome};
pub use moves::Move;
pub use position::{Position, Side};
pub use rules::Rules;
pub use search::plies_to_end;
pub use think::{Effort, Thought, think};
pub use tree::{Node, Tree, tree};
