//! Fresh requests for property tests and fuzzers.

use arbitrary::Unstructured;
use dicechess_fixture_gen::from_bytes;
use dicechess_fixture_gen::questions::Question;
use dicechess_game::DiceChess;
use dicechess_protocol::Request;
use oracle_harness::check::can_judge;
use oracle_harness::{Fresh, Protocol};
use proptest::prelude::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::check::Check;

/// Keeps one request to a few milliseconds.
const MOST_UNITS: u64 = 5_000;

impl Check {
    /// Requests that the port can take, as a campaign draws them. Tags select only among published cases.
    pub fn strategy(&self) -> impl Strategy<Value = Request> + use<> {
        Requests(self.clone())
    }

    /// A request that the port can take. Each piece comes from two bytes of its own, so a fuzzer that minimises its
    /// input minimises the board.
    ///
    /// # Errors
    ///
    /// `IncorrectFormat` if the bytes make a board that is too costly, or that the port cannot take.
    pub fn arbitrary(&self, bytes: &mut Unstructured<'_>) -> arbitrary::Result<Request> {
        let (choice, seed) = bytes.arbitrary::<(u8, u16)>()?;
        let setup = from_bytes::setup(bytes)?;
        let ops = self.hello().ops;
        let mut questions = Question::ALL.to_vec();
        questions.retain(|question| question.op().is_none_or(|op| ops.contains(&op.name())));
        let mut random = oracle_fixture_gen::random(seed.into(), 0);
        // The bytes choose where to start, and the first question that fits is asked.
        let in_turn = questions.iter().cycle().skip(choice.into()).take(questions.len());
        let mut requests =
            in_turn.filter_map(|question| Some(question.ask(&setup, MOST_UNITS, &mut random)?.0));
        requests.find(|request| self.takes(request)).ok_or(arbitrary::Error::IncorrectFormat)
    }

    /// An unknown house rule is reported by `compare`.
    fn takes(&self, request: &Request) -> bool {
        can_judge(&self.hello(), &self.house_rules().unwrap_or_default(), request)
    }
}

#[derive(Debug)]
struct Requests(Check);

impl Strategy for Requests {
    type Tree = Shrinking;
    type Value = Request;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Requests> {
        let (check, seed) = (self.0.clone(), any::<u64>().new_tree(runner)?.current());
        let case = DiceChess::draw_case(seed, 0, &check.hello().ops, &|request| check.takes(request));
        let request = case.into_iter().next().ok_or("the port can take no request")?;
        Ok(Shrinking { check, failing: request.clone(), current: request, untried: Vec::new().into_iter() })
    }
}

struct Shrinking {
    check: Check,
    current: Request,
    /// The smallest that is known to fail.
    failing: Request,
    /// What is simpler than that.
    untried: std::vec::IntoIter<Request>,
}

impl ValueTree for Shrinking {
    type Value = Request;

    fn current(&self) -> Request {
        self.current.clone()
    }

    /// The current request fails.
    fn simplify(&mut self) -> bool {
        self.failing = self.current.clone();
        self.untried = DiceChess::simpler(&self.failing).into_iter();
        self.complicate()
    }

    /// The current request passes.
    fn complicate(&mut self) -> bool {
        let next = self
            .untried
            .find(|request| request.units(DiceChess::MOST_UNITS).is_some() && self.check.takes(request));
        let is_new = next.is_some();
        self.current = next.unwrap_or_else(|| self.failing.clone());
        is_new
    }
}
