//! Faults in roll classes, features and search (sections 6 to 8).

macro_rules! evaluation {
    ([$next:ident $($later:ident)*] $($rows:tt)*) => { $next! { [$($later)*] $($rows)*
        ClassesDropPromotionDice {
            name: "classes-drop-promotion-dice",
            section: 6,
            summary: "A class drops the dice that only a promoted piece could use.",
            hint: "Keep N, B, R and Q dice when the roll's Pawn dice could bring a pawn to the last rank.",
            example: r#"{"op":"roll_classes","dfen":"7k/4P3/8/8/8/8/8/K7 w - - 0 1"}"#,
        }
        ClassesIgnoreSixthRank {
            name: "classes-ignore-sixth-rank",
            section: 6,
            summary: "Only a pawn on its seventh rank keeps promotion dice.",
            hint: "Keep them for a pawn on its sixth rank too, if the roll has two Pawn dice.",
            example: r#"{"op":"roll_classes","dfen":"7k/8/4P3/8/8/8/8/K7 w - - 0 1"}"#,
        }
        ClassesSixthRankOneDie {
            name: "classes-sixth-rank-one-die",
            section: 6,
            summary: "A pawn on its sixth rank keeps promotion dice with a single Pawn die.",
            hint: "Require two Pawn dice for the sixth rank.",
            example: r#"{"op":"roll_classes","dfen":"7k/8/4P3/8/8/8/8/K7 w - - 0 1"}"#,
        }
        ClassesMindBlockers {
            name: "classes-mind-blockers",
            section: 6,
            summary: "A pawn with a piece in front of it keeps no promotion dice.",
            hint: "Look only at the pawn's rank.",
            example: r#"{"op":"roll_classes","dfen":"7k/7P/8/8/8/8/8/K7 w - - 0 1"}"#,
        }
        ClassesDropEmpty {
            name: "classes-drop-empty",
            section: 6,
            summary: "The class with no dice is left out.",
            hint: "Keep it, so that the weights sum to 216.",
            example: r#"{"op":"roll_classes","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}"#,
        }
        ClassesOrderSkipsCount {
            name: "classes-order-skips-count",
            section: 6,
            summary: "Classes of equal weight are ordered by their faces alone.",
            hint: "Among equal weights, put the class with more dice first.",
            example: r#"{"op":"roll_classes","dfen":"7k/8/8/8/8/2NB4/4P3/K7 w - - 0 1"}"#,
        }
        AttackersFirstType {
            name: "attackers-first-type",
            section: 7,
            summary: "Only the lowest type that attacks a square is in the mask.",
            hint: "Test all six types, and combine their bits.",
            example: r#"{"op":"attacker_types","dfen":"7k/8/8/8/8/8/8/K6R w - - 0 1","square":"b1","attacker":"white"}"#,
        }
        QueenSetsSliderBits {
            name: "queen-sets-slider-bits",
            section: 7,
            summary: "A queen also sets the bit of the bishop or rook along whose line it attacks.",
            hint: "Test bishops, rooks and queens against separate sets of pieces.",
            example: r#"{"op":"attacker_types","dfen":"7k/8/8/8/8/8/8/K2Q4 w - - 0 1","square":"d4","attacker":"white"}"#,
        }
        AttackersSkipOwnPiece {
            name: "attackers-skip-own-piece",
            section: 7,
            summary: "A square that holds one of the attacker's own pieces has no attackers.",
            hint: "Use attack sets rather than generated moves.",
            example: r#"{"op":"attacker_types","dfen":"7k/8/8/8/8/8/P7/K7 w - - 0 1","square":"a2","attacker":"white"}"#,
        }
        AttackersXRay {
            name: "attackers-x-ray",
            section: 7,
            summary: "Attackers of a square are seen through their own side's bishops, rooks and queens.",
            hint: "Stop every ray at the first piece.",
            example: r#"{"op":"attacker_types","dfen":"7k/8/8/8/8/8/3Q4/K2R4 w - - 0 1","square":"d4","attacker":"white"}"#,
        }
        MaterialOmitsKings {
            name: "material-omits-kings",
            section: 7,
            summary: "Kings count for nothing in material.",
            hint: "Count each king as 10000, since the sides may have different numbers of them.",
            example: r#"{"op":"features","dfen":"8/8/8/8/8/8/8/K7 w - - 0 1","color":"white"}"#,
        }
        PassedStoppedAlongside {
            name: "passed-stopped-alongside",
            section: 7,
            summary: "An enemy pawn on the same rank stops a pawn from being passed.",
            hint: "Look only at the ranks strictly ahead.",
            example: r#"{"op":"features","dfen":"7k/8/8/8/3pP3/8/8/K7 w - - 0 1","color":"white"}"#,
        }
        PassedDoubledOnce {
            name: "passed-doubled-once",
            section: 7,
            summary: "A pawn behind another of its own side is not passed.",
            hint: "Let only enemy pawns stop a pawn.",
            example: r#"{"op":"features","dfen":"7k/8/8/4P3/4P3/8/8/K7 w - - 0 1","color":"white"}"#,
        }
        PassedFilesWrap {
            name: "passed-files-wrap",
            section: 7,
            summary: "The a-file and the h-file count as adjacent for passed pawns.",
            hint: "Give a pawn on an edge file only one neighbouring file.",
            example: r#"{"op":"features","dfen":"7k/8/7p/8/P7/8/8/K7 w - - 0 1","color":"white"}"#,
        }
        PassedRankFromWhite {
            name: "passed-rank-from-white",
            section: 7,
            summary: "The rank of a black passed pawn is measured from rank 1.",
            hint: "Measure it from the pawn's own back rank.",
            example: r#"{"op":"features","dfen":"7k/8/8/8/8/4p3/8/K7 w - - 0 1","color":"black"}"#,
        }
        HangingIncludesKing {
            name: "hanging-includes-king",
            section: 7,
            summary: "An attacked and undefended king is listed as hanging.",
            hint: "Leave kings out of the hanging pieces.",
            example: r#"{"op":"features","dfen":"r6k/8/8/8/8/8/8/K7 w - - 0 1","color":"white"}"#,
        }
        LeavesUnclamped {
            name: "leaves-unclamped",
            section: 8,
            summary: "A leaf is worth its material even outside [-10000, 10000].",
            hint: "Clamp every leaf value to [-10000, 10000], so that capturing a king is worth more than any leaf.",
            example: r#"{"op":"search","dfen":"7k/8/8/8/4P3/8/8/K6K w - - 0 1 P","depth":1}"#,
        }
        WinEqualsBestLeaf {
            name: "win-equals-best-leaf",
            section: 8,
            summary: "Capturing a king is worth 10,000.",
            hint: "Value it at 10,001, above every leaf.",
            example: r#"{"op":"chance","dfen":"8/8/8/8/8/8/1k6/K7 w - - 0 1","perspective":"white","depth":1}"#,
        }
        LossMirrorsWin {
            name: "loss-mirrors-win",
            section: 8,
            summary: "Losing the king is worth -10,001, as in negamax.",
            hint: "Keep one perspective throughout, and value the loss at -1,000,000,000.",
            example: r#"{"op":"chance","dfen":"8/8/8/8/8/8/1k6/K7 w - - 0 1","perspective":"black","depth":1}"#,
        }
        PassWeightDropped {
            name: "pass-weight-dropped",
            section: 8,
            summary: "A roll that must pass adds nothing to `chance`.",
            hint: "Add its weight times the value of the position after the pass.",
            example: r#"{"op":"chance","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1","perspective":"white","depth":1}"#,
        }
        PassWeightRenormalised {
            name: "pass-weight-renormalised",
            section: 8,
            summary: "`chance` averages over only the rolls that have a legal turn.",
            hint: "Value the rolls that pass as well, and always divide by 216.",
            example: r#"{"op":"chance","dfen":"7k/8/8/8/8/8/p7/K7 w - - 0 1","perspective":"white","depth":1}"#,
        }
        PassIsBound {
            name: "pass-is-bound",
            section: 8,
            summary: "The value of passing is a bound for rolls that have a legal turn.",
            hint: "Start from no value, since a forced turn can be worse than a pass.",
            example: r#"{"op":"chance","dfen":"8/8/8/8/1p6/8/8/K1k5 w - - 0 1","perspective":"white","depth":2}"#,
        }
        EmptyClassCharged {
            name: "empty-class-charged",
            section: 8,
            summary: "The class with no dice costs a unit in `chance`.",
            hint: "Pass at once for that class, without a generator call.",
            example: r#"{"op":"chance","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","perspective":"white","depth":1,"budget":999}"#,
        }
        ChanceCaptureFree {
            name: "chance-capture-free",
            section: 8,
            summary: "A roll that captures the king costs nothing in `chance`.",
            hint: "Charge the whole turn walk before looking for a capture.",
            example: r#"{"op":"chance","dfen":"8/8/8/8/8/8/1k6/K7 w - - 0 1","perspective":"white","depth":1,"budget":999}"#,
        }
        RoundingPrunesTie {
            name: "rounding-prunes-tie",
            section: 8,
            summary: "A floating-point pruning bound cuts a root turn that ties the best.",
            hint: "Keep values and bounds as integer numerators, and cut only on strict inequality.",
            example: r#"{"op":"search","dfen":"6PK/6P1/8/8/4PP2/8/8/k7 w - - 0 1 P","depth":3}"#,
        }
        SearchFirstCapture {
            name: "search-first-capture",
            section: 8,
            summary: "`search` takes the first king capture, even if a later one is shorter.",
            hint: "Choose the capture with the fewest micro-moves.",
            example: r#"{"op":"search","dfen":"8/8/8/8/8/8/1k6/K7 w - - 0 1 KK","depth":1}"#,
        }
        SearchLastShortestCapture {
            name: "search-last-shortest-capture",
            section: 8,
            summary: "`search` takes the last of the shortest king captures.",
            hint: "Replace the chosen capture only with a strictly shorter one.",
            example: r#"{"op":"search","dfen":"8/8/8/3k4/2P1P3/8/8/K7 w - - 0 1 P","depth":1}"#,
        }
        SearchKeepsOneBest {
            name: "search-keeps-one-best",
            section: 8,
            summary: "`search` gives only the first of the turns that tie for best.",
            hint: "Collect every kept turn that has the greatest value.",
            example: r#"{"op":"search","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1}"#,
        }
        SearchBestSortedAsText {
            name: "search-best-sorted-as-text",
            section: 8,
            summary: "The best paths are sorted as strings.",
            hint: "Give them in canonical order.",
            example: r#"{"op":"search","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1}"#,
        }
        SearchSortReversesTies {
            name: "search-sort-reverses-ties",
            section: 8,
            summary: "Root turns of equal leaf value are sorted into reverse order.",
            hint: "Sort stably by descending value, rather than sorting upwards and reversing.",
            example: r#"{"op":"search","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1,"candidates":1}"#,
        }
        SearchFallbackUnsorted {
            name: "search-fallback-unsorted",
            section: 8,
            summary: "The fallback is the first legal turn, whatever its leaf value.",
            hint: "Fall back on the first turn after sorting by leaf value.",
            example: r#"{"op":"search","dfen":"7k/8/8/3p4/4P3/8/8/K7 w - - 0 1 P","depth":2,"budget":0}"#,
        }
        SearchRootCharged {
            name: "search-root-charged",
            section: 8,
            summary: "`search` pays for listing the root's turns, and passes if it cannot.",
            hint: "List and sort the root's turns outside the budget.",
            example: r#"{"op":"search","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1,"budget":0}"#,
        }
    } };
}
