//! Simulations: walks from the root to a leaf, which pause until the leaf has its evaluation.

use std::collections::VecDeque;

use rand_chacha::ChaCha8Rng;
use rand_core::SeedableRng;
use rand_distr::Distribution;
use rand_distr::multi::Dirichlet;

use super::settings::{RootFlips, Settings};
use super::tree::{ROOT, State, Tree};
use crate::repetition::SHORTEST_CYCLE;
use crate::{Action, Control, Ending, Game, Position, Recorded, Rules};

const LEGAL: &str = "the tree holds only legal actions";

/// A simulation on its way down, or one outcome's `share` of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walk {
    node: u32,
    pub(super) position: Position,
    share: f64,
    /// The moves since the last capture or flip, those before the root included.
    quiet: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Simulator {
    pub(super) root: Position,
    pub(super) tree: Tree,
    pub(super) rules: Rules,
    /// The game that stands at the root, if it is known.
    game: Option<Game>,
    first: Walk,
    settings: Settings,
    /// The root's actions that the mask allows, ascending.
    allowed: Vec<Action>,
    rng: ChaCha8Rng,
    begun: u32,
    /// The walks that go on before another simulation begins.
    ready: VecDeque<Walk>,
    /// The walks that met a leaf which was already waiting. They will go on from there: starting again would
    /// draw their flips anew, to the cost of the likeliest outcomes.
    blocked: Vec<Walk>,
}

impl Simulator {
    pub(super) fn new(
        root: Position,
        rules: Rules,
        game: Option<&Game>,
        settings: Settings,
        allowed: Vec<Action>,
    ) -> Self {
        let game = game.map(Game::for_search);
        let quiet = game.as_ref().map_or(0, |game| game.recent_positions().len() - 1);
        // The first walk evaluates the root, and is not counted as a simulation.
        let first = Walk { node: ROOT, position: root, share: 1.0, quiet };
        let (tree, rng, ready) =
            (Tree::new(), ChaCha8Rng::seed_from_u64(settings.seed), VecDeque::from([first]));
        Self { root, tree, rules, game, first, settings, allowed, rng, begun: 0, ready, blocked: Vec::new() }
    }

    /// The next walk that needs an evaluation. There is none at a limit, or once `patience` walks are blocked.
    pub(super) fn next_leaf(&mut self, patience: usize, control: &mut Control<'_>) -> Option<Walk> {
        while self.blocked.len() < patience {
            let walk = self.ready.pop_front().or_else(|| self.begin(control))?;
            if let Some(leaf) = self.descend(walk) {
                return Some(leaf);
            }
        }
        None
    }

    /// Ends the walk at `leaf`. `weights` has each legal action, and loses those that the mask forbids.
    pub(super) fn finish(&mut self, leaf: &Walk, weights: &mut Vec<(Action, f32)>, value: f32) {
        if leaf.node == ROOT {
            weights.retain(|(action, _)| self.allowed.binary_search(action).is_ok());
            self.open_root(weights, value);
        } else {
            self.tree.open(leaf.node, weights, value);
            self.tree.back_up(leaf.node, value, leaf.share);
        }
    }

    /// Lets the blocked walks go on, once no leaf is waiting.
    pub(super) fn unblock(&mut self) {
        self.ready.extend(self.blocked.drain(..));
    }

    fn open_root(&mut self, weights: &[(Action, f32)], value: f32) {
        let Settings { noise_weight, noise_alpha, .. } = self.settings;
        let edges = self.tree.open(ROOT, weights, value);
        if noise_weight > 0.0 && edges.len() > 1 {
            let noise = Dirichlet::new(&vec![noise_alpha; edges.len()]).expect("the settings were checked");
            for (edge, noise) in edges.iter_mut().zip(noise.sample(&mut self.rng)) {
                edge.prior = ((1.0 - noise_weight) * f64::from(edge.prior) + noise_weight * noise) as f32;
            }
        }
    }

    fn begin(&mut self, control: &mut Control<'_>) -> Option<Walk> {
        let has_room = self.begun < self.settings.simulations
            && self.tree.bytes() < u64::from(self.settings.memory_mib) << 20;
        if !has_room || self.tree.state(ROOT) == State::Waiting {
            return None;
        }
        // The first is free, so that a search always has an action to report.
        if self.begun > 0 {
            control.check().and_then(|()| control.charge(1)).ok()?;
        }
        self.begun += 1;
        Some(self.first)
    }

    /// Takes `walk` as far as it can go, and gives it back if that is a new leaf.
    fn descend(&mut self, mut walk: Walk) -> Option<Walk> {
        loop {
            match self.tree.state(walk.node) {
                State::New => {
                    let Some(ending) = self.ending(&walk) else {
                        self.tree.set_state(walk.node, State::Waiting);
                        return Some(walk);
                    };
                    // Only the mover ever loses.
                    self.tree.set_state(walk.node, State::Ended(ending.winner().map_or(0.0, |_| -1.0)));
                }
                State::Waiting => {
                    self.blocked.push(walk);
                    return None;
                }
                State::Ended(value) => {
                    self.tree.back_up(walk.node, value, walk.share);
                    return None;
                }
                State::Open(value) => {
                    let (action, branch) = self.tree.select(walk.node, value, self.settings.exploration);
                    if walk.node == ROOT
                        && action.is_flip()
                        && self.settings.root_flips == RootFlips::Enumerate
                    {
                        self.enumerate(action, branch);
                        return None;
                    }
                    walk.quiet = if walk.position.is_quiet(action) { walk.quiet + 1 } else { 0 };
                    let (position, recorded) =
                        walk.position.play_random(action, &self.rules, &mut self.rng).expect(LEGAL);
                    (walk.node, walk.position) = (self.tree.child(branch, recorded.revealed()), position);
                }
            }
        }
    }

    /// Only one line leads to a node, so a repetition is as much its own as any other ending.
    fn ending(&self, walk: &Walk) -> Option<Ending> {
        let Some(game) = self.game.as_ref().filter(|_| walk.quiet >= 2 * SHORTEST_CYCLE) else {
            return walk.position.ending(&self.rules);
        };
        let mut game = game.clone();
        for recorded in self.tree.line(walk.node) {
            game.play(recorded).expect(LEGAL);
        }
        game.ending()
    }

    /// Splits a simulation into a walk for each outcome of a `flip` at the root.
    fn enumerate(&mut self, flip: Action, branch: u32) {
        for (piece, count) in self.root.outcomes() {
            self.ready.push_back(Walk {
                node: self.tree.child(branch, Some(piece)),
                position: self.root.play(Recorded::flip(flip.from(), piece), &self.rules).expect(LEGAL),
                share: f64::from(count) / f64::from(self.root.tiles()),
                quiet: 0,
            });
        }
    }
}
