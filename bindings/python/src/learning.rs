//! A game as a network sees it: planes of numbers, and an action for each number.

use std::sync::atomic::{AtomicBool, Ordering};

use oracle_bindings::Result;
use oracle_bindings::game::Playing;
use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;

use crate::convert::Object;

/// For each square and each action of the image, the one that it is the image of.
pub struct Symmetry {
    pub squares: Vec<usize>,
    pub actions: Vec<usize>,
}

pub trait Learning: Playing {
    /// The planes, ranks and files of an observation.
    fn shape(&self) -> [usize; 3];

    fn action_count(&self) -> usize;

    /// Fills in planes that are all 0, from the side of `player`.
    fn observe(&self, player: usize, planes: &mut [f32]);

    /// Sets the numbers of the legal actions.
    fn mark_legal(&self, mask: &mut [bool]);

    fn is_legal(&self, number: usize) -> bool;

    fn play_number(&mut self, number: usize) -> Result<()>;

    fn action_number(&self, action: &str) -> Result<usize>;

    fn action_name(&self, number: usize) -> Result<String>;

    /// Those that hold now and for the rest of the game, the identity first.
    fn symmetries(&self) -> Vec<Symmetry>;

    /// Plays one action, but only if it leaves the turn unfinished.
    fn play_if_partial(&mut self, _action: &str) -> bool {
        false
    }

    fn has_begun(&self) -> bool;

    /// A new game from the same start.
    fn restarted(&self, seed: u64) -> Result<Box<dyn Learning>>;

    fn copied(&self) -> Box<dyn Learning>;

    /// As an object of the game's own class.
    fn into_object(self: Box<Self>, py: Python<'_>) -> PyResult<Object<'_>>;

    /// For each player: 1 for a win, -1 for a loss, and otherwise 0.
    fn rewards(&self) -> [f32; 2] {
        self.result().flatten().map_or([0.0; 2], |winner| if winner == 0 { [1.0, -1.0] } else { [-1.0, 1.0] })
    }
}

/// Writes one plane after another.
pub struct Planes<'a>(pub std::slice::ChunksExactMut<'a, f32>);

impl Planes<'_> {
    /// With a 1 on each square of the set.
    pub fn marks(&mut self, mut squares: u64) {
        let plane = self.0.next().expect("the shape has room");
        while squares != 0 {
            plane[squares.trailing_zeros() as usize] = 1.0;
            squares &= squares - 1;
        }
    }

    /// With the same share on every square; 0 if there is no whole.
    pub fn share(&mut self, part: u32, whole: u32) {
        let plane = self.0.next().expect("the shape has room");
        if part > 0 && whole > 0 {
            plane.fill(part.min(whole) as f32 / whole as f32);
        }
    }
}

/// Without NumPy, making an array would be a panic.
pub fn require_numpy(py: Python<'_>) -> PyResult<()> {
    static IS_THERE: AtomicBool = AtomicBool::new(false);
    if !IS_THERE.load(Ordering::Relaxed) {
        py.import("numpy").map_err(|error| PyImportError::new_err(format!("arrays need NumPy: {error}")))?;
        IS_THERE.store(true, Ordering::Relaxed);
    }
    Ok(())
}
