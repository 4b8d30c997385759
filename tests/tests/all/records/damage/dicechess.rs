use dicechess_game::records::tree::Tree;
use dicechess_optimized::{Color, Dice, PieceKind, Position};
use oracle_records::audit::Status;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{expect, seeds};
use crate::records::audits;

/// All that a record can say of a game that is played to a king capture.
#[derive(Clone)]
struct Game {
    id: &'static str,
    turns: Vec<Value>,
    result: i32,
    termination: &'static str,
    last: Value,
}

fn play(id: &'static str, random: &mut ChaCha8Rng) -> Game {
    let (mut position, mut turns) = (Position::START, Vec::new());
    loop {
        let dice = Dice::new(&[(); 3].map(|()| *PieceKind::ALL.choose(random).unwrap())).unwrap();
        let rolled = position.with_dice(dice);
        let paths = rolled.turn_paths();
        let mut turn = rolled.begin_turn();
        let moves = paths.choose(random).map_or(Vec::new(), |path| path.moves().to_vec());
        moves.iter().for_each(|one| turn.play(*one).unwrap());
        let (whole, is_white) = (turn.finish().unwrap(), position.side_to_move() == Color::White);
        turns.push(json!({
            "turn": turns.len() + 1,
            "side": if is_white { "w" } else { "b" },
            "fen": position.to_string(),
            "dice": dice.to_string(),
            "legal_moves": (paths.len() < 30).then(|| Tree::of(&rolled).unwrap()),
            "moves": Vec::from_iter(moves.iter().map(ToString::to_string)).join(" "),
            "fen_after": whole.position().to_string(),
        }));
        position = whole.position();
        if whole.captures_king() {
            let result = if is_white { 1 } else { -1 };
            return Game {
                id,
                turns,
                result,
                termination: "king_captured",
                last: position.to_string().into(),
            };
        }
    }
}

/// Another valid position, which differs in one field.
fn changed(position: &Value, random: &mut ChaCha8Rng) -> Value {
    let mut fields: Vec<String> = position.as_str().unwrap().split(' ').map(str::to_owned).collect();
    let field = random.random_range(0..6);
    fields[field] = match (field, fields[field].as_str()) {
        (0, board) => {
            let at = *Vec::from_iter(board.match_indices(char::is_alphabetic).map(|(at, _)| at))
                .choose(random)
                .unwrap();
            format!("{}{}{}", &board[..at], if &board[at..=at] == "n" { 'B' } else { 'n' }, &board[at + 1..])
        }
        (1, side) => if side == "w" { "b" } else { "w" }.to_owned(),
        (2, rights) => if rights == "-" { "K" } else { "-" }.to_owned(),
        // A row may hold a key, which lacks targets, so this adds one.
        (3, targets) => if targets.contains("a3") { "b3" } else { "a3" }.to_owned(),
        (_, counter) => (counter.parse::<u32>().unwrap() + 1).to_string(),
    };
    fields.join(" ").into()
}

/// Makes one thing wrong, and says whether it could.
fn damage(game: &mut Game, what: &str, random: &mut ChaCha8Rng) -> bool {
    let count = game.turns.len();
    // The ends are where a reader has least to go on.
    let at =
        *[0, count - 1, random.random_range(0..count), random.random_range(0..count)].choose(random).unwrap();
    let turn = &mut game.turns[at];
    let moves = turn["moves"].as_str().unwrap().to_owned();
    match what {
        "turn" => turn[what] = json!(at + *[2, 3, 50].choose(random).unwrap()),
        "side" => turn[what] = json!(if turn[what] == "w" { "b" } else { "w" }),
        // The first position is given, and may be any.
        "fen" if at == 0 => return false,
        "fen" | "fen_after" => turn[what] = changed(&turn[what], random),
        "dice" => turn[what] = json!(turn[what].as_str().unwrap()[1..]),
        "legal_moves" => turn[what] = json!({"a1h8": {"a1h8": {}}}),
        "moves" if moves.is_empty() || random.random() => turn[what] = json!(format!("{moves} a1b4")),
        "moves" => turn[what] = json!(moves.rsplit_once(' ').map_or("", |(shorter, _)| shorter)),
        "result" => game.result = *[0, -game.result].choose(random).unwrap(),
        "termination" => game.termination = ["resign", "timeout", "draw"].choose(random).unwrap(),
        _ => game.last = changed(&game.last, random),
    }
    true
}

fn only(object: &Value, keys: &str) -> Value {
    Value::from_iter(keys.split(' ').filter_map(|key| Some((key, object.get(key)?.clone()))))
}

fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

