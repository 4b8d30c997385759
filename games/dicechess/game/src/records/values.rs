//! How records write colours, dice, positions, rule sets and endings.

use dicechess_optimized::{Color, Dice};
use dicechess_words::reading;

use super::facts::{Claim, Outcome, Stored, Termination, Variant};
use oracle_records::audit::Stop;
use oracle_records::fields::{Fields, count, keyword, text};
use oracle_records::input::Json;
use oracle_records::keys::{Key, letters};

const NO_CHESS960: &str = "Chess960 is not supported";

pub fn color(value: &Json) -> Result<Color, String> {
    keyword(value, &[(Color::White, "white w"), (Color::Black, "black b")])
}

pub fn dice(value: &Json) -> Result<Dice, String> {
    // A spreadsheet may have made 154.0 of 154.
    let faces = count(value).map_or_else(|_| text(value), |faces| Ok(faces.to_string()))?;
    reading::dice(&faces).map_err(|cause| cause.0)
}

/// One that is invalid is a wrong position, and not an unreadable record.
pub fn stored(value: &Json) -> Result<Stored, String> {
    let without_the_picture = |cause: reading::Misread| cause.0.lines().next().unwrap_or_default().to_owned();
    Ok(Box::new(reading::position(&text(value)?, None).map_err(without_the_picture)))
}

pub fn rules(fields: &mut Fields) -> Result<Vec<Claim>, Stop> {
    let text_of = |key| fields.peek(key).and_then(Json::as_str).unwrap_or_default();
    if letters(text_of(Key::Game)) == "banqi" || text_of(Key::Start).starts_with('X') {
        return Err(Stop::unreadable("this is a Banqi game; add --game banqi"));
    }
    fields.all(Key::Layout, |layout| rule_set(layout, &[((), "standard classic classical")]))?;
    fields.all(Key::Chess960, |flag| match letters(&flag.to_text()).as_str() {
        "false" | "0" | "f" => Ok(()),
        _ => Err(NO_CHESS960),
    })?;
    // `x2` is the classic game with a doubling cube.
    let variants = [(Variant::Classic, "classic classic-3d6 standard x2"), (Variant::Choice, "choice-2x2d6")];
    let mut claims = Vec::new();
    for key in [Key::Variant, Key::Mode] {
        claims.extend(fields.all(key, |value| rule_set(value, &variants).map(Claim::Rules))?);
    }
    let policies = [(false, "standard"), (true, "opening-pawn")];
    let has_opening_pawn = fields.one(Key::RollPolicy, |policy| rule_set(policy, &policies))? == Some(true);
    claims.extend(has_opening_pawn.then_some(Claim::OpeningPawn));
    let limit = |limit: &Json| count(limit).ok().filter(|limit| (1..=127).contains(limit));
    claims.extend(fields.such(Key::DrawClock, limit).into_iter().map(|limit| Claim::DrawClock(limit as u32)));
    Ok(claims)
}

/// A name, or `{"id": NAME, "revision": 1}`.
fn rule_set<T: Copy>(value: &Json, known: &[(T, &str)]) -> Result<T, String> {
    if value.to_text().contains("960") {
        return Err(NO_CHESS960.to_owned());
    }
    let Some(entries) = value.entries() else { return keyword(value, known) };
    match &Vec::from_iter(entries.iter().filter(|(key, value)| key != "revision" || count(value) != Ok(1)))[..]
    {
        [(key, name)] if key == "id" => keyword(name, known),
        _ => Err(format!("only an `id` with `revision` 1 is known, not {}", value.excerpt())),
    }
}

/// `is_row` says that an empty `winner` is only an empty cell. Without a draw clock, a termination of `clock` may
/// as well be a loss on time, and so is not read.
pub fn ending(fields: &mut Fields, is_row: bool, has_a_draw_clock: bool) -> Result<Vec<Claim>, Stop> {
    let has_no_winner = fields.has(Key::Winner) && fields.peek(Key::Winner).is_none();
    let mut claims = Vec::from_iter(fields.all(Key::Result, result)?.into_iter().flatten());
    claims.extend(
        fields.such(Key::Winner, |winner| Some(outcome(winner).map_or(Claim::NamedWinner, Claim::Result))),
    );
    let is_by_the_clock =
        |value: &Json| has_a_draw_clock && value.as_str().is_some_and(|word| letters(word) == "clock");
    let terminations = fields.all(Key::Termination, |value| {
        if is_by_the_clock(value) {
            Ok(Claim::Termination(Termination::DrawClock))
        } else {
            termination(value)
        }
    })?;
    if has_no_winner
        && !is_row
        && claims.is_empty()
        && terminations.iter().any(|said| *said != Claim::Termination(Termination::Unknown))
    {
        claims.push(Claim::Result(None));
    }
    claims.extend(terminations);
    Ok(claims)
}

/// An outcome, `{"Win": {"side": ...}}`, `{"Draw": ...}`, or `{"winner": ..., "reason": ...}`.
fn result(value: &Json) -> Result<Vec<Claim>, String> {
    let Some(entries) = value.entries() else { return Ok(vec![Claim::Result(outcome(value)?)]) };
    let read = |(key, inner): &(String, Json)| match (letters(key).as_str(), inner, inner.entries()) {
        ("draw", ..) | ("winner", Json::Null, _) => Ok(Claim::Result(None)),
        ("winner", ..) => Ok(outcome(inner).map_or(Claim::NamedWinner, Claim::Result)),
        ("win", _, Some([(key, side)])) if key == "side" => Ok(Claim::Result(Some(color(side)?))),
        ("reason" | "termination", ..) => termination(inner),
        _ => Err(format!("{} is not a `winner` and a `reason`", value.excerpt())),
    };
    entries.iter().map(read).collect()
}

fn outcome(value: &Json) -> Result<Outcome, String> {
    let (white, black) = (Some(Color::White), Some(Color::Black));
    match (value.number(), value.as_str().map(str::trim)) {
        (Some(1.0), _) | (_, Some("1-0")) => Ok(white),
        (Some(-1.0), _) | (_, Some("0-1")) => Ok(black),
        (Some(0.0), _) | (_, Some("1/2-1/2")) => Ok(None),
        _ => keyword(value, &[(white, "white w"), (black, "black b"), (None, "draw")])
            .map_err(|_| format!("{} is not 1, 0 or -1, for White", value.excerpt())),
    }
}

fn termination(value: &Json) -> Result<Claim, String> {
    let known = [
        (Termination::KingCaptured, "king_captured king_capture mate checkmate decided"),
        (Termination::Timeout, "timeout time"),
        (Termination::Resign, "resign resigned resignation"),
        (Termination::Forfeit, "forfeit"),
        (Termination::DrawAgreement, "draw_agreement draw agreement"),
        (Termination::Clock, "100-halfmoves"),
        (Termination::Aborted, "aborted abort"),
        (Termination::DoubleDeclined, "double_declined"),
        (Termination::Unknown, "unknown"),
    ];
    keyword(value, &known).map(Claim::Termination)
}
