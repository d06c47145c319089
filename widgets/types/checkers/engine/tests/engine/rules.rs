//! Geometry, legal moves, notation and the end of a game.

use kreide_checkers::board::{self, Direction};
use kreide_checkers::{Game, Outcome, Position, Rules, Side};

use crate::array::Board;
use crate::support::{BOTH_RULES, Dice, game, random_game};

/// Rules, name, FEN and the counts for depth 1, 2 and so on.
fn perft_table() -> Vec<(Rules, &'static str, Position, &'static str)> {
    let rows = include_str!("../data/perft.tsv").lines().filter(|line| !line.starts_with('#'));
    let rows = rows.skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    rows.map(|row| (Rules::named(row[0]).unwrap(), row[1], row[2].parse().unwrap(), row[3]))
        .collect()
}

fn assert_agrees_with_array(rules: Rules, position: Position) {
    let after = |mv| rules.play(position, mv).to_string();
    let mut moves: Vec<_> =
        rules.moves(position).into_iter().map(|mv| (mv.to_string(), after(mv))).collect();
    moves.sort();
    assert_eq!(moves, Board::read(&position.to_string()).moves(rules), "{rules:?} {position}");
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split(' ') {
        game.play(game.find(text).unwrap_or_else(|| panic!("{text} in {}", game.position())));
    }
}

#[test]
fn matches_every_count_of_the_perft_table() {
    assert_eq!(perft_table().len(), 9);
    for (rules, name, position, counts) in perft_table() {
        for (depth, count) in (1..).zip(counts.split(',')) {
            assert_eq!(rules.perft(position, depth).to_string(), count, "{rules:?} {name} {depth}");
        }
    }
}

#[test]
fn agrees_with_an_array_generator() {
    let mut dice = Dice(1);
    for rules in BOTH_RULES {
        let games = (0..60).flat_map(|_| random_game(rules, &mut dice));
        for position in games.chain(perft_table().into_iter().map(|row| row.2)) {
            assert_agrees_with_array(rules, position);
        }
    }
}

#[test]
fn masks_and_rotations_follow_the_coordinates() {
    let bit_at = |x: i32, y: i32| {
        ((0..8).contains(&x) && (0..8).contains(&y))
            .then_some((18 + 4 * y - 3 * x).rem_euclid(32) as u32)
    };
    for bit in 0..32 {
        let (x, y) = (board::column(bit) as i32, board::row(bit) as i32);
        assert_eq!(bit_at(x, y), Some(bit));
        for (way, (dx, dy)) in Direction::ALL.into_iter().zip([(1, 1), (-1, 1), (1, -1), (-1, -1)])
        {
            assert_eq!(way.step(1 << bit), bit_at(x + dx, y + dy).map_or(0, |to| 1 << to));
            assert_eq!(way.jump_mask() >> bit & 1 == 1, bit_at(x + 2 * dx, y + 2 * dy).is_some());
        }
    }
}

#[test]
fn a_short_capture_is_read_only_if_it_is_unique() {
    let double = game(Rules::English, "B:W14,22:B9");
    assert_eq!(double.find("9x25").unwrap().to_string(), "9x18x25");
    assert_eq!(double.find("9-25"), None);
    let ring = game(Rules::English, "B:W14,15,22,23:BK10");
    assert_eq!(ring.find("10x10"), None);
    assert_eq!(ring.find("10x17x26x19x10").unwrap().captured().count_ones(), 4);
}

#[test]
fn a_side_without_a_move_loses() {
    assert_eq!(game(Rules::English, "B:W32:B28").outcome(), Some(Outcome::Won(Side::White)));
    let mut last = game(Rules::House, "W:WK29:BK18");
    play(&mut last, "29x4");
    assert_eq!(last.outcome(), Some(Outcome::Won(Side::White)));
}

#[test]
fn the_third_repetition_is_a_draw() {
    for rules in BOTH_RULES {
        let mut game = game(rules, "B:WK32:BK1");
        play(&mut game, "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
        assert_eq!(game.outcome(), None);
        play(&mut game, "28-32");
        assert_eq!((game.outcome(), game.moves()), (Some(Outcome::Repetition), vec![]));
    }
}

#[test]
fn forty_quiet_moves_each_are_a_draw_and_count_from_a_mans_move() {
    let mut game = game(Rules::House, "B:WK31,K32:BK1,K2,4");
    play(&mut game, "1-5 32-28 4-8");
    let (mut dice, mut seen) = (Dice(1), Vec::new());
    while game.outcome().is_none() {
        let at = game.position();
        let mut quiet = game.moves();
        quiet.retain(|&mv| {
            mv.captured() == 0
                && at.kings() >> mv.from() & 1 == 1
                && !seen.contains(&Rules::House.play(at, mv))
        });
        seen.push(at);
        game.play(dice.pick(&quiet));
    }
    assert_eq!((game.outcome(), seen.len()), (Some(Outcome::FortyMoves), 80));
}
