//! Positions that are worth searching deeply. Each has both kings, and dice.

use dicechess_optimized::Color;
use oracle_fixture_gen::{Random, pick};
use rand::RngExt;

use crate::asking::{drop_piece, scattered};
use crate::setup::Setup;
use crate::themes::Theme;
use crate::{motifs, shortcuts};

/// A whole roll if `count` is 3, mostly of kinds that the mover has.
fn rolled(mut setup: Setup, count: usize, random: &mut Random) -> Setup {
    let own = setup.board.iter().flatten().filter(|piece| piece.is_ascii_lowercase() == setup.black_to_move);
    let faces = Vec::from_iter(own.map(u8::to_ascii_uppercase).chain([pick(random, b"PNBRQ")]));
    setup.dice = (0..count).map(|_| pick(random, &faces)).collect();
    setup
}

/// On an empty square within `reach` of `centre`, if one turns up.
fn put_near(setup: &mut Setup, piece: u8, centre: usize, reach: usize, random: &mut Random) {
    let is_free = |square: &usize| {
        let is_near = (square % 8).abs_diff(centre % 8).max((square / 8).abs_diff(centre / 8)) <= reach;
        is_near && setup.board[*square].is_none() && (!b"Pp".contains(&piece) || (8..56).contains(square))
    };
    match Vec::from_iter((0..64).filter(is_free)) {
        free if free.is_empty() => drop_piece(setup, piece, random),
        free => setup.board[pick(random, &free)] = Some(piece),
    }
}

pub fn few(random: &mut Random) -> Setup {
    let (mut setup, centre) = (Setup::default(), random.random_range(0..64));
    for king in *b"Kk" {
        // A king in a corner has few turns, which buys depth.
        let anywhere = random.random_range(0..64);
        put_near(&mut setup, king, pick(random, &[0, 7, 56, 63, anywhere, centre]), 1, random);
    }
    for _ in 0..random.random_range(1..=3) {
        put_near(&mut setup, pick(random, b"PPPPppppNNnnBbRrQq"), centre, 2, random);
    }
    rolled(setup, pick(random, &[1, 2, 3, 3]), random)
}

pub fn any(random: &mut Random) -> Setup {
    if random.random() { few(random) } else { motifs::any(random) }
}

/// White is ahead by about the most that a leaf can be worth, and a capture or a promotion takes it past that.
pub fn at_the_clamp(random: &mut Random) -> Setup {
    let mut setup = Setup::parse("7k/8/8/8/8/QQQ5/QQQRBN2/KQQRBN2 w - - 0 1").expect("it is valid");
    put_near(&mut setup, pick(random, b"QQP"), pick(random, &[19, 49]), 1, random);
    for _ in 0..random.random_range(1..=3) {
        put_near(&mut setup, pick(random, b"ppnb"), pick(random, &[20, 30]), 1, random);
    }
    Setup { dice: vec![pick(random, b"NNBRP")], black_to_move: random.random_ratio(1, 6), ..setup }
}

/// The same for both colours, or on both wings but for the kings.
pub fn symmetric(random: &mut Random) -> Setup {
    let (mut setup, mask) = (Setup::default(), pick(random, &[7, 7, 56, 63]));
    for _ in 0..random.random_range(1..=2) {
        drop_piece(&mut setup, pick(random, if mask == 7 { b"PPppNn" } else { b"PPPPNB" }), random);
    }
    for square in 0..64 {
        let image = setup.board[square ^ mask].map(|piece| if mask == 7 { piece } else { piece ^ 32 });
        setup.board[square] = setup.board[square].or(image);
    }
    put_near(&mut setup, b'K', pick(random, &[3, 4]), 0, random);
    put_near(&mut setup, b'k', pick(random, &[59, 60]), 0, random);
    rolled(setup, pick(random, &[1, 2, 3]), random)
}

