//! Playing games towards each of the endings.

use banqi_optimized::{Action, Color, Game, Piece, Position, Recorded, Square};
use banqi_words::legality::{Class, class};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::question::Question;
use oracle_fixture_gen::{Random, pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    /// It captures when it can, and spares a last tile: a colour is eliminated.
    Greedy,
    /// It only steps once it can: the clock runs out.
    Idle,
    /// It takes its steps back: a repetition.
    Shuffling,
    /// It makes progress just before the clock runs out: the game is long.
    Stalling,
    /// One colour hems in the last piece of the other.
    Blocking,
}

impl Style {
    pub const ALL: [Style; 6] =
        [Style::Random, Style::Greedy, Style::Idle, Style::Shuffling, Style::Stalling, Style::Blocking];
}

/// The question with at most so many more actions played, fewer if the game ends.
pub fn played_on(question: &Question, style: Style, actions: usize, random: &mut Random) -> Question {
    let Some(mut game) = question.game() else { return question.clone() };
    let (opening, winner) = (random.random_range(0..12), pick(random, &[Color::Red, Color::Black]));
    for nth in 0..actions {
        let style = if nth < opening && game.position().tiles() > 20 { Style::Random } else { style };
        let ranked = game
            .actions()
            .map(|action| (appeal(&game, action, style, winner), random.random::<u16>(), action));
        let Some((_, _, action)) = ranked.max() else { break };
        let hidden = game.position().outcomes().map(|(piece, _)| piece);
        // The loser's pieces come out first, so that they can all be taken.
        let losers = hidden
            .clone()
            .filter(|piece| piece.color() != winner && matches!(style, Style::Greedy | Style::Blocking));
        let flip = |random: &mut Random| {
            Some(Recorded::flip(action.from(), losers.choose(random).or(hidden.choose(random))?))
        };
        let recorded = Recorded::of_move(action).or_else(|| flip(random)).expect("a tile has a piece");
        game.play(recorded).expect("it was offered");
    }
    Question { played: game.history().iter().map(ToString::to_string).collect(), ..question.clone() }
}

fn appeal(game: &Game, action: Action, style: Style, winner: Color) -> i32 {
    let position = game.position();
    let class = class(position, action);
    let captures = matches!(class, Class::Capture | Class::Jump);
    let is_winner = position.side() == Some(winner);
    let takes_back = game
        .history()
        .iter()
        .rev()
        .nth(1)
        .is_some_and(|own| own.action() == Action::new(action.to(), action.from()));
    match style {
        Style::Random => 0,
        Style::Idle => 2 * i32::from(class == Class::Step) - i32::from(takes_back),
        Style::Shuffling => i32::from(class == Class::Step) * (1 + i32::from(takes_back)),
        Style::Stalling if position.clock() + 16 < game.rules().draw_plies => {
            2 * i32::from(class == Class::Step || position.tiles() > 20 && class == Class::Flip)
                - i32::from(takes_back)
        }
        Style::Stalling => 2 * i32::from(captures) + i32::from(class == Class::Flip),
        Style::Greedy | Style::Blocking => {
            let left: u32 = Piece::ALL
                .iter()
                .filter(|piece| piece.color() != winner)
                .map(|piece| position.alive(*piece))
                .sum();
            let is_hemming = style == Style::Blocking && left == 1;
            match class {
                Class::Flip if position.tiles() > 1 || is_hemming => 50,
                Class::Flip => -100,
                _ if captures => {
                    if is_winner && !is_hemming {
                        100
                    } else {
                        -200
                    }
                }
                _ if is_hemming && is_winner => {
                    -10 * replies(game, action) - distance_to_enemy(position, action.to())
                }
                _ if is_hemming => 0,
                _ => -distance_to_enemy(position, action.to()) - i32::from(takes_back),
            }
        }
    }
}

fn replies(game: &Game, step: Action) -> i32 {
    let next = Recorded::of_move(step).and_then(|step| game.position().play(step, &game.rules()).ok());
    next.map_or(0, |next| next.actions().count() as i32)
}

