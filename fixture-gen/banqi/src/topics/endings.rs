//! Section 4: each ending around its limit, alone and against each other one.

use banqi_protocol::{Op, Options, Preset, Repetition, Rules};
use rand::RngExt;

use super::drafts::Drafts;
use crate::question::Question;
use crate::setup::Setup;
use crate::symmetry::Symmetry;
use crate::{boards, games};
use oracle_fixture_gen::{Random, pick};

/// A position with Red to move, an action or none, and how things stand after it.
const SITUATIONS: [(&str, &str, &str); 14] = [
    ("7g/8/8/G7 r -", "", "Both colours can move"),
    ("7g/8/8/G7 r -", "a1a2", "A step was played"),
    ("7g/8/8/Gp6 r -", "a1b1", "A capture was played"),
    ("7g/8/8/GX6 r p", "b1=p", "A flip was played"),
    ("8/8/g7/Pg6 r -", "", "The mover is blocked"),
    ("8/8/G7/p1G5 r -", "c1b1", "A step has blocked the mover"),
    ("8/8/G7/pG6 r -", "", "The colour that is not to move is blocked"),
    ("7X/8/g7/Pg6 r p", "", "The mover can only flip"),
    ("7X/8/8/g7 r p", "", "The mover has no piece, and a tile is left"),
    ("7X/8/8/g7 r P", "", "The mover's only piece is in the pool"),
    ("7X/8/8/Gp6 r P", "a1b1", "The last enemy was taken, and a tile is left"),
    ("8/8/8/Gp6 r -", "a1b1", "The last enemy was taken, and no tile is left"),
    ("7X/8/8/G7 r P", "", "The colour that is not to move has no piece"),
    ("7X/8/8/X7 - PP", "", "Colours are undecided, and the pool has only one"),
];

fn situation(bfen: &str, word: &str, rules: Rules, random: &mut Random) -> Question {
    let mut question =
        Question::new(Op::Outcome, Setup::from(&bfen.parse().expect("it is valid"))).under(rules);
    question.played.extend((!word.is_empty()).then(|| word.to_owned()));
    let symmetries = [Symmetry::Colors, Symmetry::Files, Symmetry::Ranks];
    symmetries
        .into_iter()
        .filter(|_| random.random())
        .fold(question, |question, symmetry| symmetry.of(&question))
}

pub fn limits(drafts: &mut Drafts, random: &mut Random) {
    // Each combination of the switches, with limits of its own.
    let own = (0..8_u16).map(|switches| {
        let mut options = Options::default();
        (options.draw_plies, options.max_plies) = (3 + switches, 20 + switches);
        [options.flip_resets_clock, options.elimination, options.clock_first] =
            [1, 2, 4].map(|bit| switches & bit != 0);
        Rules::Options(options)
    });
    for rules in
        Preset::ALL.iter().map(|preset| Rules::Preset(*preset)).chain(own).chain([Options::default().into()])
    {
        let Options { draw_plies, max_plies, .. } = rules.into();
        let around =
            |limit: u16| if limit == 0 { vec![512, 9999] } else { vec![limit - 1, limit, limit + 1] };
        let mut counters: Vec<(u16, u16)> = around(draw_plies).into_iter().map(|clock| (clock, 15)).collect();
        counters.extend(around(max_plies).into_iter().map(|ply| (1, ply)));
        counters.extend([(1, 15), (draw_plies, max_plies)]);
        let is_preset = matches!(rules, Rules::Preset(_));
        for ((bfen, word, how), (clock, ply)) in
            SITUATIONS.iter().flat_map(|one| counters.iter().map(move |pair| (one, *pair)))
        {
            if !is_preset && !random.random_ratio(1, 3) {
                continue;
            }
            let mut question = situation(bfen, word, rules, random);
            let played = question.played.len() as u16;
            (question.setup.clock, question.setup.ply) =
                (clock.saturating_sub(played), ply.saturating_sub(played));
            let why = format!("{how}, with the clock near {clock} and the ply at {ply}.");
            drafts.ask(&why, &question);
            match (random.random_range(0..6), played) {
                (0 | 1, _) if is_preset => {
                    drafts.ask(&why, &question.asking(pick(random, &[Op::Actions, Op::Actions, Op::Play])))
                }
                (2 | 3, 1) => drafts.ask(
                    &why,
                    &Question { depth: random.random_range(1..=3), ..question.after(0).asking(Op::Scores) },
                ),
                (2, _) => drafts
                    .ask(&why, &Question { depth: random.random_range(0..=2), ..question.asking(Op::Value) }),
                _ => {}
            }
        }
    }
}

pub fn repetitions(drafts: &mut Drafts, random: &mut Random) {
    for nth in 0..110 {
        let setup = boards::with_pieces(
            pick(random, &[boards::STANDARD, boards::STANDARD, (3, 3), (4, 8)]),
            random.random_range(2..8),
            random,
        );
        let mut options = Options::default();
        options.repetition = [Repetition::Position, Repetition::Cycle][nth % 2];
        options.flip_resets_clock = random.random();
        let start = Question::new(Op::Outcome, setup).under(options);
        let start = games::played_on(
            &start,
            pick(random, &[games::Style::Greedy, games::Style::Idle]),
            nth % 3,
            random,
        );
        let length = pick(random, &[4, 4, 4, 8, 8, 12, 16, 20, 36, 88]);
        let walk = games::repeating(&start, length, random);
        let why = format!(
            "Round trips of about {length} plies, which one rule of repetition may end and the other not."
        );
        let preset = [Preset::Olympiad, Preset::Ntu][nth % 2];
        // Where the presets' clocks would end it first, only rules without a clock show the repetition.
        let asked = if walk.played.len() < 60 && nth % 5 > 0 { walk.under(preset) } else { walk.clone() };
        drafts.ask(&why, &asked);
        drafts.ask(&why, &asked.after(walk.played.len().saturating_sub(1)));
        drafts.ask(&why, &walk.under(pick(random, Preset::ALL)));
        drafts.ask(&why, &asked.asking(pick(random, &[Op::Actions, Op::Value, Op::Play])));
        if nth % 4 < 2 {
            let before = asked.after(walk.played.len().saturating_sub(1)).asking(Op::Scores);
            drafts.ask("Repetition plays no part inside a search.", &before);
        }
    }
    // Two like pieces change places, so the board repeats though neither is back where it was.
    let exchange = "a1b1 h4h3 b2a2 h3h4 b1b2 h4h3 a2a1 h3h4 ".repeat(3);
    let question = Question::new(Op::Outcome, Setup::from(&"7g/8/1P6/P7 r -".parse().expect("it is valid")));
    let question = Question { played: exchange.split_whitespace().map(str::to_owned).collect(), ..question };
    for (preset, plies) in
        [(Preset::Olympiad, 15), (Preset::Olympiad, 16), (Preset::Ntu, 23), (Preset::Ntu, 24)]
    {
        drafts.ask("Two pieces of a kind change places.", &question.under(preset).after(plies));
    }
}
