//! Choosing the game.

use std::num::NonZeroUsize;

use oracle_games::banqi::Banqi;
use oracle_games::dicechess::DiceChess;
use oracle_harness::port::Launcher;
use oracle_harness::report::Outputs;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum GameName {
    #[default]
    #[value(name = "dicechess", alias = "dice-chess")]
    DiceChess,
    Banqi,
}

/// Evaluates the expression with the game as the type `G`.
macro_rules! with_game {
    ($name:expr, $G:ident => $body:expr) => {
        match $name {
            $crate::game::GameName::DiceChess => {
                type $G = oracle_games::dicechess::DiceChess;
                $body
            }
            $crate::game::GameName::Banqi => {
                type $G = oracle_games::banqi::Banqi;
                $body
            }
        }
    };
}
pub(crate) use with_game;

/// The game that was named, or else the one that the port names.
pub fn of_port(
    named: Option<GameName>,
    launcher: &mut Launcher,
    jobs: NonZeroUsize,
    outputs: &Outputs,
) -> GameName {
    named.unwrap_or_else(|| {
        outputs.mark_unfinished::<DiceChess>();
        match launcher.named_game(jobs.get()).map(|game| game.to_lowercase()).as_deref() {
            Some("banqi") => GameName::Banqi,
            _ => GameName::DiceChess,
        }
    })
}

/// The words that either game allows for a flag. Each game refuses those of the other.
fn of_both(dice_chess: Vec<&'static str>, banqi: Vec<&'static str>) -> Vec<&'static str> {
    let own = Vec::from_iter(banqi.into_iter().filter(|word| !dice_chess.contains(word)));
    [dice_chess, own].concat()
}

pub fn all_ops() -> Vec<&'static str> {
    of_both(<DiceChess as oracle_harness::Game>::ops(), <Banqi as oracle_harness::Game>::ops())
}

pub fn campaign_tags() -> Vec<&'static str> {
    use oracle_harness::campaign::tags;
    of_both(tags::<DiceChess>(), tags::<Banqi>())
}

/// Refuses the first of these flags that was given, since only the other game has it.
pub fn refuse_flags(game: GameName, flags: &[(&str, bool)]) -> anyhow::Result<()> {
    let Some((flag, _)) = flags.iter().find(|(_, is_given)| *is_given) else { return Ok(()) };
    match game {
        GameName::DiceChess => anyhow::bail!("{flag} is for Banqi; add --game banqi"),
        GameName::Banqi => anyhow::bail!("{flag} is for Dice Chess, and the game is Banqi"),
    }
}

/// The error, or if the arguments make sense for Banqi instead, that advice.
pub fn suggest_banqi(error: anyhow::Error, fits_banqi: bool) -> anyhow::Error {
    if fits_banqi { anyhow::anyhow!("these arguments are for Banqi; add --game banqi") } else { error }
}

/// For a command that needs no `--game`, since it has only one.
pub fn only_banqi(named: Option<GameName>) -> anyhow::Result<()> {
    anyhow::ensure!(named != Some(GameName::DiceChess), "this command is only for Banqi");
    Ok(())
}
