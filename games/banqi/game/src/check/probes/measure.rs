//! Asking a port until its limits, its clock, its rule of repetition and its ranks are known.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{LETTERS, Setup, other_color};
use banqi_protocol::{Options, Preset, Repetition, Request, Rules};
use oracle_harness::{Declared, Measure, Measures, Ways};
use serde_json::{Value, json};

use super::asking::Asking;
use super::counters::with_clock_running;
use super::draws::{
    OTHER_SHUFFLE, SHUFFLE, blocked_at, long_question, shuffled, stepped_to, walked, with_counters,
};
use super::list::{List, kind_name};
use super::loss::eliminated;
use super::steps::{may_capture, meetings};
use super::walks::{CLEARINGS, LONGEST_WALK};
use crate::check::part::{self, Field, Part};
use crate::check::protocol::Banqi;

/// A port that tests a counter for equality draws at one value alone, so up to here each is tried.
const EACH_VALUE: u16 = 600;

const FEW_PIECES: &str = "8/2kn4/5G2/1P6 r - 0 90";

struct Meter<'a> {
    asking: Asking<'a>,
    ask: &'a mut dyn FnMut(&Request) -> Option<Value>,
    /// As far as they have been measured, and otherwise as declared.
    options: Options,
    measures: Vec<Measure>,
    /// The rules in which an option differs.
    declared: Vec<&'static str>,
}

pub fn measure(
    port: &Declared<Banqi>,
    is_broken: &dyn Fn(&str) -> Option<bool>,
    ask: &mut dyn FnMut(&Request) -> Option<Value>,
) -> Measures {
    let (mut all, mut played) = (Measures::default(), Vec::new());
    for (nth, asking) in Asking::all(port).into_iter().enumerate() {
        let mut meter =
            Meter { asking, ask, options: asking.options(), measures: Vec::new(), declared: Vec::new() };
        is_broken("draw-clock").into_iter().for_each(|is_broken| meter.draw_clock(is_broken));
        is_broken("ply-limit").into_iter().for_each(|is_broken| meter.ply_limit(is_broken));
        for rule in ["ranks", "counters", "repetition", "loss"]
            .into_iter()
            .filter(|rule| is_broken(rule) == Some(true))
        {
            match rule {
                "ranks" if nth == 0 => meter.ranks(),
                "counters" => meter.resets(),
                "repetition" => meter.repetition(),
                "loss" => meter.elimination(),
                _ => {}
            }
        }
        // Of several sets of rules, the first that the port departs from is shown.
        for measure in meter.measures {
            match all.measures.iter_mut().find(|shown| shown.rule == measure.rule) {
                Some(shown) if shown.sentence.is_none() && measure.sentence.is_some() => *shown = measure,
                Some(_) => {}
                None => all.measures.push(measure),
            }
        }
        all.declared.extend(meter.declared);
        let preset = Preset::ALL.iter().find(|preset| Options::from(Rules::from(**preset)) == meter.options);
        let rules = preset.map_or(Rules::Options(meter.options), |preset| Rules::Preset(*preset));
        if !played.contains(&rules) {
            played.push(rules);
        }
    }
    if !all.declared.is_empty() {
        all.hello.push(("rules", json!(played)));
    }
    all
}

