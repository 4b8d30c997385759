//! Checks a port of any game. Internal to the dicechess-oracle binary: no stable API.
