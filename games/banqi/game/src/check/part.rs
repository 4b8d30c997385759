//! The parts of an answer that a probe can look at.

use banqi_optimized::Action;
use banqi_protocol::Request;
use banqi_words::ending::why_ended;
use banqi_words::legality::why_illegal;
use oracle_wire::difference::refusal_code;
use oracle_wire::words::{shortened, some_of};
use serde_json::{Value, json};

#[derive(Clone)]
pub enum Part {
    /// Which of these actions are listed.
    Listed(Vec<String>),
    /// Whether those that are listed of these come in this order.
    Order(Vec<String>),
    /// The colour whose moves are listed, on a board with these cells.
    Mover([u8; 32]),
    HasActions,
    /// Whether `played` is.
    Accepted,
    Field(Field),
    Outcome,
}

/// Of a BFEN, in their order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Board,
    Side,
    Pool,
    Clock,
    Ply,
}

impl Field {
    pub const ALL: [Field; 5] = [Field::Board, Field::Side, Field::Pool, Field::Clock, Field::Ply];

    /// What it means, however it is spelt.
    pub fn of(self, bfen: &str) -> Option<String> {
        let fields: Vec<&str> = bfen.split(' ').collect();
        let text = *fields.get(self as usize).filter(|_| fields.len() == 5 && bfen.len() < 200)?;
        Some(match self {
            Field::Board => text
                .chars()
                .map(|cell| cell.to_digit(10).map_or(cell.to_string(), |run| ".".repeat(run as usize)))
                .collect(),
            Field::Pool => {
                let mut letters = Vec::from_iter(text.chars().filter(|letter| *letter != '-'));
                letters.sort_by_key(|letter| "KGMRNCPkgmrncp".find(*letter));
                String::from_iter(letters)
            }
            _ => text.to_owned(),
        })
    }
}

pub fn look(part: &Part, answer: &Value) -> Option<Value> {
    if let Some(code) = refusal_code(answer) {
        return (matches!(part, Part::Accepted) && code == "illegal_action").then_some(json!(false));
    }
    let actions = || Some(Vec::from_iter(answer["actions"].as_array()?.iter().filter_map(Value::as_str)));
    // A port that lists nothing takes the game for over, which says nothing of any one action.
    let listed = || actions().filter(|actions| !actions.is_empty());
    Some(match part {
        Part::Listed(asked) => listed().map(|listed| {
            asked.iter().filter(|action| listed.contains(&action.as_str())).cloned().collect()
        })?,
        Part::Order(legal) => {
            let places = Vec::from_iter(
                listed()?.iter().filter_map(|action| legal.iter().position(|known| known == action)),
            );
            json!(
                places
                    .windows(2)
                    .find(|pair| pair[0] > pair[1])
                    .map(|pair| [&legal[pair[0]], &legal[pair[1]]])
            )
        }
        Part::Mover(cells) => {
            let moves = listed()?
                .into_iter()
                .filter_map(|action| action.parse::<Action>().ok())
                .filter(|action| !action.is_flip());
            let origins = moves
                .filter_map(|action| cells.get(usize::from(8 * action.from().rank() + action.from().file())));
            let mut colors =
                Vec::from_iter(origins.map(|piece| if piece.is_ascii_uppercase() { "r" } else { "b" }));
            colors.dedup();
            json!(colors.first().filter(|_| colors.len() == 1)?)
        }
        Part::HasActions => json!(!actions()?.is_empty()),
        Part::Accepted => json!(true),
        Part::Field(field) => json!(field.of(answer["bfen"].as_str()?)?),
        Part::Outcome => json!(
            answer["outcome"].as_str().filter(|word| ["ongoing", "draw", "red", "black"].contains(word))?
        ),
    })
}

pub fn contrast(request: &Request, part: &Part, right: &Value, given: &Value) -> Vec<String> {
    let game = request.game().and_then(|game| banqi_optimized::Game::try_from(game).ok());
    let ending = game.as_ref().map(|game| why_ended(game).unwrap_or_else(|| "the game goes on".to_owned()));
    let last = request.game().and_then(|game| game.words().last()).unwrap_or_default();
    let text = |value: &Value| shortened(value.as_str().unwrap_or_default(), 60);
    match part {
        Part::Listed(_) => {
            let lacking = |all: &Value, other: &Value| {
                let is_lacking =
                    |action: &&Value| !other.as_array().is_some_and(|other| other.contains(action));
                Vec::from_iter(all.as_array().into_iter().flatten().filter(is_lacking).map(text))
            };
            let (missing, extra) = (lacking(right, given), lacking(given, right));
            let why = |action: &String| {
                Some(format!(
                    "`{action}` is illegal: {}",
                    why_illegal(game.as_ref()?, action.parse::<Action>().ok()?.into())?.reason
                ))
            };
            let lists = [("missing", &missing), ("extra", &extra)]
                .into_iter()
                .filter(|(_, actions)| !actions.is_empty());
            lists
                .map(|(label, actions)| format!("{label}: {}", some_of(actions, 8)))
                .chain(extra.first().and_then(why))
                .collect()
        }
        Part::Order(_) => vec![format!("{} is listed before {}", text(&given[0]), text(&given[1]))],
        Part::Mover(_) => {
            vec![format!("it lists the moves of `{}`, and `{}` is to move", text(given), text(right))]
        }
        Part::HasActions => vec![
            if given == true { "it lists actions" } else { "it lists no action" }.to_owned(),
            ending.unwrap_or_default(),
        ],
        Part::Accepted => vec![format!("it {} `{last}`", if given == true { "plays" } else { "refuses" })],
        Part::Field(field) => {
            let name = ["board", "side", "pool", "clock", "ply"][*field as usize];
            vec![format!("after {last}, its {name} is `{}`, not `{}`", text(given), text(right))]
        }
        Part::Outcome => vec![format!("its outcome is {given}, not {right}"), ending.unwrap_or_default()],
    }
}
