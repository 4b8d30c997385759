//! Reading a DFEN (section 2), one function for each field.

use crate::Fault;
use crate::board::{Board, Piece, Side, Square, Squares, bit, includes, several};
use crate::context::Context;
use crate::dice::{DICE_PER_ROLL, Dice};
use crate::position::{MAX_CLOCK, Position, RIGHTS, corners, king_home};
use crate::refusal::Refusal;

pub fn dfen(cx: &Context, text: &str) -> Result<Position, Refusal> {
    let fields: Vec<&str> = text.split_ascii_whitespace().collect();
    require(fields.len() >= 4, "fewer than four fields")?;
    require(fields.len() >= 6 || !cx.has(Fault::CountersRequired), "fewer than six fields")?;
    require(fields.len() <= 7 || cx.has(Fault::EighthFieldIgnored), "more than seven fields")?;
    let board = board(fields[0])?;
    let side = side(fields[1])?;
    let position = Position {
        board,
        side,
        rights: rights(cx, fields[2], &board)?,
        targets: targets(cx, fields[3], &board)?,
        clock: fields.get(4).map_or(Ok(0), |field| clock(cx, field))?,
        full_move: fields.get(5).map_or(Ok(1), |field| full_move(cx, field))?,
        dice: fields.get(6).map_or(Ok(Dice::NONE), |field| dice(cx, field, side))?,
    };
    allow_odd_pieces(cx, &board)?;
    Ok(position)
}

/// Boards that chess forbids are valid.
fn allow_odd_pieces(cx: &Context, board: &Board) -> Result<(), Refusal> {
    for side in [Side::White, Side::Black] {
        let kings = board.pieces(side, Piece::King);
        let stray_pawns = board.pieces(side, Piece::Pawn) & (side.rank(1) | side.rank(8));
        require(kings != 0 || !cx.has(Fault::MissingKingRefused), "a missing king")?;
        require(!several(kings) || !cx.has(Fault::SecondKingRefused), "a second king")?;
        require(stray_pawns == 0 || !cx.has(Fault::BackRankPawnRefused), "a pawn on a back rank")?;
    }
    Ok(())
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::invalid_dfen(otherwise)) }
}

fn board(field: &str) -> Result<Board, Refusal> {
    require(field.split('/').count() == 8, "the board does not have eight ranks")?;
    let mut board = Board::default();
    for (rank, text) in (0..8).rev().zip(field.split('/')) {
        fill_rank(&mut board, rank, text)?;
    }
    Ok(board)
}

fn fill_rank(board: &mut Board, rank: u8, text: &str) -> Result<(), Refusal> {
    let mut file = 0;
    let mut after_digit = false;
    for symbol in text.chars() {
        require(file < 8, "a rank has more than eight squares")?;
        if let '1'..='8' = symbol {
            require(!after_digit, "two digits in a row in the board")?;
            file += symbol as u8 - b'0';
        } else {
            let piece = Piece::from_letter(symbol).ok_or(Refusal::invalid_dfen("an unknown piece"))?;
            let side = if symbol.is_ascii_uppercase() { Side::White } else { Side::Black };
            board.put(side, piece, rank * 8 + file);
            file += 1;
        }
        after_digit = symbol.is_ascii_digit();
    }
    require(file == 8, "a rank does not have eight squares")
}

fn side(field: &str) -> Result<Side, Refusal> {
    match field {
        "w" => Ok(Side::White),
        "b" => Ok(Side::Black),
        _ => Err(Refusal::invalid_dfen("the side is neither `w` nor `b`")),
    }
}

fn rights(cx: &Context, field: &str, board: &Board) -> Result<Squares, Refusal> {
    if field == "-" {
        return Ok(0);
    }
    let mut rights = 0;
    for symbol in field.chars() {
        let right = RIGHTS.into_iter().find(|&(letter, _)| letter == symbol);
        let (_, corner) = right.ok_or(Refusal::invalid_dfen("an unknown castling letter"))?;
        require(
            !includes(rights, corner) || cx.has(Fault::RepeatedRightAccepted),
            "a repeated castling letter",
        )?;
        rights |= bit(corner);
    }
    Ok(cx.unless(Fault::RightsCheckedOnRead, rights, rights & rights_with_pieces_at_home(board)))
}

