//! What a port can do, and the cases that it is held to.

use std::sync::LazyLock;

use dicechess_game::DiceChess;
use dicechess_protocol::{Case, Op, Request};
use oracle_harness::check::{InProcess, judge_request, select};
use oracle_harness::port::Function;
use oracle_harness::report::Report;
use oracle_harness::scorecard::{Line, Scope};
use oracle_harness::{Fault, Hello, Suite, house_rules, suites};
use oracle_wire::suite::Selection;
use oracle_wire::to_json;
use serde::Serialize;
use serde_json::{Value, json};

use crate::failure::Failure;

static PUBLISHED: LazyLock<Suite<DiceChess>> =
    LazyLock::new(|| suites::published::<DiceChess>().expect("the suite is built in"));

/// What a port would say in `hello`, and the options of `dicechess-oracle check`. A request that the port cannot
/// take is never put to it, and is no failure.
#[derive(Clone, Debug)]
#[must_use]
pub struct Check {
    hello: Value,
    house_rules: Vec<String>,
    claims: Vec<String>,
    set_aside: Vec<String>,
    pub(crate) selection: Selection,
}

impl Check {
    /// For a port that answers these ops, on any board, in canonical order and under budgets.
    pub fn new(ops: impl IntoIterator<Item = Op>) -> Check {
        let ops: Vec<String> = ops.into_iter().map(|op| op.to_string()).collect();
        let hello =
            json!({ "protocol": 1, "name": "the port", "ops": ops, "ordered": true, "budgets": true });
        let (house_rules, claims, set_aside) = Default::default();
        Check { hello, house_rules, claims, set_aside, selection: Selection { ops, ..Selection::default() } }
    }

    /// As `"ordered": false`.
    pub fn unordered(self) -> Check {
        self.saying("ordered", false)
    }

    /// As `"budgets": false`.
    pub fn without_budgets(self) -> Check {
        self.saying("budgets", false)
    }

    /// As `"boards": "ordinary"`.
    pub fn ordinary_boards(self) -> Check {
        self.saying("boards", "ordinary")
    }

    /// As `"max_targets": most`.
    pub fn max_targets(self, most: u32) -> Check {
        self.saying("max_targets", most)
    }

    /// As `"parses": false`.
    pub fn without_parsing(self) -> Check {
        self.saying("parses", false)
    }

    /// As `"dice": dice`.
    ///
    /// # Panics
    ///
    /// Unless that is 1, 2 or 3.
    pub fn dice(self, dice: u8) -> Check {
        assert!((1..=3).contains(&dice), "a port rolls 1, 2 or 3 dice");
        self.saying("dice", dice)
    }

    /// Claims a rule of the scorecard, or with `play` all the rules of play. [`Check::run`] then passes if the rules
    /// claimed hold, and fails if one cannot be judged.
    pub fn claim(mut self, rule: &str) -> Check {
        self.claims.push(rule.to_owned());
        self
    }

    /// Leaves a rule of the scorecard unjudged in [`Check::run`].
    pub fn set_aside(mut self, rule: &str) -> Check {
        self.set_aside.push(rule.to_owned());
        self
    }

    /// Takes a known fault as intended.
    pub fn house_rule(mut self, fault: &str) -> Check {
        self.house_rules.push(fault.to_owned());
        self
    }

    /// Keeps the published cases that have this tag, or another that is given so.
    pub fn tag(mut self, tag: &str) -> Check {
        self.selection.tags.push(tag.to_owned());
        self
    }

    /// Leaves out the published cases that have this tag.
    pub fn skip_tag(mut self, tag: &str) -> Check {
        self.selection.skip_tags.push(tag.to_owned());
        self
    }

    /// Keeps the published cases of the quick tier.
    pub fn quick(mut self) -> Check {
        self.selection.is_quick = true;
        self
    }

    /// Adds the large searches of the deep tier to the published cases.
    pub fn deep(mut self) -> Check {
        self.selection.is_deep = true;
        self
    }

