//! Searches aimed at each shortcut of the optimized search, on both sides of its preconditions.
//!
//! A search is made of bytes, any of which will do. Proptest draws and shrinks them, and a fuzzer mutates them.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use arbitrary::{Result, Unstructured};
use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{Setup, other_color};
use banqi_optimized::search::{Alive, Evaluator, Prices, Search};
use banqi_optimized::{self as engine, Control, Position};
use banqi_protocol::{Evaluation, Op, Options};

use super::agree;
use super::choices::sizes;

/// A search reads no more than this.
pub const MOST_BYTES: usize = 96;
/// Keeps the reference to some milliseconds.
const MOST_POSITIONS: u64 = 20_000;
/// Cannons and pawns have the exceptions, so they come more often.
const KINDS: &[u8] = b"KGMRNCCCPP";

/// Where a shortcut applies, and just outside that.
///
/// The root's actions are scored one by one, so a shortcut for the last n plies is first met at depth n + 1.
#[derive(Clone, Debug)]
pub struct Aim {
    pub tiles: RangeInclusive<usize>,
    /// A tree that is too large is searched less deeply.
    pub depth: RangeInclusive<u64>,
    squares: RangeInclusive<usize>,
    face_up: RangeInclusive<usize>,
    /// The most kinds of letter in the pool. Few make unequal weights, and narrow trees.
    outcomes: usize,
    /// In how many searches out of four the clock is about to reach its limit.
    high_clocks: u8,
}

const USUAL: Aim =
    Aim { tiles: 0..=5, depth: 2..=4, squares: 3..=16, face_up: 0..=8, outcomes: 3, high_clocks: 1 };

/// Star1 and Star2: unequal weights, and outcomes as far apart as a win and a loss.
pub const FLIP: Aim = Aim { tiles: 1..=5, depth: 4..=7, squares: 3..=8, face_up: 0..=4, ..USUAL };
/// Few pieces and many plies, so that lines transpose, often with different clocks.
pub const TABLE: Aim =
    Aim { tiles: 0..=3, depth: 6..=10, squares: 4..=9, face_up: 2..=4, outcomes: 2, high_clocks: 3 };
/// Many captures, after which the action that was last best is often illegal.
pub const ORDERING: Aim = Aim { tiles: 0..=2, depth: 3..=7, squares: 6..=12, face_up: 4..=10, ..USUAL };
/// Many mixes of pieces, reached by captures and flips in any order.
pub const LEDGER: Aim = Aim { depth: 2..=5, squares: 6..=20, face_up: 4..=14, outcomes: 5, ..USUAL };
/// Sides with about one step left, around the two tiles that keep anyone from being blocked.
pub const LAST_PLY: Aim = Aim { tiles: 0..=3, depth: 1..=2, squares: 2..=12, face_up: 1..=8, ..USUAL };
/// Tiles beside pieces, on cannons' lines and out of everyone's reach, around the three that it needs.
pub const LAST_FLIP: Aim = Aim { tiles: 2..=5, depth: 2..=3, squares: 4..=32, outcomes: 5, ..USUAL };
/// As for the last ply, with a ply above that narrows the window.
pub const TWO_PLIES: Aim = Aim { tiles: 0..=3, squares: 3..=12, face_up: 1..=8, ..USUAL };
/// Around the four tiles that it needs, which may be a step apart, a jump apart or out of touch.
pub const THREE_PLIES: Aim = Aim { tiles: 3..=5, depth: 3..=4, squares: 4..=12, face_up: 0..=4, ..USUAL };

/// Tiles that all add a choice, so that the best of the other flips has to be looked for.
pub const OTHER_FLIPS: Aim =
    Aim { tiles: 4..=6, depth: 3..=3, squares: 6..=12, face_up: 2..=6, outcomes: 4, high_clocks: 1 };
/// Around the five tiles that it needs, with an enemy that has a move.
pub const FOUR_PLIES: Aim =
    Aim { tiles: 4..=6, depth: 4..=5, squares: 6..=10, face_up: 1..=4, outcomes: 2, ..USUAL };

pub const ALL: [Aim; 10] =
    [FLIP, TABLE, ORDERING, LEDGER, LAST_PLY, LAST_FLIP, TWO_PLIES, THREE_PLIES, OTHER_FLIPS, FOUR_PLIES];

/// An evaluation, declared with a price for the red pawn that is a sixteenth of a point too low.
struct Loose(engine::Evaluation);

impl Evaluator for Loose {
    fn evaluate(&self, position: &Position) -> i64 {
        self.0.evaluate(position)
    }

    fn denominator(&self) -> NonZeroU32 {
        self.0.denominator()
    }

    fn margin(&self) -> Option<u64> {
        Some(self.denominator().get().into())
    }

    fn prices(&self, alive: Alive) -> Prices {
        let mut prices = self.0.prices(alive);
        prices.face_up[6] -= i64::from(self.denominator().get() / 16);
        prices
    }
}

