//! The readers: FEN, and the requests that the page sends.

use kreide_checkers::protocol::answer;
use kreide_checkers::{FenFault, Position, Rules, Side};

use crate::support::{BOTH_RULES, Dice, random_game};

#[test]
fn reads_fens_as_people_write_them() {
    assert_eq!(Position::START.pieces(Side::White), 0x041C_71C3);
    for fen in ["B:W21-32:B1-12", " b : b1-4, 5 - 12 : w32,21-31. \n"] {
        assert_eq!(fen.parse(), Ok(Position::START), "{fen}");
    }
    assert_eq!("W:Wk1-3,9:B".parse::<Position>().unwrap().to_string(), "W:WK1,K2,K3,9:B");
}

#[test]
fn an_error_points_at_its_cause() {
    for (fen, fault, range) in [
        ("", FenFault::Turn, 0..0),
        ("W21:B1", FenFault::Turn, 0..3),
        ("B:X21:B1", FenFault::Colour, 2..5),
        ("B:W21:W22", FenFault::RepeatedColour, 6..9),
        ("B:W21", FenFault::MissingColour, 0..5),
        ("B:W21, 33:B1", FenFault::Square, 7..9),
        ("B:W21,K0:B1", FenFault::Square, 7..8),
        ("B:W21,,22:B1", FenFault::Square, 6..6),
        ("B:W21-99:B1", FenFault::Square, 6..8),
        ("B:Wä:B1", FenFault::Square, 3..5),
        ("B:W32-21:B1", FenFault::BackwardRange, 3..8),
        ("B:W21:BK21", FenFault::Occupied, 7..10),
        ("B:W21,3:B1", FenFault::Uncrowned, 6..7),
        ("B:W21-32,20:B1", FenFault::TooManyPieces, 9..11),
    ] {
        let error = fen.parse::<Position>().unwrap_err();
        assert_eq!((error.fault, error.range), (fault, range), "{fen}");
    }
}

#[test]
fn every_position_survives_writing_and_reading() {
    let mut dice = Dice(2);
    for rules in BOTH_RULES.repeat(20) {
        for position in random_game(rules, &mut dice) {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

/// `FEN_CASES` raises the number of cases, for a long run.
#[test]
fn a_damaged_fen_is_a_position_or_an_error_inside_the_text() {
    let cases = std::env::var("FEN_CASES").map_or(20_000, |cases| cases.parse().unwrap());
    let scraps = [
        "",
        ":",
        ",",
        "-",
        ".",
        " ",
        "K",
        "W",
        "b",
        "0",
        "1",
        "32",
        "ß",
        "\u{a0}",
        "🂡",
        "99999999999",
    ];
    let mut dice = Dice(3);
    let fens: Vec<_> =
        random_game(Rules::House, &mut dice).iter().map(Position::to_string).collect();
    let mut accepted = 0u64;
    for _ in 0..cases {
        let mut fen = fens[dice.below(fens.len())].clone();
        for _ in 0..=dice.below(3) {
            let start = fen.floor_char_boundary(dice.below(fen.len() + 1));
            let end = fen.ceil_char_boundary(start + dice.below(4));
            fen.replace_range(start..end, dice.pick(&scraps));
        }
        match fen.parse::<Position>() {
            Ok(position) => {
                assert_eq!(position.to_string().parse(), Ok(position), "{fen}");
                assert_eq!(position.pieces(Side::Black) & position.pieces(Side::White), 0, "{fen}");
                accepted += 1;
            }
            Err(error) => assert!(fen.get(error.range).is_some(), "{fen}"),
        }
    }
    assert!(0 < accepted && accepted < cases, "{accepted} of {cases} were accepted");
}

#[test]
fn requests_are_answered_in_json() {
    let ask = |request| answer(request, &|| 0.0);
    assert_eq!(
        ask("state english W:W17,22:B9 17-14"),
        concat!(
            r#"{"fen":"B:W14,22:B9","turn":"black","black":8,"white":269484032,"kings":0,"outcome":"","#,
            r#""moves":[{"text":"9x18x25","path":[9,18,25],"captured":[22,14]}]}"#
        )
    );
    assert_eq!(ask("perft 3 house B:W21-32:B1-12"), "379");
    assert!(
        ask("think 4 9 1 english B:W14,22:B9")
            .starts_with(r#"{"line":["9x18x25"],"score":29999,"end":1,"#)
    );
    for bad in [
        "",
        "state",
        "state english",
        "state english B:W21:B1 1-2",
        "perft x",
        "think 1 1 1 house B:W21:B",
    ] {
        assert!(ask(bad).starts_with(r#"{"error":""#), "{bad}");
    }
}
