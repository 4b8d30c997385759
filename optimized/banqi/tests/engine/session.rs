//! MCTS driven from outside, by batches of leaves.

use std::collections::HashSet;

use banqi_optimized::mcts::{self, Candidate, MctsError, Report, RootFlips, Session, Settings};
use banqi_optimized::{Action, Budget, Cell, Color, Control, PieceSet, Position, Rules};

use crate::mcts::{ROOT_FLIPS, middle_game, run, settings};
use crate::position;

const PIECES: PieceSet = PieceSet::STANDARD;

/// Answers every batch by `evaluate`, and checks what is promised of the leaves.
fn drive(
    session: &mut Session,
    root: &Position,
    batch_size: usize,
    control: &mut Control<'_>,
    mut evaluate: impl FnMut(&Position) -> (Vec<f32>, f32),
) -> Report {
    loop {
        let states = session.leaves(batch_size, PIECES, control).unwrap();
        if states.is_empty() {
            return session.report().unwrap();
        }
        assert!(states.len() <= batch_size && HashSet::<_>::from_iter(&states).len() == states.len());
        let leaves = states.iter().map(|state| Position::from_state(state, root.size()).unwrap());
        let leaves = leaves.inspect(|leaf| assert_eq!(leaf.ending(&Rules::STANDARD), None));
        let (priors, values): (Vec<_>, Vec<_>) = leaves.map(|leaf| evaluate(&leaf)).unzip();
        session.answer(&priors.concat(), &values).unwrap();
    }
}

fn session(root: &Position, settings: Settings) -> Session {
    Session::new(root, Rules::STANDARD, settings).unwrap()
}

#[test]
fn a_session_owns_its_data_and_may_change_threads() {
    let mut moved = session(&middle_game(), Settings::default());
    let report = std::thread::spawn(move || moved.run(&mut Control::new())).join().unwrap();
    assert_eq!(report, Ok(run(&middle_game(), Rules::STANDARD, Settings::default())));
}

#[test]
fn one_leaf_at_a_time_with_the_built_in_evaluation_is_a_run() {
    for root in [Position::start(), middle_game(), position("CXk/1pX r Gn 55")] {
        for root_flips in ROOT_FLIPS {
            let mut settings = settings(300, root_flips, 7);
            settings.noise_weight = 0.25;
            let driven = drive(&mut session(&root, settings), &root, 1, &mut Control::new(), mcts::evaluate);
            assert_eq!(driven, run(&root, Rules::STANDARD, settings));
        }
    }
}

#[test]
fn batches_of_any_size_finish_every_simulation() {
    // Narrow trees, where walks meet at one leaf, and open boards, where they transpose.
    for (bfen, best) in [("CXk/1pX r Gn", "a2c2"), ("G6n r -", "a1b1"), ("Gr1N/4/n2P r -", "a3b3")] {
        let root = position(bfen);
        for (root_flips, size) in
            ROOT_FLIPS.into_iter().flat_map(|flips| [3, 32, usize::MAX].map(|size| (flips, size)))
        {
            let [first, again] = [0, 1].map(|_| {
                let mut session = session(&root, settings(2000, root_flips, 0));
                drive(&mut session, &root, size, &mut Control::new(), mcts::evaluate)
            });
            assert!(first == again && first.simulations() == 2000);
            assert!(size > 32 || first.best().to_string() == best, "{bfen}: {first:?}");
        }
    }
}

#[test]
fn the_root_comes_alone_and_then_batches_are_full() {
    let mut session = session(&middle_game(), Settings::default());
    let sizes = [0; 4].map(|_| {
        let leaves = session.leaves(16, PIECES, &mut Control::new()).unwrap().len();
        session.answer(&vec![0.0; leaves * 1024], &vec![0.0; leaves]).unwrap();
        leaves
    });
    assert_eq!(sizes, [1, 16, 16, 16]);
}

#[test]
fn a_cancelled_control_lets_the_simulations_under_way_finish() {
    let root = Position::start();
    let (mut session, mut leaves) = (session(&root, settings(1000, RootFlips::Enumerate, 0)), 0);
    let report =
        drive(&mut session, &root, 5, &mut Control::new().with_budget(&mut Budget::new(2)), |leaf| {
            leaves += 1;
            mcts::evaluate(leaf)
        });
    assert_eq!((report.simulations(), leaves), (3, 1 + 3 * 14));
}