/// The game's records in a layout, with only these of the turns' keys.
fn records(game: &Game, layout: &str, keys: &str) -> Vec<Value> {
    let turns = Vec::from_iter(game.turns.iter().map(|turn| only(turn, keys)));
    let (id, ending) =
        (json!({"game_id": game.id}), json!({"result": game.result, "termination": game.termination}));
    let whole = with(json!({"turns": turns, "final_fen": game.last}), ending.clone());
    let mut events = Vec::new();
    for turn in &turns {
        events.push(("DiceRolled", only(turn, "turn side fen dice legal_moves")));
        events.push(("TurnPlayed", only(turn, "turn moves fen_after")));
    }
    events.push(("GameEnded", with(json!({"final_fen": game.last}), ending.clone())));
    let events = events.into_iter().zip(1..);
    match layout {
        "lines" | "array" | "list" => vec![with(whole, id)],
        "wrapped" => vec![with(json!({"transcript": whole}), id)],
        "snapshot" => vec![
            json!({"Snapshot": with(json!({"history": turns, "state": with(json!({"dfen": game.last}), ending)}), id)}),
        ],
        "versioned events" => events
            .map(|((name, body), v)| json!({name: with(body, json!({"v": v, "gameId": game.id}))}))
            .collect(),
        "typed events" | "mixed events" => {
            events.map(|((name, body), _)| with(body, json!({"type": name, "gameId": game.id}))).collect()
        }
        "nameless events" => [json!({"Snapshot": {}})]
            .into_iter()
            .chain(events.map(|((name, body), _)| json!({name: body})))
            .collect(),
        "nameless table" => turns.into_iter().map(|turn| with(turn, ending.clone())).collect(),
        _ => turns.into_iter().map(|turn| with(with(turn, ending.clone()), id.clone())).collect(),
    }
}

fn file(games: [&Game; 2], layout: &str, keys: &str, random: &mut ChaCha8Rng) -> String {
    let [one, other] = games.map(|game| records(game, layout, keys));
    let mut all = [one.clone(), other.clone()].concat();
    if layout == "mixed events" {
        let mut sources = [vec![0; one.len()], vec![1; other.len()]].concat();
        sources.shuffle(random);
        let mut streams = [one.into_iter(), other.into_iter()];
        all = sources.into_iter().map(|source| streams[source].next().unwrap()).collect();
    } else if !layout.starts_with("nameless") && random.random() {
        all.shuffle(random);
    }
    match layout {
        "array" => format!("{:#}", json!(all)),
        "list" => json!({"data": {"games": all}}).to_string(),
        _ if layout.ends_with("table") => {
            let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            let line =
                |row: &Value| Vec::from_iter(row.as_object().unwrap().values().map(cell)).join("\t") + "\n";
            let header = Vec::from_iter(all[0].as_object().unwrap().keys().cloned()).join("\t");
            format!("{header}\n{}", String::from_iter(all.iter().map(line)))
        }
        _ => all.iter().map(|record| format!("{record}\n")).collect(),
    }
}

#[test]
fn games() {
    const ALL: &str = "turn side fen dice legal_moves moves fen_after";
    let layouts = [
        ("lines", ALL),
        ("lines", "dice moves"),
        ("array", ALL),
        ("list", ALL),
        ("wrapped", ALL),
        ("snapshot", ALL),
        ("versioned events", ALL),
        ("versioned events", "dice moves"),
        ("typed events", ALL),
        ("typed events", "side fen dice moves fen_after"),
        ("mixed events", "dice moves"),
        ("nameless events", ALL),
        ("rows", ALL),
        ("table", ALL),
        ("table", "turn dice moves"),
        ("table", "side fen dice moves fen_after"),
        ("nameless table", "side fen dice moves turn"),
    ];
    for (seed, mut random) in seeds() {
        let (game, other) = (play("one", &mut random), play("other", &mut random));
        for (layout, keys) in layouts {
            let text = file([&game, &other], layout, keys, &mut random);
            expect(&audits(&text), false, &format!("seed {seed}, {layout} with {keys}"), &text);
            let has_last = !(layout == "rows" || layout.ends_with("table"));
            for what in keys.split(' ').chain(["result", "termination"]).chain(has_last.then_some("last")) {
                let mut damaged = game.clone();
                // With no id, the numbers are all that tells the games apart.
                if (layout, what) != ("nameless table", "turn") && damage(&mut damaged, what, &mut random) {
                    let text = file([&damaged, &other], layout, keys, &mut random);
                    expect(
                        &audits(&text),
                        true,
                        &format!("seed {seed}, {layout} with {keys}, wrong {what}"),
                        &text,
                    );
                }
            }
        }
    }
}

/// Each line of these stands alone.
#[test]
fn books_and_trees() {
    for (seed, mut random) in seeds() {
        let game = play("one", &mut random);
        let book: fn(&Value) -> String = |turn| {
            ["fen", "dice", "moves"].map(|key| turn[key].as_str().unwrap()).join("\t").replacen('\t', " ", 1)
        };
        let tree: fn(&Value) -> String = |turn| only(turn, "fen dice legal_moves").to_string();
        for (line, key) in [(book, "moves"), (tree, "legal_moves")] {
            for what in [None, Some("dice"), Some(key)] {
                let mut game = game.clone();
                game.turns.retain(|turn| !turn[key].is_null());
                what.inspect(|what| assert!(damage(&mut game, what, &mut random)));
                game.turns.shuffle(&mut random);
                let found = audits(Vec::from_iter(game.turns.iter().map(line)).join("\n"));
                let faults = found.iter().filter(|audit| audit.status.is_fault()).count();
                let right = found.iter().filter(|audit| audit.status == Status::Ok).count();
                assert_eq!(
                    (faults, right + faults),
                    (what.iter().count(), game.turns.len()),
                    "seed {seed}, {key}, {what:?}"
                );
            }
        }
    }
}
