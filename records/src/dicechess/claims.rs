//! What a record says of its rules and its ending.

use dicechess_optimized::Color;
use serde_json::Value;

use crate::audit::{Stop, claim};
use crate::fields::{Fields, count, excerpt, keyword, number};
use crate::keys::{Key, letters};

pub fn color(value: &Value) -> Result<Color, String> {
    keyword(value, &[(Color::White, "white w"), (Color::Black, "black b")])
}

pub fn name(color: Color) -> &'static str {
    if color == Color::White { "White" } else { "Black" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Variant {
    #[strum(to_string = "classic")]
    Classic,
    /// Two pairs of dice are offered, and one is played.
    #[strum(to_string = "choice-2x2d6")]
    Choice,
}

impl Variant {
    pub fn dice(self) -> usize {
        if self == Variant::Classic { 3 } else { 2 }
    }

    /// `None` if the record does not say.
    pub fn take(fields: &mut Fields) -> Result<Option<Variant>, Stop> {
        let is_banqi = |key| {
            fields
                .peek(key)
                .and_then(Value::as_str)
                .is_some_and(|text| letters(text) == "banqi" || key == Key::Start && text.starts_with('X'))
        };
        if is_banqi(Key::Game) || is_banqi(Key::Start) {
            return Err(Stop::unreadable("this is a Banqi game; add --game banqi"));
        }
        fields.take(Key::Layout, |layout| rule_set(layout, &[((), "standard classic classical")]))?;
        fields.take(Key::Chess960, |flag| match letters(&flag.to_string()).as_str() {
            "false" | "0" | "f" => Ok(()),
            _ => Err(NO_CHESS960),
        })?;
        let variants =
            [(Variant::Classic, "classic classic-3d6 standard"), (Variant::Choice, "choice-2x2d6")];
        let variant = |value| rule_set(value, &variants);
        Ok(fields.take(Key::Variant, variant)?.or(fields.take(Key::Mode, variant)?))
    }
}

const NO_CHESS960: &str = "Chess960 is not supported";

/// A name, or `{"id": NAME, "revision": 1}`.
fn rule_set<T: Copy>(value: &Value, known: &[(T, &str)]) -> Result<T, String> {
    if value.to_string().contains("960") {
        return Err(NO_CHESS960.to_owned());
    }
    let is_plain =
        |(key, value): (&String, &Value)| key == "id" || key == "revision" && count(value) == Ok(1);
    match value.as_object() {
        Some(keys) if keys.iter().all(is_plain) => keyword(&value["id"], known),
        Some(_) => Err(format!("only an `id` with `revision` 1 is known, not {}", excerpt(value))),
        None => keyword(value, known),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Termination {
    KingCaptured,
    Timeout,
    Resign,
    DrawAgreement,
    Aborted,
    DoubleDeclined,
    Unknown,
}

impl Termination {
    fn read(value: &Value) -> Result<Termination, String> {
        keyword(
            value,
            &[
                (Termination::KingCaptured, "king_captured king_capture mate checkmate"),
                (Termination::Timeout, "timeout time"),
                (Termination::Resign, "resign resigned resignation"),
                (Termination::DrawAgreement, "draw_agreement draw agreement"),
                (Termination::Aborted, "aborted abort"),
                (Termination::DoubleDeclined, "double_declined"),
                (Termination::Unknown, "unknown"),
            ],
        )
    }

    pub fn allows_a_short_turn(self) -> bool {
        matches!(self, Termination::Timeout | Termination::Resign | Termination::DrawAgreement)
    }
}

/// The winner, or `None` for a draw.
type Outcome = Option<Color>;

fn outcome(value: &Value) -> Result<Outcome, String> {
    let (white, black) = (Some(Color::White), Some(Color::Black));
    if let Some((tag, inner)) =
        value.as_object().filter(|keys| keys.len() == 1).and_then(|keys| keys.iter().next())
    {
        return if letters(tag) == "win" {
            color(&inner["side"]).map(Some)
        } else {
            outcome(&tag.as_str().into())
        };
    }
    match (number(value), value.as_str().map(str::trim)) {
        (Some(1.0), _) | (_, Some("1-0")) => Ok(white),
        (Some(-1.0), _) | (_, Some("0-1")) => Ok(black),
        (Some(0.0), _) | (_, Some("1/2-1/2")) => Ok(None),
        _ => keyword(value, &[(white, "white w"), (black, "black b"), (None, "draw")])
            .map_err(|_| format!("{} is not 1, 0 or -1, for White", excerpt(value))),
    }
}

fn in_words(outcome: Outcome) -> String {
    outcome.map_or("a draw".to_owned(), |winner| format!("a win for {}", name(winner)))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    pub result: Option<Outcome>,
    pub termination: Option<Termination>,
}

/// How the turns leave a game.
#[derive(Clone, Copy)]
pub enum Standing {
    Won(Color),
    DrawnByClock,
    Open,
    /// Its last turns may be missing.
    Unknown,
}

impl Ending {
    pub fn take(fields: &mut Fields) -> Result<Ending, Stop> {
        // A winner that is no colour is somebody's name.
        let winner =
            fields.take_if(Key::Winner, |value| outcome(value).ok().filter(|_| number(value).is_none()));
        let result = fields.take(Key::Result, outcome)?;
        claim(result.zip(winner).is_none_or(|(one, other)| one == other), || {
            "`result` and `winner` differ".to_owned()
        })?;
        Ok(Ending {
            result: result.or(winner),
            termination: fields.take(Key::Termination, Termination::read)?,
        })
    }

    /// This, with what a later row of the same game says.
    pub fn merged(self, later: Ending) -> Result<Ending, Stop> {
        let merged = Ending {
            result: self.result.or(later.result),
            termination: self.termination.or(later.termination),
        };
        let by_later = Ending {
            result: later.result.or(self.result),
            termination: later.termination.or(self.termination),
        };
        claim(merged == by_later, || {
            "its result or termination is not that of the game's earlier rows".to_owned()
        })?;
        Ok(merged)
    }

    /// Whether there was anything to hold the claims against.
    pub fn check(self, standing: Standing) -> Result<bool, Stop> {
        let termination = self.termination.filter(|termination| *termination != Termination::Unknown);
        let (due, why) = match standing {
            Standing::Won(winner) => (
                Some((Some(winner), Termination::KingCaptured)),
                format!("{} captured the king", name(winner)),
            ),
            Standing::DrawnByClock => {
                (Some((None, Termination::DrawAgreement)), "the clock drew the game".to_owned())
            }
            Standing::Open | Standing::Unknown => (None, "no king was captured".to_owned()),
        };
        let is_possible = |said: Termination| match due {
            Some((_, due)) => said == due,
            None => said != Termination::KingCaptured || matches!(standing, Standing::Unknown),
        };
        if let Some(said) = termination {
            claim(is_possible(said), || format!("the termination is {said}, but {why}"))?;
        }
        if let Some((said, (due, _))) = self.result.zip(due) {
            claim(said == due, || format!("the result is {}, but {why}", in_words(said)))?;
        }
        if let Some((result, termination)) = self.result.zip(termination) {
            let agrees = match termination {
                Termination::DrawAgreement => result.is_none(),
                Termination::KingCaptured | Termination::Resign | Termination::DoubleDeclined => {
                    result.is_some()
                }
                _ => true,
            };
            claim(agrees, || {
                format!("the result is {}, but the termination is {termination}", in_words(result))
            })?;
        }
        Ok(due.is_some() && self != Ending::default()
            || termination.is_some() && matches!(standing, Standing::Open))
    }
}
