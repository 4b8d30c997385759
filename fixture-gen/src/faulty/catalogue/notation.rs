//! Faults in reading and writing a DFEN (section 2).

macro_rules! notation {
    ([$next:ident $($later:ident)*] $($rows:tt)*) => { $next! { [$($later)*] $($rows)*
        ParserAltersInput {
            name: "parser-alters-input",
            section: 2,
            summary: "A half-move clock above 127 is cut to its low seven bits, so that 200 becomes 72.",
            hint: "Check the range before packing the clock, and answer `invalid_dfen`.",
            shows_for: Neither,
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 200 1"}"#,
        }
        ClockClamped {
            name: "clock-clamped",
            section: 2,
            summary: "A half-move clock above 127 is read as 127.",
            hint: "Refuse a clock that is out of range; only playing a move saturates it.",
            shows_for: Neither,
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 128 1"}"#,
        }
        FullMoveZeroAccepted {
            name: "full-move-zero-accepted",
            section: 2,
            summary: "A full-move number of 0 is accepted.",
            hint: "Refuse a full-move number below 1.",
            shows_for: Neither,
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 0"}"#,
        }
        PlusSignAccepted {
            name: "plus-sign-accepted",
            section: 2,
            summary: "A counter may begin with a plus sign.",
            hint: "Check that a counter is all digits before handing it to a library's integer parser.",
            shows_for: Neither,
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - +5 1"}"#,
        }
        FourthDieDropped {
            name: "fourth-die-dropped",
            section: 2,
            summary: "Dice after the third are silently dropped.",
            hint: "Refuse a dice field of more than three letters.",
            shows_for: Neither,
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 PNBR"}"#,
        }
        EighthFieldIgnored {
            name: "eighth-field-ignored",
            section: 2,
            summary: "Fields after the seventh are silently ignored.",
            hint: "Count the fields first, and refuse more than seven.",
            shows_for: Neither,
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P x"}"#,
        }
        RepeatedRightAccepted {
            name: "repeated-right-accepted",
            section: 2,
            summary: "A castling letter may appear twice.",
            hint: "Refuse a letter whose right has already been read.",
            shows_for: Neither,
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/4K2R w KK - 0 1"}"#,
        }
        RepeatedTargetAccepted {
            name: "repeated-target-accepted",
            section: 2,
            summary: "An en-passant square may appear twice.",
            hint: "Refuse a square that is already among the targets.",
            shows_for: Neither,
            example: r#"{"op":"parse","dfen":"7k/8/8/3p4/8/8/8/K7 w - d6d6 0 1"}"#,
        }
        CountersRequired {
            name: "counters-required",
            section: 2,
            summary: "A DFEN of four or five fields is refused.",
            hint: "Default the half-move clock to 0 and the full-move number to 1.",
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - -"}"#,
        }
        DiceDashRefused {
            name: "dice-dash-refused",
            section: 2,
            summary: "A dash in the dice field is refused.",
            hint: "Read `-` in the seventh field as no dice.",
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 -"}"#,
        }
        DiceCaseEnforced {
            name: "dice-case-enforced",
            section: 2,
            summary: "Dice are refused unless their case is that of the side to move.",
            hint: "Read dice in either case, whoever is to move.",
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 b - - 0 1 P"}"#,
        }
        RightsCheckedOnRead {
            name: "rights-checked-on-read",
            section: 2,
            summary: "A castling right is dropped on reading if its king or rook is not at home.",
            hint: "Keep the rights as given, and look at the pieces only when generating castling.",
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/4K3 w K - 0 1"}"#,
        }
        MissingKingRefused {
            name: "missing-king-refused",
            section: 2,
            summary: "A board on which a side has no king is refused.",
            hint: "Accept it, since every finished game ends on such a board.",
            example: r#"{"op":"parse","dfen":"8/8/8/8/8/8/8/4K3 w - - 0 1"}"#,
        }
        SecondKingRefused {
            name: "second-king-refused",
            section: 2,
            summary: "A board with two kings of one colour is refused.",
            hint: "Accept any number of kings.",
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K1K5 w - - 0 1"}"#,
        }
        BackRankPawnRefused {
            name: "back-rank-pawn-refused",
            section: 2,
            summary: "A board with a pawn on rank 1 or 8 is refused.",
            hint: "Accept it, since a pawn that captures a king there stays a pawn.",
            example: r#"{"op":"parse","dfen":"3P3k/8/8/8/8/8/8/K7 w - - 0 1"}"#,
        }
        DiceCase {
            name: "dice-case",
            section: 2,
            summary: "The dice are written in upper case even when Black is to move.",
            hint: "Write the dice in the case of the side to move.",
            shows_for: Black,
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 b - - 0 1 p"}"#,
        }
        DiceAlphabetical {
            name: "dice-alphabetical",
            section: 2,
            summary: "The dice are written in alphabetical order.",
            hint: "Sort the dice by face, which gives `PNBRQK`.",
            example: r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 PB"}"#,
        }
        TargetsSortedByFile {
            name: "targets-sorted-by-file",
            section: 2,
            summary: "En-passant targets are written by file, so that `a6` precedes `c3`.",
            hint: "Write the targets by square index, rank 3 before rank 6.",
            example: r#"{"op":"parse","dfen":"7k/8/8/p7/2P5/8/8/K7 w - c3a6 0 1"}"#,
        }
        FlagsFilesToggled {
            name: "flags-files-toggled",
            section: 2,
            summary: "Two targets on one file cancel out in the packed flags.",
            hint: "Combine the file bits with OR.",
            example: r#"{"op":"pack_flags","dfen":"7k/8/8/3p4/3P4/8/8/K7 w - d3d6 0 1"}"#,
        }
        FlagsEmptySlotsFirst {
            name: "flags-empty-slots-first",
            section: 2,
            summary: "With one or two dice, the packed flags put the empty slots first.",
            hint: "Sort only the dice that are there, and fill the slots from bit 13 upwards.",
            example: r#"{"op":"pack_flags","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P"}"#,
        }
    } };
}
