//! Putting a question in the form that one port takes, under one of its sets of rules.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::Setup;
use banqi_optimized::Ending;
use banqi_protocol::{Op, Options, Rules};
use oracle_harness::{Declared, Fact, Ways};

use super::script::Script;
use crate::check::part::{Field, Part};
use crate::check::protocol::Banqi;

/// Each method gives no ways if the port cannot be asked.
#[derive(Clone, Copy)]
pub struct Asking<'a> {
    pub ops: &'a [&'static str],
    pub rules: Rules,
    pub can_load: bool,
}

impl<'a> Asking<'a> {
    /// One for each of the port's sets of rules.
    pub fn all(port: &Declared<'a, Banqi>) -> Vec<Asking<'a>> {
        let can_load = port.abilities.can_load();
        port.abilities.rules().into_iter().map(|rules| Asking { ops: port.ops, rules, can_load }).collect()
    }

    pub fn has(&self, op: Op) -> bool {
        self.ops.contains(&op.name())
    }

    pub fn options(&self) -> Options {
        self.rules.into()
    }

    pub fn under_its_rules(&self, question: Question) -> Question {
        Question { rules: Some(self.rules).filter(|rules| *rules != Rules::default()), ..question }
    }

    /// The script's last position, loaded if the port can do that.
    pub fn at(&self, script: &Script) -> Question {
        self.before_last(script, 0)
    }

    /// The same, with so many of the last actions left to be played.
    pub fn before_last(&self, script: &Script, actions: usize) -> Question {
        let whole = self.under_its_rules(script.question());
        let cut = whole.played.len() - actions;
        if !self.can_load || cut == 0 {
            return whole;
        }
        let start = whole.after(cut);
        let setup = match start.game() {
            Some(game) => Setup::from(game.position()),
            // The port's limits are too low for the way there.
            None => Setup {
                clock: 0,
                ply: 0,
                ..Setup::from(start.under(Options::default()).game().expect("a script is legal").position())
            },
        };
        Question { setup, played: whole.played[cut..].to_vec(), ..whole }
    }

    /// For a port that can load.
    pub fn loaded(&self, bfen: &str) -> Question {
        self.under_its_rules(Question::new(Op::Actions, Setup::from(&bfen.parse().expect("a valid BFEN"))))
    }

    fn fact(&self, op: Op, question: &Question, part: Part) -> Ways<Banqi> {
        Vec::from_iter(self.has(op).then(|| Fact { request: question.asking(op).request(), part }))
    }

    /// Which of these actions the port offers. Without `actions`, whether it plays the first.
    pub fn offers(&self, question: &Question, actions: &[String]) -> Ways<Banqi> {
        match ending(question) {
            Some(None) if self.has(Op::Actions) => {
                self.fact(Op::Actions, question, Part::Listed(actions.to_vec()))
            }
            Some(None) if actions[0][..2] != actions[0][2..] => self.accepts(question, &actions[0]),
            _ => Vec::new(),
        }
    }

    pub fn accepts(&self, question: &Question, word: &str) -> Ways<Banqi> {
        ending(question).map_or(Vec::new(), |_| self.plays(&question.then(word)))
    }

    /// Whether the port plays all of the actions, legal or not.
    pub fn plays(&self, question: &Question) -> Ways<Banqi> {
        self.fact(if self.has(Op::Play) { Op::Play } else { Op::Outcome }, question, Part::Accepted)
    }

    pub fn field(&self, question: &Question, field: Field) -> Ways<Banqi> {
        ending(question).map_or(Vec::new(), |_| self.fact(Op::Play, question, Part::Field(field)))
    }

    pub fn lists(&self, question: &Question, part: Part) -> Ways<Banqi> {
        ending(question).map_or(Vec::new(), |_| self.fact(Op::Actions, question, part))
    }

    /// How the game stands. Without `outcome`, whether it is over.
    pub fn stands(&self, question: &Question) -> Ways<Banqi> {
        match ending(question) {
            Some(_) if self.has(Op::Outcome) => self.fact(Op::Outcome, question, Part::Outcome),
            _ => self.lists(question, Part::HasActions),
        }
    }

    /// What must be right before anything is asked of the position. A port that loads it has nothing to get wrong.
    pub fn arrives(&self, question: &Question) -> Vec<Ways<Banqi>> {
        if question.played.is_empty() {
            return Vec::new();
        }
        vec![self.field(question, Field::Board), self.field(question, Field::Side)]
    }
}

/// `None` if the question has an illegal action.
pub fn ending(question: &Question) -> Option<Option<Ending>> {
    question.game().map(|game| game.ending())
}
