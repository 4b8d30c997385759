//! Holding what a game says of its ending against how its turns leave it.

use dicechess_optimized::Color;

use super::facts::{Outcome, Termination, name};
use oracle_records::audit::{Audit, Stop, claim};

/// How the turns leave a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Won(Color),
    DrawnByClock,
    /// With the half-move clock, if it is known.
    Open(Option<u32>),
    /// It is open, and known to lack turns.
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub struct Ending {
    pub result: Option<Outcome>,
    pub termination: Option<Termination>,
}

fn in_words(outcome: Outcome) -> String {
    outcome.map_or("a draw".to_owned(), |winner| format!("a win for {}", name(winner)))
}

impl Ending {
    pub fn add_result(&mut self, said: Outcome) -> Result<(), Stop> {
        let earlier = *self.result.get_or_insert(said);
        claim(said == earlier, || {
            format!("the result is given as {} and as {}", in_words(earlier), in_words(said))
        })
    }

    pub fn add_termination(&mut self, said: Termination) -> Result<(), Stop> {
        let earlier = *self.termination.get_or_insert(said);
        claim(said == earlier, || format!("the termination is given as {earlier} and as {said}"))
    }

    /// `is_table` says that the last turns may be missing with no sign of it.
    pub fn check(self, standing: Standing, is_table: bool, audit: &mut Audit) -> Result<(), Stop> {
        use Termination::*;
        let termination = self.termination.filter(|termination| *termination != Unknown);
        if let Some(said) = termination {
            audit.compared.results = 1;
            let why_not = match (standing, said) {
                (Standing::Won(_), KingCaptured)
                | (Standing::DrawnByClock, DrawAgreement | Clock | DrawClock) => None,
                (Standing::Won(winner), _) => Some(format!("{} captured the king", name(winner))),
                (Standing::DrawnByClock, _) => Some("the clock drew the game".to_owned()),
                (Standing::Unknown, KingCaptured | Clock | DrawClock)
                | (Standing::Open(None), Clock | DrawClock) => {
                    audit.cannot_compare("a termination that the turns given do not show");
                    None
                }
                (Standing::Open(Some(100..)), Clock) => None,
                (Standing::Open(_), KingCaptured | Clock | DrawClock) if is_table => {
                    return Err(Stop::unreadable(format!(
                        "the termination is {said}, and the rows end before that; if some are left out on purpose, \
                         pass over the column with --ignore-key"
                    )));
                }
                (Standing::Open(_), KingCaptured) => Some("no king was captured".to_owned()),
                (Standing::Open(Some(clock)), Clock | DrawClock) => {
                    Some(format!("the half-move clock is {clock}"))
                }
                _ => None,
            };
            claim(why_not.is_none(), || {
                format!("the termination is {said}, but {}", why_not.unwrap_or_default())
            })?;
        }
        let Some(said) = self.result else { return Ok(()) };
        let (holds, why_not) = match (standing, termination) {
            (Standing::Won(winner), _) => {
                (said == Some(winner), format!("{} captured the king", name(winner)))
            }
            (Standing::DrawnByClock, _) => (said.is_none(), "the clock drew the game".to_owned()),
            (_, Some(how @ (DrawAgreement | Clock | DrawClock))) => {
                (said.is_none(), format!("the termination is {how}"))
            }
            (_, Some(how @ (KingCaptured | Resign | Forfeit | DoubleDeclined))) => {
                (said.is_some(), format!("the termination is {how}"))
            }
            (_, Some(_)) => return Ok(()),
            (_, None) => {
                audit.cannot_compare("a result that neither the moves nor a termination explain");
                return Ok(());
            }
        };
        audit.compared.results = 1;
        claim(holds, || format!("the result is {}, but {why_not}", in_words(said)))
    }
}
