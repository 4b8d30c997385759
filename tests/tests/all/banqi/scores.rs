//! Exact scores on which both engines agree, pinned so that a change to both at once shows in review.

use std::fmt::Write;

use banqi_protocol::{Evaluation, Game, Preset, Request, Score};
use dicechess_tests::banqi::agree;

/// A row for each action, and a column for each way of asking.
fn table(bfen: &str, columns: &[(Preset, u64, Evaluation)]) -> String {
    let mut rows = vec!["    ".to_owned()];
    for &(preset, depth, evaluation) in columns {
        let request = Request::scores(Game::new(bfen).with_rules(preset), depth, evaluation);
        write!(rows[0], "{:>22}", format!("{preset} {evaluation:?} {depth}")).unwrap();
        for ((action, score), row) in agree::on(&request).scores.unwrap().into_iter().zip(1..) {
            let Score::Exact(score) = score else { panic!("{score:?} is not exact") };
            if row == rows.len() {
                rows.push(action);
            }
            write!(rows[row], "{score:>22}").unwrap();
        }
    }
    format!("{bfen}\n{}", rows.join("\n"))
}

fn by_depth(bfen: &str, depth: u64) -> String {
    let columns = [Evaluation::Static, Evaluation::Dynamic]
        .map(|own| [1, depth].map(|depth| (Preset::Standard, depth, own)));
    table(bfen, columns.as_flattened())
}

fn by_preset(bfen: &str, depth: u64) -> String {
    table(bfen, &Vec::from_iter(Preset::ALL.iter().map(|preset| (*preset, depth, Evaluation::Static))))
}

#[test]
fn the_first_flip() {
    insta::assert_snapshot!(by_depth("XXX/XXX - KCPkcp 0 0", 3));
}

#[test]
fn a_middle_game() {
    insta::assert_snapshot!(by_depth("npMXXXXX/PrXPmXXR/PGXrRknX/XpXMXXXX r KGNNCCPPggmccppp 0 16", 2));
}

#[test]
fn the_tiles_run_out() {
    insta::assert_snapshot!(by_depth("C1X1k/1pX1G b Pc 0 40", 4));
}

#[test]
fn the_clock_expires_inside_the_search() {
    insta::assert_snapshot!(by_preset("G2X/3p r p 48 100", 4));
}

#[test]
fn the_last_enemy_is_taken_with_a_tile_left() {
    insta::assert_snapshot!(by_preset("Gp1X r P 0 100", 2));
}
