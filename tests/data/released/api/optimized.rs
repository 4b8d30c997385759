// Every public item of the released dicechess-optimized, with its signature. It must go on compiling.

use dicechess_optimized::Budget;
use dicechess_optimized::CastlingRights;
use dicechess_optimized::CastlingSide;
use dicechess_optimized::Color;
use dicechess_optimized::DfenField;
use dicechess_optimized::Dice;
use dicechess_optimized::GameFlags;
use dicechess_optimized::IllegalMoveError;
use dicechess_optimized::IllegalTurnError;
use dicechess_optimized::KindSet;
use dicechess_optimized::Move;
use dicechess_optimized::Outcome;
use dicechess_optimized::ParseCastlingError;
use dicechess_optimized::ParseColorError;
use dicechess_optimized::ParseDfenError;
use dicechess_optimized::ParseDiceError;
use dicechess_optimized::ParseMoveError;
use dicechess_optimized::ParsePathError;
use dicechess_optimized::ParsePieceKindError;
use dicechess_optimized::ParseSquareError;
use dicechess_optimized::Path;
use dicechess_optimized::PieceKind;
use dicechess_optimized::PiecePrices;
use dicechess_optimized::Position;
use dicechess_optimized::Roll;
use dicechess_optimized::RollClass;
use dicechess_optimized::Square;
use dicechess_optimized::SquareSet;
use dicechess_optimized::Squares;
use dicechess_optimized::Turn;
use dicechess_optimized::TurnInProgress;
use dicechess_optimized::UnfinishedTurnError;
use dicechess_optimized::UnplayableMoveError;
use dicechess_optimized::VisitSummary;
use dicechess_optimized::search::BoundsError;
use dicechess_optimized::search::Cancelled;
use dicechess_optimized::search::ChanceError;
use dicechess_optimized::search::ChanceNode;
use dicechess_optimized::search::Clock;
use dicechess_optimized::search::Control;
use dicechess_optimized::search::EvalCache;
use dicechess_optimized::search::Evaluator;
use dicechess_optimized::search::Goal;
use dicechess_optimized::search::Material;
use dicechess_optimized::search::Policy;
use dicechess_optimized::search::Replies;
use dicechess_optimized::search::Report;
use dicechess_optimized::search::Role;
use dicechess_optimized::search::RootOutcome;
use dicechess_optimized::search::RootResult;
use dicechess_optimized::search::Score;
use dicechess_optimized::search::SearchError;
use dicechess_optimized::search::Searcher;
use dicechess_optimized::search::Stats;
use dicechess_optimized::search::SystemClock;
use dicechess_optimized::search::TableKey;
use dicechess_optimized::search::TranspositionTable;
use dicechess_optimized::search::UtilityBounds;
use dicechess_optimized::search::Window;
use dicechess_optimized::search::charge_unpruned_chance;
use dicechess_optimized::search::replies;