fn distance_to_enemy(position: &Position, from: Square) -> i32 {
    let is_enemy = |square: &Square| matches!(position.cell(*square), Some(banqi_optimized::Cell::Piece(piece)) if Some(piece.color()) != position.side());
    let enemies = (0..32).filter_map(|number| position.size().square(number)).filter(is_enemy);
    enemies
        .map(|enemy| enemy.file().abs_diff(from.file()) + enemy.rank().abs_diff(from.rank()))
        .min()
        .unwrap_or(0)
        .into()
}

/// Quiet steps that bring the question's position back after about `length` plies, if some are found.
pub fn round_trip(question: &Question, length: usize, random: &mut Random) -> Option<Vec<String>> {
    let game = question.game()?;
    let (mut position, mut steps) = (*game.position(), Vec::<Action>::new());
    let mut step = |position: &mut Position, action: Action| {
        let is_quiet = class(position, action) == Class::Step;
        *position = position.play(Recorded::of_move(action).filter(|_| is_quiet)?, &game.rules()).ok()?;
        steps.push(action);
        Some(action)
    };
    let mut out = Vec::new();
    for _ in 0..length / 4 * 2 {
        let action =
            position.actions().filter(|action| class(&position, *action) == Class::Step).choose(random)?;
        out.push(step(&mut position, action)?);
    }
    for action in out.chunks(2).rev().flatten() {
        step(&mut position, Action::new(action.to(), action.from()))?;
    }
    Some(steps.iter().map(ToString::to_string).collect())
}

/// The question with round trips played, the same one or several, now and then with a flip or a capture between
/// them. It stops where the game ends, or at a step that is no longer legal.
pub fn repeating(question: &Question, length: usize, random: &mut Random) -> Question {
    let trips = Vec::from_iter((0..40).filter_map(|_| round_trip(question, length, random)).take(2));
    let (Some(mut game), false) = (question.game(), trips.is_empty()) else { return question.clone() };
    let order: &[usize] = pick(
        random,
        &[&[0, 0, 0, 0][..], &[0, 0, 0, 0], &[0, 1, 0, 1, 0, 1], &[1, 0, 0, 0], &[0, 0, 1, 0, 0]],
    );
    let pause = random.random_range(0..order.len() * 4);
    'trips: for (nth, trip) in order.iter().enumerate() {
        for _ in (0..2).filter(|_| nth == pause) {
            let breaking =
                game.actions().filter(|action| class(game.position(), *action) != Class::Step).choose(random);
            breaking.map(|action| game.play_random(action, random));
        }
        for word in &trips[trip % trips.len()] {
            if game.play(word.parse().expect("it was written")).is_err() {
                break 'trips;
            }
        }
    }
    Question { played: game.history().iter().map(ToString::to_string).collect(), ..question.clone() }
}

/// A word that is nearly a legal action after the question's, and may be one.
pub fn near_miss(question: &Question, random: &mut Random) -> String {
    let position = question.game().map_or(Position::start(), |game| *game.position());
    let size = position.size();
    let mut square = || size.square(random.random_range(0..size.squares())).expect("it is on the board");
    let (anywhere, elsewhere) = (square(), square());
    let from =
        position.actions().filter(|action| !action.is_flip()).choose(random).map_or(anywhere, Action::from);
    let beside = |from: Square, random: &mut Random| {
        let (right, up) = pick(random, &[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (2, 0), (0, -2)]);
        Square::new(from.file().wrapping_add_signed(right), from.rank().wrapping_add_signed(up))
            .unwrap_or(elsewhere)
    };
    let in_line = [Square::new(from.file(), elsewhere.rank()), Square::new(elsewhere.file(), from.rank())];
    let wrapped =
        size.number(from).and_then(|number| size.square(number.wrapping_add_signed(pick(random, &[1, -1]))));
    match random.random_range(0..10) {
        0..3 => format!("{from}{}", beside(from, random)),
        3..5 => format!("{from}{}", pick(random, &in_line).unwrap_or(elsewhere)),
        5 => format!("{from}{}", wrapped.unwrap_or(elsewhere)),
        6..8 => format!("{anywhere}{}", beside(anywhere, random)),
        _ => format!("{anywhere}={}", pick(random, &Piece::ALL).letter()),
    }
}
