//! The draws by the clock, by the ply and by repetition.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::Setup;
use banqi_fixture_gen::symmetry::Symmetry;
use banqi_optimized::Ending;
use banqi_protocol::{Op, Options, Repetition};
use oracle_harness::Ways;

use super::asking::{Asking, ending};
use super::list::{Controls, List};
use super::walks::{CLEARINGS, Clearing, LONGEST_WALK, long_game};
use crate::check::part::{Field, Part};
use crate::check::protocol::Banqi;

/// The limits that engines tend to have. One that tests for equality shows only at its own.
const USUAL_CLOCKS: [u16; 13] = [10, 20, 25, 30, 40, 50, 60, 80, 100, 120, 150, 180, 200];
const USUAL_PLIES: [u16; 11] = [100, 128, 150, 200, 250, 256, 300, 400, 500, 512, 1000];

/// From a clearing. Both sides go back and forth.
pub const SHUFFLE: &str = "a2b2 g3f3 b2a2 f3g3 ";
/// The same position comes back, by other moves.
pub const OTHER_SHUFFLE: &str = "g2f2 a3b3 f2g2 b3a3 ";

/// A probe of how the game stands, and of what must follow from that in the other ops.
pub fn add_standing(
    list: &mut List,
    rule: &'static str,
    habit: &str,
    question: &Question,
    mut controls: Controls,
) {
    let asking = list.asking;
    let stands = asking.stands(question);
    controls.extend(asking.arrives(question));
    list.add(rule, habit, stands.clone(), controls.clone());
    if let (Some(game), true) =
        (question.game().filter(|game| game.ending().is_some()), asking.has(Op::Outcome))
    {
        controls.push(stands);
        list.add(
            rule,
            "It lists actions after the game has ended.",
            asking.lists(question, Part::HasActions),
            controls.clone(),
        );
        let next = game
            .position()
            .actions()
            .next()
            .and_then(|action| game.position().play_seeded(action, &game.rules(), 0).ok());
        controls.push(list.checks_moves.clone());
        let ways = next.map_or(Vec::new(), |(_, word)| asking.accepts(question, &word.to_string()));
        list.add(rule, "In `played`, it accepts an action after the game has ended.", ways, controls);
    }
}

/// The clearing's position with these counters. Red is to move at an even ply.
pub fn with_counters(asking: &Asking, clearing: &Clearing, clock: u16, ply: u16) -> Question {
    let question = asking.at(&clearing.script);
    let side = if ply.is_multiple_of(2) { b'r' } else { b'b' };
    Question { setup: Setup { clock, ply, side, ..question.setup }, ..question }
}

/// The same counters, reached by a step.
pub fn stepped_to(asking: &Asking, clearing: &Clearing, clock: u16, ply: u16) -> Question {
    with_counters(asking, clearing, clock - 1, ply - 1).then(if ply.is_multiple_of(2) {
        "a3b3"
    } else {
        "a2b2"
    })
}

/// The clearing, and then so many quiet plies.
pub fn walked(asking: &Asking, clearing: &Clearing, plies: usize) -> Question {
    let whole = asking.before_last(&clearing.walk, LONGEST_WALK);
    whole.after(whole.played.len() - LONGEST_WALK + plies)
}

/// The values at which a counter is asked about: on either side of its limit, and at the usual ones below.
fn around(limit: u16, usual: &[u16]) -> Vec<u16> {
    let below = usual.iter().copied().filter(|value| limit == 0 || *value < limit - 1);
    Vec::from_iter(below.chain([limit.saturating_sub(1), limit]).filter(|value| *value > 0))
}

/// A port that draws early may have misread a counter. One that never draws need not keep any.
fn reads(asking: &Asking, loaded: &Question, is_early: bool) -> Ways<Banqi> {
    if is_early { asking.field(loaded, Field::Clock) } else { Vec::new() }
}

fn beyond(limit: u16, usual: &[u16]) -> Vec<u16> {
    let above = usual.iter().copied().filter(|value| *value > limit + 1);
    Vec::from_iter([limit + 1].into_iter().chain(above).filter(|value| limit > 0 && *value < 9999))
}

