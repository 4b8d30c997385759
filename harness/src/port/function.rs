//! A port that is a function in this process.

use serde_json::Value;

use super::breakdown::Breakdown;
use super::connection::Port;
use crate::game::{Case, Game};
use crate::hello::Hello;

pub struct Function<G: Game, F> {
    hello: Hello<G>,
    answer: F,
}

impl<G: Game, F: FnMut(&G::Request) -> Value> Function<G, F> {
    pub fn new(hello: Hello<G>, answer: F) -> Function<G, F> {
        Function { hello, answer }
    }
}

impl<G: Game, F: FnMut(&G::Request) -> Value> Port<G> for Function<G, F> {
    fn hello(&self) -> &Hello<G> {
        &self.hello
    }

    fn ask(&mut self, case: &Case<G>) -> Result<Value, Breakdown> {
        Ok((self.answer)(&case.request))
    }

    /// A function cannot be made to forget.
    fn restart(&mut self) {}

    fn restarts(&self) -> u64 {
        0
    }
}
