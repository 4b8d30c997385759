//! `cargo bench --bench ratios [-- WORD...]` times each row whose name has one of the words, on one thread,
//! after checking its results. Times are also given in Y, so that they can be compared across machines.

mod banqi;
mod row;
mod rows;
mod threads;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use cozy_chess::Board;
use dicechess_optimized::Position;

use crate::row::{Checked, ROUNDS, timed};

const YARDSTICK_LEAVES: u64 = 4_865_609;

/// A row's times for one unit, in nanoseconds.
struct Measured {
    name: &'static str,
    unit: &'static str,
    time: f64,
    reference: Option<f64>,
}

/// Chess perft that makes every leaf move.
fn perft(board: &Board, depth: u32) -> u64 {
    if depth == 0 {
        black_box(board);
        return 1;
    }
    let mut leaves = 0;
    board.generate_moves(|moves| {
        for one in moves {
            let mut next = board.clone();
            next.play_unchecked(one);
            leaves += perft(&next, depth - 1);
        }
        false
    });
    leaves
}

/// Y, in nanoseconds.
fn yardstick() -> f64 {
    let (leaves, time) = timed(|| perft(&black_box(Board::default()), 5));
    assert_eq!(leaves, YARDSTICK_LEAVES);
    time.as_secs_f64() * 1e9 / leaves as f64
}

/// The least time of one run, in nanoseconds, over a tenth of a second of runs.
fn least_time(work: &dyn Fn()) -> f64 {
    let start = Instant::now();
    let mut least = timed(work).1;
    while start.elapsed() < Duration::from_millis(100) {
        least = least.min(timed(work).1);
    }
    least.as_secs_f64() * 1e9
}

fn readable_time(nanoseconds: f64) -> String {
    let (scale, unit) = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")]
        .into_iter()
        .find(|(scale, _)| nanoseconds >= *scale)
        .unwrap_or((1.0, "ns"));
    format!("{:.2} {unit}", nanoseconds / scale)
}

fn in_y(ratio: f64) -> String {
    format!("{ratio:.*} Y", if ratio < 1.0 { 3 } else { usize::from(ratio < 100.0) })
}

fn positions(file: &Path) -> Result<Vec<Position>, String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let lines =
        text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let read = |(line, number): (&str, u32)| {
        line.parse().map_err(|error| format!("{}: line {number}: {error}", file.display()))
    };
    let positions: Vec<Position> = lines.map(read).collect::<Result<_, _>>()?;
    if positions.is_empty() { Err(format!("{}: it has no position", file.display())) } else { Ok(positions) }
}

fn print_table(rows: &[Measured], y: f64) {
    println!("Y = {}", readable_time(y));
    println!("{:<34}{:<10}{:>11}{:>14}{:>14}", "work", "unit", "time", "in Y", "reference");
    for &Measured { name, unit, time, reference } in rows {
        let reference = reference.map_or("-".to_owned(), |time| in_y(time / y));
        println!("{name:<34}{unit:<10}{:>11}{:>14}{reference:>14}", readable_time(time), in_y(time / y));
    }
}

fn run() -> Result<(), String> {
    // Cargo runs a benchmark in its package's folder; a relative path is meant from the workspace's.
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder =
        workspace.join(env::var_os("DICECHESS_BENCH_DIR").map_or("bench/data".into(), PathBuf::from));
    let (positions, roots) =
        (positions(&folder.join("positions.dfen"))?, positions(&folder.join("search.dfen"))?);
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));

    // One Y, the least, serves every row: a slow Y beside one row would flatter that row.
    let mut y = f64::MAX;
    let mut measured = Vec::new();
    for row in rows::all(&positions, &roots).into_iter().chain(banqi::all()).filter(|row| is_wanted(row.name))
    {
        eprintln!("timing {}", row.name);
        let Checked { units, reference } = (row.check)();
        let mut time = f64::MAX;
        // The two alternate, so that a slow spell of the machine does not fall on one alone.
        for _ in 0..ROUNDS {
            y = y.min(yardstick());
            time = time.min(least_time(&row.work) / units as f64);
        }
        let reference = reference.map(|total| total.as_secs_f64() * 1e9 / units as f64);
        measured.push(Measured { name: row.name, unit: row.unit, time, reference });
    }
    if !measured.is_empty() {
        print_table(&measured, y);
    }
    if is_wanted("threads") {
        threads::report(&roots)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
