//! The rules whose breach could make an answer wrong.

use std::collections::BTreeSet;

use banqi_optimized::{Action, Cell, Ending, Game, Kind, Position, Recorded};
use banqi_protocol::{Case, ErrorCode, Evaluation, Op, Request};
use banqi_words::legality::{Class, Rule, class, why_illegal};
use oracle_harness::{NOTATION, ORDER};
use oracle_wire::difference::refusal_code;
use serde_json::Value;

use super::part::Field;

type Rules = Vec<&'static str>;

const MOVEMENT: [&str; 4] = ["steps", "ranks", "cannon", "flips"];
const ENDINGS: [&str; 5] = ["loss", "draw-clock", "ply-limit", "repetition", "counters"];

pub fn rule_of(request: &Request) -> Option<&'static str> {
    match request.op() {
        Op::Parse => Some(NOTATION),
        Op::Play if request.game()?.words().next().is_none() => Some(NOTATION),
        Op::Perft => Some("perft"),
        Op::Value if request.depth() == Some(0) => Some("evaluation"),
        Op::Value | Op::Scores => Some("search"),
        Op::TestPosition | Op::PackState => Some("state"),
        _ => None,
    }
}

/// A game as far as its actions are legal.
struct Course {
    /// Before each action, and after the last.
    positions: Vec<Position>,
    game: Game,
    /// The word that is not legal.
    refused: Option<String>,
}

pub fn suspects(case: &Case, answer: &Value) -> Vec<Rules> {
    let (request, own) = (&case.request, rule_of(&case.request));
    if case.expect.error == Some(ErrorCode::InvalidBfen)
        || answer["error"] == "invalid_bfen"
        || own == Some(NOTATION)
    {
        return vec![vec![NOTATION]];
    }
    let Some(course) = request.game().and_then(Course::of) else {
        return vec![if own == Some("perft") {
            [&["perft", "loss"][..], &MOVEMENT].concat()
        } else {
            vec![own.unwrap_or(NOTATION)]
        }];
    };
    let is_refusal = case.expect.error.is_some() || refusal_code(answer).is_some();
    let mut all = match (own, request) {
        (Some("search"), _) => vec![[&["search", "evaluation"][..], &MOVEMENT, &ENDINGS].concat()],
        (Some(own), _) if is_refusal => vec![[&[own][..], &MOVEMENT, &ENDINGS].concat()],
        // A piece hunts what it can capture.
        (Some(own), Request::Value { evaluation: Evaluation::Dynamic, .. }) => {
            vec![vec![own, "ranks", "cannon", "steps"]]
        }
        (Some(own), _) => vec![vec![own]],
        _ if is_refusal => vec![course.of_refusal(refusal_code(answer).is_some())],
        (_, Request::Actions { .. }) => {
            course.of_actions(case.expect.actions.as_deref().unwrap_or_default(), &answer["actions"])
        }
        (_, Request::Play { .. }) => {
            course.of_bfen(case.expect.bfen.as_deref().unwrap_or_default(), &answer["bfen"])
        }
        _ => vec![course.of_ending(answer["outcome"].as_str())],
    };
    // The port may have had another position, if it is wrong about an action on the way.
    for rules in all.iter_mut().filter(|rules| ![ORDER, NOTATION, "counters"].contains(&rules[0])) {
        rules.extend(course.of_the_way());
    }
    all
}

impl Course {
    fn of(asked: &banqi_protocol::Game) -> Option<Course> {
        let mut game = Game::new(asked.bfen.parse().ok()?, asked.rules.unwrap_or_default().into());
        let (mut positions, mut refused) = (vec![*game.position()], None);
        for word in asked.words() {
            if word.parse::<Recorded>().ok().is_none_or(|recorded| game.play(recorded).is_err()) {
                refused = Some(word.to_owned());
                break;
            }
            positions.push(*game.position());
        }
        Some(Course { positions, game, refused })
    }

