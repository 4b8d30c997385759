//! Probes that are made from a wrong answer, for a bug that no written probe meets.

use std::collections::BTreeSet;

use dicechess_fixture_gen::setup::Setup;
use dicechess_optimized::{Move, Path, PieceKind, Position};
use dicechess_protocol::Request;
use dicechess_words::legality::{Rule, ruling};
use dicechess_words::special::Special;
use oracle_harness::{Fact, Probe};
use serde_json::Value;

use super::ask::Ask;
use super::list::List;
use crate::check::part::{Field, Part};
use crate::check::suspects::texts;

/// So many paths of each sort are looked into, of those that differ in what they are made of.
const MOST_PATHS: usize = 6;

struct Finder<'f, 'a> {
    list: &'f mut List<'a>,
    is_broken: &'f dyn Fn(&str) -> bool,
    start: Position,
}

pub fn from_answer(list: &mut List, request: &Request, answer: &Value, is_broken: &dyn Fn(&str) -> bool) {
    let (dfen, listed) = match request {
        Request::TurnPaths { dfen, budget: None } => (dfen, &answer["paths"]),
        Request::TurnStates { dfen, budget: None, stop_after: None } => (dfen, &answer["turns"]),
        Request::PlayTurn { dfen, path } => return short_turn(list, request, dfen, path),
        _ => return,
    };
    let (Ok(start), Some(paths)) = (dfen.parse::<Position>(), texts(listed)) else { return };
    let legal = BTreeSet::from_iter(start.turn_paths().iter().map(Path::to_string));
    let mut given = BTreeSet::new();
    let repeated = Vec::from_iter(
        paths.iter().filter(|path| !given.insert((**path).to_owned())).map(ToString::to_string),
    );
    let (missing, extra) = (
        Vec::from_iter(legal.difference(&given).cloned()),
        Vec::from_iter(given.difference(&legal).cloned()),
    );

    let mut finder = Finder { list, is_broken, start };
    for path in finder.unlike(&missing) {
        finder.missing(&path, extra.is_empty());
    }
    for path in finder.unlike(&extra) {
        finder.extra(&path, missing.is_empty());
    }
    for path in finder.unlike(&repeated) {
        finder.repeated(&path);
    }
    let is_wrong = |turn: &&Value| {
        let after = turn["path"].as_str().and_then(|path| start.play_turn(&path.parse().ok()?).ok());
        after.is_some_and(|after| {
            turn["dfen"].as_str().and_then(|given| Field::Board.of(given, dfen))
                != Field::Board.of(&after.position().to_string(), dfen)
        })
    };
    let boards = answer["turns"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(is_wrong)
        .filter_map(|turn| turn["path"].as_str());
    for path in finder.unlike(&Vec::from_iter(boards.map(str::to_owned))) {
        finder.board(&path);
    }
}

/// The written probes ask for a list if the port has one, and its `play_turn` may be laxer.
fn short_turn(list: &mut List, request: &Request, dfen: &str, path: &str) {
    let (Ok(start), Ok(parsed)) = (dfen.parse::<Position>(), path.parse::<Path>()) else { return };
    let part = Part::Turn(path.to_owned());
    let in_its_list = list.ways(&Ask::new(Setup::from(&start), part.clone()));
    if ruling(&start, parsed.moves()).broken == Some(Rule::MostDice) {
        list.probes.push(Probe {
            rule: "maximum",
            habit: "`play_turn` accepts a turn that is too short, though the port does not list it."
                .to_owned(),
            ways: vec![Fact { request: request.clone(), part }],
            controls: vec![in_its_list],
            only_names: false,
        });
    }
}

/// The rules of one move: that of its piece, and then any special ones.
fn rules_of(now: &Position, one: Move) -> Vec<&'static str> {
    let is_pawn = now.piece_on(one.from()).is_some_and(|(_, kind)| kind == PieceKind::Pawn);
    let specials = Special::of_move(now, one).filter_map(|special| match special {
        Special::Castling => Some("castling"),
        Special::EnPassant => now.targets().contains(one.to()).then_some("en-passant"),
        Special::Promotion => Some("promotion"),
        Special::KingCapture => Some("king-capture"),
    });
    [if is_pawn { "pawns" } else { "pieces" }].into_iter().chain(specials).collect()
}

