//! Long games from the start in which no position comes twice.

use std::collections::HashMap;
use std::sync::LazyLock;

use banqi_fixture_gen::setup::{EMPTY, TILE, other_color};
use oracle_fixture_gen::{Random, random};
use rand::seq::SliceRandom;

use super::script::{Script, colored, neighbours, square};

/// The quiet plies of a [`Clearing::walk`].
pub const LONGEST_WALK: usize = 400;

/// Two ranks cleared by captures, with a walker on each of a2, g2, a3 and g3. Red is to move, just after a capture.
pub struct Clearing {
    pub script: Script,
    /// It goes on from there.
    pub walk: Script,
}

/// Of guards and of elephants, so that a fault of one kind hides only one.
pub static CLEARINGS: LazyLock<[Clearing; 2]> =
    LazyLock::new(|| [clearing(b'G', b"pnrmc"), clearing(b'M', b"rncp")]);

fn clearing(walker: u8, prey: &[u8]) -> Clearing {
    let mut script = Script::keeping(&[walker, walker, other_color(walker), other_color(walker)], &[]);
    script.hunt(&Vec::from_iter(square("b2")..=square("g2")), walker, prey);
    script.flip(square("a3"), other_color(walker));
    script.flip(square("a2"), walker);
    script.hunt(
        &Vec::from_iter(square("b3")..=square("g3")),
        other_color(walker),
        &prey.to_ascii_uppercase(),
    );
    let walk = (0..).find_map(|stream| walked(&script, LONGEST_WALK, &mut random(0, stream)));
    Clearing { script, walk: walk.expect("some walk is long enough") }
}

/// `None` if it runs into a corner. It also avoids the same squares being occupied again, which a wrong rule of
/// repetition may count.
fn walked(start: &Script, plies: usize, random: &mut Random) -> Option<Script> {
    let mut script = start.clone();
    let occupied = |cells: &[u8; 32]| cells.map(|cell| cell == EMPTY);
    let (mut seen, mut times) = (vec![script.cells], HashMap::from([(occupied(&script.cells), 1)]));
    for _ in 0..plies {
        let mut steps = Vec::new();
        for from in (0..32).filter(|from| is_walker(&script, *from) && script.is_turn_of(script.cells[*from]))
        {
            for to in neighbours(from).filter(|to| script.cells[*to] == EMPTY) {
                let mut cells = script.cells;
                cells.swap(from, to);
                steps.extend((!seen.contains(&cells)).then_some((from, to, cells)));
            }
        }
        steps.shuffle(random);
        let (from, to, cells) =
            steps.into_iter().min_by_key(|(_, _, cells)| times.get(&occupied(cells)).copied())?;
        script.go(from, to);
        seen.push(cells);
        *times.entry(occupied(&cells)).or_default() += 1;
    }
    Some(script)
}

fn is_walker(script: &Script, square: usize) -> bool {
    ![EMPTY, TILE].contains(&script.cells[square])
}

/// As long as it can be with at most `spacing` quiet plies between captures, or `enough` plies and a little more.
pub fn long_game(spacing: usize, enough: usize) -> Script {
    const TRIES: u64 = 300;
    let mut script = CLEARINGS[0].script.clone();
    let mut random = random(0, 0);
    let mut with_a_capture = |start: &Script, plies: usize| {
        let mut script = walked(start, plies, &mut random)?;
        let hunters = (0..32).filter(|at| is_walker(&script, *at) && !script.is_turn_of(script.cells[*at]));
        let mut pairs = hunters.flat_map(|from| neighbours(from).map(move |to| (from, to)));
        let (from, to) = pairs.find(|(_, to)| script.cells[*to] == TILE)?;
        let victim = script.take(&b"PNRMC".map(|letter| other_color(colored(letter, script.cells[from]))))?;
        script.flip(to, victim);
        script.go(from, to);
        Some(script)
    };
    while script.words.len() < enough {
        // One colour's prey runs out first, so the two lengths take turns.
        let next =
            (0..TRIES).find_map(|nth| with_a_capture(&script, spacing.saturating_sub(nth as usize / 8 % 2)));
        let Some(next) = next else { break };
        script = next;
    }
    (0..TRIES).find_map(|_| walked(&script, spacing, &mut random)).unwrap_or(script)
}
