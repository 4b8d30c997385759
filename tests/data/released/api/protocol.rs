// Every public item of the released dicechess-protocol, with its signature. It must go on compiling.

use dicechess_protocol::Answer;
use dicechess_protocol::Case;
use dicechess_protocol::Color;
use dicechess_protocol::Difference;
use dicechess_protocol::Digest;
use dicechess_protocol::Engine;
use dicechess_protocol::ErrorCode;
use dicechess_protocol::Hello;
use dicechess_protocol::InvalidHello;
use dicechess_protocol::Listing;
use dicechess_protocol::MAX_LINE_BYTES;
use dicechess_protocol::Op;
use dicechess_protocol::Order;
use dicechess_protocol::Outcome;
use dicechess_protocol::Refusal;
use dicechess_protocol::Request;
use dicechess_protocol::RollClass;
use dicechess_protocol::Skip;
use dicechess_protocol::Status;
use dicechess_protocol::Suite;
use dicechess_protocol::SuiteError;
use dicechess_protocol::TurnState;
use dicechess_protocol::answer_line;
use dicechess_protocol::compare;

// Answer
const _: () = {
    fn fields(Answer { error, message, status, used, protocol, name, ops, ordered, budgets, dfen, king_capture, flags, outcome, paths, total, stopped_early, turns, moves, path, mask, rolls, answers, classes, nodes, material, passed_pawns, passed_max_rank, hanging, numerator, denominator, .. }: Answer) { let _: Option<ErrorCode> = error; let _: Option<String> = message; let _: Option<Status> = status; let _: Option<u64> = used; let _: Option<u32> = protocol; let _: Option<String> = name; let _: Option<Vec<String>> = ops; let _: Option<bool> = ordered; let _: Option<bool> = budgets; let _: Option<String> = dfen; let _: Option<bool> = king_capture; let _: Option<u32> = flags; let _: Option<Outcome> = outcome; let _: Option<Listing<String>> = paths; let _: Option<u64> = total; let _: Option<bool> = stopped_early; let _: Option<Listing<TurnState>> = turns; let _: Option<Vec<String>> = moves; let _: Option<Option<String>> = path; let _: Option<u8> = mask; let _: Option<u32> = rolls; let _: Option<Vec<Answer>> = answers; let _: Option<Vec<RollClass>> = classes; let _: Option<u64> = nodes; let _: Option<i64> = material; let _: Option<Vec<String>> = passed_pawns; let _: Option<u8> = passed_max_rank; let _: Option<Vec<String>> = hanging; let _: Option<i64> = numerator; let _: Option<u64> = denominator; }
    fn to_json(this: &Answer) -> serde_json::Value { Answer::to_json(this) }
    fn abridged(this: Answer) -> Answer { Answer::abridged(this) }
    implements!(Answer: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema + From<Refusal>);
};

// Case
const _: () = {
    fn fields(Case { id, since, why, tags, faults, request, expect, topic, .. }: Case) { let _: String = id; let _: u32 = since; let _: String = why; let _: Vec<String> = tags; let _: Vec<String> = faults; let _: Request = request; let _: Answer = expect; let _: String = topic; }
    fn to_line(this: &Case) -> String { Case::to_line(this) }
    fn new(request: Request, expect: Answer) -> Case { Case::new(request, expect) }
    fn has_tag(this: &Case, tag: &str) -> bool { Case::has_tag(this, tag) }
    implements!(Case: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema);
};

// Color
const _: () = {
    fn variants(this: Color) { match this {
        Color::White => {}
        Color::Black => {}
    } }
    implements!(Color: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + schemars::JsonSchema);
};

// Difference
const _: () = {
    fn fields(Difference { query, key, expected, actual, .. }: Difference) { let _: Option<usize> = query; let _: String = key; let _: Option<serde_json::Value> = expected; let _: Option<serde_json::Value> = actual; }
    implements!(Difference: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display);
};

// Digest
const _: () = {
    fn fields(Digest { count, sha256, sha256_sorted, .. }: Digest) { let _: u64 = count; let _: String = sha256; let _: Option<String> = sha256_sorted; }
    implements!(Digest: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema);
};

