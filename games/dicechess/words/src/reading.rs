//! Positions, dice and turns as people write them. Each is tidied into the strict form, which the engine reads.

use dicechess_optimized::{DfenField, Dice, Move, PieceKind, Position};

use oracle_wire::words::shortened;

/// Text that cannot be read, or can be read in two ways.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Misread(pub String);

/// What may stand around and between items: quotes and brackets come along when a list is pasted from JSON.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || "\u{feff}\u{200b},\"'[]".contains(character)
}

/// Up to three dice, as letters in either case or as digits, in any order, with or without separators.
pub fn dice(text: &str) -> Result<Dice, Misread> {
    let faces: String = text.chars().filter(|character| !is_filler(*character)).collect();
    let kind = |face: char| {
        let number = "PNBRQK".find(face.to_ascii_uppercase()).or("123456".find(face));
        let unknown =
            || Misread(format!("{face:?} is not a die: a die is one of PNBRQK, or a digit from 1 to 6"));
        number.map(|index| PieceKind::ALL[index]).ok_or_else(unknown)
    };
    let kinds: Vec<PieceKind> =
        if faces == "-" { Vec::new() } else { faces.chars().map(kind).collect::<Result<_, _>>()? };
    Dice::new(&kinds)
        .ok_or_else(|| Misread(format!("there are {} dice, and a roll has at most three", kinds.len())))
}

/// Moves in UCI, joined by spaces or commas. A pass is nothing, `-` or `pass`. There may be too many for a turn.
pub fn moves(text: &str) -> Result<Vec<Move>, Misread> {
    let text = text.to_ascii_lowercase();
    let words: Vec<&str> = text.split(is_filler).filter(|word| !word.is_empty()).collect();
    if matches!(words[..], ["-" | "pass"]) {
        return Ok(Vec::new());
    }
    let read = |(word, number): (&str, u32)| {
        let advice = "write a move as its two squares, such as e2e4, e7e8q or e1g1";
        word.parse().map_err(|_| {
            Misread(format!("move {number}, {:?}, is not in UCI: {advice}", shortened(word, 20)))
        })
    };
    words.into_iter().zip(1..).map(read).collect()
}

/// A position, and how much of it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub position: Position,
    /// How many of the half-move clock and the full-move number were given.
    pub counters: usize,
}

/// A DFEN, a FEN or an opening-book key, or `start`. `dice_beside` are dice given apart from it.
pub fn position(text: &str, dice_beside: Option<Dice>) -> Result<Written, Misread> {
    let Written { position, counters } = fields_read(&fields(text), dice_beside.is_some())?;
    match dice_beside {
        Some(beside) if !position.dice().is_empty() && position.dice() != beside => Err(Misread(format!(
            "the position has the dice {}, but the dice beside it are {beside}",
            position.dice()
        ))),
        _ => Ok(Written { position: position.with_dice(dice_beside.unwrap_or(position.dice())), counters }),
    }
}

/// A comma holds a field together even when a space follows it.
fn fields(text: &str) -> Vec<String> {
    let mut fields: Vec<String> = Vec::new();
    for word in
        text.split(|character| character != ',' && is_filler(character)).filter(|word| !word.is_empty())
    {
        match fields.last_mut().filter(|last| last.ends_with(',') || word.starts_with(',')) {
            Some(last) => last.push_str(word),
            None => fields.push(word.to_owned()),
        }
    }
    fields
}

fn fields_read(fields: &[String], has_dice_beside: bool) -> Result<Written, Misread> {
    if matches!(fields, [name] if ["start", "startpos"].contains(&name.to_ascii_lowercase().as_str())) {
        return Ok(Written { position: Position::START, counters: 2 });
    }
    let [board, side, rights, targets, rest @ ..] = fields else {
        let count = fields.len();
        return Err(Misread(format!(
            "a position has at least four fields (board, side, castling, en passant), not {count}"
        )));
    };
    let at = |index: usize, cause: String| pointing(fields, index, &cause);
    let is_number = |field: &&String| {
        field.starts_with(|first: char| first.is_ascii_digit() || first == '+') && !field.contains(',')
            || field.len() > 1 && field.starts_with('-')
    };
    let mut counters = rest.iter().take(2).take_while(is_number).count();

    // Opening-book keys have the dice in the fifth field, where a DFEN has the clock.
    if let ([fifth], 1, false) = (rest, counters, has_dice_beside)
        && fifth.len() == 3
        && let Ok(roll) = dice(fifth)
    {
        if fifth.as_str() <= "127" {
            let ways = format!("write `{roll}` for the dice, or `{fifth} 1` for the clock");
            return Err(at(
                4,
                format!("the fifth field, {fifth}, could be the half-move clock or the dice: {ways}"),
            ));
        }
        counters = 0;
    }
    let (numbers, faces) = rest.split_at(counters);
    // Dice may be spaced out, but then each stands alone: anything else after them is one field too many.
    if faces.len() > 1 && faces.iter().any(|face| face.len() > 1 || face == "-") {
        return Err(at(5 + counters, "nothing may follow the dice".to_owned()));
    }
    let roll =
        dice(&faces.concat()).map_err(|cause| at(4 + counters, format!("invalid dice field: {cause}")))?;

    let (side, targets) = (side.to_ascii_lowercase(), targets.to_ascii_lowercase().replace(',', ""));
    let strict = [&[board.clone(), side, rights.clone(), targets], numbers].concat().join(" ");
    let position = strict.parse::<Position>().map_err(|error| {
        let order = [
            DfenField::Board,
            DfenField::Side,
            DfenField::Castling,
            DfenField::EnPassant,
            DfenField::HalfMoveClock,
            DfenField::FullMoveNumber,
        ];
        at(order.iter().position(|field| Some(*field) == error.field()).unwrap_or(3), error.to_string())
    })?;
    Ok(Written { position: position.with_dice(roll), counters })
}

/// The cause, the fields, and a line that marks one of them.
fn pointing(fields: &[String], index: usize, cause: &str) -> Misread {
    let shown: Vec<String> = fields.iter().take(10).map(|field| shortened(field, 80)).collect();
    let before: usize = shown[..index].iter().map(|field| field.chars().count() + 1).sum();
    Misread(format!(
        "{cause}\n  {}\n  {}{}",
        shown.join(" "),
        " ".repeat(before),
        "^".repeat(shown[index].chars().count())
    ))
}