impl Meter<'_> {
    fn see(&mut self, ways: &Ways<Banqi>) -> Option<Value> {
        ways.iter().find_map(|fact| part::look(&fact.part, &(self.ask)(&fact.request)?))
    }

    /// The question need not be legal under the declared rules.
    fn is_over(&mut self, question: &Question) -> Option<bool> {
        use banqi_protocol::Op::{Actions, Outcome};
        let (op, part, goes_on) = if self.asking.has(Outcome) {
            (Outcome, Part::Outcome, json!("ongoing"))
        } else {
            (Actions, Part::HasActions, json!(true))
        };
        Some(part::look(&part, &(self.ask)(&question.asking(op).request())?)? != goes_on)
    }

    fn name(&self) -> String {
        match self.asking.rules {
            Rules::Preset(preset) => format!("`{preset}`"),
            Rules::Options(_) => "its `hello`".to_owned(),
        }
    }

    fn add(&mut self, rule: &'static str, number: Option<u16>, sentence: Option<String>) {
        self.declared.extend(sentence.as_ref().map(|_| rule));
        self.measures.push(Measure { rule, number: number.map(u64::from), sentence, table: Vec::new() });
    }

    /// The least value up to `most` at which the game is over; 0 if there is none.
    fn limit(&mut self, most: u16, at: &dyn Fn(u16) -> Question) -> Option<u16> {
        for value in 1..=most.min(EACH_VALUE) {
            if self.is_over(&at(value))? {
                return Some(value);
            }
        }
        if most <= EACH_VALUE || !self.is_over(&at(most))? {
            return Some(0);
        }
        self.bisected(EACH_VALUE, most, at)
    }

    /// A game that is over at `high` is refused beyond it.
    fn bisected(&mut self, mut low: u16, mut high: u16, at: &dyn Fn(u16) -> Question) -> Option<u16> {
        while high - low > 1 {
            let middle = low.midpoint(high);
            if self.is_over(&at(middle)) == Some(false) { low = middle } else { high = middle }
        }
        self.is_over(&at(high))?.then_some(high)
    }

    /// A port may end its game only when it plays a move, and not when it loads a position.
    fn loaded_limit(&mut self, counters: fn(u16) -> (u16, u16)) -> Option<u16> {
        let (asking, clearing) = (self.asking, &CLEARINGS[0]);
        let loaded = self
            .limit(9999, &|value| with_counters(&asking, clearing, counters(value).0, counters(value).1))?;
        if loaded > 0 {
            return Some(loaded);
        }
        self.limit(9999, &|value| stepped_to(&asking, clearing, counters(value).0, counters(value).1))
            .or(Some(0))
    }

    fn draw_clock(&mut self, is_broken: bool) {
        let (asking, declared) = (self.asking, self.options.draw_plies);
        let measured = match (is_broken, asking.can_load) {
            (false, _) => Some(declared),
            (true, true) => self.loaded_limit(|clock| (clock, 24)),
            (true, false) => CLEARINGS.iter().find_map(|clearing| {
                self.limit(LONGEST_WALK as u16, &|clock| walked(&asking, clearing, clock.into()))
            }),
        };
        let Some(limit) = measured else { return };
        if is_broken && asking.can_load {
            let open = asking.loaded(FEW_PIECES);
            let at = |clock| Question { setup: Setup { clock, ..open.setup.clone() }, ..open.clone() };
            if let Some(other @ 2..) = self.limit(9999, &at).filter(|other| *other != limit) {
                let with_tiles = if limit == 0 { "never".to_owned() } else { format!("at {limit}") };
                let sentence = format!(
                    "It draws {with_tiles} while there are tiles, and at {other} with a few pieces and none."
                );
                return self.measures.push(Measure {
                    rule: "draw-clock",
                    number: None,
                    sentence: Some(sentence),
                    table: Vec::new(),
                });
            }
        }
        self.options.draw_plies = limit;
        let (name, mut sentences) = (self.name(), Vec::new());
        sentences.extend(match (limit, declared) {
            _ if limit == declared => None,
            (0, _) => Some(format!("It never draws by the clock, and {name} draws at {declared}.")),
            (_, 0) => Some(format!("It draws at {limit}, and {name} has no limit.")),
            _ => Some(format!("It draws at {limit}, and {name} at {declared}.")),
        });
        if is_broken && asking.can_load && limit > 0 && asking.has(banqi_protocol::Op::Outcome) {
            let [early, late] = &blocked_at(&asking, limit, 91)[0];
            let [early, late] = [early, late].map(|question| self.see(&asking.stands(question)));
            let is_first = late == Some(json!("draw"));
            if early == Some(json!("red")) && is_first != self.options.clock_first {
                self.options.clock_first = is_first;
                sentences.push(format!(
                    "The clock's draw comes {} a loss.",
                    if is_first { "before" } else { "after" }
                ));
            }
        }
        self.add("draw-clock", Some(limit), (!sentences.is_empty()).then(|| sentences.join(" ")));
    }

    fn ply_limit(&mut self, is_broken: bool) {
        let (asking, declared) = (self.asking, self.options.max_plies);
        let measured = match (is_broken, asking.can_load) {
            (false, _) => Some(declared),
            (true, true) => self.loaded_limit(|ply| (1, ply)),
            (true, false) => {
                let game = long_question(
                    &asking,
                    self.options.draw_plies,
                    declared.saturating_add(20).max(EACH_VALUE),
                );
                let length = game.played.len() as u16;
                match self.is_over(&game) {
                    Some(false) => (length > declared).then_some(0),
                    _ => self.bisected(0, length, &|ply| game.after(ply.into())),
                }
            }
        };
        let Some(limit) = measured else { return };
        self.options.max_plies = limit;
        let name = self.name();
        let sentence = match (limit, declared) {
            _ if limit == declared => None,
            (0, _) => Some(format!("It has no ply limit, and {name} draws at ply {declared}.")),
            (_, 0) => Some(format!("It draws at ply {limit}, and {name} has no ply limit.")),
            _ => Some(format!("It draws at ply {limit}, and {name} at {declared}.")),
        };
        self.add("ply-limit", Some(limit), sentence);
    }

    fn resets(&mut self) {
        let asking = self.asking;
        let mut table = vec!["What each action does to the clock:".to_owned()];
        for (what, pattern, word) in [
            ("a step", &b"G."[..], "b2c2"),
            ("a capture", b"Gp", "b2c2"),
            ("a cannon's capture", b"CXp", "b2d2"),
            ("a flip", b"GX", "c2=C"),
        ] {
            let mut before = with_clock_running(&asking, pattern);
            if asking.can_load {
                before.setup = Setup { clock: 5, ..before.setup };
            }
            let [old, new] = [&before, &before.then(word)].map(|question| {
                self.see(&asking.field(question, Field::Clock))?.as_str()?.parse::<i64>().ok()
            });
            let (Some(old @ 1..), Some(new)) = (old, new) else { continue };
            let effect = match new - old {
                _ if new == 0 => "resets it".to_owned(),
                0 => "leaves it".to_owned(),
                1 | 2 if new > 1 => format!("adds {}", new - old),
                _ => format!("takes it from {old} to {new}"),
            };
            let resets = what.contains("capture") || (what == "a flip" && asking.options().flip_resets_clock);
            let due = if resets { "resets it" } else { "adds 1" };
            table.push(format!(
                "  {what} {effect}{}",
                if effect == due { String::new() } else { format!(", where under {} it {due}", self.name()) }
            ));
            if what == "a flip" && effect != due && ["resets it", "adds 1"].contains(&effect.as_str()) {
                self.options.flip_resets_clock = new == 0;
                self.declared.push("counters");
            }
        }
        let is_of_use = table.iter().any(|line| line.contains("where"));
        self.measures.extend(is_of_use.then_some(Measure {
            rule: "counters",
            number: None,
            sentence: None,
            table,
        }));
    }

    /// The ply at which the moves end the game; 0 if they do not.
    fn end_of(&mut self, moves: &str) -> Option<u16> {
        let (game, plies) = (shuffled(&self.asking, &CLEARINGS[0], moves), moves.split_whitespace().count());
        self.limit(plies as u16, &|ply| game.after(game.played.len() - plies + usize::from(ply)))
    }

    fn repetition(&mut self) {
        let words = |rule| match rule {
            Repetition::Position => "draws when a position stands for the third time",
            Repetition::Cycle => "draws when a sequence of moves is played three times over",
            _ => "never draws by repetition",
        };
        let measured = match (
            self.end_of(&SHUFFLE.repeat(5)),
            self.end_of(&[SHUFFLE, OTHER_SHUFFLE, SHUFFLE, SHUFFLE].concat()),
        ) {
            (Some(0), Some(0)) => Repetition::None,
            (Some(8), Some(8)) => Repetition::Position,
            (Some(12), Some(0)) => Repetition::Cycle,
            (Some(plies @ 1..), _)
                if ![8, 12].contains(&plies) || self.options.repetition == Repetition::None =>
            {
                let sentence = format!(
                    "It draws after {plies} plies back and forth, and {} {}.",
                    self.name(),
                    words(self.options.repetition)
                );
                return self.measures.push(Measure {
                    rule: "repetition",
                    number: None,
                    sentence: Some(sentence),
                    table: Vec::new(),
                });
            }
            _ => return,
        };
        if measured != self.options.repetition {
            let sentence =
                format!("It {}, and {} {}.", words(measured), self.name(), words(self.options.repetition));
            self.options.repetition = measured;
            self.add("repetition", None, Some(sentence));
        }
    }

    fn elimination(&mut self) {
        let asking = self.asking;
        // A port that ends the game with pieces still in the pool has a fault, and not the option.
        let early = asking.at(&super::script::Script::keeping(&[], &[]).then("c2=G d2=p c2d2"));
        if let (Some(false), Some(is_over)) = (self.is_over(&early), self.is_over(&eliminated(&asking)))
            && is_over != self.options.elimination
        {
            self.options.elimination = is_over;
            self.declared.push("loss");
        }
    }

    /// A cell is wrong for either colour.
    fn ranks(&mut self) {
        let list = List::new(self.asking);
        let mut table = vec![
            "Who captures whom: x does, . does not, ! is wrong.".to_owned(),
            format!("  {:10}K  G  M  R  N  C  P", ""),
        ];
        let mut has_wrong = false;
        for attacker in *b"KGMRNP" {
            let mut row = format!("  {:10}", kind_name(attacker));
            for victim in &LETTERS[7..] {
                let is_legal = may_capture(attacker, *victim);
                let mut is_wrong = |attacker, victim| {
                    let seen = list
                        .may_go(&meetings(attacker, victim))
                        .into_iter()
                        .map(|fact| self.see(&vec![fact]));
                    let seen = Vec::from_iter(
                        seen.flatten().map(|seen| seen == json!(true) || seen.get(0).is_some()),
                    );
                    (!seen.is_empty()).then(|| !seen.contains(&is_legal))
                };
                let colors =
                    [is_wrong(attacker, *victim), is_wrong(other_color(attacker), other_color(*victim))];
                has_wrong |= colors.contains(&Some(true));
                row += match (colors, is_legal) {
                    ([None, None], _) => "?  ",
                    (_, true) if colors.contains(&Some(true)) => ".! ",
                    (_, false) if colors.contains(&Some(true)) => "x! ",
                    (_, true) => "x  ",
                    (_, false) => ".  ",
                };
            }
            table.push(row.trim_end().to_owned());
        }
        self.measures.extend(has_wrong.then_some(Measure {
            rule: "ranks",
            number: None,
            sentence: None,
            table,
        }));
    }
}
