//! Turning a position into a request.

use dicechess_optimized::{Path, Position};
use dicechess_protocol::{Color, Op, Request};
use rand::RngExt;

use crate::MOST_UNITS;
use crate::setup::{FACES, Setup, square_name};
use crate::spelling::{misspelled, respelled};
use oracle_fixture_gen::{Random, pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Respelled,
    Misspelled,
    PackFlags,
    EndTurn,
    TurnPaths,
    TurnStates,
    StopAfter,
    NextMoves,
    PlayTurn,
    NearMiss,
    CapturePath,
    CaptureRolls,
    Budgeted,
    SharedBudget,
    RollClasses,
    Perft,
    AttackerTypes,
    Features,
    Chance,
    BudgetedChance,
    Search,
    Successors,
    BudgetedCaptureRolls,
}

impl Question {
    pub const ALL: &[Question] = &[
        Question::Respelled,
        Question::Misspelled,
        Question::PackFlags,
        Question::EndTurn,
        Question::TurnPaths,
        Question::TurnStates,
        Question::StopAfter,
        Question::NextMoves,
        Question::PlayTurn,
        Question::NearMiss,
        Question::CapturePath,
        Question::CaptureRolls,
        Question::Budgeted,
        Question::SharedBudget,
        Question::RollClasses,
        Question::Perft,
        Question::AttackerTypes,
        Question::Features,
        Question::Chance,
        Question::BudgetedChance,
        Question::Search,
        Question::Successors,
    ];

    /// The queries that take a budget.
    pub const WALKS: [Question; 5] = [
        Question::TurnPaths,
        Question::TurnStates,
        Question::StopAfter,
        Question::CapturePath,
        Question::CaptureRolls,
    ];

    /// The op of its requests, unless they have several.
    pub fn op(self) -> Option<Op> {
        Some(match self {
            Question::Misspelled | Question::NearMiss | Question::Budgeted => return None,
            Question::Respelled => Op::Parse,
            Question::PackFlags => Op::PackFlags,
            Question::EndTurn => Op::EndTurn,
            Question::TurnPaths => Op::TurnPaths,
            Question::TurnStates | Question::StopAfter => Op::TurnStates,
            Question::Successors => Op::Successors,
            Question::NextMoves => Op::NextMoves,
            Question::PlayTurn => Op::PlayTurn,
            Question::CapturePath => Op::KingCapturePath,
            Question::CaptureRolls | Question::BudgetedCaptureRolls => Op::KingCaptureRolls,
            Question::SharedBudget => Op::SharedBudget,
            Question::RollClasses => Op::RollClasses,
            Question::Perft => Op::Perft,
            Question::AttackerTypes => Op::AttackerTypes,
            Question::Features => Op::Features,
            Question::Chance | Question::BudgetedChance => Op::Chance,
            Question::Search => Op::Search,
        })
    }

