//! Faults in budgets and the king-capture queries (section 5).

macro_rules! budgets {
    ([$next:ident $($later:ident)*] $($rows:tt)*) => { $next! { [$($later)*] $($rows)*
        ExactLimitExhausts {
            name: "exact-limit-exhausts",
            section: 5,
            summary: "A query that spends exactly its limit is reported as incomplete.",
            hint: "Set the flag only when a unit is refused.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","budget":1}"#,
        }
        RefusedUnitCounted {
            name: "refused-unit-counted",
            section: 5,
            summary: "The unit that exhausts a budget is counted, so `used` passes the limit.",
            hint: "Compare with the limit before adding 1.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":1}"#,
        }
        ZeroBudgetUnlimited {
            name: "zero-budget-unlimited",
            section: 5,
            summary: "The turn and king-capture queries take a budget of 0 for no limit.",
            hint: "Tell a missing budget from one of 0, which admits nothing.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","budget":0}"#,
        }
        BudgetRecovers {
            name: "budget-recovers",
            section: 5,
            summary: "An exhausted shared budget has its flag cleared for the next query.",
            hint: "Keep the flag set, and check it even in a query that needs no work.",
            example: r#"{"op":"shared_budget","budget":0,"queries":[{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"},{"op":"king_capture_path","dfen":"8/8/8/8/8/8/8/K7 w - - 0 1"}]}"#,
        }
        SharedUsedPerQuery {
            name: "shared-used-per-query",
            section: 5,
            summary: "Each query of a shared budget reports only its own units.",
            hint: "Report the budget's running total as `used`.",
            example: r#"{"op":"shared_budget","budget":9,"queries":[{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"},{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}]}"#,
        }
        IncompleteKeepsPrefix {
            name: "incomplete-keeps-prefix",
            section: 5,
            summary: "An incomplete turn query still lists the turns found so far.",
            hint: "Answer with only `status` and `used` when the budget runs out.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":3}"#,
        }
        IncompleteKeepsCount {
            name: "incomplete-keeps-count",
            section: 5,
            summary: "An incomplete `king_capture_rolls` still gives the count so far.",
            hint: "Leave `rolls` out when the budget runs out.",
            example: r#"{"op":"king_capture_rolls","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","defender":"black","budget":1}"#,
        }
        ExhaustionIsPass {
            name: "exhaustion-is-pass",
            section: 5,
            summary: "A turn query that runs out of budget is answered as complete, with no turns.",
            hint: "Pass exhaustion up as an outcome of its own, not as an empty list.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":1}"#,
        }
        EmptyCallFree {
            name: "empty-call-free",
            section: 5,
            summary: "The turn walk does not pay for a generator call when no dice are left.",
            hint: "Charge the call even with an empty pool.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","budget":9}"#,
        }
        CallAfterKingCapture {
            name: "call-after-king-capture",
            section: 5,
            summary: "The turn walk pays for a generator call after a king capture.",
            hint: "Stop the path at the capture, before charging another call.",
            example: r#"{"op":"turn_paths","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 P","budget":9}"#,
        }
        UnplayableCastlingFree {
            name: "unplayable-castling-free",
            section: 5,
            summary: "Castling without a Rook die costs no unit.",
            hint: "List it whenever a King die remains, and charge for it before rejecting it.",
            example: r#"{"op":"turn_paths","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 K","budget":99}"#,
        }
        CaptureWalkCallsAfterThirdDie {
            name: "capture-walk-calls-after-third-die",
            section: 5,
            summary: "The king-capture walk pays for a generator call after the third die.",
            hint: "Return before the call once the walk has spent three dice.",
            example: r#"{"op":"king_capture_path","dfen":"7k/8/8/8/8/4P3/8/K7 w - - 0 1 PPP","budget":99}"#,
        }
        CaptureWalkSkipsEmptyPool {
            name: "capture-walk-skips-empty-pool",
            section: 5,
            summary: "The king-capture walk makes no generator call once a pool of under three dice is empty.",
            hint: "Skip the call by the number of dice spent, not by the number left.",
            example: r#"{"op":"king_capture_path","dfen":"7k/8/8/8/8/4P3/8/K7 w - - 0 1 P","budget":9}"#,
        }
        KinglessWalkCharged {
            name: "kingless-walk-charged",
            section: 5,
            summary: "The king-capture queries walk and pay even with no king to capture.",
            hint: "Answer at once, for no units, when the defender has no king.",
            example: r#"{"op":"king_capture_path","dfen":"8/8/8/8/8/8/8/K7 w - - 0 1 K","budget":99}"#,
        }
        RollUnitFree {
            name: "roll-unit-free",
            section: 5,
            summary: "`king_capture_rolls` pays for its walks but not for its rolls.",
            hint: "Charge 1 unit before the walk of each of the 56 rolls.",
            example: r#"{"op":"king_capture_rolls","dfen":"7k/8/8/8/8/8/8/8 w - - 0 1","defender":"black","budget":999}"#,
        }
        RollsEligibleFromDfenSide {
            name: "rolls-eligible-from-dfen-side",
            section: 5,
            summary: "`king_capture_rolls` finds the eligible pawns of the DFEN's side to move, even if that is the defender.",
            hint: "Put the attacker on move first, and then find its eligible pawns.",
            example: r#"{"op":"king_capture_rolls","dfen":"8/2k5/8/3pP3/8/8/8/K7 b - d6 0 1","defender":"black"}"#,
        }
        EpLooseWhenBudgeted {
            name: "ep-loose-when-budgeted",
            section: 5,
            summary: "Under a budget, a pawn that is not eligible may capture en passant.",
            hint: "Pass the eligible set through the budgeted walks too.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/3p4/4P3/8/8/K7 w - d6 0 1 PP","budget":99}"#,
        }
        EpLooseInCaptureRolls {
            name: "ep-loose-in-capture-rolls",
            section: 5,
            summary: "Without a budget, `king_capture_rolls` lets a pawn that is not eligible capture en passant.",
            hint: "Start the walk of every roll from the attacker's initial eligible set, with or without a budget.",
            example: r#"{"op":"king_capture_rolls","dfen":"8/2k5/8/3pn3/5P2/8/8/K7 w - d6 0 1","defender":"black"}"#,
        }
    } };
}
