//! How well the computer plays. Searches are limited by depth, so that every run is the same.

use std::cell::Cell;

use kreide_checkers::{Effort, Game, Move, Outcome, Position, Rules, Side, plies_to_end, think};

use crate::support::{BOTH_RULES, Dice, game, random_game};

fn best(game: &Game, effort: Effort) -> Move {
    think(game, effort, &|| false).unwrap().line[0]
}

fn finish(mut game: Game, mut choose: impl FnMut(&Game) -> Move) -> Option<Outcome> {
    while game.outcome().is_none() {
        game.play(choose(&game));
    }
    game.outcome()
}

/// Of 20 games with alternating colours, how many `player` wins and loses against a level.
fn against(rules: Rules, level: u32, mut player: impl FnMut(&Game, u64) -> Move) -> (usize, usize) {
    let (mut wins, mut losses) = (0, 0);
    for (seed, side) in (0..).zip([Side::Black, Side::White].repeat(10)) {
        let outcome = finish(Game::new(rules, Position::START), |game| {
            if game.position().turn() == side {
                player(game, seed + 100)
            } else {
                best(game, Effort::level(level, seed))
            }
        });
        wins += usize::from(outcome == Some(Outcome::Won(side)));
        losses += usize::from(outcome == Some(Outcome::Won(side.other())));
    }
    (wins, losses)
}

#[test]
fn gives_a_man_to_take_two_and_sees_the_win() {
    let thought =
        think(&game(Rules::English, "W:W19,20,24,28:B11,12"), Effort::depth(8), &|| false).unwrap();
    assert_eq!(thought.line[0].to_string(), "19-16");
    assert_eq!(plies_to_end(thought.score), Some(3));
}

#[test]
fn finishes_won_endings_within_the_draw_rules() {
    for (rules, fen) in [
        (Rules::English, "W:WK29,K30:BK1"),
        (Rules::English, "W:W29,30:BK5"),
        (Rules::English, "W:WK29,K30,K31:BK1,K5"),
        (Rules::English, "W:WK4,K22,K29:BK1,K32"),
        (Rules::English, "W:WK29,K30,31,32:BK5,K6"),
        (Rules::House, "W:WK29,K30,31:B9,10"),
    ] {
        let outcome = finish(game(rules, fen), |game| {
            best(game, Effort::depth(if game.position().turn() == Side::White { 14 } else { 8 }))
        });
        assert_eq!(outcome, Some(Outcome::Won(Side::White)), "{rules:?} {fen}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for rules in BOTH_RULES {
        for level in [1, 2] {
            let (wins, losses) =
                against(rules, level, |game, seed| best(game, Effort::level(level + 1, seed)));
            assert!(wins >= 12 && losses <= 2, "{rules:?} {level}: {wins} to {losses}");
        }
    }
}

/// This beginner takes what is there, sees whether a move can be answered by a capture, and no more.
#[test]
fn a_beginner_beats_the_first_level() {
    let mut dice = Dice(4);
    for rules in BOTH_RULES {
        let (wins, losses) = against(rules, 1, |game, _| {
            let worth = |mv: Move| {
                let next = rules.play(game.position(), mv);
                let exposed = next.turn() != game.position().turn()
                    && rules.moves(next).iter().any(|reply| reply.captured() != 0);
                (mv.captured().count_ones(), !exposed)
            };
            let mut moves = game.moves();
            let top = moves.iter().map(|&mv| worth(mv)).max();
            moves.retain(|&mv| Some(worth(mv)) == top);
            dice.pick(&moves)
        });
        assert!(wins > losses, "{rules:?}: {wins} to {losses}");
    }
}

#[test]
fn a_weak_level_reports_the_true_score_of_its_move() {
    for (level, seed) in (1..=3).flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let score = |game: Game| think(&game, Effort::level(level, seed), &|| false).unwrap().score;
        let even = score(Game::new(Rules::English, Position::START));
        assert!(even.abs() < 30, "level {level}: {even}");
        let two_men_down = score(game(Rules::English, "B:W25-32:B1-6"));
        assert!((-330..-180).contains(&two_men_down), "level {level}: {two_men_down}");
    }
}

#[test]
fn the_expected_line_is_legal() {
    for rules in BOTH_RULES {
        for position in random_game(rules, &mut Dice(5)) {
            let mut game = Game::new(rules, position);
            let thought = think(&game, Effort::depth(5), &|| false);
            assert_eq!(thought.is_none(), game.outcome().is_some());
            for mv in thought.into_iter().flat_map(|thought| thought.line) {
                assert!(game.moves().contains(&mv), "{mv} after {position}");
                game.play(mv);
            }
        }
    }
}

#[test]
fn stops_at_once_when_told_even_among_many_flying_kings() {
    let game = game(Rules::House, "W:WK1-4,K9-12,K17-20:BK5-7,K13-15,K21-23,K25-27");
    let checks = Cell::new(0);
    let thought =
        think(&game, Effort::level(4, 0), &|| checks.replace(checks.get() + 1) >= 9).unwrap();
    assert!(thought.nodes < 11 * 1024, "{thought:?}");
    assert!(game.moves().contains(&thought.line[0]));
}