    /// Keeps the published cases that this suite version had, so that new ones cannot fail your build.
    pub fn suite_version(mut self, version: u32) -> Check {
        self.selection.suite_version = Some(version);
        self
    }

    /// The published cases that are selected and that the port can take. Their answers follow no house rule.
    ///
    /// # Errors
    ///
    /// For an unknown tag or version, and if there is no such case.
    pub fn cases(&self) -> Result<Vec<Case>, Failure> {
        Ok(self.selected()?.into_iter().cloned().collect())
    }

    /// Puts those cases to `port`, with any that are made for it, and says what is wrong. A panic counts as a crash.
    ///
    /// # Errors
    ///
    /// With the report, if an answer is wrong; for an unknown rule or house rule; and as [`Check::cases`] does.
    pub fn run<A: Serialize>(&self, mut port: impl FnMut(&Request) -> A + Send) -> Result<(), Failure> {
        let report = self.report(&mut |request| to_json(&port(request)))?;
        if report.success {
            return Ok(());
        }
        let faults = report.causes.iter().filter_map(|cause| cause.fault.clone()).collect();
        Err(Failure { report: report.plain_lines().join("\n"), faults, scorecard: report.scorecard })
    }

    /// What such a run finds of each rule, whether or not it passes.
    ///
    /// # Errors
    ///
    /// For an unknown rule or house rule, and as [`Check::cases`] does.
    pub fn scorecard<A: Serialize>(
        &self,
        mut port: impl FnMut(&Request) -> A + Send,
    ) -> Result<Vec<Line>, Failure> {
        Ok(self.report(&mut |request| to_json(&port(request)))?.scorecard)
    }

    /// It is not generic, so that the harness is compiled here and not in each of the caller's tests.
    fn report(&self, port: &mut (dyn FnMut(&Request) -> Value + Send)) -> Result<Report<DiceChess>, Failure> {
        self.selected()?;
        let scope = &Scope::new::<DiceChess>(&self.claims, &self.set_aside).map_err(Failure::new)?;
        let run = InProcess::new(&self.hello(), &PUBLISHED, &self.selection).map_err(Failure::new)?;
        run.report(&mut Function::new(self.hello(), port), &self.house_rules()?, scope).map_err(Failure::new)
    }

    /// Holds the port's answer to one request to the oracle's.
    ///
    /// # Errors
    ///
    /// With the board and the difference, if the answer is wrong; and if the request is one that this port cannot
    /// be held to, which the generators never give.
    pub fn compare(&self, request: &Request, answer: &impl Serialize) -> Result<(), Failure> {
        self.compare_json(request, to_json(answer))
    }

    fn compare_json(&self, request: &Request, answer: Value) -> Result<(), Failure> {
        judge_request(self.hello(), &self.house_rules()?, request, answer).map_err(Failure::new)
    }

    pub(crate) fn hello(&self) -> Hello<DiceChess> {
        Hello::from_json(&self.hello).expect("every key is well formed")
    }

    pub(crate) fn house_rules(&self) -> Result<Vec<Fault>, Failure> {
        house_rules::<DiceChess>(&self.house_rules).map_err(Failure::new)
    }

    fn saying(mut self, key: &str, value: impl Into<Value>) -> Check {
        self.hello[key] = value.into();
        self
    }

    fn selected(&self) -> Result<Vec<&'static Case>, Failure> {
        let (mut cases, hello) = (
            select::<DiceChess>(&self.selection, &[&PUBLISHED.cases], &&PUBLISHED.cases)
                .map_err(Failure::new)?,
            self.hello(),
        );
        cases.retain(|case| hello.skip(&case.request, &case.expect).is_none());
        // What is left may be only the twins of the cases that were asked for.
        let tags = &self.selection.tags;
        if !cases.iter().any(|case| tags.is_empty() || tags.iter().any(|tag| case.has_tag(tag))) {
            Err(Failure::new("the port can take none of the selected cases"))
        } else {
            Ok(cases)
        }
    }
}
