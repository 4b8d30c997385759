//! Which actions there are: section 3.

use crate::action::Action;
use crate::bits::members;
use crate::piece::{Color, Kind};
use crate::position::Position;

/// For each kind, the union of those of `sets` whose kinds it captures by a step.
#[inline]
pub(crate) const fn prey_by_kind([k, g, m, r, n, c, p]: [u32; 7]) -> [u32; 7] {
    let (horse, chariot) = (n | c, r | n | c);
    let (elephant, guard) = (m | chariot, g | m | chariot);
    [k | guard, guard | p, elephant | p, chariot | p, horse | p, 0, k | p]
}

/// For each kind, the union of those of `sets` whose kinds capture it by a step.
#[inline]
pub(crate) const fn hunters_by_kind([k, g, m, r, n, _, p]: [u32; 7]) -> [u32; 7] {
    let (elephant, horse) = (g | m, g | m | r | n);
    [k | p, k | g, k | elephant, k | elephant | r, k | horse, k | horse, horse | p]
}

/// For each kind, a bit for each kind that it captures by a step, and for each that captures it so.
pub(crate) const PREY: [u8; 7] = as_bytes(prey_by_kind([1, 2, 4, 8, 16, 32, 64]));
pub(crate) const HUNTERS: [u8; 7] = as_bytes(hunters_by_kind([1, 2, 4, 8, 16, 32, 64]));

const fn as_bytes([k, g, m, r, n, c, p]: [u32; 7]) -> [u8; 7] {
    [k as u8, g as u8, m as u8, r as u8, n as u8, c as u8, p as u8]
}

impl Position {
    /// The actions of section 3, ascending, whether or not the game has ended. It allocates nothing.
    ///
    /// ```
    /// # use banqi_optimized::Position;
    /// // The cannon may jump the tile, but not step onto it.
    /// let position: Position = "1CX1k r p".parse()?;
    /// let actions: Vec<String> = position.actions().map(|action| action.to_string()).collect();
    /// assert_eq!(actions, ["b1a1", "b1e1", "c1c1"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let (position, names) = (*self, &self.geometry().names);
        members(self.tiles | self.side.map_or(0, |mover| self.of(mover))).flat_map(move |from| {
            members(position.destinations(from)).map(move |to| Action::new(names[from], names[to]))
        })
    }

    /// Whether `action` is among the [`actions`](Self::actions).
    #[inline]
    pub fn is_legal(&self, action: Action) -> bool {
        self.legal_squares(action).is_some()
    }

    /// Whether a legal action neither captures nor flips.
    #[inline]
    pub(crate) fn is_quiet(&self, action: Action) -> bool {
        self.size.number(action.to()).is_some_and(|to| self.occupied() >> to & 1 == 0)
    }

    /// The numbers of a legal action's squares.
    #[inline]
    pub(crate) fn legal_squares(&self, action: Action) -> Option<(usize, usize)> {
        let (from, to) = (self.size.number(action.from())?.into(), self.size.number(action.to())?.into());
        (self.destinations(from) >> to & 1 != 0).then_some((from, to))
    }

    /// Where the mover's actions from `from` end.
    #[inline]
    pub(crate) fn destinations(&self, from: usize) -> u32 {
        match self.side {
            Some(mover) if self.of(mover) >> from & 1 != 0 => {
                self.geometry().neighbors[from] & self.empty()
                    | self.captures_from(from, self.kind_at(from), mover)
            }
            _ => self.tiles & 1 << from,
        }
    }

    /// What a piece of this kind and colour on `from` could capture.
    #[inline(always)]
    pub(crate) fn captures_from(&self, from: usize, kind: Kind, color: Color) -> u32 {
        let reach = match kind {
            Kind::Cannon => self.geometry().jumps(from, self.occupied()),
            _ => self.geometry().neighbors[from % 32] & prey_by_kind(self.kinds)[kind as usize],
        };
        reach & self.of(!color)
    }

    #[inline]
    pub(crate) fn cannons(&self, color: Color) -> u32 {
        self.kinds[Kind::Cannon as usize] & self.of(color)
    }

    /// The occupied squares that the cannons of `color` aim at, whatever they hold.
    #[inline]
    pub(crate) fn cannon_aims(&self, color: Color) -> u32 {
        let (geometry, occupied) = (self.geometry(), self.occupied());
        members(self.cannons(color)).fold(0, |aims, from| aims | geometry.jumps(from, occupied))
    }

    /// The pieces that `color` can capture.
    #[inline]
    pub(crate) fn victims(&self, color: Color) -> u32 {
        self.step_victims(color) | self.cannon_aims(color) & self.of(!color)
    }

    /// The pieces of `color` that can capture the enemy of this kind on `to`.
    #[inline]
    pub(crate) fn attackers(&self, to: usize, kind: Kind, color: Color) -> u32 {
        let geometry = self.geometry();
        let steps = geometry.neighbors[to % 32] & hunters_by_kind(self.kinds)[kind as usize] & self.of(color);
        steps | geometry.jumps(to, self.occupied()) & self.cannons(color)
    }

    /// Whether `color` can step to an empty square.
    #[inline]
    pub(crate) fn has_quiet_move(&self, color: Color) -> bool {
        self.geometry().spread(self.of(color)) & !self.occupied() != 0
    }

    #[inline]
    pub(crate) fn can_move(&self, color: Color) -> bool {
        self.has_quiet_move(color) || self.victims(color) != 0
    }

    /// How many moves `color` has.
    #[inline]
    pub(crate) fn count_moves(&self, color: Color) -> u32 {
        self.count_steps(color)
            + self.geometry().count_shots(self.cannons(color), self.of(!color), self.occupied())
    }

    #[inline(always)]
    pub(crate) fn count_steps(&self, color: Color) -> u32 {
        // Two squares have a step in one direction at most.
        let [ranks, files] = self.all_steps(color);
        (u64::from(ranks.upward | ranks.downward) | u64::from(files.upward | files.downward) << 32)
            .count_ones()
    }
}
