//! Counts the legal sequences of moves from a position: `perft english|house FEN DEPTH`.

use std::process::ExitCode;

use kreide_checkers::{Position, Rules};

const USAGE: &str = "usage: perft english|house FEN DEPTH";

fn count(arguments: &[String]) -> Result<u64, String> {
    let [rules, fen, depth] = arguments else {
        return Err(USAGE.into());
    };
    let rules = Rules::named(rules).ok_or(USAGE)?;
    let position = fen.parse::<Position>().map_err(|error| {
        format!("{error}: `{}`\nhelp: {}", &fen[error.range.clone()], error.hint())
    })?;
    let depth: u8 = depth.parse().map_err(|_| USAGE)?;
    Ok(rules.perft(position, depth.into()))
}

fn main() -> ExitCode {
    match count(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(leaves) => {
            println!("{leaves}");
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}
