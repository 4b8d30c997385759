//! The cases of a topic, as they are written.

use banqi_protocol::{Case, Request};

use crate::case::draft;
use crate::question::Question;

pub struct Drafts {
    pub topic: &'static str,
    pub cases: Vec<Case>,
}

impl Drafts {
    pub fn add(&mut self, why: &str, request: Request) {
        self.cases.push(draft(self.topic, &[self.topic], why, request));
    }

    /// Leaves out a question that no fixture can hold.
    pub fn ask(&mut self, why: &str, question: &Question) {
        question.checked().into_iter().for_each(|request| self.add(why, request));
    }
}
