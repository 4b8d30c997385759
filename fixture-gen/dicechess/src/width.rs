//! Requests whose numbers, or whose answers' numbers, do not fit a narrow integer or a 32-bit float.

use dicechess_faulty::{self as faulty, Fault, Faults};
use dicechess_protocol::{Op, Request};
use oracle_wire::MAX_INTEGER;
use rand::RngExt;

use crate::MOST_UNITS;
use crate::asking::{COUNTING, answer, ask, color, is_affordable, scattered, with};
use crate::capacity::with_turns;
use crate::case::{Case, draft};
use crate::setup::Setup;
use crate::symmetry::Symmetry;
use oracle_fixture_gen::{Random, pick, random};

pub const TAG: &str = "width";
const BITS: [u32; 8] = [7, 8, 15, 16, 24, 31, 32, 52];
const WRITING: [Op; 4] = [Op::Parse, Op::EndTurn, Op::TurnStates, Op::PlayTurn];

/// A number in a request.
#[derive(Clone, Copy)]
enum Number {
    Key(Op, &'static str),
    FullMove(Op),
    Clock(Op),
}

impl Number {
    fn all() -> Vec<Number> {
        let budgets = COUNTING.map(|op| Number::Key(op, "budget"));
        let counts = [Number::Key(Op::TurnStates, "stop_after"), Number::Key(Op::Search, "candidates")];
        [&budgets[..], &counts, &WRITING.map(Number::FullMove), &[Number::Clock(Op::Parse)]].concat()
    }

    /// A counter that is out of range makes the DFEN invalid, however small its low bits.
    fn request(self, value: u64, is_black: bool, random: &mut Random) -> Request {
        let (Number::Key(op, _) | Number::FullMove(op) | Number::Clock(op)) = self;
        let setup = scattered(b"KkPp", b"K", random);
        let setup = if is_black { setup.with_colors_swapped() } else { setup };
        let request = ask(op, &setup, random);
        let counters = match self {
            Number::Key(_, key) => return with(&request, key, value),
            Number::FullMove(_) => format!(" 0 {value} "),
            Number::Clock(_) => format!(" {value} 1 "),
        };
        with(&request, "dfen", setup.to_string().replace(" 0 1 ", &counters))
    }
}

/// Material of about `2^bits`, from kings and queens.
fn heavy(bits: u32, random: &mut Random) -> Setup {
    let kings = (1 << bits) / 10_000 + 2;
    scattered(&[vec![b'K'; kings], b"kpN".to_vec()].concat(), b"N", random)
}

/// A search in which the king is at risk whatever is played, so that values are large and close together.
fn desperate(random: &mut Random) -> Request {
    let pieces = [b'K', b'N', b'k', b'p', b'p', pick(random, b"np")];
    with(&ask(Op::Search, &scattered(&pieces, b"N", random), random), "depth", 2)
}

/// A cheap request with a number at the edge of some width.
pub fn any_request(random: &mut Random) -> Request {
    match random.random_range(0..12) {
        0 => ask(pick(random, &[Op::Features, Op::Search]), &heavy(pick(random, &[15, 16]), random), random),
        1 => with(
            &ask(Op::Search, &with_turns(pick(random, &[16, 32, 64]), random), random),
            "candidates",
            random.random_range(1..20),
        ),
        _ => {
            let value = (1 << pick(random, &BITS)) - 1 + random.random_range(0..4);
            pick(random, &Number::all()).request(value, random.random(), random)
        }
    }
}

pub fn drafts(topic: &str, seed: u64) -> Vec<Case> {
    let random = &mut random(seed, 7_200_000);
    let mut drafts = Vec::new();
    let mut add = |why: &str, request: Request| drafts.push(draft(topic, &[TAG], why, request));
    for number in Number::all() {
        for bits in BITS {
            // Black's turn carries the move number over the edge.
            for (value, is_black) in
                [((1 << bits) - 1, true), (1 << bits, bits % 2 == 0), ((1 << bits) + 1, false)]
            {
                add(
                    &format!("A number in the request is next to 2^{bits}."),
                    number.request(value, is_black, random),
                );
            }
        }
        add(
            "A number in the request is the largest that the protocol has.",
            number.request(MAX_INTEGER, false, random),
        );
    }
    for bits in [15, 16, 17] {
        let setup = heavy(bits, random);
        for setup in [setup.with_colors_swapped(), setup] {
            let why = format!("Material is past 2^{bits}.");
            [false, true]
                .into_iter()
                .for_each(|side| add(&why, with(&ask(Op::Features, &setup, random), "color", color(side))));
            add(&why, ask(Op::Search, &setup, random));
            let outnumbered = Setup { black_to_move: !setup.black_to_move, dice: b"P".to_vec(), ..setup };
            [Op::Search, Op::Chance].into_iter().for_each(|op| add(&why, ask(op, &outnumbered, random)));
        }
    }
    for op in COUNTING {
        let request = with(&past_16_bits(op, random), "budget", 1 << 20);
        let cost = request.units(MOST_UNITS).expect("it was chosen by its cost");
        for budget in [cost, cost - 1, (1 << 15) + 1, (1 << 16) + 1] {
            add("The units used are past 2^15 or 2^16.", with(&request, "budget", budget));
        }
    }
    for (depth, least) in [(1, 1 << 15), (1, 1 << 16), (2, 1 << 16)] {
        let draw = || {
            with(
                &ask(
                    Op::Perft,
                    &scattered(if depth == 1 { b"KkQRN" } else { b"KkNr" }, &b"N"[..depth - 1], random),
                    random,
                ),
                "depth",
                depth,
            )
        };
        let is_large =
            |request: &Request| is_affordable(request, 5 * least / 2) && answer(request).nodes > Some(least);
        std::iter::repeat_with(draw)
            .take(2_000)
            .find(is_large)
            .into_iter()
            .for_each(|request| add("The count of nodes is past 2^15 or 2^16.", request));
    }
    let rounds = |request: &Request| {
        is_affordable(request, 40_000) && {
            let (right, consulted) = faulty::answer_traced(request, Faults::empty());
            consulted.contains(Fault::SearchComparesFloats)
                && faulty::answer(request, Fault::SearchComparesFloats.into()) != right
        }
    };
    for request in std::iter::repeat_with(|| desperate(random)).take(1_500).filter(rounds).take(4) {
        let why = "The best value and the next are equal as 32-bit floats.";
        Symmetry::SwapColors.request(&request).into_iter().chain([request]).for_each(|image| add(why, image));
    }
    drafts
}

/// A request that costs a little more than 2^16 units.
fn past_16_bits(op: Op, random: &mut Random) -> Request {
    loop {
        let mut setup = Setup::parse("5bnk/5ppp/5ppp/8/8/8/8/8 w - - 0 1 BRQ").expect("it is valid");
        let pieces: &[u8] =
            if matches!(op, Op::Chance | Op::KingCaptureRolls) { b"KRRNNB" } else { b"KQQRRBB" };
        for piece in &pieces[..random.random_range(3..=pieces.len())] {
            setup.board[random.random_range(0..32)].get_or_insert(*piece);
        }
        let request = ask(op, &setup, random);
        if is_affordable(&request, 90_000) && request.units(66_000).is_none() {
            return request;
        }
    }
}