pub fn draw_clock(list: &mut List) {
    let (asking, limit) = (list.asking, list.asking.options().draw_plies);
    let habit = |clock| {
        if clock == limit {
            "It does not draw when the clock reaches its limit."
        } else {
            "It draws before the clock reaches its limit."
        }
    };
    let is_the_clock = |question: &Question| matches!(ending(question), Some(None | Some(Ending::Clock)));
    if !asking.can_load {
        let most = if limit == 0 { 200 } else { limit };
        for (clearing, clock) in CLEARINGS
            .iter()
            .flat_map(|clearing| (1..=most.min(LONGEST_WALK as u16)).map(move |clock| (clearing, clock)))
        {
            let (question, start) = (walked(&asking, clearing, clock.into()), walked(&asking, clearing, 0));
            // An adapter may leave the clock at 0, but one that counts it wrongly draws at the wrong time.
            let counted = asking.field(&walked(&asking, clearing, 1), Field::Clock);
            let controls = vec![
                asking.stands(&start),
                if clock == limit { counted } else { asking.field(&question, Field::Clock) },
            ];
            if is_the_clock(&question) {
                add_standing(list, "draw-clock", habit(clock), &question, controls);
            }
        }
        for clock in
            beyond(limit, &USUAL_CLOCKS).into_iter().filter(|clock| usize::from(*clock) < LONGEST_WALK)
        {
            let ways = asking.plays(&walked(&asking, &CLEARINGS[0], usize::from(clock) + 1));
            list.add_past_the_end("draw-clock", habit(limit), ways, vec![list.checks_moves.clone()]);
        }
        return;
    }
    let clearing = &CLEARINGS[0];
    let first_ply = clearing.script.words.len() as u16;
    for clock in around(limit, &USUAL_CLOCKS) {
        for ply in [first_ply, first_ply + 1].map(|before| (clock + before).min(9999)) {
            let (loaded, stepped) =
                (with_counters(&asking, clearing, clock, ply), stepped_to(&asking, clearing, clock, ply));
            let calm = asking.stands(&with_counters(&asking, clearing, 0, ply));
            if is_the_clock(&loaded) {
                add_standing(
                    list,
                    "draw-clock",
                    habit(clock),
                    &loaded,
                    vec![calm.clone(), reads(&asking, &loaded, clock != limit)],
                );
                let counts = if asking.has(Op::Play) {
                    asking.field(&stepped, Field::Clock)
                } else {
                    asking.stands(&loaded)
                };
                if asking.has(Op::Play) || clock != limit {
                    add_standing(list, "draw-clock", habit(clock), &stepped, vec![calm, counts]);
                }
            }
        }
    }
    for clock in beyond(limit, &USUAL_CLOCKS) {
        let [past, calm] =
            [clock, 0].map(|clock| asking.stands(&with_counters(&asking, clearing, clock, first_ply)));
        list.add_past_the_end("draw-clock", habit(limit), past, vec![calm]);
    }
    let at_limit =
        asking.stands(&with_counters(&asking, clearing, limit, limit.saturating_add(first_ply).min(9999)));
    for [lost, late] in
        blocked_at(&asking, limit, limit.saturating_add(100).min(9999)).into_iter().filter(|_| limit > 0)
    {
        let habit = if asking.options().clock_first {
            "A loss comes before the clock's draw."
        } else {
            "The clock's draw comes before a loss."
        };
        if !matches!(ending(&late), Some(Some(Ending::PlyLimit))) {
            list.add("draw-clock", habit, asking.stands(&late), vec![asking.stands(&lost), at_limit.clone()]);
        }
    }
    for bfen in ["8/2k5/5G2/1P6 r - 0 100", "8/2K5/5g2/1p6 b - 0 101"].into_iter().filter(|_| limit > 0) {
        let calm = asking.loaded(bfen);
        let late = Question {
            setup: Setup { clock: limit, ply: limit.saturating_add(100).min(9999), ..calm.setup.clone() },
            ..calm.clone()
        };
        if is_the_clock(&late) {
            add_standing(list, "draw-clock", habit(limit), &late, vec![asking.stands(&calm)]);
        }
    }
}

