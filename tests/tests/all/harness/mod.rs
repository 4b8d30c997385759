//! What knows no game.

mod isolate;
mod pool;
mod score;
mod toy;
