//! The parts of an answer that a probe can look at, in whichever op the port has.

use dicechess_fixture_gen::setup::Setup;
use dicechess_optimized::{Move, Path, Position};
use dicechess_protocol::{Op, Request};
use dicechess_words::legality::ruling;
use oracle_wire::difference::refusal_code;
use oracle_wire::words::{counted, shortened, some_of};
use serde_json::{Value, json};

#[derive(Clone)]
pub enum Part {
    /// Which of these paths begin a turn.
    Begins(Vec<String>),
    /// Whether this path is a whole turn.
    Turn(String),
    /// Whether it is listed more than once.
    Repeats(String),
    /// Whether no turn has more moves.
    AtMost(usize),
    /// Whether there is no turn.
    Passes,
    /// Whether those that are listed of these come in this order.
    Order(Vec<String>),
    /// Of the position after a whole turn, or after a pass.
    Field(String, Field),
    /// Of the position itself, as `parse` gives it.
    Read(Field),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Board,
    Side,
    Rights,
    /// The targets that the mover made.
    NewTargets,
    /// Those that its opponent had made.
    OldTargets,
    Clock,
    FullMove,
    Dice,
    KingCapture,
}

impl Field {
    /// What it means, however it is spelt. `start` is the DFEN before the turn.
    pub fn of(self, dfen: &str, start: &str) -> Option<String> {
        let field = |index| dfen.split(' ').nth(index).filter(|_| dfen.len() < 200);
        let sorted = |mut items: Vec<&[u8]>| {
            items.sort_unstable();
            String::from_utf8_lossy(&items.concat()).into_owned()
        };
        Some(match self {
            Field::Board => field(0)?.to_owned(),
            Field::Side => field(1)?.to_owned(),
            Field::Rights => sorted(field(2)?.trim_matches('-').as_bytes().chunks(1).collect()),
            Field::NewTargets | Field::OldTargets => {
                let is_white_s = (self == Field::NewTargets) == start.contains(" w ");
                sorted(
                    field(3)?
                        .as_bytes()
                        .chunks_exact(2)
                        .filter(|square| (square[1] < b'5') == is_white_s)
                        .collect(),
                )
            }
            Field::Clock => field(4)?.to_owned(),
            Field::FullMove => field(5)?.to_owned(),
            Field::Dice => field(6).unwrap_or_default().trim_matches('-').to_ascii_uppercase(),
            Field::KingCapture => return None,
        })
    }

    fn name(self) -> &'static str {
        match self {
            Field::Board => "board",
            Field::Side => "side to move",
            Field::Rights => "castling field",
            Field::NewTargets => "set of the mover's targets",
            Field::OldTargets => "set of the opponent's targets",
            Field::Clock => "half-move clock",
            Field::FullMove => "full-move number",
            Field::Dice => "dice field",
            Field::KingCapture => "`king_capture`",
        }
    }
}

impl Part {
    pub fn paths(&self) -> &[String] {
        match self {
            Part::Begins(paths) | Part::Order(paths) => paths,
            Part::Turn(path) | Part::Repeats(path) | Part::Field(path, _) => std::slice::from_ref(path),
            _ => &[],
        }
    }

    pub fn with_paths(&self, change: impl Fn(&str) -> String) -> Part {
        let all = || self.paths().iter().map(|path| change(path)).collect();
        match self {
            Part::Begins(_) => Part::Begins(all()),
            Part::Order(_) => Part::Order(all()),
            Part::Turn(path) => Part::Turn(change(path)),
            Part::Repeats(path) => Part::Repeats(change(path)),
            Part::Field(path, field) => Part::Field(change(path), *field),
            other => other.clone(),
        }
    }
}

