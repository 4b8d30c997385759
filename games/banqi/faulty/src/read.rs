//! Reading BFEN and recorded actions.

use crate::Fault::*;
use crate::context::Context;
use crate::position::{Action, Code, Colour, EMPTY, Kind, PIECES, Position, STANDARD_SET, TILE, piece_of};
use crate::refusal::{Refusal, Result};

fn require(holds: bool, message: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(Refusal::InvalidBfen(message)) }
}

pub fn bfen(context: &Context, text: &str) -> Result<Position> {
    let mut fields = text.split_ascii_whitespace();
    let [Some(board), Some(side), Some(pool), clock, ply, extra] = std::array::from_fn(|_| fields.next())
    else {
        return Err(Refusal::InvalidBfen("fewer than three fields"));
    };
    require(extra.is_none() || context.has(SixthFieldIgnored), "more than five fields")?;
    let mut position = read_board(context, board)?;
    position.side = match side {
        "r" => Some(Colour::Red),
        "w" if context.has(SideWAccepted) => Some(Colour::Red),
        "b" => Some(Colour::Black),
        "-" => None,
        _ => return Err(Refusal::InvalidBfen("the side is not r, b or -")),
    };
    read_pool(context, &mut position, pool)?;
    let counters = (
        clock.map_or(Ok(0), |clock| read_counter(context, clock))?,
        ply.map_or_else(|| Ok(context.has(DefaultPlyOne).into()), |ply| read_counter(context, ply))?,
    );
    check_position(context, &position)?;
    require(ply.is_some() || !context.has(CountersRequired), "a counter is missing")?;
    require(counters.0 <= counters.1 || !context.has(ClockAbovePlyRefused), "the clock is above the ply")?;
    let (clock, ply) = context.unless(CountersSwapped, counters, (counters.1, counters.0));
    position.clock = context.unless(ClockInAByte, clock, clock % 256);
    position.ply = context.unless(PlyInAByte, ply, ply % 256);
    let is_turned = context.has_if(RanksFromTheTop, || position.upside_down().board != position.board);
    Ok(if is_turned { position.upside_down() } else { position })
}

fn read_board(context: &Context, text: &str) -> Result<Position> {
    let mut ranks = [([EMPTY; 8], 0); 8];
    let mut height = 0;
    for rank in text.rsplit('/') {
        require(height < 8, "more than 8 ranks")?;
        ranks[height] = read_rank(rank)?;
        height += 1;
    }
    let ranks = &ranks[..height];
    let width = ranks.iter().map(|rank| rank.1).max().unwrap_or(0);
    require(width * height <= 32, "more than 32 squares")?;
    let is_even = ranks.iter().all(|rank| rank.1 == width);
    require(is_even || context.has(ShortRankPadded), "the ranks differ in width")?;
    require(width * height > 1 || context.has(OneSquareAccepted), "fewer than 2 squares")?;
    let mut position = Position::default();
    (position.width, position.height) = (width as u8, height as u8);
    for (square, &code) in (0..).zip(ranks.iter().flat_map(|rank| &rank.0[..width])) {
        position.put(square, code);
    }
    Ok(position)
}

/// A rank's squares and its width.
fn read_rank(text: &str) -> Result<([Code; 8], usize)> {
    let (mut codes, mut width, mut follows_digit) = ([EMPTY; 8], 0, false);
    for letter in text.bytes() {
        let (code, run) = match letter {
            b'1'..=b'8' if !follows_digit => (EMPTY, usize::from(letter - b'0')),
            b'X' => (TILE, 1),
            _ => (piece_of(letter).ok_or(Refusal::InvalidBfen("a stray character in the board"))?, 1),
        };
        require(width + run <= 8, "more than 8 files")?;
        codes[width] = code;
        width += run;
        follows_digit = code == EMPTY;
    }
    require(width > 0, "a rank has no square")?;
    Ok((codes, width))
}

fn read_pool(context: &Context, position: &mut Position, text: &str) -> Result<()> {
    let letters = if text == "-" { "" } else { text };
    for letter in letters.bytes() {
        let piece = piece_of(letter).ok_or(Refusal::InvalidBfen("a stray character in the pool"))?;
        let count = &mut position.pool[usize::from(piece)];
        *count = count.saturating_add(1);
    }
    let fits = letters.len() == position.tiles.count_ones() as usize;
    require(fits || context.has(PoolSizeUnchecked), "the pool does not have one letter for each tile")?;
    let is_unsorted = || !letters.bytes().map(piece_of).is_sorted();
    require(!context.has_if(PoolOrderRequired, is_unsorted), "the pool is out of order")?;
    position.pool = context.unless(PoolCountInThreeBits, position.pool, position.pool.map(|count| count % 8));
    Ok(())
}

fn read_counter(context: &Context, text: &str) -> Result<u32> {
    // Rust's parser takes a plus sign, and nothing else but digits.
    let counter: u32 = text.parse().map_err(|_| Refusal::InvalidBfen("a counter is not a number"))?;
    require(!text.starts_with('+') || context.has(PlusSignAccepted), "a counter has a sign")?;
    require(counter <= 9999 || context.has(LargeCounterAccepted), "a counter is above 9999")?;
    Ok(counter)
}

fn check_position(context: &Context, position: &Position) -> Result<()> {
    let (has_tile, has_piece) = (position.tiles != 0, position.held() != 0);
    if position.side.is_none() {
        require(!has_piece || context.has(UndecidedWithPiecesAccepted), "the side - with a face-up piece")?;
        require(has_tile || context.has(UndecidedWithoutTilesAccepted), "the side - with no tile")?;
    } else if !has_piece {
        let fault = if has_tile { DecidedTilesRefused } else { EmptyBoardRefused };
        require(!context.has(fault), "no piece is face up")?;
    }
    let fits = Colour::BOTH.iter().all(|&colour| position.alive_of(colour) <= 16);
    require(fits || context.has(SeventeenPiecesAccepted), "more than 16 pieces of a colour")?;
    let is_in_set =
        PIECES.into_iter().all(|piece| position.alive(piece) <= STANDARD_SET[Kind::of(piece) as usize]);
    require(is_in_set || !context.has(StandardSetOnly), "more of a kind than the standard set has")?;
    let is_standard = (position.width, position.height) == (8, 4);
    require(is_standard || !context.has(StandardBoardOnly), "the board is not 8 by 4")
}

/// A recorded action, with the piece that it revealed if it is a flip.
pub fn action(position: &Position, word: &str) -> Option<(Action, Option<Code>)> {
    let square = |file: u8, rank: u8| {
        let (file, rank) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        (file < position.width && rank < position.height).then(|| rank * position.width + file)
    };
    let &[file, rank, third, fourth] = word.as_bytes() else { return None };
    let from = square(file, rank)?;
    if third == b'=' {
        return Some((Action { from, to: from }, Some(piece_of(fourth)?)));
    }
    let to = square(third, fourth).filter(|&to| to != from)?;
    Some((Action { from, to }, None))
}
