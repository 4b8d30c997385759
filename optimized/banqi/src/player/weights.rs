//! The numbers of the player's evaluation.

/// What the evaluation is made of. An array of seven is by [`Kind`](crate::Kind), and a *share* is in 1024ths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "it is public only for the tuner")]
pub struct Weights {
    /// The price of a piece that anything can capture, and what it gains if nothing can.
    pub base: [i32; 7],
    pub bonus: [i32; 7],
    /// The share of the bonus that each enemy takes: a stronger one, an equal one and a cannon.
    pub stronger: [i32; 7],
    pub equal: [i32; 7],
    pub cannon: [i32; 7],
    /// What a cannon gains for each piece that is alive, and so may be its screen.
    pub screen: i32,
    /// The share of its price that a piece lacks while it is face down.
    pub hidden: [i32; 7],
    /// The share by which a lead grows with each piece that is gone.
    pub thinning: i32,
    /// The share of a lead that is lost if some enemy has no stronger hunter, and if it has no captor at all.
    pub unwinnable: [i32; 2],
    /// The share of its price that a piece loses if it has no safe step, and further if a flip beside it is sure to attack it.
    pub boxed: [i32; 7],
    pub beside_tile: i32,
    /// The same for a piece that is attacked, and further if it has no safe step: the mover's, then the enemy's.
    pub attacked: [i32; 2],
    pub trapped: [i32; 2],
    /// The same if its nearest hunter is 1 to 4 steps away, and likewise the next.
    pub nearest: [i32; 4],
    pub next_nearest: [i32; 4],
    /// What each step to an empty square is worth, and having the move.
    pub mobility: i32,
    pub tempo: i32,
}

impl Weights {
    /// As `examples/tune.rs` prints them.
    pub const TUNED: Self = Self {
        base: [3735, 3149, 1334, 586, 339, 1823, 466],
        bonus: [3269, 2292, 5749, 5486, 3968, 1532, 3720],
        stronger: [521, 900, 768, 708, 669, 336, 639],
        equal: [137, 210, 134, 107, 101, 100, 179],
        cannon: [127, 155, 122, 105, 96, 106, 127],
        screen: 8,
        hidden: [118, 91, 64, 78, 99, 262, 65],
        thinning: 31,
        unwinnable: [100, 890],
        boxed: [99, 68, 55, 45, 44, 39, 54],
        beside_tile: 321,
        attacked: [44, 113],
        trapped: [512, 247],
        nearest: [254, 260, 75, 23],
        next_nearest: [80, 132, 50, 24],
        mobility: 37,
        tempo: 39,
    };
}
