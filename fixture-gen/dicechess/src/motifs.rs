//! Small positions in which one rule is at stake and a king or material is near enough to hang on it.

use std::sync::LazyLock;

use dicechess_faulty::Fault;
use rand::RngExt;

use crate::asking::{drop_piece, scattered};
use crate::setup::{FACES, Setup};
use crate::themes::Theme;
use oracle_fixture_gen::{Random, pick};

/// Pawns shut the rook in, which makes all 56 rolls cheap enough to search.
const CAGED_CASTLING: [&str; 4] = [
    "8/8/8/8/8/7p/7P/4K2R w K - 0 1 RK",
    "8/8/8/8/8/p7/P7/R3K3 w Q - 0 1 RK",
    "8/8/8/8/8/3p1p1p/3P1P1P/4K2R w K - 0 1 RKK",
    "8/8/8/8/8/p3p3/P3P3/R3K3 w Q - 0 1 RRK",
];

/// The positions of the catalogue's examples on the rules of moves and turns.
static EXAMPLES: LazyLock<Vec<Setup>> = LazyLock::new(|| {
    let faults = Fault::ALL.iter().filter(|fault| (3..=6).contains(&fault.row().section));
    let setups = faults.filter_map(|fault| Setup::parse(fault.example().dfen()?));
    setups.filter(|setup| setup.piece_count() <= 10 && !setup.dice.is_empty()).collect()
});

/// White is to move, with dice, and each side has a king.
pub fn any(random: &mut Random) -> Setup {
    use Theme::{Castling, Cramped, DoublePush, EnPassant, KingHunt, Promotion};
    let mut setup = match random.random_range(0..10) {
        0..4 => EXAMPLES[random.random_range(0..EXAMPLES.len())].clone(),
        4 => Setup::parse(pick(random, &CAGED_CASTLING)).expect("it is valid"),
        5 => {
            let piece = pick(random, FACES);
            scattered(&[piece, pick(random, b"pn")], &[piece; 3][..random.random_range(1..=3)], random)
        }
        _ => pick(random, &[EnPassant, EnPassant, DoublePush, Castling, Promotion, KingHunt, Cramped])
            .position(random),
    };
    if setup.black_to_move {
        setup = setup.with_colors_swapped();
    }
    if random.random() {
        setup = setup.with_files_mirrored().unwrap_or(setup);
    }
    if random.random_ratio(2, 3) {
        setup.board.iter_mut().for_each(|square| _ = square.take_if(|piece| *piece == b'k'));
        put_near_white(&mut setup, b'k', random);
    }
    if random.random_ratio(1, 3) {
        put_near_white(&mut setup, pick(random, b"ppn"), random);
    }
    for king in *b"Kk" {
        if !setup.board.contains(&Some(king)) {
            drop_piece(&mut setup, king, random);
        }
    }
    if setup.dice.len() < 3 && random.random() {
        let die =
            if random.random() { pick(random, FACES) } else { setup.dice.first().copied().unwrap_or(b'K') };
        setup.dice.push(die);
    }
    setup
}

fn put_near_white(setup: &mut Setup, piece: u8, random: &mut Random) {
    let is_white = |square: &usize| setup.board[*square].is_some_and(|piece| piece.is_ascii_uppercase());
    let anchors: Vec<usize> = (0..64).filter(is_white).collect();
    let anchor = if anchors.is_empty() { 0 } else { pick(random, &anchors) };
    let is_near = |square: &usize| {
        (square % 8).abs_diff(anchor % 8) <= 3 && (square / 8 + 1).abs_diff(anchor / 8 + 2) <= 2
    };
    let squares = if piece == b'p' { 8..56 } else { 0..64 };
    let free: Vec<usize> = squares.filter(is_near).filter(|square| setup.board[*square].is_none()).collect();
    if !free.is_empty() {
        setup.board[pick(random, &free)] = Some(piece);
    }
}