#[test]
fn flips_follow_the_weights_of_the_pool() {
    // The tile on a1 is red five times in eight, and every leaf says that its flipper has then won. The
    // priors favour flips, so the piece stays there.
    let root = position("XXXXXXXX - PPPPKppk");
    let flip = "a1a1".parse::<Action>().unwrap();
    let evaluate = |leaf: &Position| {
        let is_red =
            matches!(leaf.cell(flip.from()), Some(Cell::Piece(piece)) if piece.color() == Color::Red);
        let flips = (0..64).map(|number| f32::from(number % 9 == 0)).collect();
        (flips, if is_red == leaf.ply().is_multiple_of(2) { 1.0 } else { -1.0 })
    };
    let value = |settings, batch_size| {
        let mut session = Session::among(&root, Rules::STANDARD, settings, |action| action == flip).unwrap();
        drive(&mut session, &root, batch_size, &mut Control::new(), evaluate).value()
    };
    for batch_size in [1, 3, 64] {
        for simulations in [1, 20] {
            assert_eq!(value(settings(simulations, RootFlips::Enumerate, 0), batch_size), 0.25);
        }
        // 4000 draws have a standard deviation of 0.015. Each kind alike would give 0.
        let mean = (0..100).map(|seed| value(settings(40, RootFlips::Sample, seed), batch_size)).sum::<f32>();
        assert!((mean / 100.0 - 0.25).abs() < 0.05, "{mean}");
    }
}

#[test]
fn priors_are_read_by_action_number_and_scaled() {
    let priors = |row: [f32; 9]| -> Vec<f32> {
        let root = position("1G1 r -");
        let mut session = session(&root, settings(1, RootFlips::Sample, 0));
        let report = drive(&mut session, &root, 1, &mut Control::new(), |_| (row.to_vec(), 0.0));
        report.candidates().iter().map(Candidate::prior).collect()
    };
    assert_eq!(priors([9.0, 9.0, 9.0, 1.0, 9.0, 3.0, 9.0, 9.0, 9.0]), [0.25, 0.75]);
    for alike in [0.0, 1e-45, f32::MAX] {
        assert_eq!(priors([alike; 9]), [0.5, 0.5]);
    }
}

#[test]
fn every_misuse_is_refused_and_changes_nothing() {
    let (root, control) = (position("CXk/1pX r Gn"), &mut Control::new());
    let mut misused = session(&root, Settings::default());
    assert_eq!(misused.report(), Err(MctsError::NoEvaluation));
    assert_eq!(misused.answer(&[], &[]), Err(MctsError::NoBatch));
    assert_eq!(misused.leaves(0, PIECES, control).unwrap_err().to_string(), "batch_size must be at least 1");
    let pawns = PieceSet::new([0, 0, 0, 0, 0, 0, 3]).unwrap();
    assert!(matches!(misused.leaves(2, pawns, control), Err(MctsError::PieceSet(_))));

    assert_eq!(misused.leaves(2, PIECES, control), Ok(vec![root.to_state(PIECES).unwrap()]));
    let (priors, value) = mcts::evaluate(&root);
    misused.answer(&priors, &[value]).unwrap();
    assert_eq!(misused.answer(&priors, &[value]), Err(MctsError::NoBatch));
    assert_eq!(misused.report(), Err(MctsError::NoEvaluation));

    let batch = misused.leaves(2, PIECES, control);
    assert_eq!(misused.leaves(1, PIECES, control), batch);
    assert_eq!(misused.report(), Err(MctsError::BatchPending));
    assert_eq!(misused.run(control), Err(MctsError::BatchPending));
    let mut refusal =
        |priors: &[f32], values: &[f32]| misused.answer(priors, values).unwrap_err().to_string();
    for (priors, values) in [(0, 0), (71, 2), (73, 2), (72, 1), (36, 1), (108, 3)] {
        assert_eq!(
            refusal(&vec![1.0; priors], &vec![0.0; values]),
            format!(
                "the batch needs 2 rows of 36 priors and 2 values, not {priors} priors and {values} values"
            )
        );
    }
    for wrong in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.001] {
        let mut priors = [1.0; 72];
        for value in [wrong, -wrong] {
            assert_eq!(refusal(&priors, &[0.0, value]), "the value of leaf 1 is not a number from -1 to 1");
        }
        priors[41] = wrong;
        assert_eq!(refusal(&priors, &[0.0; 2]), "prior 5 of leaf 1 is NaN, infinite or negative");
    }

    let [misused, fresh] = [misused, session(&root, Settings::default())]
        .map(|mut session| drive(&mut session, &root, 2, control, mcts::evaluate));
    assert_eq!(misused, fresh);
}
