//! A port that is a function in this process.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

use super::breakdown::{Breakdown, Symptom};
use super::connection::Port;
use crate::game::{Case, Greeting};
use crate::hello::Hello;
use crate::terminal::excerpt;

pub struct Function<G: Greeting, F> {
    hello: Hello<G>,
    answer: F,
    last_request: Option<G::Request>,
}

impl<G: Greeting, F: FnMut(&G::Request) -> Value> Function<G, F> {
    pub fn new(hello: Hello<G>, answer: F) -> Function<G, F> {
        Function { hello, answer, last_request: None }
    }
}

impl<G: Greeting, F: FnMut(&G::Request) -> Value + Send> Port<G> for Function<G, F> {
    fn hello(&self) -> &Hello<G> {
        &self.hello
    }

    fn ask(&mut self, case: &Case<G>) -> Result<Value, Breakdown> {
        self.last_request = Some(case.request.clone());
        catch_unwind(AssertUnwindSafe(|| (self.answer)(&case.request))).map_err(|panic| {
            let message =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            let detail = format!("it panicked: {}", excerpt(message.unwrap_or_default(), 200));
            Breakdown { symptom: Symptom::Crash, detail, stderr: Vec::new() }
        })
    }

    fn last_request(&self) -> Option<&G::Request> {
        self.last_request.as_ref()
    }

    /// A function cannot be made to forget.
    fn restart(&mut self) {}

    fn restarts(&self) -> u64 {
        0
    }
}
