// Every public item of the released dicechess-reference, with its signature. It must go on compiling.

use dicechess_reference::Budget;
use dicechess_reference::Color;
use dicechess_reference::Exhausted;
use dicechess_reference::Expectimax;
use dicechess_reference::GameOver;
use dicechess_reference::IllegalTurn;
use dicechess_reference::InvalidDfen;
use dicechess_reference::Position;
use dicechess_reference::RollClass;
use dicechess_reference::Root;
use dicechess_reference::Turn;
use dicechess_reference::attacker_types;
use dicechess_reference::charge_chance;
use dicechess_reference::hanging_pieces;
use dicechess_reference::king_capture_path;
use dicechess_reference::king_capture_rolls;
use dicechess_reference::legal_turns;
use dicechess_reference::material;
use dicechess_reference::next_moves;
use dicechess_reference::passed_max_rank;
use dicechess_reference::passed_pawns;
use dicechess_reference::perft;
use dicechess_reference::play_turn;
use dicechess_reference::roll_classes;
use dicechess_reference::rolls_showing;

// Budget
const _: () = {
    fn new(limit: u64) -> Budget { Budget::new(limit) }
    fn unlimited() -> Budget { Budget::unlimited() }
    fn used(this: &Budget) -> u64 { Budget::used(this) }
    implements!(Budget: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug);
};

// Color
const _: () = {
    fn variants(this: Color) { match this {
        Color::White => {}
        Color::Black => {}
    } }
    implements!(Color: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
};

// Exhausted
const _: () = {
    const _: Exhausted = Exhausted;
    implements!(Exhausted: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// Expectimax
const _: () = {
    fn new<'a>(position: &'a Position, evaluate: &'a dyn Fn(&Position, Color) -> i64) -> Result<Expectimax<'a>, GameOver> { Expectimax::new(position, evaluate) }
    fn chance<'a>(this: &Expectimax<'a>, perspective: Color, depth: u32) -> i128 { Expectimax::chance(this, perspective, depth) }
    fn root<'a>(this: &Expectimax<'a>, depth: std::num::NonZeroU32, candidates: Option<std::num::NonZeroUsize>, budget: Option<&mut Budget>) -> Root { Expectimax::root(this, depth, candidates, budget) }
    implements!(Expectimax<'static>: Unpin);
};

// GameOver
const _: () = {
    const _: GameOver = GameOver;
    implements!(GameOver: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// IllegalTurn
const _: () = {
    const _: IllegalTurn = IllegalTurn;
    implements!(IllegalTurn: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// InvalidDfen
const _: () = {
    implements!(InvalidDfen: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// Position
const _: () = {
    fn packed_flags(this: &Position) -> u32 { Position::packed_flags(this) }
    fn end_turn(this: &Position) -> Position { Position::end_turn(this) }
    implements!(Position: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = InvalidDfen> + std::fmt::Display + Clone + std::fmt::Debug + PartialEq + Eq);
};

// RollClass
const _: () = {
    fn dice(this: &RollClass) -> String { RollClass::dice(this) }
    fn weight(this: &RollClass) -> u32 { RollClass::weight(this) }
    implements!(RollClass: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq);
};

// Root
const _: () = {
    fn variants(this: Root) { match this {
        Root::Pass => {}
        Root::KingCapture(f0) => { let _: String = f0; }
        Root::Best { numerator, paths } => { let _: i128 = numerator; let _: Vec<String> = paths; }
        Root::Fallback(f0) => { let _: String = f0; }
    } }
    implements!(Root: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq);
};

// Turn
const _: () = {
    fn path(this: &Turn) -> String { Turn::path(this) }
    fn position<'s>(this: &'s Turn) -> &'s Position { Turn::position(this) }
    fn captures_king(this: &Turn) -> bool { Turn::captures_king(this) }
    implements!(Turn: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq);
};

// attacker_types
const _: () = {
    fn call(position: &Position, square: &str, attacker: Color) -> Option<u8> { attacker_types(position, square, attacker) }
};

// charge_chance
const _: () = {
    fn call(position: &Position, depth: u32, budget: &mut Budget) -> Result<(), Exhausted> { charge_chance(position, depth, budget) }
};

// hanging_pieces
const _: () = {
    fn call(position: &Position, color: Color) -> Vec<String> { hanging_pieces(position, color) }
};

// king_capture_path
const _: () = {
    fn call(position: &Position, budget: &mut Budget) -> Result<Option<String>, Exhausted> { king_capture_path(position, budget) }
};

// king_capture_rolls
const _: () = {
    fn call(position: &Position, defender: Color, budget: &mut Budget) -> Result<u32, Exhausted> { king_capture_rolls(position, defender, budget) }
};

// legal_turns
const _: () = {
    fn call(position: &Position, budget: &mut Budget) -> Result<Vec<Turn>, Exhausted> { legal_turns(position, budget) }
};

// material
const _: () = {
    fn call(position: &Position, color: Color) -> i64 { material(position, color) }
};

// next_moves
const _: () = {
    fn call(position: &Position, played: &str) -> Result<Vec<String>, IllegalTurn> { next_moves(position, played) }
};

// passed_max_rank
const _: () = {
    fn call(position: &Position, color: Color) -> u8 { passed_max_rank(position, color) }
};

// passed_pawns
const _: () = {
    fn call(position: &Position, color: Color) -> Vec<String> { passed_pawns(position, color) }
};

// perft
const _: () = {
    fn call(position: &Position, depth: u32) -> u64 { perft(position, depth) }
};

// play_turn
const _: () = {
    fn call(position: &Position, path: &str) -> Result<Turn, IllegalTurn> { play_turn(position, path) }
};

// roll_classes
const _: () = {
    fn call(position: &Position) -> Vec<RollClass> { roll_classes(position) }
};

// rolls_showing
const _: () = {
    fn call(mask: u8) -> u32 { rolls_showing(mask) }
};
