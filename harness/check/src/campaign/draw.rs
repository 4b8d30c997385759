//! Sharing a campaign's cases between plain requests and searches.

use std::time::{Duration, Instant};

use super::aim::Aim;
use crate::game::{Game, Hazard};
use crate::hello::Hello;
use crate::port::Port;

/// One case in so many is drawn for a hazard. Those few take about half of the time.
const ONE_IN: u64 = 31;
/// A search that takes longer, with its drawing, is not quick.
const QUICK: Duration = Duration::from_millis(40);

pub struct Drawer<'a> {
    pub seed: u64,
    pub ops: &'a [&'static str],
    pub aim: &'a Aim,
    /// The most that a search may cost.
    pub units: u64,
}

pub fn usual_units<G: Game>() -> u64 {
    G::MOST_UNITS / 4
}

/// The reference engine, which confirms a failure, takes a second or so.
pub fn most_units<G: Game>() -> u64 {
    G::MOST_UNITS.saturating_mul(16)
}

impl Drawer<'_> {
    pub fn has_searches<G: Game>(&self) -> bool {
        self.ops.iter().any(|op| G::SEARCH_OPS.contains(op))
    }

    /// The requests of the case with this number, and the hazard that they were drawn for.
    pub fn case<G: Game>(&self, number: u64, hello: Option<&Hello<G>>) -> (Vec<G::Request>, Option<Hazard>) {
        let fitted = |request: &G::Request| self.fitted(request, number, hello);
        let is_all_searches = self.ops.iter().all(|op| G::SEARCH_OPS.contains(op));
        let (is_due, round) = if is_all_searches {
            (number % 5 < 3, number / 5)
        } else {
            (number % ONE_IN == ONE_IN - 1, number / ONE_IN)
        };
        if is_due && self.has_searches::<G>() {
            // Small searches find more for their time, so the largest are one in six.
            let (hazard, units) = (Hazard::ALL[(round % 6) as usize], self.units >> (round / 6 % 6));
            let requests = self.searches(hazard, number, units, hello);
            if !requests.is_empty() {
                return (requests, Some(hazard));
            }
        }
        let drawn = G::draw_case(self.seed, number, self.ops, &|request| fitted(request).is_some());
        (drawn.iter().filter_map(fitted).collect(), None)
    }

    fn searches<G: Game>(
        &self,
        hazard: Hazard,
        number: u64,
        units: u64,
        hello: Option<&Hello<G>>,
    ) -> Vec<G::Request> {
        const MOST_DRAWS: usize = 12;
        let fitted = |drawn: Vec<G::Request>| {
            Vec::from_iter(drawn.iter().filter_map(|request| self.fitted(request, number, hello)))
        };
        let draws = G::draw_searches(hazard, self.seed, number, units).take(MOST_DRAWS);
        draws.map(fitted).find(|requests| !requests.is_empty()).unwrap_or_default()
    }

    /// A port with rules of its own gets some of the requests under those.
    fn fitted<G: Game>(
        &self,
        request: &G::Request,
        number: u64,
        hello: Option<&Hello<G>>,
    ) -> Option<G::Request> {
        let own = hello.map(|hello| G::recast(&hello.abilities, request)).unwrap_or_default();
        let mut forms: Vec<G::Request> = own.into_iter().chain([request.clone()]).collect();
        forms.retain(|form| self.ops.contains(&G::op(form)) && self.aim.wants(form, hello));
        (!forms.is_empty()).then(|| forms.swap_remove((number % forms.len() as u64) as usize))
    }

    /// The largest searches that the port answers quickly. Its answers are not judged: the cases will be.
    pub fn units_for<G: Game>(&self, port: &mut dyn Port<G>) -> u64 {
        let ladder = [1, 4, 16, 64, 256].map(|step| G::MOST_UNITS / 16 * step);
        let mut units = ladder[0];
        'ladder: for rung in ladder {
            let (started, mut sent) = (Instant::now(), 0);
            for (hazard, number) in Hazard::ALL.into_iter().zip(0..) {
                for request in self.searches(hazard, number, rung, Some(port.hello())) {
                    sent += 1;
                    if port.ask(&G::case(&request)).is_err() || started.elapsed() > QUICK * (sent + 2) {
                        break 'ladder;
                    }
                }
            }
            units = rung;
        }
        port.restart();
        units
    }
}
