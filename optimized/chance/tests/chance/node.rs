//! The chance node on a toy game: draw an urn, then pick a prize from it.

use std::ops::RangeInclusive;

use oracle_chance::{Budget, ChanceError, ChanceNode, Control, Goal, Policy, Report, Score, Window};

/// A prize that counts as losing.
const BUST: i64 = -20;

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Exact,
    /// Gives a strict bound whenever the window allows one.
    Strict,
    /// Gives the window's own edge, which is true and often too loose to cut.
    Loose,
    /// Probes with a false bound that points the wrong way.
    WrongWay,
}

struct Urns {
    goal: Goal,
    prizes: Vec<Vec<i64>>,
    manner: Manner,
    decided: Vec<usize>,
}

impl Urns {
    fn new(goal: Goal, prizes: &[&[i64]], manner: Manner) -> Self {
        Self { goal, prizes: prizes.iter().map(|urn| urn.to_vec()).collect(), manner, decided: Vec::new() }
    }

    fn value(&self, urn: usize) -> i64 {
        let prizes = self.prizes[urn].iter().copied();
        if self.goal == Goal::Maximize { prizes.max() } else { prizes.min() }.unwrap()
    }
}

impl Policy for Urns {
    fn goal(&self) -> Goal {
        self.goal
    }

    fn range(&self, _: usize) -> RangeInclusive<i64> {
        BUST..=20
    }

    fn probe(&mut self, urn: usize, _: Window, _: &mut Control<'_>) -> Option<Report> {
        Some(Report::new(match (self.goal, self.manner) {
            (Goal::Maximize, Manner::WrongWay) => Score::AtMost(BUST),
            (Goal::Minimize, Manner::WrongWay) => Score::AtLeast(20),
            (Goal::Maximize, _) => Score::AtLeast(self.prizes[urn][0]),
            (Goal::Minimize, _) => Score::AtMost(self.prizes[urn][0]),
        }))
    }

    fn decide(&mut self, urn: usize, window: Window, _: &mut Control<'_>) -> Report {
        self.decided.push(urn);
        let (value, alpha, beta) = (self.value(urn), window.alpha(), window.beta());
        let score = match self.manner {
            Manner::Strict if value < alpha => Score::AtMost(alpha - 1),
            Manner::Strict if value > beta => Score::AtLeast(beta + 1),
            Manner::Loose if value <= alpha => Score::AtMost(alpha),
            Manner::Loose if value >= beta => Score::AtLeast(beta),
            _ => Score::Exact(value),
        };
        Report::new(score).with_loss(value == BUST)
    }
}

/// One range and one answer for every class.
pub struct Fixed(pub RangeInclusive<i64>, pub Score);

impl Policy for Fixed {
    fn goal(&self) -> Goal {
        Goal::Maximize
    }

    fn range(&self, _: usize) -> RangeInclusive<i64> {
        self.0.clone()
    }

    fn decide(&mut self, _: usize, _: Window, _: &mut Control<'_>) -> Report {
        Report::new(self.1)
    }
}

fn window(alpha: i64, beta: i64) -> Window {
    Window::new(alpha, beta).unwrap()
}

#[test]
fn every_answer_is_exact_or_a_true_strict_bound() {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let (mut star1_cuts, mut star2_cuts, mut re_searches) = (0, 0, 0);
    for _ in 0..50_000 {
        let weights: Vec<u32> = (0..=below(5)).map(|_| 1 + below(6) as u32).collect();
        let prizes =
            weights.iter().map(|_| (0..=below(3)).map(|_| BUST + below(41) as i64).collect()).collect();
        let goal = [Goal::Maximize, Goal::Minimize][below(2)];
        let manner = [Manner::Exact, Manner::Strict, Manner::Loose, Manner::WrongWay][below(4)];
        let mut urns = Urns { goal, prizes, manner, decided: Vec::new() };
        let mut order: Vec<usize> = (0..weights.len()).collect();
        (1..order.len()).for_each(|last| order.swap(last, below(last + 1)));
        let truth: i64 = order.iter().map(|&urn| i64::from(weights[urn]) * urns.value(urn)).sum();
        let spread = [2, 20, 200][below(3)];
        let mut edge = || truth + below(2 * spread + 1) as i64 - spread as i64;
        let (a, b) = (edge(), edge());
        let asked = [window(a.min(b), a.max(b)), window(a, i64::MAX), window(i64::MIN, a)][below(3)];
        let (star1, star2) = (below(2) == 0, below(2) == 0);

        let node = ChanceNode::new(&weights).with_order(&order).with_star1(star1).with_star2(star2);
        let mut control = Control::new();
        let report = node.search(&mut urns, asked, &mut control).unwrap();
        match report.score() {
            Score::Exact(value) => assert_eq!((value, report.classes_resolved()), (truth, weights.len())),
            Score::AtMost(bound) => assert!(truth <= bound && bound < asked.alpha()),
            Score::AtLeast(bound) => assert!(truth >= bound && bound > asked.beta()),
            Score::Incomplete => panic!("nothing cancels this search"),
        }
        assert_eq!(report.any_loss(), urns.decided.iter().any(|&urn| urns.value(urn) == BUST));
        let stats = control.stats();
        assert!((star1 || stats.star1_cuts() == 0) && (star2 || stats.star2_cuts() == 0));
        assert!(star1 || star2 || report.score() == Score::Exact(truth));
        star1_cuts += stats.star1_cuts();
        star2_cuts += stats.star2_cuts();
        re_searches += stats.re_searches();
    }
    assert!(star1_cuts > 0 && star2_cuts > 0 && re_searches > 0);
}

