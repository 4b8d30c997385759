//! Writing paths (section 1), DFENs and packed flags (section 2).

use crate::Fault;
use crate::board::{Board, Side, Square, Squares, ascending, includes, square_name};
use crate::context::Context;
use crate::dice::{DICE_PER_ROLL, Dice};
use crate::path::{Kind, Move};
use crate::position::{Position, RIGHTS, king_home};

pub fn uci(cx: &Context, micro_move: Move) -> impl Iterator<Item = char> {
    let to = match micro_move.kind {
        Kind::Castling(wing) if cx.has(Fault::CastlingWrittenOntoRook) => {
            wing.corner(if micro_move.from == king_home(Side::White) { Side::White } else { Side::Black })
        }
        _ => micro_move.to,
    };
    let suffix = match micro_move.kind {
        Kind::Promotion(piece) => Some(piece.letter().to_ascii_lowercase()),
        _ => None,
    };
    square_name(micro_move.from).into_iter().chain(square_name(to)).chain(suffix)
}

pub fn path(cx: &Context, moves: &[Move]) -> String {
    let mut text = String::with_capacity(6 * moves.len());
    for (index, micro_move) in moves.iter().enumerate() {
        if index > 0 {
            text.push(' ');
        }
        text.extend(uci(cx, *micro_move));
    }
    text
}

pub fn dfen(cx: &Context, position: &Position) -> String {
    let mut text = String::with_capacity(96);
    board(&mut text, &position.board);
    text.push_str(if position.side == Side::White { " w " } else { " b " });
    rights(&mut text, position.rights);
    text.push(' ');
    targets(cx, &mut text, position.targets);
    text.push_str(&format!(" {} {}", position.clock, position.full_move));
    if !position.dice.is_empty() {
        text.push(' ');
        text.push_str(&dice_field(cx, position));
    }
    text
}

fn board(text: &mut String, board: &Board) {
    for rank in (0..8).rev() {
        let mut gap = 0;
        for file in 0..8 {
            if let Some((side, piece)) = board.at(rank * 8 + file) {
                text.extend(gap_digit(std::mem::take(&mut gap)));
                text.push(side.cased(piece.letter()));
            } else {
                gap += 1;
            }
        }
        text.extend(gap_digit(gap));
        if rank > 0 {
            text.push('/');
        }
    }
}

fn gap_digit(gap: u8) -> Option<char> {
    (gap > 0).then_some(char::from(b'0' + gap))
}

fn rights(text: &mut String, rights: Squares) {
    if rights == 0 {
        text.push('-');
    }
    text.extend(RIGHTS.into_iter().filter(|&(_, corner)| includes(rights, corner)).map(|(letter, _)| letter));
}

fn targets(cx: &Context, text: &mut String, targets: Squares) {
    if targets == 0 {
        text.push('-');
    }
    let mut targets: Vec<Square> = ascending(targets).collect();
    if !targets.is_sorted_by_key(|target| target % 8) && cx.has(Fault::TargetsSortedByFile) {
        targets.sort_by_key(|target| target % 8);
    }
    text.extend(targets.into_iter().flat_map(square_name));
}

fn dice_field(cx: &Context, position: &Position) -> String {
    let case = cx.unless(Fault::DiceCase, position.side, Side::White);
    let mut letters: Vec<char> = dice(position.dice, case).chars().collect();
    if !letters.is_sorted() && cx.has(Fault::DiceAlphabetical) {
        letters.sort_unstable();
    }
    letters.into_iter().collect()
}

pub fn dice(dice: Dice, side: Side) -> String {
    dice.sorted().map(|face| side.cased(face.letter())).collect()
}

pub fn packed_flags(cx: &Context, position: &Position) -> u32 {
    let side = u32::from(position.side == Side::Black);
    let held = RIGHTS.map(|(_, corner)| u32::from(includes(position.rights, corner)));
    let rights: u32 = held.into_iter().zip(0..).map(|(held, index)| held << index).sum();
    let files = ascending(position.targets).fold(0, |files, target| files | (1 << (target % 8)));
    let toggled = ascending(position.targets).fold(0, |files, target| files ^ (1 << (target % 8)));
    let files = cx.unless(Fault::FlagsFilesToggled, files, toggled);
    let dice: u32 =
        position.dice.sorted().zip(0..).map(|(die, slot)| u32::from(die.face()) << (3 * slot)).sum();
    let empty_slots = DICE_PER_ROLL - position.dice.len();
    let dice = cx.unless(Fault::FlagsEmptySlotsFirst, dice, dice << (3 * empty_slots));
    let clock = u32::from(position.clock);
    side | (rights << 1) | (files << 5) | (dice << 13) | (clock << 22)
}
