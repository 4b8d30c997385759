//! A request that can be edited.

use banqi_optimized as engine;
use banqi_protocol::{Engine, ErrorCode, Evaluation, Game, Op, Preset, Request, Rules};

use super::setup::Setup;

/// The keys of every op at once. Those that `op` does not have are left out of the request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub op: Op,
    pub setup: Setup,
    pub played: Vec<String>,
    pub rules: Option<Rules>,
    pub depth: u64,
    pub evaluation: Evaluation,
    pub seed: u64,
    pub revealed: u64,
    pub pieces: Option<[u8; 7]>,
}

impl Question {
    /// At depth 1, with nothing played.
    pub fn new(op: Op, setup: Setup) -> Question {
        let (played, evaluation) = (Vec::new(), Evaluation::Static);
        Question { op, setup, played, rules: None, depth: 1, evaluation, seed: 0, revealed: 0, pieces: None }
    }

    /// `None` if it has no valid position.
    pub fn of(request: &Request) -> Option<Question> {
        let mut question = Question::new(request.op(), Setup::from(&request.bfen()?.parse().ok()?));
        if let Some(game) = request.game() {
            (question.played, question.rules) = (game.words().map(str::to_owned).collect(), game.rules);
        }
        question.depth = request.depth().unwrap_or(1);
        match *request {
            Request::Value { evaluation, .. } | Request::Scores { evaluation, .. } => {
                question.evaluation = evaluation
            }
            Request::TestPosition { seed, revealed, .. } => {
                (question.seed, question.revealed) = (seed, revealed)
            }
            Request::PackState { pieces, .. } => question.pieces = pieces,
            _ => {}
        }
        Some(question)
    }

    pub fn asking(&self, op: Op) -> Question {
        Question { op, ..self.clone() }
    }

    pub fn under(&self, rules: impl Into<Rules>) -> Question {
        Question { rules: Some(rules.into()), ..self.clone() }
    }

    /// With this word played as well.
    pub fn then(&self, word: impl ToString) -> Question {
        Question { played: [&self.played[..], &[word.to_string()]].concat(), ..self.clone() }
    }

    /// With only so many of its actions played.
    pub fn after(&self, actions: usize) -> Question {
        Question { played: self.played.iter().take(actions).cloned().collect(), ..self.clone() }
    }

    pub fn preset(&self) -> Option<Preset> {
        match self.rules.unwrap_or_default() {
            Rules::Preset(preset) => Some(preset),
            Rules::Options(_) => None,
        }
    }

    fn keys(&self) -> Game {
        let mut game = Game::new(self.setup.to_string());
        (game.played, game.rules) = ((!self.played.is_empty()).then(|| self.played.join(" ")), self.rules);
        game
    }

    /// The game after `played`, unless it is refused.
    pub fn game(&self) -> Option<engine::Game> {
        engine::Game::try_from(&self.keys()).ok()
    }

    pub fn request(&self) -> Request {
        let bfen = || self.setup.to_string();
        match self.op {
            Op::Actions => Request::actions(self.keys()),
            Op::Play => Request::play(self.keys()),
            Op::Outcome => Request::outcome(self.keys()),
            Op::Perft => Request::perft(bfen(), self.depth.max(1)),
            Op::Value => Request::value(self.keys(), self.depth, self.evaluation),
            Op::Scores => Request::scores(self.keys(), self.depth.max(1), self.evaluation),
            Op::TestPosition => Request::test_position(bfen(), self.seed, self.revealed),
            Op::PackState => Request::pack_state(bfen(), self.pieces),
            _ => Request::parse(bfen()),
        }
    }

    /// The request, if its position is valid and it is not `invalid_request`, which no fixture is.
    pub fn checked(&self) -> Option<Request> {
        let request = self.setup.position().map(|_| self.request())?;
        let is_invalid = matches!(self.op, Op::TestPosition | Op::PackState)
            && Engine::Optimized.answer(&request).error == Some(ErrorCode::InvalidRequest);
        (!is_invalid).then_some(request)
    }

    /// As deep as it is, or less so if that takes more positions than `cap`.
    pub fn within(mut self, cap: u64) -> Question {
        let deepest = std::mem::replace(&mut self.depth, 1);
        let fits =
            |depth: &u64| Question { depth: *depth, ..self.clone() }.request().positions(cap).is_some();
        self.depth = (2..=deepest).take_while(fits).last().unwrap_or(deepest.min(1));
        self
    }
}
