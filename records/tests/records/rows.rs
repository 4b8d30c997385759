//! Tables of turns.

use oracle_records::Status;

use crate::{audits, sample, verdicts};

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
        format!("sep=,\nAn export\n\n{clean}"),
        format!("{header},mobility,king_capture_rolls\n{}", rows.replace('\n', ",0.5,16\n")),
        clean.replace("e2e4 d1h5", "\"{e2e4,d1h5}\"").replace(",1,", ",1.0,"),
    ];
    for form in forms {
        let found: Vec<_> = audits(&form).iter().map(|audit| (audit.status, audit.compared)).collect();
        assert_eq!(found, [(Status::Ok, audits(&clean)[0].compared)], "{form}");
    }
}

#[test]
fn rows_that_do_not_join_are_judged_alone() {
    for rows in [&[1, 3][..], &[3, 2, 1], &[2], &[1, 2]] {
        let found = audits(table(rows));
        assert_eq!(
            (found.len(), found[0].status, found[0].compared.turns),
            (1, Status::Ok, rows.len() as u64)
        );
    }
    verdicts(audits(table(&[3, 1]).replace("d1h5", "d1h6")), &[(Status::IllegalTurn, "d1h6")]);
}

#[test]
fn rows_that_join_must_agree_and_a_fault_hides_no_later_one() {
    let edited = |old, new| table(&[1, 2, 3]).replace(old, new);
    verdicts(audits(edited("d1h5", "d1g4")), &[(Status::WrongPosition, "board"), OK]);
    verdicts(audits(edited("e2e4 d1h5", "e2e4")), &[(Status::IllegalTurn, "not over"), OK]);
    verdicts(audits(edited(",1,king", ",-1,king")), &[(Status::FalseClaim, "White captured")]);
    verdicts(audits(edited("b,,1", "b,,0")), &[(Status::FalseClaim, "earlier rows"), OK]);
    let twice = audits(edited("e2e4", "e2e5").replace("h5f7", "h5f8"));
    assert_eq!(twice.iter().map(|audit| audit.line).collect::<Vec<_>>(), [Some(2), Some(4)]);
}

#[test]
fn a_row_that_cannot_be_read_is_named_by_its_line() {
    let edited = |old, new| audits(table(&[1, 2, 3]).replace(old, new));
    verdicts(edited("bkq", "bxq"), &[OK, (Status::Unreadable, "`dice`"), OK]);
    verdicts(edited("b,,1", "b,1"), &[(Status::Unreadable, "line 3 has 7 cells"), OK]);
    verdicts(edited("moves", "mvoes"), &[(Status::Unreadable, "no table of turns")]);
}

#[test]
fn rows_without_positions_are_followed_from_the_start() {
    let rows = "game,turn,dice,moves\n7,1,154,e2e4 d1h5\n7,2,356,\n7,3,552,h5f7 f7e8\n8,2,356,\n";
    verdicts(audits(rows), &[OK, (Status::Unreadable, "no position")]);
    verdicts(
        audits(rows.replace("7,2,356,\n", "")),
        &[OK, (Status::Unreadable, ""), (Status::Unreadable, "")],
    );
}
