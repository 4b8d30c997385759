//! The order in which a node's actions are tried. It changes the work, never a value.

use crate::bits::members;
use crate::search::step::{MAX_DEPTH, Step};
use crate::{Kind, Position};

/// The kinds, from the greatest base value.
const BY_VALUE: [Kind; 7] =
    [Kind::King, Kind::Guard, Kind::Elephant, Kind::Cannon, Kind::Chariot, Kind::Horse, Kind::Pawn];

/// For each depth, the action that was last best there.
pub(in crate::search) struct Killers([Step; MAX_DEPTH as usize + 1]);

impl Default for Killers {
    fn default() -> Self {
        Self([Step::default(); _])
    }
}

impl Killers {
    pub(in crate::search) fn get(&self, depth: u32) -> Step {
        self.0[depth as usize]
    }

    pub(in crate::search) fn set(&mut self, depth: u32, step: Step) {
        self.0[depth as usize] = step;
    }
}

/// The kind of the greatest base value among some face-up pieces.
#[inline]
pub(in crate::search) fn dearest(position: &Position, squares: u32) -> Kind {
    BY_VALUE.into_iter().rfold(Kind::Pawn, |best, kind| {
        if position.kinds[kind as usize] & squares != 0 { kind } else { best }
    })
}

/// A node's actions: at most 8 for each of 16 pieces, and a flip for each other square.
pub(in crate::search) struct Steps {
    list: [Step; 144],
    next: usize,
    end: usize,
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.next += 1;
        self.list[..self.end].get(self.next - 1).copied()
    }
}

/// Captures from the dearest victim, quiet moves, and the flips of `tiles`. The killer, if it is among them,
/// comes before all but the captures of dearer victims.
pub(in crate::search) fn steps(position: &Position, tiles: u32, killer: Step) -> Steps {
    let (mut list, mut end) = ([Step::default(); _], 0);
    let mut push = |step| {
        list[end] = step;
        end += 1;
    };
    if let Some(mover) = position.side {
        let mut victims = position.victims(mover);
        while victims != 0 {
            let kind = dearest(position, victims);
            for to in members(victims & position.kinds[kind as usize]) {
                members(position.attackers(to, kind, mover)).for_each(|from| push(Step::new(from, to)));
            }
            victims &= !position.kinds[kind as usize];
        }
        let (geometry, empty) = (position.geometry(), position.empty());
        for from in members(position.of(mover) & geometry.spread(empty)) {
            members(geometry.neighbors[from] & empty).for_each(|to| push(Step::new(from, to)));
        }
    }
    members(tiles).for_each(|square| push(Step::new(square, square)));
    let victim = |step: Step| position.cell_at(step.to());
    let is_capture = |step: Step| position.face_up() >> step.to() & 1 != 0;
    if let Some(index) = list[..end].iter().position(|&step| step == killer) {
        let stays_ahead = |&&step: &&Step| is_capture(step) && victim(step) != victim(killer);
        let place = list[..index].iter().take_while(stays_ahead).count();
        list[place..=index].rotate_right(1);
    }
    Steps { list, next: 0, end }
}