/// For each colour, a mover that is blocked: early in the game, and with these counters.
pub fn blocked_at(asking: &Asking, clock: u16, ply: u16) -> [[Question; 2]; 2] {
    let early = asking.loaded("8/8/GM6/pG6 b - 1 91");
    let late = Question { setup: Setup { clock, ply, ..early.setup.clone() }, ..early.clone() };
    [[early.clone(), late.clone()], [Symmetry::Colors.of(&early), Symmetry::Colors.of(&late)]]
}

/// A game from the start that is as long as these limits of the clock and the ply call for, or allow.
pub fn long_question(asking: &Asking, draw_plies: u16, plies: u16) -> Question {
    // Sixteen captures are left to space the game out, and few engines draw below 30.
    let spacing = (usize::from(plies) / 16).saturating_sub(4).max(28);
    let spacing =
        if draw_plies == 0 { spacing } else { spacing.min(usize::from(draw_plies).saturating_sub(2)) };
    asking.under_its_rules(long_game(spacing.min(LONGEST_WALK), plies.into()).question())
}

pub fn ply_limit(list: &mut List) {
    let (asking, Options { max_plies: limit, draw_plies, .. }) = (list.asking, list.asking.options());
    let habit = |ply| {
        if ply == limit {
            "It does not draw when the ply reaches its limit."
        } else {
            "It draws before the ply reaches its limit."
        }
    };
    let is_the_ply = |question: &Question| matches!(ending(question), Some(None | Some(Ending::PlyLimit)));
    if !asking.can_load {
        let game = long_question(&asking, draw_plies, if limit == 0 { 520 } else { limit });
        let length = game.played.len() as u16;
        let plies = around(limit, &USUAL_PLIES).into_iter().chain((limit == 0).then_some(length));
        for ply in plies.filter(|ply| *ply <= length && limit <= length) {
            let question = game.after(ply.into());
            let clock = question.game().map_or(0, |game| game.position().clock());
            let controls = vec![
                asking.field(&question, Field::Ply),
                asking.field(&question, Field::Clock),
                asking.stands(&walked(&asking, &CLEARINGS[0], clock.into())),
            ];
            if is_the_ply(&question) {
                // What else would draw can only make a missing draw seem present.
                add_standing(
                    list,
                    "ply-limit",
                    habit(ply),
                    &question,
                    if ply == limit { controls[..1].to_vec() } else { controls },
                );
            }
        }
        if limit > 0 && limit + 1 < length {
            list.add_past_the_end(
                "ply-limit",
                habit(limit),
                asking.plays(&game),
                vec![list.checks_moves.clone()],
            );
        }
        return;
    }
    let clearing = &CLEARINGS[0];
    for ply in around(limit, &USUAL_PLIES) {
        let calm = asking.stands(&with_counters(&asking, clearing, 1, 2 + ply % 2));
        let (loaded, stepped) =
            (with_counters(&asking, clearing, 1, ply), stepped_to(&asking, clearing, 1, ply));
        if is_the_ply(&loaded) {
            let swapped = Symmetry::Colors.of(&loaded);
            add_standing(
                list,
                "ply-limit",
                habit(ply),
                &swapped,
                vec![calm.clone(), reads(&asking, &swapped, ply != limit)],
            );
            add_standing(
                list,
                "ply-limit",
                habit(ply),
                &loaded,
                vec![calm.clone(), reads(&asking, &loaded, ply != limit)],
            );
            if asking.has(Op::Play) {
                add_standing(
                    list,
                    "ply-limit",
                    habit(ply),
                    &stepped,
                    vec![calm, asking.field(&stepped, Field::Ply)],
                );
            }
        }
    }
    for ply in beyond(limit, &USUAL_PLIES) {
        let [past, calm] =
            [ply, 2 + ply % 2].map(|ply| asking.stands(&with_counters(&asking, clearing, 1, ply)));
        list.add_past_the_end("ply-limit", habit(limit), past, vec![calm]);
    }
    if limit > 0 {
        let at_limit = asking.stands(&with_counters(&asking, clearing, 1, limit));
        let mut last_capture = asking.loaded("8/8/8/pG6 r - 0 0");
        last_capture.setup.ply = limit - 1;
        let endings = blocked_at(&asking, 1, limit)
            .map(|[_, late]| late)
            .into_iter()
            .chain([last_capture.then("b1a1")]);
        for late in endings {
            let controls =
                [vec![at_limit.clone(), asking.field(&late, Field::Ply)], asking.arrives(&late)].concat();
            list.add(
                "ply-limit",
                "A loss comes before the draw at the ply limit.",
                asking.stands(&late),
                controls,
            );
        }
    }
}