fn rights_with_pieces_at_home(board: &Board) -> Squares {
    let sides =
        [Side::White, Side::Black].into_iter().filter(|&side| board.has(side, Piece::King, king_home(side)));
    sides.fold(0, |rights, side| rights | (corners(side) & board.pieces(side, Piece::Rook)))
}

fn targets(cx: &Context, field: &str, board: &Board) -> Result<Squares, Refusal> {
    if field == "-" {
        return Ok(0);
    }
    let mut targets = 0;
    for name in field.as_bytes().chunks(2) {
        let target = square(name).ok_or(Refusal::invalid_dfen("an en-passant target is not a square"))?;
        require(
            !includes(targets, target) || cx.has(Fault::RepeatedTargetAccepted),
            "a repeated en-passant target",
        )?;
        require(has_its_pawn(target, board), "an en-passant target that no pawn has just skipped")?;
        targets |= bit(target);
    }
    let first = field.as_bytes().get(..2).and_then(square).map_or(0, bit);
    Ok(cx.unless(Fault::EpReadsOneTarget, targets, first))
}

pub fn square(name: &[u8]) -> Option<Square> {
    match *name {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some((rank - b'1') * 8 + (file - b'a')),
        _ => None,
    }
}

fn has_its_pawn(target: Square, board: &Board) -> bool {
    [Side::White, Side::Black].into_iter().any(|side| {
        includes(side.rank(3), target)
            && side.ahead(target).is_some_and(|square| board.has(side, Piece::Pawn, square))
    })
}

fn clock(cx: &Context, field: &str) -> Result<u8, Refusal> {
    if field != "0" && cx.has(Fault::ClockNeverRead) {
        return Ok(0);
    }
    let (clock, max) = (number(cx, field)?, u64::from(MAX_CLOCK));
    if clock <= max {
        Ok(clock as u8)
    } else if cx.has(Fault::ParserAltersInput) {
        Ok((clock & max) as u8)
    } else if cx.has(Fault::ClockClamped) {
        Ok(MAX_CLOCK)
    } else {
        Err(Refusal::invalid_dfen("the half-move clock is above 127"))
    }
}

fn full_move(cx: &Context, field: &str) -> Result<i32, Refusal> {
    let full_move = number(cx, field)?;
    require(full_move >= 1 || cx.has(Fault::FullMoveZeroAccepted), "the full-move number is 0")?;
    require(full_move <= i32::MAX as u64, "the full-move number is above 2147483647")?;
    Ok(full_move as i32)
}

fn number(cx: &Context, field: &str) -> Result<u64, Refusal> {
    let digits = cx.unless(Fault::PlusSignAccepted, field, field.strip_prefix('+').unwrap_or(field));
    require(digits.bytes().all(|byte| byte.is_ascii_digit()), "a number is not digits only")?;
    digits.parse().map_err(|_| Refusal::invalid_dfen("a number is out of range"))
}

fn dice(cx: &Context, field: &str, side: Side) -> Result<Dice, Refusal> {
    if field == "-" && !cx.has(Fault::DiceDashRefused) {
        return Ok(Dice::NONE);
    }
    let most = usize::from(DICE_PER_ROLL);
    require(field.chars().count() <= most || cx.has(Fault::FourthDieDropped), "more than three dice")?;
    let dice: Option<Dice> = field.chars().take(most).map(Piece::from_letter).collect();
    let dice = dice.ok_or(Refusal::invalid_dfen("an unknown die"))?;
    let in_own_case = field.chars().all(|letter| letter == side.cased(letter.to_ascii_uppercase()));
    require(in_own_case || !cx.has(Fault::DiceCaseEnforced), "a die in the other side's case")?;
    Ok(dice)
}
