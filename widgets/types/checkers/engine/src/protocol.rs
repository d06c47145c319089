//! The engine as one function from a line of words to JSON, for JavaScript.
//!
//! | Request | Answer |
//! |---|---|
//! | `state RULES FEN MOVE…` | the position after those moves, its outcome and its legal moves |
//! | `think LEVEL MILLISECONDS SEED RULES FEN MOVE…` | `{line, score, end, depth, nodes}` |
//! | `perft DEPTH RULES FEN MOVE…` | the count |
//!
//! A request that cannot be answered gets `{error}`.

use std::str::Split;

use crate::board::{bits, number};
use crate::{Effort, Game, Move, Outcome, Position, Rules, Side, plies_to_end, think};

const MAX_PERFT_DEPTH: u32 = 64;

/// Answers a request. `now` is a clock in milliseconds.
pub fn answer(request: &str, now: &dyn Fn() -> f64) -> String {
    let answer = dispatch(&mut request.split(' '), now);
    answer.unwrap_or_else(|error| format!(r#"{{"error":"{error}"}}"#))
}

fn dispatch(words: &mut Split<char>, now: &dyn Fn() -> f64) -> Result<String, &'static str> {
    match words.next() {
        Some("state") => Ok(state(&game(words)?)),
        Some("perft") => {
            let depth = count(words)?.min(MAX_PERFT_DEPTH);
            let game = game(words)?;
            Ok(game.rules.perft(game.position(), depth).to_string())
        }
        Some("think") => {
            let (level, time, seed) = (count(words)?, count(words)?, count(words)?);
            let deadline = now() + f64::from(time);
            let effort = Effort::level(level, seed.into());
            let thought =
                think(&game(words)?, effort, &|| now() >= deadline).ok_or("the game is over")?;
            Ok(format!(
                r#"{{"line":[{}],"score":{},"end":{},"depth":{},"nodes":{}}}"#,
                list(thought.line.iter().map(|mv| format!(r#""{mv}""#))),
                thought.score,
                plies_to_end(thought.score).map_or("null".into(), |plies| plies.to_string()),
                thought.depth,
                thought.nodes
            ))
        }
        _ => Err("unknown request"),
    }
}

fn count(words: &mut Split<char>) -> Result<u32, &'static str> {
    words.next().and_then(|word| word.parse().ok()).ok_or("a number is missing")
}

fn game(words: &mut Split<char>) -> Result<Game, &'static str> {
    let rules = words.next().and_then(Rules::named).ok_or("unknown rules")?;
    let position = words.next().unwrap_or_default().parse::<Position>();
    let mut game = Game::new(rules, position.map_err(|error| error.message())?);
    for word in words {
        game.play(game.find(word).ok_or("illegal move")?);
    }
    Ok(game)
}

/// `{fen, turn, black, white, kings, outcome, moves}`. Each move is `{text, path, captured}`.
fn state(game: &Game) -> String {
    let position = game.position();
    let outcome = match game.outcome() {
        None => "",
        Some(Outcome::Won(side)) => side.name(),
        Some(Outcome::Repetition) => "repetition",
        Some(Outcome::FortyMoves) => "forty",
    };
    format!(
        r#"{{"fen":"{position}","turn":"{}","black":{},"white":{},"kings":{},"outcome":"{outcome}","moves":[{}]}}"#,
        position.turn().name(),
        position.pieces(Side::Black),
        position.pieces(Side::White),
        position.kings(),
        list(game.moves().into_iter().map(described))
    )
}

fn described(mv: Move) -> String {
    let square = |bit| number(bit).to_string();
    let path = list(mv.path().into_iter().map(square));
    let captured = list(bits(mv.captured()).map(square));
    format!(r#"{{"text":"{mv}","path":[{path}],"captured":[{captured}]}}"#)
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.fold(String::new(), |list, item| if list.is_empty() { item } else { list + "," + &item })
}
