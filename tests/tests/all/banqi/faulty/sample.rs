//! Seeded requests on small boards, where endings and limits are near.

use banqi_faulty::{Fault, Faults};
use serde_json::{Value, json};

use super::right;

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Each fault with a chance of one in `odds`.
    pub fn faults(&mut self, odds: usize) -> Faults {
        Fault::ALL.iter().copied().filter(|_| self.below(odds) == 0).collect()
    }

    fn piece(&mut self) -> char {
        self.pick(b"KGMRNCCPPkgmrnccpp").into()
    }

    fn bfen(&mut self, all_tiles: bool) -> String {
        let (width, height) =
            self.pick(&[(2, 1), (4, 1), (8, 1), (1, 5), (2, 2), (3, 2), (4, 2), (3, 3), (8, 4)]);
        let spread = (width * height / 4).max(2) + self.below(2);
        let (mut ranks, mut pool, mut has_piece) = (Vec::new(), String::new(), false);
        for _ in 0..height {
            let mut rank = String::new();
            for _ in 0..width {
                if !all_tiles && self.below(spread) > 0 && self.below(8) > 0 {
                    rank.push('1');
                } else if all_tiles || self.below(5) == 0 {
                    rank.push('X');
                    pool.push(self.piece());
                } else {
                    rank.push(self.piece());
                    has_piece = true;
                }
            }
            ranks
                .push((2..=8).rev().fold(rank, |rank, run| rank.replace(&"1".repeat(run), &run.to_string())));
        }
        let is_undecided = all_tiles || !has_piece && !pool.is_empty() && self.below(2) == 0;
        let side = if is_undecided { "-" } else { self.pick(&["r", "b"]) };
        let pool = if pool.is_empty() { "-" } else { &pool };
        let clock = self.pick(&[0, 0, 0, 0, 3, 7, 48, 49, 57, 58, 59, 60, 179, 255, 9999]);
        let ply = self.pick(&[0, 1, 60, 61, 200, 201, 255, 510, 511, 512, 9999]);
        format!("{} {side} {pool} {clock} {ply}", ranks.join("/"))
    }

    fn rules(&mut self) -> Value {
        if self.below(4) > 0 {
            return self.pick(&["standard", "olympiad", "ntu", "openspiel"]).into();
        }
        json!({
            "draw_plies": self.pick(&[0, 4, 10]),
            "max_plies": self.pick(&[0, 0, 64]),
            "flip_resets_clock": self.below(2) == 0,
            "elimination": self.below(2) == 0,
            "clock_first": self.below(2) == 0,
            "repetition": self.pick(&["none", "position", "cycle"]),
        })
    }

    /// Legal actions that often take a move back, so that positions repeat.
    fn played(&mut self, bfen: &str, rules: &Value) -> String {
        let mut words: Vec<String> = Vec::new();
        for _ in 0..self.pick(&[0, 0, 0, 1, 2, 5, 14]) {
            let ask =
                |op| right(&json!({ "op": op, "bfen": bfen, "played": words.join(" "), "rules": rules }));
            let listed = ask("actions");
            let Some(actions) = listed["actions"].as_array().filter(|actions| !actions.is_empty()) else {
                break;
            };
            let back = words.iter().rev().nth(1).map(|word| json!(format!("{}{}", &word[2..], &word[..2])));
            let action = back.filter(|back| actions.contains(back) && self.below(8) > 0);
            let action = action.unwrap_or_else(|| self.pick(actions));
            let (from, to) = action.as_str().unwrap().split_at(2);
            let word = if from == to {
                let now = ask("play");
                let pool = now["bfen"].as_str().unwrap().split(' ').nth(2).unwrap();
                format!("{from}={}", char::from(self.pick(pool.as_bytes())))
            } else {
                format!("{from}{to}")
            };
            words.push(word);
        }
        words.join(" ")
    }

    pub fn request(&mut self) -> Value {
        let op = self.pick(&[
            "parse",
            "actions",
            "actions",
            "play",
            "outcome",
            "perft",
            "value",
            "scores",
            "test_position",
            "pack_state",
        ]);
        let bfen = self.bfen(op == "test_position");
        let mut request = json!({ "op": op, "bfen": bfen });
        if matches!(op, "actions" | "play" | "outcome" | "value" | "scores") {
            request["rules"] = self.rules();
            request["played"] = self.played(&bfen, &request["rules"]).into();
        }
        if matches!(op, "perft" | "value" | "scores") {
            request["depth"] = (self.below(3) + usize::from(op != "value")).into();
        }
        match op {
            "value" | "scores" => request["evaluation"] = self.pick(&["static", "dynamic"]).into(),
            "test_position" => {
                request["seed"] = (self.below(1 << 30) << self.below(8)).into();
                request["revealed"] = self.below(5).into();
            }
            "pack_state" => request["pieces"] = json!([4, 4, 4, 4, 4, 5, 6]),
            _ => {}
        }
        request
    }
}

/// Every example, each also with its colours exchanged, games that go on repeating, and `count` seeded requests.
pub fn requests(count: usize) -> Vec<Value> {
    let mut random = Random(1);
    let examples = Fault::ALL.iter().flat_map(|fault| {
        [super::example(fault.to_owned()), with_colours_exchanged(super::example(fault.to_owned()))]
    });
    let repeating = (1..=4).flat_map(|times| {
        let played = vec!["a2b2 c1b1 b2a2 b1c1"; times].join(" ");
        let request =
            |rules| json!({ "op": "outcome", "bfen": "G2/2g r -", "played": played, "rules": rules });
        ["standard", "olympiad", "ntu"].map(request)
    });
    examples.chain(repeating).chain((0..count).map(|_| random.request())).collect()
}

fn with_colours_exchanged(mut request: Value) -> Value {
    let other = |letter: char| match letter {
        'X' => 'X',
        'A'..='Z' => letter.to_ascii_lowercase(),
        _ => letter.to_ascii_uppercase(),
    };
    let fields = request["bfen"].as_str().unwrap().split(' ').enumerate().map(|field| match field {
        (1, "r") => "b".to_owned(),
        (1, "b") => "r".to_owned(),
        (1, side) => side.to_owned(),
        (_, text) => text.chars().map(other).collect(),
    });
    request["bfen"] = fields.collect::<Vec<_>>().join(" ").into();
    if let Some(played) = request["played"].as_str() {
        let words = played.split(' ').map(|word| match word.split_once('=') {
            Some((square, piece)) => format!("{square}={}", piece.chars().map(other).collect::<String>()),
            None => word.to_owned(),
        });
        request["played"] = words.collect::<Vec<_>>().join(" ").into();
    }
    request
}