#[test]
fn star1_skips_classes_but_not_on_a_tie() {
    // After the first urn the sum is at most 3 * -10 + 20, which is also its value.
    for (alpha, score, decided) in [(-9, Score::AtMost(-10), 1), (-10, Score::Exact(-10), 2)] {
        let mut urns = Urns::new(Goal::Maximize, &[&[-10], &[20]], Manner::Exact);
        let node = ChanceNode::new(&[3, 1]).with_star2(false);
        let report = node.search(&mut urns, window(alpha, 100), &mut Control::new()).unwrap();
        assert_eq!(
            (report.score(), report.classes_resolved(), urns.decided.len()),
            (score, decided, decided)
        );
    }
}

#[test]
fn star2_cuts_with_no_decision_unless_the_probes_point_the_wrong_way() {
    let node = ChanceNode::new(&[1, 1]).with_star1(false);
    for (manner, score, decided) in
        [(Manner::Exact, Score::AtLeast(11), 0), (Manner::WrongWay, Score::Exact(17), 2)]
    {
        let mut urns = Urns::new(Goal::Maximize, &[&[5, 8], &[6, 9]], manner);
        let report = node.search(&mut urns, window(0, 10), &mut Control::new()).unwrap();
        assert_eq!((report.score(), urns.decided.len()), (score, decided));
    }
}

#[test]
fn a_loose_bound_is_searched_again() {
    let mut urns = Urns::new(Goal::Maximize, &[&[5]], Manner::Loose);
    let mut control = Control::new();
    let report = ChanceNode::new(&[2]).with_star2(false).search(&mut urns, window(10, 30), &mut control);
    assert_eq!(report.unwrap().score(), Score::Exact(10));
    assert_eq!((urns.decided, control.stats().re_searches()), (vec![0, 0], 1));
}

#[test]
fn a_budget_gives_the_value_or_nothing() {
    // Two units to enter and one for each of two decisions.
    for limit in 0..=5 {
        let mut budget = Budget::new(limit);
        let mut control = Control::new().with_budget(&mut budget);
        let report =
            ChanceNode::new(&[1, 2]).search(&mut Fixed(0..=9, Score::Exact(4)), Window::FULL, &mut control);
        let expected = if limit < 4 { (Score::Incomplete, limit) } else { (Score::Exact(12), 4) };
        assert_eq!(report.map(|report| (report.score(), report.work())), Ok(expected));
    }
}

#[test]
fn faults_are_errors() {
    let run = |node: ChanceNode<'_>, range, score| {
        node.search(&mut Fixed(range, score), Window::FULL, &mut Control::new()).map(|report| report.score())
    };
    let (node, one) = (ChanceNode::new(&[1, 2]), Score::Exact(1));
    for order in [&[][..], &[0], &[0, 0], &[0, 2], &[0, 1, 1], &[usize::MAX, 0]] {
        assert_eq!(run(node.with_order(order), 0..=9, one), Err(ChanceError::InvalidOrder));
    }
    for weights in [&[][..], &[1, 0]] {
        assert_eq!(run(ChanceNode::new(weights), 0..=9, one), Err(ChanceError::InvalidWeights));
    }
    for range in [RangeInclusive::new(1, 0), 0..=i64::MAX, i64::MIN..=1] {
        assert_eq!(run(node, range, one), Err(ChanceError::InvalidRange));
    }
    assert_eq!(run(node, 2..=9, one), Err(ChanceError::Contradiction));
    assert_eq!(run(node, 0..=9, Score::AtLeast(1)), Err(ChanceError::Undecided));
    assert_eq!(run(node, 0..=9, Score::Incomplete), Ok(Score::Incomplete));
    assert_eq!(run(ChanceNode::new(&[1]), i64::MIN..=i64::MAX, one), Ok(one));
}

#[test]
fn an_entry_that_was_paid_for_is_not_charged_again() {
    let node = ChanceNode::new(&[1, 2]).with_entry_units(0);
    let report = node.search(&mut Fixed(0..=9, Score::Exact(4)), Window::FULL, &mut Control::new());
    assert_eq!(report.map(|report| report.work()), Ok(2));
}
