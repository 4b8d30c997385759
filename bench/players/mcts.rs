//! `cargo bench --bench mcts` reports the simulations in a second of
//! processor time, with the built-in evaluation and on one thread.

use std::error::Error;

use banqi_optimized::mcts::{Session, Settings};
use banqi_optimized::{Control, Position, Rules};
use cpu_time::ProcessTime;

fn main() -> Result<(), Box<dyn Error>> {
    for simulations in [1000, 100_000] {
        let mut settings = Settings::default();
        settings.simulations = simulations;
        let (start, mut finished) = (ProcessTime::try_now()?, 0);
        // Small searches are repeated, so that a coarse clock can time them.
        for _ in 0..(20_000 / simulations).max(1) {
            for (seed, revealed) in (1..=5).flat_map(|seed| [8, 16, 24, 32].map(|revealed| (seed, revealed)))
            {
                let root = Position::start().test_position(seed, revealed)?;
                finished +=
                    Session::new(&root, Rules::STANDARD, settings)?.run(&mut Control::new())?.simulations();
            }
        }
        let rate = f64::from(finished) / start.try_elapsed()?.as_secs_f64();
        println!("searches of {simulations} simulations: {rate:.0} simulations a second");
    }
    Ok(())
}
