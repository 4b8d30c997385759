//! The probes as they are gathered.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{EMPTY, TILE};
use banqi_protocol::Op;
use oracle_harness::{Probe, Ways};

use super::asking::Asking;
use super::script::{Script, action, square};
use crate::check::part::Part;
use crate::check::protocol::Banqi;

pub type Controls = Vec<Ways<Banqi>>;

pub struct List<'a> {
    pub asking: Asking<'a>,
    pub probes: Vec<Probe<Banqi>>,
    /// What every later probe rests on.
    pub basics: Controls,
    /// That the port refuses a move that no rule comes near allowing.
    pub checks_moves: Ways<Banqi>,
}

/// Cells written as "a1G b1. c1X".
pub fn cells(text: &str) -> Vec<(usize, u8)> {
    text.split(' ').map(|cell| (square(cell), cell.as_bytes()[2])).collect()
}

impl<'a> List<'a> {
    pub fn new(asking: Asking<'a>) -> List<'a> {
        let far = asking.at(&Script::scene(&cells("b2G g4.")));
        List { asking, probes: Vec::new(), basics: Vec::new(), checks_moves: asking.accepts(&far, "b2g4") }
    }

    /// It leaves out what the port cannot be asked: the probe, or one of its controls.
    pub fn add(
        &mut self,
        rule: &'static str,
        habit: impl Into<String>,
        ways: Ways<Banqi>,
        mut controls: Controls,
    ) {
        controls.extend(self.basics.iter().cloned());
        controls.retain(|control| !control.is_empty());
        self.probes.extend((!ways.is_empty()).then(|| Probe {
            rule,
            habit: habit.into(),
            ways,
            controls,
            only_names: false,
        }));
    }

    /// For a position past the end of the game, which tells a later limit from none.
    pub fn add_past_the_end(
        &mut self,
        rule: &'static str,
        habit: &str,
        ways: Ways<Banqi>,
        controls: Controls,
    ) {
        let before = self.probes.len();
        self.add(rule, habit, ways, controls);
        self.probes[before..].iter_mut().for_each(|probe| probe.only_names = true);
    }

    /// Whether the piece of the first cell may go to the last, in each of the scenes.
    pub fn may_go(&self, scenes: &[Vec<(usize, u8)>]) -> Ways<Banqi> {
        let in_one = |cells: &Vec<(usize, u8)>| {
            self.asking.offers(&self.asking.at(&Script::scene(cells)), &[last_move(cells)])
        };
        scenes.iter().flat_map(in_one).collect()
    }

    /// A probe of [`List::may_go`].
    pub fn add_move(
        &mut self,
        rule: &'static str,
        habit: impl Into<String>,
        scenes: &[Vec<(usize, u8)>],
        mut controls: Controls,
    ) {
        if !self.asking.can_load {
            controls.extend(self.asking.arrives(&self.asking.at(&Script::scene(&scenes[0]))));
        }
        self.add(rule, habit, self.may_go(scenes), controls);
    }

    /// A probe of which of these actions are offered.
    pub fn add_actions(
        &mut self,
        rule: &'static str,
        habit: impl Into<String>,
        question: &Question,
        actions: &[String],
        mut controls: Controls,
    ) {
        controls.extend(self.asking.arrives(question));
        self.add(rule, habit, self.asking.offers(question, actions), controls);
    }

    /// For an illegal move that the port does not list, and may still play. `what` ends the sentence.
    pub fn add_refusal(&mut self, rule: &'static str, what: &str, cells: &[(usize, u8)]) {
        let (asking, word) = (self.asking, last_move(cells));
        let question = asking.at(&Script::scene(cells));
        if asking.has(Op::Actions) {
            let mut controls = asking.arrives(&question);
            controls.extend([
                self.checks_moves.clone(),
                asking.lists(&question, Part::Listed(vec![word.clone()])),
            ]);
            self.add(
                rule,
                format!("In `played`, it accepts {what}."),
                asking.accepts(&question, &word),
                controls,
            );
        }
    }
}

pub fn last_move(cells: &[(usize, u8)]) -> String {
    action(cells[0].0, cells[cells.len() - 1].0)
}

/// The scene for the other colour.
pub fn swapped(cells: &[(usize, u8)]) -> Vec<(usize, u8)> {
    let other = |cell: u8| {
        if [TILE, EMPTY].contains(&cell) { cell } else { banqi_fixture_gen::setup::other_color(cell) }
    };
    cells.iter().map(|(square, cell)| (*square, other(*cell))).collect()
}

/// The cells one after another, from a square in a direction: 1 to the right, 8 upwards, and their negatives.
pub fn line(from: usize, direction: isize, contents: &[u8]) -> Vec<(usize, u8)> {
    (0..).zip(contents).map(|(nth, cell)| (from.strict_add_signed(nth * direction), *cell)).collect()
}

pub fn kind_name(letter: u8) -> &'static str {
    banqi_words::board::kind_name(
        banqi_optimized::Piece::from_letter(char::from(letter)).expect("a piece's letter").kind(),
    )
}

/// "a king", "an elephant".
pub fn a_kind(letter: u8) -> String {
    let name = kind_name(letter);
    format!("{} {name}", if name.starts_with('e') { "an" } else { "a" })
}

/// The same, to begin a sentence.
pub fn subject(letter: u8) -> String {
    a_kind(letter).replacen('a', "A", 1)
}