    /// A request and what it asks, or `None` if it would cost more than `cap` units.
    pub fn ask(self, setup: &Setup, cap: u64, random: &mut Random) -> Option<(Request, String)> {
        let dfen = setup.to_string();
        let (request, asks) = match self {
            Question::Respelled => (Request::Parse { dfen: respelled(setup, random) }, "its written form"),
            Question::Misspelled => return Some(refusable(setup, random)),
            Question::PackFlags => {
                (Request::PackFlags { dfen: respelled(setup, random) }, "its packed flags")
            }
            Question::EndTurn => (Request::EndTurn { dfen }, "what ending the turn changes"),
            Question::TurnPaths => (Request::TurnPaths { dfen, budget: None }, "every legal turn"),
            Question::TurnStates => {
                (Request::TurnStates { dfen, stop_after: None, budget: None }, "the position after each turn")
            }
            Question::Successors => (Request::successors(dfen), "the positions that its turns lead to"),
            Question::StopAfter => {
                let total = setup.position().count_turns();
                let nth = pick(random, &[1, 2, total.saturating_sub(1), total, total + 1]).max(1);
                (
                    Request::TurnStates { dfen, stop_after: Some(nth), budget: None },
                    "a visitor that says stop",
                )
            }
            Question::NextMoves => {
                let mut moves = legal_moves(setup, cap, random)?;
                moves.truncate(random.random_range(0..=moves.len()));
                (Request::NextMoves { dfen, played: moves.join(" ") }, "what may follow the start of a turn")
            }
            Question::PlayTurn => (
                Request::PlayTurn { dfen, path: legal_moves(setup, cap, random)?.join(" ") },
                "playing one legal turn",
            ),
            Question::NearMiss => {
                let path = near_miss(setup, cap, random)?.join(" ");
                let request = if random.random_ratio(2, 3) {
                    Request::PlayTurn { dfen, path }
                } else {
                    Request::NextMoves { dfen, played: path }
                };
                (request, "moves that are close to a legal turn")
            }
            Question::CapturePath => (
                Request::KingCapturePath { dfen, budget: None },
                "the first turn that captures the king, if any",
            ),
            Question::CaptureRolls => {
                let black_defends = setup.black_to_move == random.random_ratio(1, 4);
                let defender = if black_defends { Color::Black } else { Color::White };
                // The side to move must make no difference.
                let dfen = Setup { black_to_move: random.random(), ..setup.clone() }.to_string();
                (Request::KingCaptureRolls { dfen, defender, budget: None }, "the rolls that capture a king")
            }
            Question::Budgeted => (
                budgeted(pick(random, &Question::WALKS), setup, cap, random)?,
                "the units that a query costs",
            ),
            Question::SharedBudget => (shared_budget(setup, cap, random)?, "queries that share one budget"),
            Question::RollClasses => (Request::RollClasses { dfen }, "its roll classes"),
            Question::Perft => {
                let without_dice = Setup { dice: Vec::new(), ..setup.clone() }.to_string();
                let (dfen, depth) = pick(random, &[(&dfen, 1), (&without_dice, 1), (&dfen, 2)]);
                (Request::Perft { dfen: dfen.clone(), depth }, "the number of turns over all rolls")
            }
            Question::AttackerTypes => {
                // A square near a piece is the likeliest to be attacked.
                let taken: Vec<usize> = (0..64).filter(|square| setup.board[*square].is_some()).collect();
                let near = if taken.is_empty() { 0 } else { pick(random, &taken) };
                let square = square_name((near + pick(random, &[0, 0, 1, 7, 8, 9, 17, 55, 56, 57, 63])) % 64);
                (
                    Request::AttackerTypes { dfen, square, attacker: any_color(random) },
                    "the attackers of a square",
                )
            }
            Question::Features => (
                Request::Features { dfen, color: any_color(random) },
                "material, passed pawns and hanging pieces",
            ),
            Question::Chance => {
                let (perspective, depth) = (any_color(random), pick(random, &[1, 1, 2]));
                (Request::Chance { dfen, perspective, depth, budget: None }, "its expected value")
            }
            Question::BudgetedCaptureRolls => (
                budgeted(Question::CaptureRolls, setup, cap, random)?,
                "the units that the capturing rolls cost",
            ),
            Question::BudgetedChance => {
                (budgeted(Question::Chance, setup, cap, random)?, "the units that `chance` costs")
            }
            Question::Search => {
                let depth = pick(random, &[1, 2, 2, 2, 3]);
                let candidates = pick(random, &[None, None, Some(1), Some(2), Some(3), Some(8)]);
                let budget = pick(random, &[None, None, None, None, None, None, Some(0), Some(1)]);
                (Request::Search { dfen, depth, candidates, budget }, "the outcome of a root search")
            }
        };
        request.units(cap).map(|_| (request, asks.to_owned()))
    }
}

fn any_color(random: &mut Random) -> Color {
    pick(random, &[Color::White, Color::Black])
}

/// A question under a budget that is tiny, close to its cost, or anywhere between.
fn budgeted(question: Question, setup: &Setup, cap: u64, random: &mut Random) -> Option<Request> {
    let (query, _) = question.ask(setup, cap, random)?;
    let exact = query.units(cap)?;
    let anywhere = random.random_range(0..=exact);
    Some(with_budget(
        &query,
        pick(random, &[0, 1, anywhere, exact.saturating_sub(1), exact, exact, exact + 1]),
    ))
}

pub fn with_budget(request: &Request, budget: u64) -> Request {
    let mut json = request.to_json();
    json["budget"] = budget.into();
    Request::from_json(&json).expect("a budget keeps a request valid")
}

/// A query that takes a budget, at 0, 1 and on either side of its cost; and what each rung shows.
pub fn budget_ladder(walk: &Request) -> Option<Vec<(Request, &'static str)>> {
    let exact = walk.units(MOST_UNITS)?;
    let rungs = [
        (exact, "a budget of exactly its cost is enough"),
        (exact + 1, "a budget with a unit to spare reports only what was used"),
        (exact.saturating_sub(1), "a budget one unit short gives no result at all"),
        (0, "a budget of 0 admits nothing"),
        (1, "a budget of 1 admits one unit"),
    ];
    Some(rungs.map(|(budget, shows)| (with_budget(walk, budget), shows)).into())
}

