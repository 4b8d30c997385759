//! What the pieces that are alive are worth, face up or not. A piece is dearer the fewer enemies can still capture it.

use super::weights::Weights;
use crate::counts::Counts;
use crate::evaluation::worth;
use crate::{Color, Kind};

pub(super) const WHOLE: i32 = 1024;

/// For each kind, the union of those of `sets` whose kinds capture it by a step and cannot be captured back.
#[inline]
pub(super) const fn stronger_by_kind([k, g, m, r, n, _, p]: [u32; 7]) -> [u32; 7] {
    [p, k, k | g, k | g | m, k | g | m | r, k | g | m | r | n, g | m | r | n]
}

/// How many of these pieces are stronger than each kind.
fn stronger_counts([k, g, m, r, n, _, p, _]: [u8; 8]) -> [u8; 7] {
    [p, k, k + g, k + g + m, k + g + m + r, k + g + m + r + n, g + m + r + n]
}

#[derive(Clone, Copy, Default)]
pub(super) struct Material {
    pub(super) alive: Counts,
    pub(super) pool: Counts,
    /// By slot, and all positive.
    pub(super) prices: [i32; 16],
    pub(super) for_red: i32,
    /// By slot, the share that a piece loses if it has no safe step, and further if it is then beside a tile.
    pub(super) boxed: [i32; 16],
    pub(super) beside_tile: [i32; 16],
    /// By colour, the share of its lead that counts.
    pub(super) scales: [i32; 2],
}

impl Material {
    pub(super) fn new(alive: Counts, pool: Counts, weights: &Weights) -> Self {
        let mut material = Self { alive, pool, ..Self::default() };
        let total = |counts: Counts| (counts.total(Color::Red) + counts.total(Color::Black)) as i32;
        let (mut signed, mut lacking) = ([0; 16], [0; 16]);
        for (color, sign) in [(Color::Red, 1), (Color::Black, -1)] {
            let (own, enemy) =
                (alive.0[color as usize].to_le_bytes(), alive.0[!color as usize].to_le_bytes());
            let (stronger, cannons) = (stronger_counts(enemy), enemy[Kind::Cannon as usize]);
            let hidden_stronger = stronger_counts(pool.0[!color as usize].to_le_bytes());
            let mut unwinnable = 0;
            for kind in (0..7).filter(|&kind| own[kind] > 0) {
                let (slot, is_cannon) = (color as usize * 8 + kind, kind == Kind::Cannon as usize);
                let equals = if is_cannon { 0 } else { enemy[kind] };
                let mut bonus = weights.bonus[kind];
                for (count, share) in
                    [(stronger[kind], weights.stronger), (equals, weights.equal), (cannons, weights.cannon)]
                {
                    for _ in 0..count {
                        bonus -= bonus * share[kind] / WHOLE;
                    }
                }
                let screens = if is_cannon { weights.screen * total(alive) } else { 0 };
                material.prices[slot] = weights.base[kind] + bonus + screens;
                signed[slot] = sign * material.prices[slot];
                lacking[slot] = signed[slot] * weights.hidden[kind] / WHOLE;
                material.boxed[slot] = weights.boxed[kind];
                material.beside_tile[slot] =
                    weights.beside_tile * i32::from(hidden_stronger[kind]) / total(pool).max(1);
                if stronger[kind] == 0 {
                    unwinnable = unwinnable.max(weights.unwinnable[usize::from(equals + cannons == 0)]);
                }
            }
            let grown = WHOLE + weights.thinning * (32 - total(alive));
            material.scales[!color as usize] = grown * (WHOLE - unwinnable) / WHOLE;
        }
        material.for_red = worth(&signed, alive) - worth(&lacking, pool);
        material
    }
}

/// The materials that were met lately.
pub(super) struct Materials(Vec<Material>);

impl Materials {
    const BITS: u32 = 9;

    pub(super) fn new() -> Self {
        Self(vec![Material::default(); 1 << Self::BITS])
    }

    #[inline]
    pub(super) fn get(&mut self, alive: Counts, pool: Counts, weights: &Weights) -> &Material {
        let hash = super::table::hash([alive.0[0] | pool.0[0] << 4, alive.0[1] | pool.0[1] << 4]);
        let entry = &mut self.0[(hash >> (64 - Self::BITS)) as usize];
        if (entry.alive, entry.pool) != (alive, pool) {
            *entry = Material::new(alive, pool, weights);
        }
        entry
    }
}