/// Turns that end on one board with other targets or rights, or on the same squares with other pieces.
pub fn transposing(random: &mut Random) -> Setup {
    match random.random_range(0..8) {
        0..3 => shortcuts::double_pushes(random),
        3 => before(hanging_on(Field::Target, random).unwrap_or_else(|| few(random)), random),
        4 => {
            let pieces = [b'N', pick(random, b"BR")];
            scattered(&[&pieces[..], b"Kkp"].concat(), &pieces, random)
        }
        5 => Theme::Promotion.position(random),
        _ => {
            // A king or a rook that goes out and back has lost its right.
            let setup = hanging_on(Field::Right, random).unwrap_or_else(|| few(random));
            Setup { dice: pick(random, &[&b"RR"[..], b"KK", b"RRP"]).to_vec(), ..setup }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Target,
    Right,
}

/// White is to move, and as a rule which rolls capture the king hangs on the field.
pub fn hanging_on(field: Field, random: &mut Random) -> Option<Setup> {
    let rolls = |setup: &Setup| setup.position().king_capture_rolls(Color::Black);
    let is_free = random.random_ratio(1, 3);
    (0..60).find_map(|_| {
        let setup = if field == Field::Target { with_a_target(random) } else { with_a_right(random) };
        let without = Setup { targets: Vec::new(), rights: [false; 4], ..setup.clone() };
        (is_free || rolls(&setup) != rolls(&without)).then(|| rolled(setup, pick(random, &[1, 2, 3]), random))
    })
}

fn with_a_target(random: &mut Random) -> Setup {
    let (mut setup, file) = (Setup::default(), random.random_range(0..8));
    let beside = if file == 7 || (file > 0 && random.random()) { file - 1 } else { file + 1 };
    (setup.board[32 + file], setup.board[32 + beside]) = (Some(b'p'), Some(b'P'));
    setup.targets.push(40 + file);
    if random.random() {
        // The same pawns on the other wing, so that a target can stay where it is in a mirror.
        setup.board[39 - file].get_or_insert(b'p');
        setup.board[39 - beside].get_or_insert(b'P');
    }
    put_near(&mut setup, b'k', 40 + file, 2, random);
    put_near(&mut setup, b'K', pick(random, &[0, 7, 24 + file]), 1, random);
    if random.random_ratio(1, 3) {
        put_near(&mut setup, pick(random, b"PpNnBR"), 32 + file, 2, random);
    }
    setup
}

/// The rook is mostly shut in, which makes all rolls cheap enough to search.
fn with_a_right(random: &mut Random) -> Setup {
    let (mut setup, wing) = (Setup::default(), random.random_range(0..2));
    let (corner, arrival) = [(7, 5), (0, 3)][wing];
    (setup.board[4], setup.board[corner], setup.rights[wing]) = (Some(b'K'), Some(b'R'), true);
    if random.random_ratio(3, 4) {
        (setup.board[corner + 8], setup.board[corner + 16]) = (Some(b'P'), Some(b'p'));
    }
    match random.random_range(0..6) {
        0 => {
            // Black could castle on the same wing, and may have the right.
            (setup.board[60], setup.board[corner + 56]) = (Some(b'k'), Some(b'r'));
            (setup.board[corner + 48], setup.board[corner + 40]) = (Some(b'p'), Some(b'P'));
            setup.rights[wing + 2] = random.random_ratio(1, 3);
            return setup;
        }
        1 => {
            // A knight can take the rook, and another rook is left to roll.
            let other = corner ^ 7;
            for (square, piece) in
                [([13, 10][wing], b'n'), (other, b'R'), (other + 8, b'P'), (other + 16, b'p')]
            {
                setup.board[square] = Some(piece);
            }
        }
        _ => {}
    }
    let (near, far) = (corner.midpoint(4) + 16, arrival + 8 * random.random_range(2..8));
    put_near(&mut setup, b'k', pick(random, &[near, far]), 1, random);
    for _ in 0..random.random_range(0..=2) {
        put_near(&mut setup, pick(random, b"Pppn"), arrival + 16, 1, random);
    }
    setup
}

/// Black is to move, and its turn can allow, or just prevent, what White could do here.
pub fn before(mut setup: Setup, random: &mut Random) -> Setup {
    setup.black_to_move = true;
    let target = setup.live_targets().find(|target| *target >= 40 && setup.board[target + 8].is_none());
    setup.targets.clear();
    let Some(target) = target else { return rolled(setup, pick(random, &[1, 1, 2]), random) };
    setup.board.swap(target - 8, target + 8);
    Setup { dice: pick(random, &[&b"P"[..], b"PP", b"PK", b"PPP"]).to_vec(), ..setup }
}

/// An edge case of the generator is one or two turns ahead.
pub fn motif_ahead(random: &mut Random) -> Setup {
    let mut setup = match random.random_range(0..6) {
        0 => hanging_on(Field::Target, random).unwrap_or_else(|| few(random)),
        1 => hanging_on(Field::Right, random).unwrap_or_else(|| few(random)),
        2 => {
            // A line to a piece or to the king, which Black can block.
            let mut setup = scattered(&[b'K', b'k', pick(random, b"BRP")], b"K", random);
            let king = setup.board.iter().position(|piece| *piece == Some(b'k')).expect("it was placed");
            (0..2).for_each(|_| put_near(&mut setup, pick(random, b"ppn"), king, 2, random));
            setup
        }
        _ => motifs::any(random),
    };
    if random.random_ratio(3, 4) {
        return before(setup, random);
    }
    setup.dice = vec![pick(random, b"KP")];
    setup
}

/// The root has few turns, and the nodes below it have many.
pub fn crowded(random: &mut Random) -> Setup {
    if random.random_ratio(1, 4) {
        return Theme::Play.position(random);
    }
    let mut setup = Setup::default();
    put_near(&mut setup, b'K', pick(random, &[0, 7]), 0, random);
    let king = setup.board.iter().position(Option::is_some).expect("it was placed");
    // Behind a shelter, so that a roll is seldom decided by the capture of the king.
    for square in [king ^ 1, king + 8, (king ^ 1) + 8, king + 16, (king ^ 2) + 8] {
        setup.board[square] = random.random_ratio(4, 5).then_some(if square < 8 { b'B' } else { b'P' });
    }
    for piece in [b'k', pick(random, b"qrrbn"), pick(random, b"qrbnpp"), pick(random, b"PN"), b'P'] {
        let centre = random.random_range(40..64);
        put_near(&mut setup, piece, centre, 2, random);
    }
    Setup { black_to_move: random.random_ratio(1, 4), dice: vec![pick(random, b"PPNK")], ..setup }
}