impl Aim {
    /// Both engines give the same scores, and every other way to search agrees with those.
    pub fn check(&self, data: &[u8]) {
        let question = self.question(data);
        agree::on(&question.request());
        let game = question.game().expect("the position is valid");
        if game.ending().is_some() {
            return;
        }
        let is_static = question.evaluation == Evaluation::Static;
        let evaluation = if is_static { engine::Evaluation::Static } else { engine::Evaluation::Dynamic };
        let (root, depth, control) = (game.position(), question.depth as u32, &mut Control::new());
        let mut search = Search::new(game.rules(), evaluation);
        let scores = search.scores(root, depth, control).unwrap();
        let case = question.request().to_json();

        // These cut more than `scores`, since the root's window narrows.
        let top = scores.iter().map(|&(_, score)| score).max();
        if search.value(root, depth, control).ok() != top {
            agree::on(&question.asking(Op::Value).request());
            panic!("the value is not the greatest score: {case}");
        }
        let best = search.best(root, depth, control).unwrap();
        let reached = search.scores(root, best.depth(), control).unwrap();
        let is_best = reached.iter().all(|&(_, score)| score <= best.value());
        assert!(is_best && reached.contains(&(best.action(), best.value())), "{best:?} is not best: {case}");

        // An evaluator of the caller's takes the tree's shortcuts all the way to the leaves, with a margin or without.
        let loose = Search::with_evaluator(game.rules(), Loose(evaluation)).scores(root, depth, control);
        assert_eq!(loose.as_ref(), Ok(&scores), "with a margin: {case}");
        if is_static {
            let material = move |leaf: &Position| leaf.evaluate(evaluation).numerator() as i64;
            let own = Search::with_evaluator(game.rules(), material).scores(root, depth, control);
            assert_eq!(own, Ok(scores), "with an evaluator of the caller's: {case}");
        }
    }

    /// A request for the scores of a valid position.
    pub fn question(&self, data: &[u8]) -> Question {
        self.read(&mut Unstructured::new(data)).expect("bytes that have run out are read as the least choice")
    }

    fn read(&self, bytes: &mut Unstructured) -> Result<Question> {
        let depth = bytes.int_in_range(self.depth.clone())?;
        let evaluation = *bytes.choose(&[Evaluation::Static, Evaluation::Dynamic])?;
        let (switches, clock, ply): (u8, u8, u8) = bytes.arbitrary()?;
        let mut question = Question { depth, evaluation, ..Question::new(Op::Perft, self.setup(bytes)?) }
            .within(MOST_POSITIONS)
            .asking(Op::Scores);

        let mut options = Options::default();
        [options.flip_resets_clock, options.elimination, options.clock_first] =
            [1, 2, 4].map(|bit| switches & bit != 0);
        (question.setup.clock, options.draw_plies) = counter(clock, self.high_clocks, question.depth);
        (question.setup.ply, options.max_plies) = counter(ply, 1, question.depth);
        Ok(question.under(options))
    }

    fn setup(&self, bytes: &mut Unstructured) -> Result<Setup> {
        let (tiles, mut face_up) =
            (bytes.int_in_range(self.tiles.clone())?, bytes.int_in_range(self.face_up.clone())?);
        // One board in three is as full as these pieces can make it, so that a side is nearly blocked.
        let least = (tiles + face_up).clamp(*self.squares.start(), *self.squares.end());
        let most = if bytes.ratio(1, 3)? { least + 2 } else { *self.squares.end() };
        let mut sizes = sizes();
        sizes.retain(|(files, ranks)| (least..=most).contains(&(files * ranks)));
        // On a single line, cannons jump the most.
        if bytes.ratio(1, 4)? && least <= 8 {
            sizes.retain(|&(files, ranks)| files == 1 || ranks == 1);
        }
        let mut setup = Setup::empty(*bytes.choose(&sizes)?);
        face_up = face_up.min(setup.cells.len() - tiles).min(16 - tiles);

        // In one game in three black has at most two pieces, and is nearly eliminated.
        let mut blacks = if bytes.ratio(1, 3)? { bytes.int_in_range(0..=2)? } else { usize::MAX };
        let mut ration = |letter: u8| match blacks.checked_sub(usize::from(letter.is_ascii_lowercase())) {
            Some(left) => {
                blacks = left;
                letter
            }
            None => other_color(letter),
        };
        let outcomes: Vec<u8> = (0..self.outcomes).map(|_| letter(bytes)).collect::<Result<_>>()?;
        let mut free: Vec<usize> = (0..setup.cells.len()).collect();
        for piece in 0..face_up + tiles {
            let square = free.remove(bytes.choose_index(free.len())?);
            if piece < face_up {
                setup.cells[square] = ration(letter(bytes)?);
            } else {
                setup.hide(square, ration(*bytes.choose(&outcomes)?));
            }
        }
        setup.side = *bytes.choose(if face_up == 0 && tiles > 0 { &b"-rb"[..] } else { b"rb" })?;
        Ok(if bytes.arbitrary()? { setup.with_colors_swapped() } else { setup })
    }
}

fn letter(bytes: &mut Unstructured) -> Result<u8> {
    let kind = *bytes.choose(KINDS)?;
    Ok(if bytes.arbitrary()? { other_color(kind) } else { kind })
}

/// A counter and its limit. In `quarters` of the cases the limit is 1 to `depth` + 2 plies away, and half of those
/// limits are so low that a clock which is reset can reach them too.
fn counter(number: u8, quarters: u8, depth: u64) -> (u16, u16) {
    let left = 1 + u16::from(number % 16) % (depth as u16 + 2);
    match (number / 64 >= 4 - quarters, number / 16 % 4) {
        (false, 0 | 1) => (0, 0),
        (false, 2) => (left, 60),
        (false, _) => (9999 - left, 0),
        (true, 0) => (0, left),
        (true, 1) => (1, 1 + left),
        (true, 2) => (60 - left, 60),
        (true, _) => (9999 - left, 9999),
    }
}
