//! Times each form of Dice Chess evaluator: `cargo bench --bench players`.

use std::error::Error;
use std::time::Instant;

use dicechess_optimized::search::{
    Control, Evaluator, IgnoresCounters, Material, PricedMaterial, RootOutcome, RootResult, SearchError,
    Searcher, UtilityBounds,
};
use dicechess_optimized::{Color, Path, PieceKind, PiecePrices, Position, Roll};

/// A game that lasts longer is a draw.
const MOST_TURNS: usize = 400;

/// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ bits >> 31) % bound as u64) as usize
    }
}

/// The winner of a game. The seed fixes the dice of every turn, whatever is played.
fn play(
    seed: u64,
    mut player: impl FnMut(&Position) -> Result<RootResult, SearchError>,
) -> Result<Option<Color>, Box<dyn Error>> {
    let (mut position, mut random) = (Position::START, Random(seed));
    for _ in 0..MOST_TURNS {
        let rolled = position.with_dice(Roll::new([(); 3].map(|()| PieceKind::ALL[random.below(6)])).dice());
        let result = player(&rolled)?;
        let path = result.paths().get(random.below(result.paths().len().max(1))).unwrap_or(&Path::PASS);
        position = match result.outcome() {
            RootOutcome::KingCapture => return Ok(Some(rolled.side_to_move())),
            RootOutcome::Pass => rolled.end_turn(),
            _ => rolled.play_turn(path)?.position(),
        };
    }
    Ok(None)
}

fn depth_2(position: &Position) -> Result<RootResult, SearchError> {
    Searcher::new(&Material).search(position, 2, &mut Control::new())
}

/// The least time of five, in microseconds a position, for depth 2.
fn time(evaluator: &impl Evaluator, positions: &[Position]) -> Result<f64, SearchError> {
    let mut total = 0.0;
    for position in positions {
        let mut least = f64::MAX;
        for _ in 0..5 {
            let start = Instant::now();
            let _ = Searcher::new(evaluator).search(position, 2, &mut Control::new())?;
            least = least.min(start.elapsed().as_secs_f64());
        }
        total += least;
    }
    Ok(1e6 * total / positions.len() as f64)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut positions = Vec::new();
    for seed in 0..4 {
        play(seed, |position| {
            let result = depth_2(position)?;
            positions.extend((result.outcome() == RootOutcome::Best).then_some(*position));
            Ok(result)
        })?;
    }
    let priced = |prices| PricedMaterial::new(PiecePrices::new(prices), UtilityBounds::STANDARD);
    let closure = |position: &Position, us: Color| position.material(us);
    let rows = [
        ("Material", time(&Material, &positions)?),
        ("PricedMaterial", time(&priced([100, 320, 330, 500, 900, 0]), &positions)?),
        ("PricedMaterial, odd prices", time(&priced([500, 300, 0, 300, 100, 0]), &positions)?),
        ("IgnoresCounters", time(&IgnoresCounters::new(closure), &positions)?),
        ("closure", time(&closure, &positions)?),
    ];
    println!("depth 2 on {} positions", positions.len());
    for (name, micros) in rows {
        println!("{name:28}{micros:8.0} µs{:8.2}", micros / rows[0].1);
    }
    Ok(())
}