// Engine
const _: () = {
    fn variants(this: Engine) { match this {
        Engine::Reference => {}
        Engine::Optimized => {}
        _ => {}
    } }
    fn answer(this: Engine, request: &Request) -> Answer { Engine::answer(this, request) }
    implements!(Engine: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display);
};

// ErrorCode
const _: () = {
    fn variants(this: ErrorCode) { match this {
        ErrorCode::InvalidDfen => {}
        ErrorCode::IllegalTurn => {}
        ErrorCode::GameOver => {}
        ErrorCode::Unsupported => {}
        ErrorCode::InvalidRequest => {}
        ErrorCode::TooLarge => {}
        _ => {}
    } }
    implements!(ErrorCode: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema);
};

// Hello
const _: () = {
    fn fields(Hello { name, ops, order, budgets, .. }: Hello) { let _: String = name; let _: Vec<Op> = ops; let _: Order = order; let _: bool = budgets; }
    fn from_json(json: &serde_json::Value) -> Result<Hello, InvalidHello> { Hello::from_json(json) }
    fn skip(this: &Hello, request: &Request, expect: &Answer) -> Option<Skip> { Hello::skip(this, request, expect) }
    implements!(Hello: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq);
};

// InvalidHello
const _: () = {
    implements!(InvalidHello: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
};

// Listing
const _: () = {
    fn variants<T>(this: Listing<T>) { match this {
        Listing::Items(f0) => { let _: Vec<T> = f0; }
        Listing::Digest(f0) => { let _: Digest = f0; }
    } }
    fn items<'s, T>(this: &'s Listing<T>) -> Option<&'s [T]> { Listing::items(this) }
    fn count<T>(this: &Listing<T>) -> u64 { Listing::count(this) }
    fn is_clone<T: Clone>(this: Listing<T>) -> impl Clone { this }
    fn is_debug<T: std::fmt::Debug>(this: Listing<T>) -> impl std::fmt::Debug { this }
    fn is_partialeq<T: PartialEq>(this: Listing<T>) -> impl PartialEq { this }
    fn is_eq<T: Eq>(this: Listing<T>) -> impl Eq { this }
    fn is_serialize<T>(this: Listing<T>) -> impl serde::Serialize where T: serde::Serialize { this }
    fn is_jsonschema<T>(this: Listing<T>) -> impl schemars::JsonSchema where T: schemars::JsonSchema { this }
    implements!(Listing<String>: Send + Sync);
    implements!(Listing<String>: serde::de::DeserializeOwned);
};

// MAX_LINE_BYTES
const _: () = {
    const _: usize = MAX_LINE_BYTES;
};

// Op
const _: () = {
    fn variants(this: Op) { match this {
        Op::Hello => {}
        Op::Parse => {}
        Op::PackFlags => {}
        Op::EndTurn => {}
        Op::TurnPaths => {}
        Op::TurnStates => {}
        Op::NextMoves => {}
        Op::PlayTurn => {}
        Op::KingCapturePath => {}
        Op::KingCaptureRolls => {}
        Op::SharedBudget => {}
        Op::RollClasses => {}
        Op::Perft => {}
        Op::AttackerTypes => {}
        Op::Features => {}
        Op::Chance => {}
        Op::Search => {}
        _ => {}
    } }
    const _: &[Op] = Op::ALL;
    fn name(this: Op) -> &'static str { Op::name(this) }
    implements!(Op: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + PartialOrd + Ord + std::fmt::Display + std::str::FromStr<Err = Refusal>);
};

