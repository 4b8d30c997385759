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
        base: [3583, 3041, 1331, 609, 324, 1575, 405],
        bonus: [3191, 2277, 6516, 5275, 4685, 2076, 4201],
        stronger: [493, 900, 817, 731, 695, 279, 618],
        equal: [120, 209, 141, 99, 103, 100, 152],
        cannon: [99, 161, 142, 92, 98, 110, 117],
        screen: 9,
        hidden: [120, 96, 53, 89, 56, 265, 46],
        thinning: 34,
        unwinnable: [101, 900],
        boxed: [101, 66, 56, 46, 44, 41, 55],
        beside_tile: 292,
        attacked: [44, 110],
        trapped: [517, 239],
        nearest: [247, 259, 70, 22],
        next_nearest: [81, 150, 48, 21],
        mobility: 36,
        tempo: 41,
    };
}
