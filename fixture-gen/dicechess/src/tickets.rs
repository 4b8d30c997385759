//! How often a campaign asks what.

use Positions::{Any, Around, Castles, Example, Motif, Near};

use dicechess_faulty::Fault;

use crate::questions::Question::{self, *};
use crate::themes::Theme;

/// A question, how often it is asked, the units that it may cost, and where its positions come from.
pub struct Ticket(pub Question, pub u32, pub u64, pub Positions);

#[derive(Clone, Copy)]
pub enum Positions {
    Any,
    Around(Theme),
    /// The mover can castle at once.
    Castles,
    /// One rule is at stake, and a king or material hangs on it.
    Motif,
    /// Close to the example of a known fault that shows in the same op.
    Example,
    /// Close to that of one fault, whose kind the other positions too seldom show.
    Near(Fault),
}

/// Per second, cheap requests find far more faults than costly ones. Real searches are drawn apart, by hazard.
pub const TICKETS: &[Ticket] = &[
    Ticket(Respelled, 1150, 0, Any),
    Ticket(Misspelled, 2200, 100, Any),
    Ticket(PackFlags, 1150, 0, Any),
    Ticket(EndTurn, 1150, 0, Any),
    Ticket(RollClasses, 400, 0, Any),
    Ticket(AttackerTypes, 1150, 0, Any),
    Ticket(Features, 1150, 0, Any),
    Ticket(TurnPaths, 650, 150, Any),
    Ticket(TurnStates, 350, 100, Any),
    Ticket(Successors, 100, 100, Any),
    Ticket(StopAfter, 90, 100, Any),
    Ticket(NextMoves, 130, 100, Any),
    Ticket(PlayTurn, 250, 150, Any),
    Ticket(NearMiss, 220, 150, Any),
    Ticket(CapturePath, 350, 150, Any),
    Ticket(Budgeted, 400, 200, Any),
    Ticket(SharedBudget, 115, 200, Any),
    Ticket(TurnPaths, 130, 1_000, Any),
    Ticket(TurnStates, 40, 1_000, Any),
    Ticket(Budgeted, 230, 2_000, Any),
    Ticket(TurnPaths, 100, 600, Around(Theme::Castling)),
    Ticket(TurnStates, 90, 400, Around(Theme::Castling)),
    Ticket(Budgeted, 50, 1_000, Around(Theme::Castling)),
    Ticket(TurnPaths, 170, 600, Castles),
    Ticket(TurnStates, 130, 600, Castles),
    Ticket(PlayTurn, 70, 600, Castles),
    Ticket(NearMiss, 40, 600, Castles),
    Ticket(Successors, 30, 600, Castles),
    Ticket(TurnPaths, 280, 400, Around(Theme::EnPassant)),
    Ticket(TurnStates, 150, 400, Around(Theme::EnPassant)),
    Ticket(CaptureRolls, 50, 2_000, Motif),
    Ticket(CaptureRolls, 50, 2_000, Any),
    Ticket(BudgetedCaptureRolls, 40, 1_000, Any),
    Ticket(TurnPaths, 6, 10_000, Any),
    Ticket(TurnStates, 1, 10_000, Any),
    Ticket(Search, 120, 300, Any),
    Ticket(Perft, 220, 2_000, Any),
    Ticket(Perft, 15, 8_000, Motif),
    Ticket(Chance, 155, 1_200, Any),
    Ticket(BudgetedChance, 115, 1_200, Any),
    Ticket(Search, 20, 8_000, Any),
    Ticket(Chance, 6, 8_000, Example),
    Ticket(Chance, 4, 30_000, Near(Fault::LastLevelNeverCastles)),
    Ticket(CaptureRolls, 3, 10_000, Near(Fault::EpLooseInCaptureRolls)),
    Ticket(Search, 2, 80_000, Near(Fault::SearchComparesFloats)),
    Ticket(Perft, 6, 20_000, Example),
    Ticket(Search, 4, 40_000, Example),
    Ticket(Chance, 2, 80_000, Example),
    Ticket(Search, 1, 80_000, Any),
];
