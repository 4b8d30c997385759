//! Banqi's rows. "42/16" is the test position of seed 42 with 16 pieces revealed, and "the 20" are those of
//! seeds 1 to 5 with 8, 16, 24 and 32.

use std::hint::black_box;
use std::num::NonZeroU32;

use banqi_optimized::search::{Evaluator, Prices, Search};
use banqi_optimized::{Cell, Control, Evaluation, Kind, Piece, Position, Rules, Value};

use crate::row::{Checked, Row};

fn test_position(seed: u64, revealed: u32) -> Position {
    Position::start().test_position(seed, revealed).expect("the start has 32 tiles")
}

pub fn the_20() -> Vec<Position> {
    (1..=5).flat_map(|seed| [8, 16, 24, 32].map(|revealed| test_position(seed, revealed))).collect()
}

fn perft_row(name: &'static str, position: Position, depth: u32, expected: u64) -> Row<'static> {
    let perft = move || black_box(&position).perft(depth);
    let check = move || {
        assert_eq!(perft(), Ok(expected), "{name}");
        Checked { units: 1, reference: None }
    };
    Row { name, unit: "call", check: Box::new(check), work: Box::new(move || drop(black_box(perft()))) }
}

fn scores(search: &mut Search, position: &Position, depth: u32) -> Vec<Value> {
    let scores = search.scores(position, depth, &mut Control::new()).expect("the game goes on");
    scores.into_iter().map(|(_, score)| score).collect()
}

fn value(search: &mut Search, position: &Position, depth: u32) -> Vec<Value> {
    vec![search.value(position, depth, &mut Control::new()).expect("the game goes on")]
}

/// FNV-1a over the written values, each followed by a space.
fn digest(values: impl Iterator<Item = Value>) -> u64 {
    let bytes = values.flat_map(|value| format!("{value} ").into_bytes());
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// `expected` is the digest of the answers. Up to depth 4, a search that calls the dynamic evaluation at each
/// leaf, and so takes none of the last plies' shortcuts, gives the same.
fn search_row(
    name: &'static str,
    roots: Vec<Position>,
    depth: u32,
    query: fn(&mut Search, &Position, u32) -> Vec<Value>,
    expected: u64,
) -> Row<'static> {
    let answers = move || -> Vec<_> {
        let mut search = Search::new(Rules::STANDARD, Evaluation::Dynamic);
        roots.iter().map(|root| query(&mut search, black_box(root), depth)).collect()
    };
    let work = answers.clone();
    let check = move || {
        assert_eq!(digest(answers().into_iter().flatten()), expected, "{name}");
        Checked { units: 1, reference: None }
    };
    Row { name, unit: "all", check: Box::new(check), work: Box::new(move || drop(black_box(work()))) }
}

/// The base values in hundredths, and so many more for each piece that is off the edge.
struct Own {
    centre: i64,
    margin: Option<u64>,
}

impl Evaluator for Own {
    fn evaluate(&self, position: &Position) -> i64 {
        let mut value = 0;
        for piece in Piece::ALL {
            let squares = position.squares_with(Cell::Piece(piece));
            let mut worth = 100 * i64::from(piece.kind().base_value()) * i64::from(squares.count_ones());
            if self.centre != 0 {
                worth += self.centre * i64::from((squares & 0x007E_7E00).count_ones());
            }
            value += if Some(piece.color()) == position.side() { worth } else { -worth };
        }
        value
    }

    fn denominator(&self) -> NonZeroU32 {
        NonZeroU32::new(100).expect("it is not 0")
    }

    fn margin(&self) -> Option<u64> {
        self.margin
    }
}

/// Depth 3 of the 20, checked against the same evaluator with no margin.
fn own_row(name: &'static str, search: impl Fn() -> Search + Clone + 'static, centre: i64) -> Row<'static> {
    let roots = the_20();
    let answers =
        move |mut search: Search| Vec::from_iter(roots.iter().map(|root| scores(&mut search, root, 3)));
    let (work, searching) = (answers.clone(), search.clone());
    let check = move || {
        assert_eq!(answers(search()), answers(own(centre, None)()), "{name}");
        Checked { units: 1, reference: None }
    };
    Row {
        name,
        unit: "all",
        check: Box::new(check),
        work: Box::new(move || drop(black_box(work(searching())))),
    }
}

fn own(centre: i64, margin: Option<u64>) -> impl Fn() -> Search + Clone {
    move || Search::with_evaluator(Rules::STANDARD, Own { centre, margin })
}

fn priced() -> Search {
    let prices = Prices::by_kind(Kind::ALL.map(|kind| kind.base_value().into()));
    Search::with_prices(Rules::STANDARD, prices, NonZeroU32::MIN)
}

pub fn all() -> Vec<Row<'static>> {
    vec![
        perft_row("banqi perft 4, 42/16", test_position(42, 16), 4, 288_816_561),
        perft_row("banqi perft 7, 42/32", test_position(42, 32), 7, 670_788_444),
        search_row("banqi scores 3, the 20", the_20(), 3, scores, 0x912B_12BB_9184_5627),
        own_row("banqi scores 3, own prices", priced, 0),
        own_row("banqi scores 3, own, margin 0", own(0, Some(0)), 0),
        own_row("banqi scores 3, placed, margin", own(4, Some(48)), 4),
        own_row("banqi scores 3, placed, no margin", own(4, None), 4),
        search_row("banqi scores 4, 42/16", vec![test_position(42, 16)], 4, scores, 0xFFE9_7594_FCB2_AF6F),
        search_row("banqi scores 4, the 20", the_20(), 4, scores, 0xC339_B58E_D291_2A28),
        search_row("banqi scores 5, the 20", the_20(), 5, scores, 0xC794_370B_1A46_0D13),
        search_row("banqi value 4, the 20", the_20(), 4, value, 0xCA0B_CA46_3B79_B34B),
    ]
}
