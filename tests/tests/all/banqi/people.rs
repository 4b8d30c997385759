//! What people write, and what they are told.

use banqi_optimized::{Action, Game, PieceSet, Position, Rules, Size};
use banqi_words::legality::{ruling, why_illegal};
use banqi_words::reading::{actions, position, rules};

#[test]
fn a_position_is_read_in_every_spelling() {
    let clean: Position = "K2X/X1pc r Gn 3 7".parse().unwrap();
    for text in [
        "K..?/?.pc red nG 3 7",
        " \"K--X/X-pc R Gn 03 7\"\r\n",
        "帥2X/X1卒包 r 仕馬 3 7",
        "帅2?/x1卒砲 r 马仕 3 7",
    ] {
        assert_eq!(position(text, None), Ok(clean), "{text}");
    }
    let state = format!("{:?}", clean.to_state(PieceSet::STANDARD).unwrap());
    assert_eq!(position(&state, Size::new(4, 2).ok()), Ok(clean));
    assert!(position(&state, None).unwrap_err().0.contains("--size"));
    let seeded = "npMXXXXX/PrXPmXXR/PGXrRknX/XpXMXXXX r KGNNCCPPggmccppp 0 16";
    assert_eq!(position("test:42/16", None).unwrap().to_string(), seeded);
}

#[test]
fn other_alphabets_are_named_and_not_guessed() {
    for (text, alphabet, other) in [("GS/h1 r -", "GAERHCS", "KAERNCP"), ("KA/eX r p", "KAERNCP", "GAERHCS")]
    {
        let message = position(text, None).unwrap_err().0;
        assert!(message.contains(alphabet) && !message.contains(other), "{message}");
    }
    assert!(actions("a1=S", Size::STANDARD).unwrap_err().0.contains("GAERHCS"));
}

#[test]
fn actions_are_read_in_every_spelling() {
    let read = |text| {
        let written = actions(text, Size::STANDARD).map_err(|error| error.0)?;
        Ok::<_, String>(written.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    };
    for text in [
        "a1b1 c3=G c1c1",
        "A1-B1, c3(G), c1",
        "a1 b1 c3 G c1 c1",
        r#"["1", "594=仕", "66"]"#,
        "a1xb1 c3c3=G C1",
    ] {
        assert_eq!(read(text).as_deref(), Ok("a1b1 c3=G c1c1"), "{text}");
    }
    assert_eq!(read("g1=g c1(c)").as_deref(), Ok("g1=g c1=c"));
    for (text, cause) in [
        ("c3 a1b1", "must say what it revealed"),
        ("c3 d3=G", "must say what it revealed"),
        ("a1b1=G", "something after it"),
        ("a1b1c1", "something after it"),
        ("1024", "at most 1023"),
        ("a9", "not an action"),
        ("=", "not an action"),
        ("G", "does not begin with a square"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text));
    }
}

#[test]
fn each_illegal_action_has_its_reason() {
    let board = "CXPk/1Kp1/NgC1/X2r r Rn";
    for (text, reason) in [
        ("a4d4", "a cannon captures over exactly one piece, and there are two"),
        ("c2b2", "a cannon captures over exactly one piece, and there is none"),
        ("c2c4", "c4 has the mover's own pawn"),
        ("a4b4", "b4 is a tile, which is never captured"),
        ("b3c3", "a king cannot capture a pawn"),
        ("a2b2", "the guard on b2 outranks the horse"),
        ("b3d3", "the king goes one square, and d3 is 2 away"),
        ("c2d3", "pieces move along a rank or a file, and c2 is on neither with d3"),
        ("d1d2", "d1 has a black chariot, and red is to move"),
        ("a1b1", "a1 is a tile, which can only be flipped"),
        ("b1c1", "there is no piece on b1"),
        ("b3", "the red king on b3 is already face up"),
        ("a1=K", "the pool has no red king"),
        ("c4e4", "e4 is off the board, which is 4 wide and 4 high"),
    ] {
        let game = Game::new(board.parse().unwrap(), Rules::STANDARD);
        let written = actions(text, game.position().size()).unwrap()[0];
        assert_eq!(why_illegal(&game, written).unwrap().reason, reason);
    }
}

#[test]
fn only_illegal_actions_have_a_reason() {
    for seed in 0..50 {
        let game = Game::new(Position::start().test_position(seed, 26).unwrap(), Rules::STANDARD);
        let all = (0..1024).filter_map(|number| Action::from_number(number, Size::STANDARD));
        assert!(all.filter(|action| why_illegal(&game, (*action).into()).is_none()).eq(game.actions()));
    }
}

#[test]
fn a_ruling_says_why_the_game_ended() {
    let start: Position = "K2/2g r - 0 0".parse().unwrap();
    let shuffles = actions(&"a2a1 c1c2 a1a2 c2c1 ".repeat(3), start.size()).unwrap();
    let ruled = |name| ruling(&mut Game::new(start, rules(name).unwrap().into()), &shuffles);
    assert_eq!(ruled("Olympiad").number, Some(9));
    assert_eq!(ruled("olympiad").ending.unwrap(), "a draw: the position stands for the third time");
    assert_eq!((ruled("ntu").legal, ruled("ntu").outcome.as_str()), (true, "draw"));
    assert_eq!(ruled("standard").ending, None);
}
