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
        base: [3665, 3143, 1306, 574, 353, 1701, 466],
        bonus: [2809, 1815, 5686, 6321, 4590, 1386, 4616],
        stronger: [482, 882, 803, 715, 697, 351, 649],
        equal: [118, 216, 145, 121, 111, 100, 176],
        cannon: [90, 181, 92, 96, 114, 100, 178],
        screen: 9,
        hidden: [101, 98, 48, 79, 87, 267, 82],
        thinning: 53,
        unwinnable: [57, 900],
        boxed: [94, 61, 59, 45, 45, 44, 54],
        beside_tile: 315,
        attacked: [47, 114],
        trapped: [511, 253],
        nearest: [262, 264, 74, 25],
        next_nearest: [92, 151, 58, 26],
        mobility: 39,
        tempo: 41,
    };
}
