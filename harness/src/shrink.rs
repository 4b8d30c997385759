//! Making a failing request as small as it can be while it still fails.

use crate::game::Game;

/// Bounds the time that a slow port can take over one request.
const MOST_ATTEMPTS: usize = 1_000;

/// Takes the first simpler request that still fails, again and again.
pub fn shrink<G: Game>(
    mut request: G::Request,
    mut still_fails: impl FnMut(&G::Request) -> bool,
) -> G::Request {
    let mut attempts = 0;
    'smaller: loop {
        for candidate in G::simpler(&request) {
            if attempts == MOST_ATTEMPTS {
                break;
            }
            if G::cost(&candidate, G::MOST_UNITS).is_some() {
                attempts += 1;
                if still_fails(&candidate) {
                    request = candidate;
                    continue 'smaller;
                }
            }
        }
        return request;
    }
}