// BoundsError
const _: () = {
    implements!(BoundsError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// Budget
const _: () = {
    const fn new(limit: u64) -> Budget { Budget::new(limit) }
    const fn limit(this: &Budget) -> u64 { Budget::limit(this) }
    const fn used(this: &Budget) -> u64 { Budget::used(this) }
    const fn is_exhausted(this: &Budget) -> bool { Budget::is_exhausted(this) }
    implements!(Budget: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug);
};

// Cancelled
const _: () = {
    implements!(Cancelled: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// CastlingRights
const _: () = {
    const _: CastlingRights = CastlingRights::NONE;
    const _: CastlingRights = CastlingRights::ALL;
    const fn contains(this: CastlingRights, color: Color, side: CastlingSide) -> bool { CastlingRights::contains(this, color, side) }
    const fn with(this: CastlingRights, color: Color, side: CastlingSide) -> CastlingRights { CastlingRights::with(this, color, side) }
    const fn without(this: CastlingRights, color: Color, side: CastlingSide) -> CastlingRights { CastlingRights::without(this, color, side) }
    implements!(CastlingRights: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::fmt::Debug + std::str::FromStr<Err = ParseCastlingError>);
};

// CastlingSide
const _: () = {
    fn variants(this: CastlingSide) { match this {
        CastlingSide::Short => {}
        CastlingSide::Long => {}
    } }
    implements!(CastlingSide: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// ChanceError
const _: () = {
    fn variants(this: ChanceError) { match this {
        ChanceError::InvalidWeights => {}
        ChanceError::InvalidOrder => {}
        ChanceError::InvalidRange => {}
        ChanceError::Contradiction => {}
        ChanceError::Undecided => {}
        _ => {}
    } }
    implements!(ChanceError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// ChanceNode
const _: () = {
    const fn new<'a>(weights: &'a [u32]) -> ChanceNode<'a> { ChanceNode::new(weights) }
    const fn with_order<'a>(this: ChanceNode<'a>, order: &'a [usize]) -> ChanceNode<'a> { ChanceNode::with_order(this, order) }
    const fn with_star1<'a>(this: ChanceNode<'a>, star1: bool) -> ChanceNode<'a> { ChanceNode::with_star1(this, star1) }
    const fn with_star2<'a>(this: ChanceNode<'a>, star2: bool) -> ChanceNode<'a> { ChanceNode::with_star2(this, star2) }
    fn search<'a, P: Policy + ?Sized>(this: &ChanceNode<'a>, policy: &mut P, window: Window, control: &mut Control<'_>) -> Result<Report, ChanceError> { ChanceNode::search(this, policy, window, control) }
    implements!(ChanceNode<'static>: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug);
};

// Clock
const _: () = {
    fn now<This: Clock>(this: &This) -> std::time::Duration { This::now(this) }
    struct Outside<T>(T);
    impl<T: Clock> Clock for Outside<T> {
        fn now(&self) -> std::time::Duration { self.0.now() }
    }
    fn as_object(this: &impl Clock) -> &dyn Clock { this }
    fn implementor_6<F: Fn() -> std::time::Duration>(this: F) -> impl Clock { this }
};

// Color
const _: () = {
    fn variants(this: Color) { match this {
        Color::White => {}
        Color::Black => {}
    } }
    const _: [Color; 2] = Color::ALL;
    implements!(Color: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::ops::Not<Output = Color> + std::fmt::Display + std::str::FromStr<Err = ParseColorError>);
};

// Control
const _: () = {
    fn new<'a>() -> Control<'a> { Control::new() }
    fn with_budget<'a>(this: Control<'a>, budget: &'a mut Budget) -> Control<'a> { Control::with_budget(this, budget) }
    fn with_deadline<'a>(this: Control<'a>, clock: &'a dyn Clock, deadline: std::time::Duration) -> Control<'a> { Control::with_deadline(this, clock, deadline) }
    fn with_timeout<'a>(this: Control<'a>, clock: &'a dyn Clock, timeout: std::time::Duration) -> Control<'a> { Control::with_timeout(this, clock, timeout) }
    const fn is_cancelled<'a>(this: &Control<'a>) -> bool { Control::is_cancelled(this) }
    fn used<'a>(this: &Control<'a>) -> u64 { Control::used(this) }
    const fn stats<'a>(this: &Control<'a>) -> Stats { Control::stats(this) }
    fn check<'a>(this: &mut Control<'a>) -> Result<(), Cancelled> { Control::check(this) }
    fn charge<'a>(this: &mut Control<'a>, units: u64) -> Result<(), Cancelled> { Control::charge(this, units) }
    fn query<'a, T>(this: &mut Control<'a>, query: impl FnOnce(&mut Budget) -> Outcome<T>) -> Result<T, Cancelled> { Control::query(this, query) }
    implements!(Control<'static>: Unpin + Default + std::fmt::Debug);
};

// DfenField
const _: () = {
    fn variants(this: DfenField) { match this {
        DfenField::Board => {}
        DfenField::Side => {}
        DfenField::Castling => {}
        DfenField::EnPassant => {}
        DfenField::HalfMoveClock => {}
        DfenField::FullMoveNumber => {}
        DfenField::Dice => {}
        _ => {}
    } }
    implements!(DfenField: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display);
};

// Dice
const _: () = {
    const _: Dice = Dice::NONE;
    fn new(kinds: &[PieceKind]) -> Option<Dice> { Dice::new(kinds) }
    const fn len(this: Dice) -> usize { Dice::len(this) }
    const fn is_empty(this: Dice) -> bool { Dice::is_empty(this) }
    const fn contains(this: Dice, kind: PieceKind) -> bool { Dice::contains(this, kind) }
    fn iter(this: Dice) -> impl Iterator<Item = PieceKind> + Clone { Dice::iter(this) }
    const fn with(this: Dice, kind: PieceKind) -> Option<Dice> { Dice::with(this, kind) }
    const fn without(this: Dice, kind: PieceKind) -> Option<Dice> { Dice::without(this, kind) }
    implements!(Dice: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::fmt::Debug + std::str::FromStr<Err = ParseDiceError> + From<Roll>);
};

// EvalCache
const _: () = {
    fn new<'a, E: Evaluator + ?Sized>(evaluator: &'a E, capacity: usize) -> EvalCache<'a, E> { EvalCache::new(evaluator, capacity) }
    fn evaluate<'a, E: Evaluator + ?Sized>(this: &mut EvalCache<'a, E>, position: &Position, perspective: Color, control: &mut Control<'_>) -> Result<i64, Cancelled> { EvalCache::evaluate(this, position, perspective, control) }
    fn is_debug<E: ?Sized>(this: EvalCache<'static, E>) -> impl std::fmt::Debug { this }
    implements!(EvalCache<'static, Material>: Send + Sync);
};

// Evaluator
const _: () = {
    fn evaluate<This: Evaluator>(this: &This, position: &Position, perspective: Color) -> i64 { This::evaluate(this, position, perspective) }
    fn bounds<This: Evaluator>(this: &This) -> UtilityBounds { This::bounds(this) }
    fn ignores_counters<This: Evaluator>(this: &This) -> bool { This::ignores_counters(this) }
    struct Outside<T>(T);
    impl<T: Evaluator> Evaluator for Outside<T> {
        fn evaluate(&self, position: &Position, perspective: Color) -> i64 { self.0.evaluate(position, perspective) }
    }
    fn as_object(this: &impl Evaluator) -> &dyn Evaluator { this }
    fn implementor_8<F: Fn(&Position, Color) -> i64>(this: F) -> impl Evaluator { this }
};

// GameFlags
const _: () = {
    fn from_bits(bits: u32) -> Option<GameFlags> { GameFlags::from_bits(bits) }
    const fn bits(this: GameFlags) -> u32 { GameFlags::bits(this) }
    const fn side_to_move(this: GameFlags) -> Color { GameFlags::side_to_move(this) }
    const fn with_side(this: GameFlags, side: Color) -> GameFlags { GameFlags::with_side(this, side) }
    const fn castling_rights(this: GameFlags) -> CastlingRights { GameFlags::castling_rights(this) }
    const fn with_castling_rights(this: GameFlags, rights: CastlingRights) -> GameFlags { GameFlags::with_castling_rights(this, rights) }
    const fn target_files(this: GameFlags) -> u8 { GameFlags::target_files(this) }
    const fn with_target_files(this: GameFlags, files: u8) -> GameFlags { GameFlags::with_target_files(this, files) }
    const fn half_move_clock(this: GameFlags) -> u32 { GameFlags::half_move_clock(this) }
    fn with_half_move_clock(this: GameFlags, clock: u32) -> GameFlags { GameFlags::with_half_move_clock(this, clock) }
    const fn dice(this: GameFlags) -> Dice { GameFlags::dice(this) }
    const fn with_dice(this: GameFlags, dice: Dice) -> GameFlags { GameFlags::with_dice(this, dice) }
    const fn with_dice_of(this: GameFlags, other: GameFlags) -> GameFlags { GameFlags::with_dice_of(this, other) }
    const fn has_die(this: GameFlags, kind: PieceKind) -> bool { GameFlags::has_die(this, kind) }
    fn with_die(this: GameFlags, kind: PieceKind) -> Option<GameFlags> { GameFlags::with_die(this, kind) }
    fn without_die(this: GameFlags, kind: PieceKind) -> Option<GameFlags> { GameFlags::without_die(this, kind) }
    fn spend(this: GameFlags, kind: PieceKind, mv: Move) -> Option<GameFlags> { GameFlags::spend(this, kind, mv) }
    implements!(GameFlags: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + std::fmt::Debug);
};

// Goal
const _: () = {
    fn variants(this: Goal) { match this {
        Goal::Maximize => {}
        Goal::Minimize => {}
    } }
    implements!(Goal: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// IllegalMoveError
const _: () = {
    implements!(IllegalMoveError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// IllegalTurnError
const _: () = {
    fn variants(this: IllegalTurnError) { match this {
        IllegalTurnError::IllegalMove { index, mv } => { let _: usize = index; let _: Move = mv; }
        IllegalTurnError::Unfinished => {}
        _ => {}
    } }
    implements!(IllegalTurnError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// KindSet
const _: () = {
    const _: KindSet = KindSet::EMPTY;
    const fn from_mask(mask: u8) -> Option<KindSet> { KindSet::from_mask(mask) }
    const fn mask(this: KindSet) -> u8 { KindSet::mask(this) }
    const fn contains(this: KindSet, kind: PieceKind) -> bool { KindSet::contains(this, kind) }
    const fn is_empty(this: KindSet) -> bool { KindSet::is_empty(this) }
    fn iter(this: KindSet) -> impl Iterator<Item = PieceKind> + Clone { KindSet::iter(this) }
    const fn rolls(this: KindSet) -> u32 { KindSet::rolls(this) }
    fn probability(this: KindSet) -> f64 { KindSet::probability(this) }
    implements!(KindSet: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + FromIterator<PieceKind> + std::fmt::Debug);
};

// Material
const _: () = {
    const _: Material = Material;
    implements!(Material: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + Evaluator);
};

// Move
const _: () = {
    const fn new(from: Square, to: Square) -> Move { Move::new(from, to) }
    const fn with_promotion(this: Move, kind: PieceKind) -> Option<Move> { Move::with_promotion(this, kind) }
    const fn from(this: Move) -> Square { Move::from(this) }
    const fn to(this: Move) -> Square { Move::to(this) }
    const fn promotion(this: Move) -> Option<PieceKind> { Move::promotion(this) }
    implements!(Move: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::fmt::Debug + std::str::FromStr<Err = ParseMoveError>);
};

// Outcome
const _: () = {
    fn variants<T>(this: Outcome<T>) { match this {
        Outcome::Complete(f0) => { let _: T = f0; }
        Outcome::Incomplete => {}
    } }
    fn complete<T>(this: Outcome<T>) -> Option<T> { Outcome::complete(this) }
    const fn is_complete<T>(this: &Outcome<T>) -> bool { Outcome::is_complete(this) }
    fn map<T, U>(this: Outcome<T>, f: impl FnOnce(T) -> U) -> Outcome<U> { Outcome::map(this, f) }
    fn is_clone<T: Clone>(this: Outcome<T>) -> impl Clone { this }
    fn is_copy<T: Copy>(this: Outcome<T>) -> impl Copy { this }
    fn is_debug<T: std::fmt::Debug>(this: Outcome<T>) -> impl std::fmt::Debug { this }
    fn is_partialeq<T: PartialEq>(this: Outcome<T>) -> impl PartialEq { this }
    fn is_eq<T: Eq>(this: Outcome<T>) -> impl Eq { this }
    fn is_hash<T: std::hash::Hash>(this: Outcome<T>) -> impl std::hash::Hash { this }
    implements!(Outcome<Material>: Send + Sync);
};

// ParseCastlingError
const _: () = {
    implements!(ParseCastlingError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// ParseColorError
const _: () = {
    implements!(ParseColorError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// ParseDfenError
const _: () = {
    fn field(this: &ParseDfenError) -> Option<DfenField> { ParseDfenError::field(this) }
    implements!(ParseDfenError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// ParseDiceError
const _: () = {
    implements!(ParseDiceError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// ParseMoveError
const _: () = {
    implements!(ParseMoveError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// ParsePathError
const _: () = {
    implements!(ParsePathError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// ParsePieceKindError
const _: () = {
    implements!(ParsePieceKindError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// ParseSquareError
const _: () = {
    implements!(ParseSquareError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// Path
const _: () = {
    const _: Path = Path::PASS;
    fn new(moves: &[Move]) -> Option<Path> { Path::new(moves) }
    fn moves<'s>(this: &'s Path) -> &'s [Move] { Path::moves(this) }
    implements!(Path: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + std::hash::Hash + Default + std::fmt::Display + std::fmt::Debug + std::str::FromStr<Err = ParsePathError>);
};

// PieceKind
const _: () = {
    fn variants(this: PieceKind) { match this {
        PieceKind::Pawn => {}
        PieceKind::Knight => {}
        PieceKind::Bishop => {}
        PieceKind::Rook => {}
        PieceKind::Queen => {}
        PieceKind::King => {}
    } }
    const _: [PieceKind; 6] = PieceKind::ALL;
    const fn face(this: PieceKind) -> u8 { PieceKind::face(this) }
    const fn from_face(face: u8) -> Option<PieceKind> { PieceKind::from_face(face) }
    implements!(PieceKind: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ParsePieceKindError>);
    implements!(KindSet: FromIterator<PieceKind>);
};

// PiecePrices
const _: () = {
    const _: PiecePrices = PiecePrices::STANDARD;
    const fn new(prices: [i32; 6]) -> PiecePrices { PiecePrices::new(prices) }
    const fn price(this: &PiecePrices, kind: PieceKind) -> i32 { PiecePrices::price(this, kind) }
    fn cheapest(this: &PiecePrices, kinds: KindSet, fallback: i32) -> i32 { PiecePrices::cheapest(this, kinds, fallback) }
    fn material(this: &PiecePrices, position: &Position, color: Color) -> i64 { PiecePrices::material(this, position, color) }
    implements!(PiecePrices: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + Default);
};

// Policy
const _: () = {
    fn goal<This: Policy>(this: &This) -> Goal { This::goal(this) }
    fn range<This: Policy>(this: &This, class: usize) -> std::ops::RangeInclusive<i64> { This::range(this, class) }
    fn probe<This: Policy>(this: &mut This, class: usize, window: Window, control: &mut Control<'_>) -> Option<Report> { This::probe(this, class, window, control) }
    fn decide<This: Policy>(this: &mut This, class: usize, window: Window, control: &mut Control<'_>) -> Report { This::decide(this, class, window, control) }
    struct Outside<T>(T);
    impl<T: Policy> Policy for Outside<T> {
        fn goal(&self) -> Goal { self.0.goal() }
        fn range(&self, class: usize) -> std::ops::RangeInclusive<i64> { self.0.range(class) }
        fn decide(&mut self, class: usize, window: Window, control: &mut Control<'_>) -> Report { self.0.decide(class, window, control) }
    }
    fn as_object(this: &impl Policy) -> &dyn Policy { this }
};

// Position
const _: () = {
    fn attacker_types(this: &Position, square: Square, attacker: Color) -> KindSet { Position::attacker_types(this, square, attacker) }
    fn material(this: &Position, color: Color) -> i64 { Position::material(this, color) }
    fn passed_pawns(this: &Position, color: Color) -> SquareSet { Position::passed_pawns(this, color) }
    fn highest_passed_rank(this: &Position, color: Color) -> u8 { Position::highest_passed_rank(this, color) }
    fn hanging_pieces(this: &Position, color: Color) -> SquareSet { Position::hanging_pieces(this, color) }
    fn perft(this: &Position, depth: u32) -> u64 { Position::perft(this, depth) }
    fn perft_within(this: &Position, depth: u32, budget: &mut Budget) -> Outcome<u64> { Position::perft_within(this, depth, budget) }
    const _: Position = Position::START;
    const fn side_to_move(this: &Position) -> Color { Position::side_to_move(this) }
    const fn dice(this: &Position) -> Dice { Position::dice(this) }
    fn piece_on(this: &Position, square: Square) -> Option<(Color, PieceKind)> { Position::piece_on(this, square) }
    const fn pieces(this: &Position, color: Color, kind: PieceKind) -> SquareSet { Position::pieces(this, color, kind) }
    const fn occupied_by(this: &Position, color: Color) -> SquareSet { Position::occupied_by(this, color) }
    const fn occupied(this: &Position) -> SquareSet { Position::occupied(this) }
    fn castling_rights(this: &Position) -> CastlingRights { Position::castling_rights(this) }
    fn targets(this: &Position) -> SquareSet { Position::targets(this) }
    fn eligible_pawns(this: &Position) -> SquareSet { Position::eligible_pawns(this) }
    const fn half_move_clock(this: &Position) -> u32 { Position::half_move_clock(this) }
    const fn full_move_number(this: &Position) -> u32 { Position::full_move_number(this) }
    fn flags(this: &Position) -> GameFlags { Position::flags(this) }
    const fn with_side(this: &Position, side: Color) -> Position { Position::with_side(this, side) }
    const fn with_dice(this: &Position, dice: Dice) -> Position { Position::with_dice(this, dice) }
    const fn without_targets(this: &Position, color: Color) -> Position { Position::without_targets(this, color) }
    fn end_turn(this: &Position) -> Position { Position::end_turn(this) }
    fn play_move(this: &Position, mv: Move) -> Result<Position, UnplayableMoveError> { Position::play_move(this, mv) }
    fn captures_king(this: &Position, mv: Move) -> bool { Position::captures_king(this, mv) }
    fn count_turns(this: &Position) -> u64 { Position::count_turns(this) }
    fn count_turns_within(this: &Position, budget: &mut Budget) -> Outcome<u64> { Position::count_turns_within(this, budget) }
    fn turn_paths(this: &Position) -> Vec<Path> { Position::turn_paths(this) }
    fn turn_paths_within(this: &Position, budget: &mut Budget) -> Outcome<Vec<Path>> { Position::turn_paths_within(this, budget) }
    fn visit_turns(this: &Position, visitor: impl FnMut(&Turn) -> std::ops::ControlFlow<()>) -> VisitSummary { Position::visit_turns(this, visitor) }
    fn visit_turns_within(this: &Position, budget: &mut Budget, visitor: impl FnMut(&Turn) -> std::ops::ControlFlow<()>) -> Outcome<VisitSummary> { Position::visit_turns_within(this, budget, visitor) }
    fn fold_turns<A>(this: &Position, init: A, f: impl FnMut(A, &Turn) -> std::ops::ControlFlow<A, A>) -> (A, VisitSummary) { Position::fold_turns(this, init, f) }
    fn fold_turns_within<A>(this: &Position, init: A, budget: &mut Budget, f: impl FnMut(A, &Turn) -> std::ops::ControlFlow<A, A>) -> Outcome<(A, VisitSummary)> { Position::fold_turns_within(this, init, budget, f) }
    fn king_capture_path(this: &Position) -> Option<Path> { Position::king_capture_path(this) }
    fn king_capture_path_within(this: &Position, budget: &mut Budget) -> Outcome<Option<Path>> { Position::king_capture_path_within(this, budget) }
    fn king_capture_rolls(this: &Position, defender: Color) -> u32 { Position::king_capture_rolls(this, defender) }
    fn king_capture_rolls_within(this: &Position, defender: Color, budget: &mut Budget) -> Outcome<u32> { Position::king_capture_rolls_within(this, defender, budget) }
    fn roll_classes(this: &Position) -> &'static [RollClass] { Position::roll_classes(this) }
    fn usable_dice(this: &Position, dice: Dice) -> Dice { Position::usable_dice(this, dice) }
    fn begin_turn(this: &Position) -> TurnInProgress { Position::begin_turn(this) }
    fn play_turn(this: &Position, path: &Path) -> Result<Turn, IllegalTurnError> { Position::play_turn(this, path) }
    fn zobrist(this: &Position) -> u64 { Position::zobrist(this) }
    implements!(Position: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = ParseDfenError> + std::fmt::Display + Clone + Copy + PartialEq + Eq + std::hash::Hash + Default + std::fmt::Debug);
};

// Replies
const _: () = {
    fn variants(this: Replies) { match this {
        Replies::Positions(f0) => { let _: Vec<Position> = f0; }
        Replies::KingCapture => {}
        Replies::Pass(f0) => { let _: Position = f0; }
        Replies::Incomplete => {}
    } }
    implements!(Replies: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq);
};

// Report
const _: () = {
    const fn new(score: Score) -> Report { Report::new(score) }
    const fn with_loss(this: Report, any_loss: bool) -> Report { Report::with_loss(this, any_loss) }
    const fn score(this: &Report) -> Score { Report::score(this) }
    const fn any_loss(this: &Report) -> bool { Report::any_loss(this) }
    const fn work(this: &Report) -> u64 { Report::work(this) }
    const fn classes_resolved(this: &Report) -> usize { Report::classes_resolved(this) }
    implements!(Report: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// Role
const _: () = {
    fn variants(this: Role) { match this {
        Role::Chance(f0) => { let _: Color = f0; }
        Role::Decision(f0) => { let _: Color = f0; }
        _ => {}
    } }
    implements!(Role: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// Roll
const _: () = {
    const _: [Roll; 56] = Roll::ALL;
    const _: u32 = Roll::TOTAL_WEIGHT;
    fn new(kinds: [PieceKind; 3]) -> Roll { Roll::new(kinds) }
    fn from_dice(dice: Dice) -> Option<Roll> { Roll::from_dice(dice) }
    const fn index(this: Roll) -> usize { Roll::index(this) }
    const fn dice(this: Roll) -> Dice { Roll::dice(this) }
    const fn weight(this: Roll) -> u32 { Roll::weight(this) }
    implements!(Roll: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::fmt::Debug);
    implements!(Dice: From<Roll>);
};

// RollClass
const _: () = {
    const fn dice(this: RollClass) -> Dice { RollClass::dice(this) }
    const fn weight(this: RollClass) -> u32 { RollClass::weight(this) }
    implements!(RollClass: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// RootOutcome
const _: () = {
    fn variants(this: RootOutcome) { match this {
        RootOutcome::Pass => {}
        RootOutcome::KingCapture => {}
        RootOutcome::Best => {}
        RootOutcome::Fallback => {}
    } }
    implements!(RootOutcome: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// RootResult
const _: () = {
    const fn outcome(this: &RootResult) -> RootOutcome { RootResult::outcome(this) }
    fn paths<'s>(this: &'s RootResult) -> &'s [Path] { RootResult::paths(this) }
    const fn numerator(this: &RootResult) -> Option<i64> { RootResult::numerator(this) }
    const fn denominator(this: &RootResult) -> i64 { RootResult::denominator(this) }
    const fn was_cancelled(this: &RootResult) -> bool { RootResult::was_cancelled(this) }
    const fn work(this: &RootResult) -> u64 { RootResult::work(this) }
    const fn stats(this: &RootResult) -> Stats { RootResult::stats(this) }
    fn choose<R: rand_core::Rng + ?Sized>(this: &RootResult, rng: &mut R) -> Path { RootResult::choose(this, rng) }
    implements!(RootResult: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq);
};

// Score
const _: () = {
    fn variants(this: Score) { match this {
        Score::Exact(f0) => { let _: i64 = f0; }
        Score::AtLeast(f0) => { let _: i64 = f0; }
        Score::AtMost(f0) => { let _: i64 = f0; }
        Score::Incomplete => {}
    } }
    const fn exact(this: Score) -> Option<i64> { Score::exact(this) }
    implements!(Score: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// SearchError
const _: () = {
    fn variants(this: SearchError) { match this {
        SearchError::GameOver => {}
        SearchError::InvalidDepth => {}
        SearchError::Inconsistent => {}
        _ => {}
    } }
    implements!(SearchError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// Searcher
const _: () = {
    fn search<E: Evaluator + ?Sized>(this: &Searcher<'_, E>, position: &Position, depth: u32, control: &mut Control<'_>) -> Result<RootResult, SearchError> { Searcher::search(this, position, depth, control) }
    fn search_parallel<E: Evaluator + ?Sized>(this: &Searcher<'_, E>, position: &Position, depth: u32) -> Result<RootResult, SearchError> where E: Sync { Searcher::search_parallel(this, position, depth) }
    const fn new<'a, E: Evaluator + ?Sized>(evaluator: &'a E) -> Searcher<'a, E> { Searcher::new(evaluator) }
    const fn with_star1<'a, E: Evaluator + ?Sized>(this: Searcher<'a, E>, star1: bool) -> Searcher<'a, E> { Searcher::with_star1(this, star1) }
    const fn with_star2<'a, E: Evaluator + ?Sized>(this: Searcher<'a, E>, star2: bool) -> Searcher<'a, E> { Searcher::with_star2(this, star2) }
    const fn with_table<'a, E: Evaluator + ?Sized>(this: Searcher<'a, E>, table: &'a TranspositionTable) -> Searcher<'a, E> { Searcher::with_table(this, table) }
    const fn with_eval_cache<'a, E: Evaluator + ?Sized>(this: Searcher<'a, E>, capacity: usize) -> Searcher<'a, E> { Searcher::with_eval_cache(this, capacity) }
    const fn with_candidates<'a, E: Evaluator + ?Sized>(this: Searcher<'a, E>, candidates: std::num::NonZeroUsize) -> Searcher<'a, E> { Searcher::with_candidates(this, candidates) }
    fn chance<'a, E: Evaluator + ?Sized>(this: &Searcher<'a, E>, position: &Position, perspective: Color, depth: u32, window: Window, control: &mut Control<'_>) -> Result<Report, SearchError> { Searcher::chance(this, position, perspective, depth, window, control) }
    fn is_clone<E: ?Sized>(this: Searcher<'static, E>) -> impl Clone { this }
    fn is_copy<E: ?Sized>(this: Searcher<'static, E>) -> impl Copy { this }
    fn is_debug<E: ?Sized>(this: Searcher<'static, E>) -> impl std::fmt::Debug { this }
    implements!(Searcher<'static, Material>: Send + Sync);
};

// Square
const _: () = {
    const fn new(file: u8, rank: u8) -> Option<Square> { Square::new(file, rank) }
    const fn from_index(index: usize) -> Option<Square> { Square::from_index(index) }
    const fn index(this: Square) -> usize { Square::index(this) }
    const fn file(this: Square) -> u8 { Square::file(this) }
    const fn rank(this: Square) -> u8 { Square::rank(this) }
    implements!(Square: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::fmt::Debug + std::str::FromStr<Err = ParseSquareError>);
    implements!(SquareSet: From<Square> + FromIterator<Square>);
};

// SquareSet
const _: () = {
    const _: SquareSet = SquareSet::EMPTY;
    const fn from_bits(bits: u64) -> SquareSet { SquareSet::from_bits(bits) }
    const fn bits(this: SquareSet) -> u64 { SquareSet::bits(this) }
    const fn contains(this: SquareSet, square: Square) -> bool { SquareSet::contains(this, square) }
    const fn len(this: SquareSet) -> usize { SquareSet::len(this) }
    const fn is_empty(this: SquareSet) -> bool { SquareSet::is_empty(this) }
    const fn iter(this: SquareSet) -> Squares { SquareSet::iter(this) }
    implements!(SquareSet: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + std::ops::BitAnd<Output = SquareSet> + std::ops::BitOr<Output = SquareSet> + std::ops::BitXor<Output = SquareSet> + std::ops::Not<Output = SquareSet> + From<Square> + FromIterator<Square> + IntoIterator<Item = Square, IntoIter = Squares> + std::fmt::Debug);
};

// Squares
const _: () = {
    implements!(Squares: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Iterator<Item = Square> + ExactSizeIterator + std::iter::FusedIterator);
};

// Stats
const _: () = {
    const fn chance_nodes(this: &Stats) -> u64 { Stats::chance_nodes(this) }
    const fn leaves(this: &Stats) -> u64 { Stats::leaves(this) }
    const fn star1_cuts(this: &Stats) -> u64 { Stats::star1_cuts(this) }
    const fn star2_cuts(this: &Stats) -> u64 { Stats::star2_cuts(this) }
    const fn re_searches(this: &Stats) -> u64 { Stats::re_searches(this) }
    const fn table_hits(this: &Stats) -> u64 { Stats::table_hits(this) }
    const fn cache_hits(this: &Stats) -> u64 { Stats::cache_hits(this) }
    const fn candidates_valued(this: &Stats) -> u64 { Stats::candidates_valued(this) }
    implements!(Stats: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash);
};

// SystemClock
const _: () = {
    const _: SystemClock = SystemClock;
    implements!(SystemClock: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + Clock);
};

// TableKey
const _: () = {
    fn new<E: Evaluator + ?Sized>(position: &Position, role: Role, evaluator: &E) -> TableKey { TableKey::new(position, role, evaluator) }
    implements!(TableKey: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// TranspositionTable
const _: () = {
    fn new(capacity: usize) -> TranspositionTable { TranspositionTable::new(capacity) }
    fn capacity(this: &TranspositionTable) -> usize { TranspositionTable::capacity(this) }
    fn clear(this: &mut TranspositionTable) { TranspositionTable::clear(this) }
    fn get(this: &TranspositionTable, key: TableKey, depth: u32, window: Window, control: &mut Control<'_>) -> Result<Option<Report>, Cancelled> { TranspositionTable::get(this, key, depth, window, control) }
    fn insert(this: &TranspositionTable, key: TableKey, depth: u32, report: Report) { TranspositionTable::insert(this, key, depth, report) }
    implements!(TranspositionTable: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug);
};

// Turn
const _: () = {
    const fn path(this: &Turn) -> Path { Turn::path(this) }
    const fn captures_king(this: &Turn) -> bool { Turn::captures_king(this) }
    const fn position(this: &Turn) -> Position { Turn::position(this) }
    const fn next_position(this: &Turn) -> Option<Position> { Turn::next_position(this) }
    implements!(Turn: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// TurnInProgress
const _: () = {
    const fn path(this: &TurnInProgress) -> Path { TurnInProgress::path(this) }
    const fn position(this: &TurnInProgress) -> Position { TurnInProgress::position(this) }
    const fn eligible_pawns(this: &TurnInProgress) -> SquareSet { TurnInProgress::eligible_pawns(this) }
    const fn max_dice(this: &TurnInProgress) -> usize { TurnInProgress::max_dice(this) }
    fn is_complete(this: &TurnInProgress) -> bool { TurnInProgress::is_complete(this) }
    fn next_moves(this: &TurnInProgress) -> Vec<Move> { TurnInProgress::next_moves(this) }
    fn play(this: &mut TurnInProgress, mv: Move) -> Result<(), IllegalMoveError> { TurnInProgress::play(this, mv) }
    fn finish(this: TurnInProgress) -> Result<Turn, UnfinishedTurnError> { TurnInProgress::finish(this) }
    implements!(TurnInProgress: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug);
};

// UnfinishedTurnError
const _: () = {
    implements!(UnfinishedTurnError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// UnplayableMoveError
const _: () = {
    implements!(UnplayableMoveError: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error);
};

// UtilityBounds
const _: () = {
    const _: UtilityBounds = UtilityBounds::STANDARD;
    const fn new(loss: i64, least_leaf: i64, greatest_leaf: i64, win: i64) -> Result<UtilityBounds, BoundsError> { UtilityBounds::new(loss, least_leaf, greatest_leaf, win) }
    const fn loss(this: &UtilityBounds) -> i64 { UtilityBounds::loss(this) }
    const fn least_leaf(this: &UtilityBounds) -> i64 { UtilityBounds::least_leaf(this) }
    const fn greatest_leaf(this: &UtilityBounds) -> i64 { UtilityBounds::greatest_leaf(this) }
    const fn win(this: &UtilityBounds) -> i64 { UtilityBounds::win(this) }
    fn king_capture(this: &UtilityBounds, captor: Color, perspective: Color) -> i64 { UtilityBounds::king_capture(this, captor, perspective) }
    fn clamp(this: &UtilityBounds, value: i64) -> i64 { UtilityBounds::clamp(this, value) }
    fn max_depth(this: &UtilityBounds) -> u32 { UtilityBounds::max_depth(this) }
    implements!(UtilityBounds: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + Default);
};

// VisitSummary
const _: () = {
    const fn emitted(this: &VisitSummary) -> u64 { VisitSummary::emitted(this) }
    const fn total(this: &VisitSummary) -> u64 { VisitSummary::total(this) }
    const fn stopped_early(this: &VisitSummary) -> bool { VisitSummary::stopped_early(this) }
    implements!(VisitSummary: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// Window
const _: () = {
    const _: Window = Window::FULL;
    const fn new(alpha: i64, beta: i64) -> Option<Window> { Window::new(alpha, beta) }
    const fn alpha(this: Window) -> i64 { Window::alpha(this) }
    const fn beta(this: Window) -> i64 { Window::beta(this) }
    implements!(Window: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash);
};

// charge_unpruned_chance
const _: () = {
    fn call(position: &Position, depth: u32, budget: &mut Budget) -> Result<Outcome<()>, SearchError> { charge_unpruned_chance(position, depth, budget) }
};

// replies
const _: () = {
    fn call(rolled: &Position, control: &mut Control<'_>) -> Replies { replies(rolled, control) }
};
