//! Requests like a given one, with less in them.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{EMPTY, Setup, TILE};
use banqi_protocol::{Evaluation, Op, Preset, Request, Rules};

/// Each has a plainer op, or else less depth, fewer actions, a smaller board, fewer pieces or smaller numbers.
pub fn simpler(request: &Request) -> Vec<Request> {
    let Some(question) = Question::of(request) else {
        return Vec::from_iter(request.bfen().filter(|_| request.op() != Op::Parse).map(Request::parse));
    };
    let mut simpler = plainer_ops(&question);
    simpler.extend(one_ply_down(&question));
    simpler.extend(shorter_games(&question));
    simpler.extend(
        smaller_setups(&question.setup).into_iter().map(|setup| Question { setup, ..question.clone() }),
    );
    simpler.extend(smaller_numbers(&question));
    // A request that is refused for a new reason would show another bug, or none.
    let is_legal = question.game().is_some();
    simpler.retain(|other| !is_legal || other.played.is_empty() || other.game().is_some());
    let own = question.request();
    simpler.iter().filter_map(Question::checked).filter(|other| *other != own && other != request).collect()
}

fn plainer_ops(question: &Question) -> Vec<Question> {
    let ops: &[Op] = match question.op {
        Op::Value | Op::Scores => &[Op::Actions, Op::Outcome],
        Op::Perft => &[Op::Actions],
        Op::Actions if !question.played.is_empty() => &[Op::Play],
        _ => &[],
    };
    ops.iter().map(|op| question.asking(*op)).collect()
}

/// A wrong count or value is wrong for one of the positions below, or at the root.
fn one_ply_down(question: &Question) -> Vec<Question> {
    const MOST_CHILDREN: usize = 60;
    let least = u64::from(question.op != Op::Value);
    let (Op::Perft | Op::Value | Op::Scores, Some(game)) = (question.op, question.game()) else {
        return Vec::new();
    };
    let Some(depth) = question.depth.checked_sub(1) else { return Vec::new() };
    let shallower = Question {
        depth,
        op: if depth < least && question.op == Op::Scores { Op::Value } else { question.op },
        ..question.clone()
    };
    let (position, rules) = (game.position(), game.rules());
    let children = game.actions().filter_map(|action| position.play_seeded(action, &rules, 0).ok());
    let below = children.map(|(next, _)| Question {
        setup: Setup::from(&next),
        played: Vec::new(),
        ..shallower.clone()
    });
    if depth == 0 && question.op == Op::Perft {
        Vec::new()
    } else {
        [shallower.clone()].into_iter().chain(below.take(MOST_CHILDREN)).collect()
    }
}

fn shorter_games(question: &Question) -> Vec<Question> {
    let plies = question.played.len();
    let cuts = || std::iter::successors(Some(plies), |cut| Some(cut / 2)).take_while(|cut| *cut > 0);
    let from_later = |skipped: usize| {
        let setup = Setup::from(question.after(skipped).game()?.position());
        Some(Question { setup, played: question.played[skipped..].to_vec(), ..question.clone() })
    };
    let without = |gone: &[usize]| {
        let kept = (0..plies).filter(|nth| !gone.contains(nth)).map(|nth| question.played[nth].clone());
        Question { played: kept.collect(), ..question.clone() }
    };
    let mut shorter: Vec<Question> = plies
        .checked_sub(1)
        .filter(|all_but_one| *all_but_one > 0)
        .into_iter()
        .chain(cuts())
        .filter_map(from_later)
        .collect();
    shorter.extend(cuts().map(|cut| question.after(plies - cut)));
    // A port that cannot load a position needs its game shortened in the middle, by an action of each colour.
    let recent = plies.saturating_sub(60)..plies;
    shorter.extend(
        recent.clone().flat_map(|nth| [without(&[nth, nth + 1, nth + 2, nth + 3]), without(&[nth, nth + 1])]),
    );
    shorter.extend(
        recent
            .filter(|_| plies <= 16)
            .flat_map(|nth| (nth + 3..plies).step_by(2).map(move |other| without(&[nth, other]))),
    );
    shorter
}

fn smaller_setups(setup: &Setup) -> Vec<Setup> {
    let occupied: Vec<usize> = setup.occupied().collect();
    let cleared = |squares: &[usize], from_front: bool| {
        let mut less = setup.clone();
        for square in squares {
            if std::mem::replace(&mut less.cells[*square], EMPTY) == TILE {
                less.pool.remove(if from_front { 0 } else { less.pool.len() - 1 });
            }
        }
        less
    };
    let mut smaller = Vec::new();
    for share in [2, 4].into_iter().filter(|share| occupied.len() > 2 * share) {
        smaller.extend(occupied.chunks(occupied.len() / share).map(|squares| cleared(squares, false)));
    }
    smaller
        .extend(occupied.iter().flat_map(|square| [cleared(&[*square], false), cleared(&[*square], true)]));
    smaller.dedup();

    let (files, ranks) = (setup.files, setup.ranks());
    for (size, (right, up)) in [
        ((files - 1, ranks), (0, 0)),
        ((files, ranks - 1), (0, 0)),
        ((files - 1, ranks), (1, 0)),
        ((files, ranks - 1), (0, 1)),
    ] {
        if size.0 * size.1 >= 2 {
            let mut cropped = setup.remapped(size, |file, rank| (file + right, rank + up));
            cropped.pool.truncate(cropped.cells.iter().filter(|cell| **cell == TILE).count());
            smaller.push(cropped);
        }
    }
    smaller.extend([Setup { clock: 0, ..setup.clone() }, Setup { ply: 0, ..setup.clone() }]);
    smaller
}

fn smaller_numbers(question: &Question) -> Vec<Question> {
    let same = || question.clone();
    let mut smaller = vec![
        Question { rules: None, ..same() },
        Question { evaluation: Evaluation::Static, ..same() },
        Question { pieces: None, ..same() },
        Question { seed: 0, ..same() },
        Question { seed: question.seed / 2, ..same() },
        Question { revealed: question.revealed / 2, ..same() },
        Question { revealed: question.revealed.saturating_sub(1), ..same() },
    ];
    if matches!(question.rules, Some(Rules::Options(_))) {
        smaller.extend(Preset::ALL.iter().map(|preset| question.under(*preset)));
    }
    smaller
}
