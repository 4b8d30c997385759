//! The optimized engine against the reference, and the third with no fault against both, on generated games.

use banqi_faulty::Faults;
use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::LETTERS;
use banqi_protocol::{Answer, Op, Request, compare};
use dicechess_tests::banqi::agree;
use dicechess_tests::banqi::choices::unopened;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::banqi::strategies::{game, search};
use crate::common::seeded;

fn all_three(request: &Request) -> Answer {
    let (answer, third) = (agree::on(request), banqi_faulty::answer(&request.to_json(), Faults::empty()).0);
    assert!(compare(&answer, &third, true).is_empty(), "the third gives {third} for {}", request.to_json());
    answer
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn games_agree(game in game(12)) {
        for op in [Op::Actions, Op::Play, Op::Outcome] {
            all_three(&game.asking(op).request());
        }
    }

    #[test]
    fn searches_and_counts_agree(search in search(1000)) {
        for op in [Op::Value, Op::Scores, Op::Perft] {
            all_three(&search.asking(op).within(1000).request());
        }
    }

    #[test]
    fn a_word_is_played_by_all_or_refused_by_all(game in game(2), from: Index, to: Index, letter in select(LETTERS)) {
        let [from, to] = [from, to].map(|square| game.setup.name(square.index(game.setup.cells.len())));
        for word in [format!("{from}{to}"), format!("{from}={}", char::from(letter))] {
            all_three(&game.then(word).asking(Op::Play).request());
        }
    }

    #[test]
    fn a_bfen_is_written_as_it_was_read(game in game(0)) {
        let bfen = game.setup.to_string();
        prop_assert_eq!(all_three(&Request::parse(&bfen)).bfen, Some(bfen));
    }

    #[test]
    fn a_damaged_bfen_is_read_alike(
        game in game(0),
        place: Index,
        removed in 0..=1_usize,
        inserted in select(&["", "0", "1", "8", "9", "X", "x", "K", "p", "/", " ", "\t", "-", "+", "r", "é"][..]),
    ) {
        let mut bfen = game.setup.to_string();
        let place = place.index(bfen.len());
        bfen.replace_range(place..place + removed, inserted);
        agree::on(&Request::parse(bfen));
    }

    #[test]
    fn test_positions_agree(game in game(0), seed in 0..1_u64 << 53, revealed: Index) {
        let setup = unopened(&game.setup);
        let revealed = revealed.index(setup.pool.len() + 1) as u64;
        let question = Question { op: Op::TestPosition, seed, revealed, ..game };
        all_three(&question.request());
        let answer = all_three(&Question { setup, ..question }.request());
        prop_assert!(answer.bfen.is_some());
    }

    #[test]
    fn seeded_flips_agree(game in game(0), seed: u64) {
        let bfen = game.setup.to_string();
        let slow: banqi_reference::Position = bfen.parse().unwrap();
        let fast: banqi_optimized::Position = bfen.parse().unwrap();
        for flip in fast.actions().filter(|action| action.is_flip()) {
            let (_, recorded) = fast.play_seeded(flip, &banqi_optimized::Rules::STANDARD, seed).unwrap();
            let due = slow.seeded_flip(seed, fast.size().number(flip.from()).unwrap().into());
            prop_assert_eq!(recorded.revealed().map(|piece| piece.letter()), due.map(|piece| piece.letter()));
        }
    }

    #[test]
    fn state_arrays_agree(game in game(0), spare in 0..7_usize) {
        let count = |letter: u8| game.setup.alive().filter(|own| *own == letter).count() as u8;
        let mut set = b"KGMRNCP".map(|letter| count(letter).max(count(letter.to_ascii_lowercase())));
        set[spare] += 1;
        for pieces in [None, Some(set)] {
            agree::on(&Request::pack_state(game.setup.to_string(), pieces));
        }
    }
}