/// The clearing with its last capture played, and then these moves.
pub fn shuffled(asking: &Asking, clearing: &Clearing, moves: &str) -> Question {
    asking.before_last(&clearing.script.then(moves), moves.split_whitespace().count() + 1)
}

pub fn repetition(list: &mut List) {
    const NO_DRAW: &str = "It does not draw a repetition that the rules draw.";
    let asking = list.asking;
    let round = "b2c2 f3e3 c2c3 e3e2 c3b3 e2f2 b3b2 f2f3 ";
    let far = "a2b2 g3f3 b2c2 f3e3 c2d2 a3b3 g2f2 b3c3 d2c2 e3f3 c2b2 f3g3 b2a2 c3b3 f2g2 b3a3 ";
    let one_sided = "a2b2 g3f3 b2a2 f3e3 a2b2 e3d3 b2a2 d3c3 a2b2 c3c2 b2a2 c2d2 a2b2 d2e2 b2a2 e2f2 ";
    let sequences = [
        SHUFFLE.repeat(5),
        format!("g2f2 {}", "a3b3 f2e2 b3a3 e2f2 ".repeat(4)),
        [SHUFFLE, OTHER_SHUFFLE].concat().repeat(3),
        format!("a2b2 g3f3 {}", round.repeat(3)),
        [SHUFFLE, far, OTHER_SHUFFLE].concat(),
        one_sided.to_owned(),
        format!("{SHUFFLE} a2b2 g3f3 h1=K h4=k {}", "b2a2 f3g3 a2b2 g3f3 ".repeat(3)),
    ];
    for clearing in CLEARINGS.iter().take(if asking.can_load { 1 } else { 2 }) {
        let mut games = Vec::from_iter(
            sequences
                .iter()
                .map(|moves| (shuffled(&asking, clearing, moves), moves.split_whitespace().count())),
        );
        if asking.can_load {
            games.push((
                Symmetry::Colors.of(&asking.before_last(&clearing.script.then(&sequences[0]), 20)),
                20,
            ));
        }
        for (game, moves) in games {
            let before = game.played.len() - moves;
            for plies in 3..=moves {
                let question = game.after(before + plies);
                let habit = match ending(&question) {
                    Some(Some(Ending::Repetition)) => NO_DRAW,
                    Some(None) => "It draws a repetition that the rules do not.",
                    _ => break,
                };
                let controls = vec![asking.stands(&walked(&asking, clearing, plies))];
                add_standing(list, "repetition", habit, &question, controls);
            }
        }
    }

    if asking.options().repetition != Repetition::None {
        let on_and_on = asking.plays(&shuffled(&asking, &CLEARINGS[0], &sequences[0]));
        list.add_past_the_end("repetition", NO_DRAW, on_and_on, vec![list.checks_moves.clone()]);
    }

    let chase = format!("h1=K c4=n a2b2 c4c3 {}", "b2c2 c3b3 c2b2 b3c3 ".repeat(5));
    let game = shuffled(&asking, &CLEARINGS[0], &chase);
    for plies in game.played.len() - 16..game.played.len() {
        let (next, first_time) =
            (&game.played[plies..=plies], game.played.len() - 20 + (plies + 20 - game.played.len()) % 4);
        let controls = vec![asking.offers(&game.after(first_time), next)];
        list.add_actions(
            "repetition",
            "It forbids a move that repeats, or that chases a piece.",
            &game.after(plies),
            next,
            controls,
        );
    }
}