    /// The rule of each action played.
    fn played(&self) -> impl DoubleEndedIterator<Item = &'static str> {
        let rule = |(position, recorded): (&Position, &Recorded)| match class(position, recorded.action()) {
            Class::Flip => "flips",
            _ if is_cannon(position, recorded.action()) => "cannon",
            _ => "steps",
        };
        self.positions.iter().zip(self.game.history()).map(rule)
    }

    fn of_the_way(&self) -> BTreeSet<&'static str> {
        self.played().flat_map(|rule| if rule == "cannon" { [rule, "steps"] } else { [rule, rule] }).collect()
    }

    fn has_repeated(&self) -> bool {
        let board = |position: &Position| position.to_string().split(' ').next().map(str::to_owned);
        BTreeSet::from_iter(self.positions.iter().map(board)).len() < self.positions.len()
    }

    /// The draws that a port may have come to, though we have not.
    fn early_draws(&self) -> Rules {
        let (now, mut rules) = (self.game.position(), Rules::new());
        let highest = self.positions.iter().map(Position::clock).max().unwrap_or(0);
        rules.extend(self.has_repeated().then_some("repetition"));
        rules.extend((now.clock() > 0 && now.clock() == highest).then_some("draw-clock"));
        rules.extend((now.ply() > 0).then_some("ply-limit"));
        rules.extend((self.game.rules().max_plies == 0).then_some("ply-limit"));
        rules.extend((highest > 0 || self.game.rules().draw_plies == 0).then_some("draw-clock"));
        rules.extend((self.positions.len() > 4).then_some("repetition"));
        rules.extend((self.positions.len() > 1).then_some("counters"));
        rules
    }

    /// `said` is the port's outcome, if it gave one.
    fn of_ending(&self, said: Option<&str>) -> Rules {
        // Whether a mover with few actions or none can act hangs on every rule of movement.
        let now = self.game.position();
        let is_tight = now.tiles() <= 1 && now.actions().count() <= 4;
        let losses = if is_tight { [&["loss"][..], &MOVEMENT].concat() } else { vec!["loss"] };
        let own = match self.game.ending() {
            None if matches!(said, Some("red" | "black")) => {
                // Some engines award the game where others draw it.
                let instead = [
                    ("draw-clock", now.clock() >= 20),
                    ("ply-limit", now.ply() >= 100),
                    ("repetition", self.has_repeated()),
                ];
                return losses
                    .into_iter()
                    .chain(instead.into_iter().filter(|(_, is_near)| *is_near).map(|(rule, _)| rule))
                    .collect();
            }
            None if said == Some("draw") => return [self.early_draws(), losses].concat(),
            None => return [losses, self.early_draws()].concat(),
            Some(Ending::PlyLimit) => "ply-limit",
            Some(Ending::Clock) => "draw-clock",
            Some(Ending::Repetition) => "repetition",
            Some(_) if said == Some("draw") => return [self.early_draws(), losses].concat(),
            Some(_) => return losses,
        };
        let counted = Vec::from_iter(
            ((self.positions.len() > 1 || now.clock().max(now.ply()) > 255) && own != "repetition")
                .then_some("counters"),
        );
        [vec![own], counted, if said == Some("ongoing") { Vec::new() } else { losses }].concat()
    }

    fn of_refusal(&self, does_port_refuse: bool) -> Rules {
        if does_port_refuse {
            let last = self.game.history().last().zip(self.positions.iter().nth_back(1));
            let last = last.map_or(vec!["steps"], |(recorded, before)| of_missing(before, recorded.action()));
            let captures = self
                .positions
                .iter()
                .zip(self.game.history())
                .any(|(before, one)| class(before, one.action()) == Class::Capture);
            let repeated = Vec::from_iter(self.has_repeated().then_some("repetition"));
            return [
                repeated,
                last,
                Vec::from_iter(captures.then_some("ranks")),
                self.of_ending(None),
                vec!["loss"],
                self.early_draws(),
            ]
            .concat();
        }
        let recorded = self.refused.as_ref().and_then(|word| word.parse::<Recorded>().ok());
        // A port that does not check `played` at all is told so under `steps`.
        [recorded.map_or(vec![NOTATION], |recorded| self.of_extra(recorded.into())), vec!["steps"]].concat()
    }

    fn of_extra(&self, written: banqi_words::reading::Written) -> Rules {
        let by_cannon = is_cannon(self.game.position(), written.action);
        match why_illegal(&self.game, written).map(|illegal| illegal.rule) {
            Some(Rule::GameOver) => self.of_ending(Some("ongoing")),
            Some(Rule::OnlyTilesFlip | Rule::Pool) => vec!["flips"],
            Some(Rule::Rank) => vec!["ranks"],
            Some(Rule::OneStep | Rule::OnlyEnemies | Rule::Screen) if by_cannon => vec!["cannon", "steps"],
            // It is legal, and listed twice.
            None => of_missing(self.game.position(), written.action),
            Some(_) => vec!["steps"],
        }
    }

    fn of_actions(&self, right: &[String], given: &Value) -> Vec<Rules> {
        const MOST_WEIGHED: usize = 200;
        let Some(given) = given.as_array() else { return vec![MOVEMENT.to_vec()] };
        if given.is_empty() {
            return vec![self.of_ending(None)];
        }
        let given =
            Vec::from_iter(given.iter().take(MOST_WEIGHED).map(|action| action.as_str().unwrap_or_default()));
        let mut all = Vec::new();
        for missing in right
            .iter()
            .filter(|action| !given.contains(&action.as_str()))
            .filter_map(|action| action.parse().ok())
        {
            let rules = of_missing(self.game.position(), missing);
            // Some engines forbid a move that repeats.
            all.push(match self.positions.len() {
                _ if self.has_repeated() => [vec!["repetition"], rules].concat(),
                ..3 => rules,
                _ => [rules, vec!["repetition"]].concat(),
            });
        }
        for (nth, action) in given.iter().enumerate() {
            if !right.iter().any(|legal| legal == action) || given[..nth].contains(action) {
                all.push(
                    action
                        .parse::<Action>()
                        .map_or(vec![NOTATION, "steps"], |action| self.of_extra(action.into())),
                );
            }
        }
        all.sort();
        all.dedup();
        if all.is_empty() { vec![vec![ORDER]] } else { all }
    }

    fn of_bfen(&self, right: &str, given: &Value) -> Vec<Rules> {
        let given = given.as_str().unwrap_or_default();
        let last = self.played().next_back().unwrap_or(NOTATION);
        let is_wrong = |field: &Field| field.of(given).is_some_and(|given| Some(given) != field.of(right));
        let rules = |field| match field {
            Field::Board | Field::Side => vec![last],
            Field::Pool if self.played().any(|rule| rule == "flips") => vec!["flips"],
            Field::Pool => vec![last],
            // What a port takes for a capture may not be one.
            _ if is_wrong(&Field::Board) => [&["counters"][..], &MOVEMENT].concat(),
            Field::Clock | Field::Ply => vec!["counters"],
        };
        let all = Vec::from_iter(Field::ALL.into_iter().filter(is_wrong).map(rules));
        if all.is_empty() { vec![vec![NOTATION]] } else { all }
    }
}

fn is_cannon(position: &Position, action: Action) -> bool {
    matches!(position.cell(action.from()), Some(Cell::Piece(piece)) if piece.kind() == Kind::Cannon)
}

fn of_missing(position: &Position, legal: Action) -> Rules {
    match class(position, legal) {
        Class::Flip => vec!["flips", "steps"],
        _ if is_cannon(position, legal) => vec!["cannon", "steps"],
        Class::Capture => vec!["ranks", "steps"],
        _ => vec!["steps"],
    }
}