/// The board after the moves, legal or not, and whether they take a king.
pub fn board_after(dfen: &str, path: &str) -> Option<(String, bool)> {
    let (mut setup, mut takes_king) = (Setup::parse(dfen)?, false);
    for one in path.split_whitespace() {
        let parsed: Move = one.parse().ok()?;
        let (from, to) = (parsed.from().index(), parsed.to().index());
        let piece = setup.board[from].take()?;
        takes_king |= setup.board[to].is_some_and(|victim| victim.eq_ignore_ascii_case(&b'k'));
        match piece.to_ascii_uppercase() {
            b'P' if from % 8 != to % 8 && setup.board[to].is_none() => {
                setup.board[from / 8 * 8 + to % 8] = None
            }
            b'K' if from % 56 == 4 && from.abs_diff(to) == 2 => {
                setup.board.swap(if to > from { from + 3 } else { from - 4 }, from.midpoint(to))
            }
            _ => {}
        }
        let promoted = one
            .as_bytes()
            .get(4)
            .map(|letter| if setup.black_to_move { *letter } else { letter.to_ascii_uppercase() });
        setup.board[to] = Some(promoted.unwrap_or(piece));
    }
    Some((setup.to_string().split(' ').next()?.to_owned(), takes_king))
}

pub fn look(request: &Request, part: &Part, answer: &Value) -> Option<Value> {
    let dfen = request.dfen()?;
    let is_refused = match refusal_code(answer) {
        None => false,
        Some(code) if code == "illegal_turn" => true,
        Some(_) => return None,
    };
    match (request, part) {
        (_, Part::Read(field)) => Some(json!(field.of(answer["dfen"].as_str()?, dfen)?)),
        (Request::PlayTurn { .. }, Part::Field(_, field)) => of_state(answer, *field, dfen),
        (Request::PlayTurn { .. }, Part::Begins(paths)) => Some(json!(paths[..usize::from(!is_refused)])),
        (Request::PlayTurn { .. }, _) => Some(json!(!is_refused)),
        (Request::NextMoves { played, .. }, _) => {
            let moves = if is_refused { &[][..] } else { answer["moves"].as_array()? };
            let paths = Vec::from_iter(
                moves
                    .iter()
                    .filter_map(Value::as_str)
                    .map(|next| format!("{played} {next}").trim().to_owned()),
            );
            of_paths(part, &Vec::from_iter(paths.iter().map(String::as_str)))
        }
        (Request::Successors { .. }, _) => of_successors(dfen, part, answer),
        (_, Part::Field(path, field)) => {
            of_state(answer["turns"].as_array()?.iter().find(|turn| turn["path"] == **path)?, *field, dfen)
        }
        _ => {
            let items = answer[if request.op() == Op::TurnPaths { "paths" } else { "turns" }].as_array()?;
            let listed: Vec<&str> =
                items.iter().map(|item| item.get("path").unwrap_or(item).as_str()).collect::<Option<_>>()?;
            let seen = of_paths(part, &listed)?;
            let is_absent = seen == json!(false) || seen == json!([]);
            (!is_absent || !are_false_captures(dfen, &listed)).then_some(seen)
        }
    }
}

/// Whether every turn captures a king that cannot be captured. A port that believes so may have looked no further.
fn are_false_captures(dfen: &str, listed: &[&str]) -> bool {
    !listed.is_empty()
        && listed.iter().all(|path| board_after(dfen, path).is_some_and(|(_, takes_king)| takes_king))
        && dfen.parse::<Position>().is_ok_and(|position| position.king_capture_path().is_none())
}

fn of_state(state: &Value, field: Field, start: &str) -> Option<Value> {
    match field {
        Field::KingCapture => Some(json!(state["king_capture"].as_bool()?.to_string())),
        _ => Some(json!(field.of(state["dfen"].as_str()?, start)?)),
    }
}