/// An invalid DFEN, which every op must refuse.
fn refusable(setup: &Setup, random: &mut Random) -> (Request, String) {
    let (dfen, fault) = misspelled(setup, random);
    let request = match random.random_range(0..28) {
        0 => Request::PackFlags { dfen },
        1 => Request::EndTurn { dfen },
        2 => Request::TurnPaths { dfen, budget: None },
        3 => Request::TurnStates { dfen, stop_after: None, budget: Some(0) },
        4 => Request::NextMoves { dfen, played: String::new() },
        5 => Request::KingCapturePath { dfen, budget: None },
        6 => Request::KingCaptureRolls { dfen, defender: Color::Black, budget: None },
        7 => Request::RollClasses { dfen },
        8 => Request::Perft { dfen, depth: 1 },
        9 => {
            let queries = [setup.to_string(), dfen].map(|dfen| Request::TurnPaths { dfen, budget: None });
            Request::SharedBudget { budget: pick(random, &[0, 1000]), queries: queries.into() }
        }
        10 => Request::AttackerTypes { dfen, square: "e4".to_owned(), attacker: Color::White },
        11 => Request::Features { dfen, color: Color::White },
        12 => Request::Chance { dfen, perspective: Color::White, depth: 1, budget: None },
        13 => Request::Search { dfen, depth: 1, candidates: None, budget: None },
        14 => Request::successors(dfen),
        _ => Request::Parse { dfen },
    };
    (request, format!("a DFEN with {fault} is refused"))
}

/// The moves of one legal turn; none for a pass.
fn legal_moves(setup: &Setup, cap: u64, random: &mut Random) -> Option<Vec<String>> {
    some_turn(&setup.position(), cap, random)
        .map(|path| path.moves().iter().map(ToString::to_string).collect())
}

fn some_turn(position: &Position, cap: u64, random: &mut Random) -> Option<Path> {
    let paths = position.turn_paths_within(&mut dicechess_optimized::Budget::new(cap)).complete()?;
    // King captures come first and are few, so the first turn is picked often.
    let first = paths.first().copied().unwrap_or_default();
    Some(if paths.is_empty() || random.random_ratio(1, 5) { first } else { pick(random, &paths) })
}

/// Moves that a careless validator would take for a turn. Sometimes they are one.
fn near_miss(setup: &Setup, cap: u64, random: &mut Random) -> Option<Vec<String>> {
    let mut moves = legal_moves(setup, cap, random)?;
    let mut other = setup.clone();
    match random.random_range(0..8) {
        0 => moves.truncate(random.random_range(0..moves.len().max(1))),
        1 => moves.reverse(),
        2 => {
            let last = moves.last_mut()?;
            if last.len() == 5 { last.truncate(4) } else { last.push('q') }
        }
        3 => {
            let last = moves.last()?;
            moves.push(format!("{}{}", &last[2..4], &last[..2]));
        }
        4 => {
            other.dice.truncate(random.random_range(1..=2));
            moves = legal_moves(&other, cap, random)?;
        }
        5 => {
            *other.dice.first_mut()? = pick(random, FACES);
            moves = legal_moves(&other, cap, random)?;
        }
        6 => {
            other.rights = [true; 4];
            other.targets = (16..48).collect();
            moves = legal_moves(&other, cap, random)?;
        }
        _ => moves = asked_afresh(setup, cap, random)?,
    }
    Some(moves)
}

/// The moves of a player who asks again after the first one, and so forgets the maximum and the eligible pawns.
fn asked_afresh(setup: &Setup, cap: u64, random: &mut Random) -> Option<Vec<String>> {
    let position = setup.position();
    let first = *some_turn(&position, cap, random)?.moves().first()?;
    let mut turn = position.begin_turn();
    turn.play(first).ok()?;
    let mut moves = vec![first.to_string()];
    moves.extend(legal_moves(&Setup::from(&turn.position()), cap, random)?);
    Some(moves)
}

fn shared_budget(setup: &Setup, cap: u64, random: &mut Random) -> Option<Request> {
    // With no king to capture, two of the queries need no work, which shows whether exhaustion sticks.
    let board = setup.board.map(|piece| piece.filter(|letter| !b"Kk".contains(letter)));
    let kingless = Setup { board, ..setup.clone() };
    let mut queries = Vec::new();
    let mut totals = vec![0];
    for _ in 0..random.random_range(1..=4) {
        let (query, _) = if random.random_ratio(1, 4) {
            pick(random, &[Question::CapturePath, Question::CaptureRolls]).ask(&kingless, cap, random)?
        } else {
            pick(random, &Question::WALKS).ask(setup, cap, random)?
        };
        totals.push(totals[queries.len()] + query.units(cap)?);
        queries.push(query);
    }
    let budget = pick(random, &totals[1..]).saturating_add_signed(pick(random, &[-1, 0, 0, 1]));
    Some(Request::SharedBudget { budget, queries })
}
