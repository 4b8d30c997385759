//! Making a failing request as small as it can be while it still fails.

use crate::game::Fresh;

/// Bounds the time that a slow port can take over one request.
const MOST_ATTEMPTS: usize = 1_000;

/// Takes the first simpler request that still fails, again and again. `still_fails` may say `None`, to stop.
pub fn shrink_until<G: Fresh>(
    mut request: G::Request,
    mut still_fails: impl FnMut(&G::Request) -> Option<bool>,
) -> G::Request {
    let mut attempts = 0;
    'smaller: loop {
        for candidate in G::simpler(&request) {
            if attempts == MOST_ATTEMPTS {
                break;
            }
            if G::cost(&candidate, G::MOST_UNITS).is_some() {
                attempts += 1;
                match still_fails(&candidate) {
                    Some(true) => {
                        request = candidate;
                        continue 'smaller;
                    }
                    Some(false) => {}
                    None => break,
                }
            }
        }
        return request;
    }
}

pub fn shrink<G: Fresh>(request: G::Request, mut still_fails: impl FnMut(&G::Request) -> bool) -> G::Request {
    shrink_until::<G>(request, |simpler| Some(still_fails(simpler)))
}