fn of_paths(part: &Part, listed: &[&str]) -> Option<Value> {
    let begins = |path: &&String| {
        listed
            .iter()
            .filter_map(|turn| turn.strip_prefix(*path))
            .any(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    Some(match part {
        Part::Begins(paths) => json!(Vec::from_iter(paths.iter().filter(begins))),
        Part::Turn(path) => json!(listed.contains(&path.as_str())),
        Part::Repeats(path) => json!(listed.iter().filter(|turn| *turn == path).count() > 1),
        Part::AtMost(moves) => json!(listed.iter().all(|turn| turn.split(' ').count() <= *moves)),
        Part::Passes => json!(listed.is_empty()),
        Part::Order(legal) => {
            let mut places = Vec::new();
            for place in listed.iter().filter_map(|turn| legal.iter().position(|known| known == turn)) {
                places.extend((!places.contains(&place)).then_some(place));
            }
            json!(
                places
                    .windows(2)
                    .find(|pair| pair[0] > pair[1])
                    .map(|pair| [&legal[pair[0]], &legal[pair[1]]])
            )
        }
        Part::Field(..) | Part::Read(_) => return None,
    })
}

/// A turn is known by the board that it leaves.
fn of_successors(dfen: &str, part: &Part, answer: &Value) -> Option<Value> {
    let is_won = answer["king_capture"].as_bool()?;
    let positions =
        Vec::from_iter(answer["positions"].as_array().into_iter().flatten().filter_map(Value::as_str));
    let after = |path: &str| {
        let (board, _) = board_after(dfen, path)?;
        positions.iter().find(|position| position.split(' ').next() == Some(&board))
    };
    let is_turn = |path: &str| match board_after(dfen, path) {
        Some((_, true)) => Some(is_won),
        _ => (!is_won).then(|| after(path).is_some()),
    };
    Some(match part {
        Part::Begins(paths) if is_won && paths.iter().all(|path| is_turn(path).is_none()) => return None,
        Part::Begins(paths) => json!(Vec::from_iter(paths.iter().filter(|path| is_turn(path) == Some(true)))),
        Part::Turn(path) => json!(is_turn(path)?),
        Part::Passes => json!(positions.len() == 1 && after("").is_some()),
        Part::Field(path, field) => json!(field.of(after(path)?, dfen)?),
        _ => return None,
    })
}

pub fn contrast(request: &Request, part: &Part, right: &Value, given: &Value) -> Vec<String> {
    let start = request.dfen().and_then(|dfen| dfen.parse::<Position>().ok());
    let why = |path: &String| {
        Some(format!("`{path}` is illegal: {}", ruling(&start?, path.parse::<Path>().ok()?.moves()).reason?))
    };
    let text = |value: &Value| shortened(value.as_str().unwrap_or_default(), 80);
    match part {
        Part::Begins(_) => {
            let lacking = |all: &Value, other: &Value| {
                let is_lacking = |path: &&Value| !other.as_array().is_some_and(|other| other.contains(path));
                Vec::from_iter(all.as_array().into_iter().flatten().filter(is_lacking).map(text))
            };
            let (missing, extra) = (lacking(right, given), lacking(given, right));
            let lists = [("no turn of its begins with", &missing), ("it allows", &extra)]
                .into_iter()
                .filter(|(_, paths)| !paths.is_empty());
            lists
                .map(|(label, paths)| format!("{label}: {}", some_of(paths, 6)))
                .chain(extra.first().and_then(why))
                .collect()
        }
        Part::Turn(path) if *given == false => {
            vec![format!("`{path}` is a legal turn, and it does not have it")]
        }
        Part::Turn(path) => [format!("it has the turn `{path}`")].into_iter().chain(why(path)).collect(),
        Part::Repeats(path) => {
            vec![format!("it lists `{path}` {}", if given == true { "more than once" } else { "only once" })]
        }
        Part::AtMost(moves) => vec![format!(
            "it {} turn of more than {}",
            if given == true { "has no" } else { "has a" },
            counted(moves, "move")
        )],
        Part::Passes => vec![
            if given == true { "it has no turn" } else { "it has a turn, where the player must pass" }
                .to_owned(),
        ],
        Part::Order(_) => vec![format!("`{}` is listed before `{}`", text(&given[0]), text(&given[1]))],
        Part::Field(path, field) => {
            let turn = if path.is_empty() { "a pass".to_owned() } else { format!("`{path}`") };
            let shown =
                |value: &Value| if value == "" { "empty".to_owned() } else { format!("`{}`", text(value)) };
            vec![format!("after {turn}, its {} is {}, not {}", field.name(), shown(given), shown(right))]
        }
        Part::Read(field) => {
            vec![format!("it reads the {} as `{}`, not `{}`", field.name(), text(given), text(right))]
        }
    }
}