impl Finder<'_, '_> {
    /// The rules of each move, up to the first that cannot be played.
    fn rules(&self, path: &str) -> Vec<Vec<&'static str>> {
        let (mut now, mut rules) = (self.start, Vec::new());
        for one in path.parse::<Path>().unwrap_or_default().moves() {
            rules.push(rules_of(&now, *one));
            let Ok(next) = now.play_move(*one) else { break };
            now = next;
        }
        rules
    }

    fn unlike(&self, paths: &[String]) -> Vec<String> {
        let (mut paths, mut seen) = (Vec::from_iter(paths.iter().take(500)), BTreeSet::new());
        paths.sort_by_key(|path| path.len());
        paths
            .into_iter()
            .filter(|path| path.parse::<Path>().is_ok() && seen.insert(self.rules(path)))
            .take(MOST_PATHS)
            .cloned()
            .collect()
    }

    fn ask(&self, part: Part) -> Ask {
        Ask { setup: Setup::from(&self.start), part, needs_a_roll: false }
    }

    /// The one special rule of the moves, or else `plain`. `None` if they have several, or if it is already broken.
    fn rule(&self, rules: &[Vec<&'static str>], plain: &'static str) -> Option<&'static str> {
        let specials = BTreeSet::from_iter(rules.iter().flat_map(|rules| &rules[1..]));
        let rule = specials.first().map_or(plain, |rule| rule);
        (specials.len() < 2 && !(self.is_broken)(rule)).then_some(rule)
    }

    /// Each move by itself, as a question of this part. Its rule is that of its piece only if it has no other.
    fn each_move(&mut self, path: &str, habit: &str, part: fn(String) -> Part) {
        let alone = self.ask(Part::Passes).moves_alone(path);
        for (ask, rules) in alone.iter().zip(self.rules(path)) {
            let is_hidden = rules.len() > 1 && (self.is_broken)(rules[0]);
            // The rules of a whole turn still bear on a move that has two dice, or that is not the only capture of a king.
            let is_a_turn =
                rules.contains(&"castling") && ["dice", "maximum"].into_iter().any(self.is_broken);
            if let Some(rule) =
                self.rule(std::slice::from_ref(&rules), rules[0]).filter(|_| !is_hidden && !is_a_turn)
            {
                self.list.rule = rule;
                let is_seen = ask.about(Part::AtMost(1));
                self.list.add_one(habit, &[ask.about(part(ask.part.paths()[0].clone()))], &[is_seen]);
            }
        }
    }

    /// That each move is right by itself, and leaves the right board.
    fn moves_are_right(&self, path: &str) -> Vec<Ask> {
        let alone = self.ask(Part::Passes).moves_alone(path);
        let boards = Vec::from_iter(
            alone.iter().map(|ask| ask.about(Part::Field(ask.part.paths()[0].clone(), Field::Board))),
        );
        [alone, boards].concat()
    }

    fn missing(&mut self, path: &str, has_no_extra: bool) {
        self.each_move(path, "A legal move is missing.", |one| Part::Begins(vec![one]));
        let (rules, ask) = (self.rules(path), self.ask(Part::Begins(vec![path.to_owned()])));
        let Some(rule) = self.rule(&rules, "dice").filter(|_| rules.len() > 1) else { return };
        let spends_all = path
            .parse::<Path>()
            .unwrap_or_default()
            .moves()
            .iter()
            .try_fold(self.start, |now, one| now.play_move(*one))
            .is_ok_and(|end| end.dice().is_empty());
        // Any rule that the turn meets may be wrong only later in a turn, and each extra turn may have spent more dice.
        let is_hidden = rules.iter().map(|rules| rules[0]).chain(["dice"]).any(self.is_broken)
            || ((self.is_broken)("maximum") && rule == "castling")
            || (!spends_all && (!has_no_extra || rule == "dice" || (self.is_broken)("maximum")))
            || ((self.is_broken)("king-capture") && self.start.king_capture_path().is_some());
        if is_hidden {
            return;
        }
        let mut controls = self.moves_are_right(path);
        controls.push(ask.about(Part::AtMost(self.start.dice().len())));
        self.list.rule = rule;
        self.list.add_one("A turn is missing, though it has each of its moves alone.", &[ask], &controls);
    }

    fn extra(&mut self, path: &str, has_no_missing: bool) {
        let Ok(parsed) = path.parse::<Path>() else { return };
        let (rules, words) = (self.rules(path), Vec::from_iter(path.split(' ')));
        let broken = ruling(&self.start, parsed.moves()).broken;
        if broken == Some(Rule::MostDice) {
            let has_capture = self.start.king_capture_path().is_some() && (self.is_broken)("king-capture");
            if has_no_missing
                && !has_capture
                && self.rule(&rules, "maximum") == Some("maximum")
                && !(self.is_broken)("dice")
            {
                self.list.rule = "maximum";
                self.list.add_one(
                    "It allows a turn that spends fewer dice than another could.",
                    &[self.ask(Part::Turn(path.to_owned()))],
                    &[],
                );
            }
            return;
        }
        // Up to the move that is not allowed.
        let Some(last) = rules.last().filter(|_| broken == Some(Rule::Move)) else { return };
        let (before, ask) = (
            words[..rules.len() - 1].join(" "),
            self.ask(Part::Begins(vec![words[..rules.len()].join(" ")])),
        );
        let is_hidden = rules.iter().any(|rules| (self.is_broken)(rules[0]))
            || (rules.len() > 1
                && ["dice", "en-passant", "castling", "promotion"].into_iter().any(self.is_broken));
        if let Some(rule) = self.rule(&rules, last[0]).filter(|rule| !is_hidden && *rule != "king-capture") {
            self.list.rule = rule;
            let controls = self.moves_are_right(&before);
            self.list.add_one("It allows a move that is not legal.", &[ask], &controls);
        }
    }

    fn repeated(&mut self, path: &str) {
        let rules = self.rules(path);
        let ask = self.ask(Part::Repeats(path.to_owned()));
        let once = Vec::from_iter(
            ask.moves_alone(path)
                .iter()
                .map(|alone| alone.about(Part::Repeats(alone.part.paths()[0].clone()))),
        );
        if self.rule(&rules, "dice") == Some("dice")
            && self.start.targets().iter().all(|target| !path.contains(&target.to_string()))
        {
            self.list.rule = "dice";
            self.list.add_one("A turn is listed more than once.", &[ask], &once);
        }
    }

    fn board(&mut self, path: &str) {
        self.each_move(path, "The board is wrong after a move.", |one| Part::Field(one, Field::Board));
    }
}