// Order
const _: () = {
    fn variants(this: Order) { match this {
        Order::Canonical => {}
        Order::Any => {}
    } }
    fn hides(this: Order, request: &Request, expect: &Answer) -> bool { Order::hides(this, request, expect) }
    implements!(Order: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
};

// Outcome
const _: () = {
    fn variants(this: Outcome) { match this {
        Outcome::Pass => {}
        Outcome::KingCapture => {}
        Outcome::Best => {}
        Outcome::Fallback => {}
    } }
    implements!(Outcome: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema);
};

// Refusal
const _: () = {
    fn fields(Refusal { code, message, .. }: Refusal) { let _: ErrorCode = code; let _: String = message; }
    implements!(Refusal: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
    implements!(Answer: From<Refusal>);
};

// Request
const _: () = {
    fn variants(this: Request) { match this {
        Request::Hello => {}
        Request::Parse { dfen } => { let _: String = dfen; }
        Request::PackFlags { dfen } => { let _: String = dfen; }
        Request::EndTurn { dfen } => { let _: String = dfen; }
        Request::TurnPaths { dfen, budget } => { let _: String = dfen; let _: Option<u64> = budget; }
        Request::TurnStates { dfen, stop_after, budget } => { let _: String = dfen; let _: Option<u64> = stop_after; let _: Option<u64> = budget; }
        Request::NextMoves { dfen, played } => { let _: String = dfen; let _: String = played; }
        Request::PlayTurn { dfen, path } => { let _: String = dfen; let _: String = path; }
        Request::KingCapturePath { dfen, budget } => { let _: String = dfen; let _: Option<u64> = budget; }
        Request::KingCaptureRolls { dfen, defender, budget } => { let _: String = dfen; let _: Color = defender; let _: Option<u64> = budget; }
        Request::SharedBudget { budget, queries } => { let _: u64 = budget; let _: Vec<Request> = queries; }
        Request::RollClasses { dfen } => { let _: String = dfen; }
        Request::Perft { dfen, depth } => { let _: String = dfen; let _: u64 = depth; }
        Request::AttackerTypes { dfen, square, attacker } => { let _: String = dfen; let _: String = square; let _: Color = attacker; }
        Request::Features { dfen, color } => { let _: String = dfen; let _: Color = color; }
        Request::Chance { dfen, perspective, depth, budget } => { let _: String = dfen; let _: Color = perspective; let _: u64 = depth; let _: Option<u64> = budget; }
        Request::Search { dfen, depth, candidates, budget } => { let _: String = dfen; let _: u64 = depth; let _: Option<u64> = candidates; let _: Option<u64> = budget; }
        _ => {}
    } }
    fn units(this: &Request, cap: u64) -> Option<u64> { Request::units(this, cap) }
    fn from_json(json: &serde_json::Value) -> Result<Request, Refusal> { Request::from_json(json) }
    fn to_json(this: &Request) -> serde_json::Value { Request::to_json(this) }
    fn op(this: &Request) -> Op { Request::op(this) }
    fn dfen<'s>(this: &'s Request) -> Option<&'s str> { Request::dfen(this) }
    fn budget(this: &Request) -> Option<u64> { Request::budget(this) }
    fn queries<'s>(this: &'s Request) -> &'s [Request] { Request::queries(this) }
    implements!(Request: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + schemars::JsonSchema + serde::de::DeserializeOwned);
};

// RollClass
const _: () = {
    fn fields(RollClass { dice, weight, .. }: RollClass) { let _: String = dice; let _: u32 = weight; }
    implements!(RollClass: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema);
};

// Skip
const _: () = {
    fn variants(this: Skip) { match this {
        Skip::Op(f0) => { let _: Op = f0; }
        Skip::Budgets => {}
        Skip::Order => {}
        _ => {}
    } }
    implements!(Skip: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + PartialOrd + Ord);
};

// Status
const _: () = {
    fn variants(this: Status) { match this {
        Status::Complete => {}
        Status::Incomplete => {}
    } }
    implements!(Status: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema);
};

// Suite
const _: () = {
    fn fields(Suite { cases, seed, .. }: Suite) { let _: Vec<Case> = cases; let _: Option<u64> = seed; }
    fn read(path: impl AsRef<std::path::Path>) -> Result<Suite, SuiteError> { Suite::read(path) }
    fn from_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Suite, SuiteError> { Suite::from_files(files) }
    fn to_files(this: &Suite) -> Vec<(String, String)> { Suite::to_files(this) }
    fn version(this: &Suite) -> u32 { Suite::version(this) }
    implements!(Suite: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq);
};

// SuiteError
const _: () = {
    implements!(SuiteError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display);
};

// TurnState
const _: () = {
    fn fields(TurnState { path, dfen, king_capture, .. }: TurnState) { let _: String = path; let _: String = dfen; let _: bool = king_capture; }
    implements!(TurnState: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema);
};

// answer_line
const _: () = {
    fn call<A: serde::Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> { answer_line(line, answer) }
};

// compare
const _: () = {
    fn call(request: &Request, expect: &Answer, actual: &serde_json::Value, order: Order) -> Vec<Difference> { compare(request, expect, actual, order) }
};
