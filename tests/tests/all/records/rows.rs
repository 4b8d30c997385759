//! Tables of turns.

use oracle_records::audit::Status;

use crate::records::{audits, sample, verdicts};

const OK: (Status, &str) = (Status::Ok, "");

/// The header of the sample, and these of its rows.
fn table(rows: &[usize]) -> String {
    let text = sample("training.csv");
    let lines: Vec<&str> = text.lines().collect();
    [0].iter().chain(rows).map(|row| format!("{}\n", lines[*row])).collect()
}

#[test]
fn each_line_of_a_book_stands_alone() {
    let clean = sample("book.tsv");
    let reversed =
        clean.lines().map(|line| line.rsplit('\t').collect::<Vec<_>>().join("\t") + "\n").collect();
    let others =
        [clean.replace('\t', ","), clean.replace('\n', "\r\n"), clean.replace('\n', "\t0.5\n"), reversed];
    for book in others.into_iter().chain([clean]) {
        let found: Vec<_> = audits(book).iter().map(|audit| (audit.line, audit.status)).collect();
        assert_eq!(found, [(Some(1), Status::Ok), (Some(2), Status::Ok), (Some(3), Status::IllegalTurn)]);
    }
}

#[test]
fn the_separator_the_header_and_other_columns_change_nothing() {
    let clean = table(&[1, 2, 3]);
    let (header, rows) = clean.split_once('\n').unwrap();
    let forms = [
        clean.replace(',', ";"),
        clean.replace(',', "\t").replace('\n', "\r"),
        clean.replace(',', " | "),
        format!("\u{feff}{}\r\n\r\n{rows},,,\n", header.to_uppercase().replace('_', " ")),
        format!("sep=,\nAn export,,,,,,,\n\n{clean}"),
        format!("{header},mobility,king_capture_rolls\n{}", rows.replace('\n', ",0.5,16\n")),
        clean.replace("e2e4 d1h5", "\"{e2e4,d1h5}\"").replace(",1,", ",1.0,"),
    ];
    for form in forms {
        let found: Vec<_> = audits(&form).iter().map(|audit| (audit.status, audit.compared)).collect();
        assert_eq!(found, [(Status::Ok, audits(&clean)[0].compared)], "{form}");
    }
}

#[test]
fn rows_are_one_game_in_any_order_and_a_gap_is_named() {
    let unverified = (Status::Unverified, "turns that are missing");
    for (rows, due) in [(&[3, 2, 1][..], OK), (&[2, 3, 1, 2], OK), (&[1, 3], unverified), (&[2], unverified)]
    {
        verdicts(audits(table(rows)), &[due]);
    }
    verdicts(audits(table(&[1, 2])), &[(Status::Unreadable, "the rows end before that")]);
    verdicts(audits(table(&[3, 1]).replace("d1h5", "d1h6")), &[(Status::IllegalTurn, "d1h6")]);
    let unnumbered = table(&[3, 2, 1]).replace("turn_number", "note");
    verdicts(audits(unnumbered), &[OK]);
    let header_last = Vec::from_iter(table(&[1, 2, 3]).lines().rev()).join("\n");
    verdicts(audits(header_last.replace("d1h5", "d1h6")), &[(Status::IllegalTurn, "d1h6")]);
}

#[test]
fn the_rows_of_a_game_must_agree() {
    let edited = |old, new| audits(table(&[1, 2, 3]).replace(old, new));
    verdicts(edited("d1h5", "d1g4"), &[(Status::WrongPosition, "board")]);
    verdicts(edited("e2e4 d1h5", "e2e4"), &[(Status::IllegalTurn, "not over")]);
    verdicts(edited(",1,king", ",-1,king"), &[(Status::FalseClaim, "White captured")]);
    verdicts(edited("b,,1", "b,,0"), &[(Status::FalseClaim, "and as a draw")]);
    verdicts(edited("g9,3", "g9,4"), &[(Status::FalseClaim, "numbered 1 more")]);
    assert_eq!([edited("e2e4 d1h5", "e2e4")[0].line, edited("h5f7", "h5f8")[0].line], [Some(2), Some(4)]);
}

#[test]
fn a_row_that_cannot_be_read_is_named_by_its_line() {
    let edited = |old, new| audits(table(&[1, 2, 3]).replace(old, new));
    verdicts(edited("bkq", "bxq"), &[(Status::Unreadable, "`dice`")]);
    assert_eq!(edited("bkq", "bxq")[0].line, Some(3));
    verdicts(
        edited("b,,1", "b,1"),
        &[(Status::Unreadable, "line 3: it has 7 cells"), (Status::Unverified, "")],
    );
    verdicts(edited("moves", "mvoes"), &[(Status::Unreadable, "no table of turns")]);
}

#[test]
fn rows_without_positions_are_followed_from_the_start() {
    let rows = "game,turn,dice,moves\n7,1,154,e2e4 d1h5\n7,2,356,\n7,3,552,h5f7 f7e8\n8,2,356,\n";
    let adrift = (Status::Unreadable, "no position");
    verdicts(audits(rows), &[OK, adrift]);
    verdicts(audits(rows.replace("7,2,356,\n", "")), &[adrift, adrift]);
}

#[test]
fn a_plain_id_is_the_game_s_only_if_it_recurs() {
    let by_game = table(&[3, 1, 2]).replace("game_id", "id");
    let by_row = table(&[1, 2, 3]).replace("game_id", "id").replace("g9,1", "a,1").replace("g9,2", "b,2");
    for rows in [by_game, by_row] {
        verdicts(audits(&rows), &[OK]);
        verdicts(audits(rows.replace("d1h5", "d1g4")), &[(Status::WrongPosition, "board")]);
    }
}

#[test]
fn a_row_that_stands_alone_shows_nothing_of_how_its_game_ends() {
    let rows = table(&[1, 2, 3]).replace("game_id,turn_number", "a,b");
    verdicts(audits(&rows), &[(Status::Unverified, ""), (Status::Unverified, ""), OK]);
    let short = rows.replace(" d1h5", "").replace("king_captured", "resign");
    assert_eq!(audits(short)[0].status, Status::Unreadable);
}
