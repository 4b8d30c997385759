//! What holds for every game.

/// Makes a test of each generic function for each game. One that takes an `Extent` says how large its sample is.
macro_rules! for_each_game {
    ($($check:ident $(: one in $count:literal)?),+ $(,)?) => {$(
        mod $check {
            for_each_game!(@ $check, dicechess, dicechess_game::DiceChess $(, $count)?);
            for_each_game!(@ $check, banqi, banqi_game::Banqi $(, $count)?);
        }
    )+};
    (@ $check:ident, $name:ident, $game:ty) => {
        #[test]
        fn $name() {
            super::$check::<$game>();
        }
    };
    (@ $check:ident, $name:ident, $game:ty, $count:literal) => {
        sample_and_whole!($name: one in $count);
        fn $name(extent: crate::extent::Extent) {
            super::$check::<$game>(extent);
        }
    };
}

mod catalogue;
mod corpus;

mod published;
pub mod scorecard;
pub mod tested;
