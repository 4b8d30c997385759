use banqi_optimized::{Action, Color, Game, PieceSet, Recorded, Rules, Size, Variant};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{expect, seeds};
use crate::records::banqi_audits;

#[derive(Clone)]
struct Step {
    asked: String,
    answer: Action,
    played: Recorded,
}

/// All that a record can say of a game that is played to its end.
#[derive(Clone)]
struct Told {
    start: String,
    steps: Vec<Step>,
    /// Those before each pair of actions.
    numbers: Vec<usize>,
    last: String,
    referee: &'static str,
    result: String,
    seat: Option<usize>,
}

fn play(size: Size, random: &mut ChaCha8Rng) -> Told {
    let start = Variant::new(size, PieceSet::STANDARD, Rules::STANDARD).unwrap().start();
    let (mut game, mut steps) = (Game::new(start, Rules::STANDARD), Vec::new());
    while let Some(answer) = game.actions().choose(random) {
        let asked = game.position().side().map_or("unknown".to_owned(), |side| side.to_string());
        steps.push(Step { asked, answer, played: game.play_random(answer, random).unwrap() });
    }
    let winner = game.ending().unwrap().winner();
    Told {
        start: start.to_string(),
        numbers: (1..=steps.len().div_ceil(2)).collect(),
        last: game.position().to_string(),
        referee: if winner.is_some() { "decided" } else { "draw" },
        result: winner.map_or("draw".to_owned(), |winner| winner.to_string()),
        seat: winner.map(|_| 1 - steps.len() % 2),
        steps,
    }
}

fn damage(told: &mut Told, what: &str, random: &mut ChaCha8Rng) {
    let count = told.steps.len();
    let at = *[1, count - 1, random.random_range(1..count)].choose(random).unwrap();
    let diagonal: Recorded = "a1b2".parse().unwrap();
    match what {
        "action" if told.steps[at].answer.is_flip() => {
            told.steps[at] = Step { asked: told.steps[at].asked.clone(), ..told.steps[0].clone() }
        }
        "action" => {
            told.steps[at] = Step { answer: diagonal.action(), played: diagonal, ..told.steps[at].clone() }
        }
        "past the end" => told.steps.push(told.steps[count - 2].clone()),
        "number" => told.numbers[at / 2] += 1,
        "asked" => {
            told.steps[at].asked =
                if told.steps[at].asked == "red" { Color::Black } else { Color::Red }.to_string()
        }
        "answer" => told.steps[at].answer = told.steps[at - 1].answer,
        "last" if random.random() => told.last = told.last.rsplit_once(' ').unwrap().0.to_owned() + " 0",
        "last" => told.last = told.start.clone(),
        "referee" => told.referee = ["resign", "timeout", "repetition"].choose(random).unwrap(),
        "result" => told.result = if told.result == "red" { "black" } else { "red" }.to_owned(),
        _ => told.seat = Some(told.seat.map_or(0, |seat| 1 - seat)),
    }
}

fn written(told: &Told, layout: &str) -> String {
    let actions = Vec::from_iter(told.steps.iter().map(|step| step.played.to_string()));
    let numbers = told.numbers.iter().copied().chain([told.numbers.len() + 1]);
    let pairs = Vec::from_iter(
        numbers.zip(actions.chunks(2)).map(|(number, pair)| format!("{number}. {}", pair.join(" "))),
    );
    match layout {
        "object" => {
            let Told { start, last, referee, result, seat, .. } = told;
            let ending = json!({"final_bfen": last, "referee": referee, "result": result, "winner": seat});
            format!("{}\n", json!({"initial_bfen": start, "actions": pairs, "over": ending}))
        }
        "bare actions" => actions.join(" ") + "\n\n",
        "numbered actions" => pairs.join("\n") + "\n\n",
        "platform" => format!(
            "* a vs b\n* {}\n{}* {}\n",
            "1 2 2 2 2 2 5 ".repeat(2),
            "* X X X X\n".repeat(8),
            pairs.join("\n* ")
        ),
        _ => {
            let commands = told.steps.iter().map(|Step { asked, answer, played }| {
                let (from, to) = (played.action().from(), played.action().to());
                let command = played
                    .revealed()
                    .map_or(format!("10 move {from} {to}"), |piece| format!("11 flip {from} {piece}"));
                format!(
                    "12 genmove {asked}\n10 4 2 7\n=12 {} {}\n[12:00] {command}\n",
                    answer.from(),
                    answer.to()
                )
            });
            format!("7 reset_board\n{}13 game_over {}\n", String::from_iter(commands), told.result)
        }
    }
}

#[test]
fn games() {
    let layouts = [
        ("object", Size::STANDARD, &["number", "last", "referee", "result", "seat"][..]),
        ("bare actions", Size::STANDARD, &[]),
        ("numbered actions", Size::STANDARD, &["number"]),
        ("platform", banqi_optimized::Size::new(4, 8).unwrap(), &["number"]),
        ("log", banqi_optimized::Size::new(4, 8).unwrap(), &["asked", "answer", "result"]),
    ];
    for (seed, mut random) in seeds() {
        for (layout, size, claims) in layouts {
            let (told, other) = (play(size, &mut random), written(&play(size, &mut random), layout));
            for what in [&["nothing", "action", "past the end"], claims].concat() {
                let mut told = told.clone();
                if what != "nothing" {
                    damage(&mut told, what, &mut random);
                }
                let told = written(&told, layout);
                let text = if random.random() { format!("{other}{told}") } else { format!("{told}{other}") };
                expect(
                    &banqi_audits(&text),
                    what != "nothing",
                    &format!("seed {seed}, {layout}, wrong {what}"),
                    &text,
                );
            }
        }
    }
}
