//! Questions about positions of a few pieces, written for White.

use dicechess_fixture_gen::setup::{Setup, square_name};
use dicechess_fixture_gen::symmetry::Symmetry;
use dicechess_optimized::{Color, Move, Position, Square};
use dicechess_words::special::Special;

use crate::check::part::{Field, Part};

#[derive(Clone)]
pub struct Ask {
    pub setup: Setup,
    pub part: Part,
    /// Whether it must be asked with a whole roll, and never with only the dice that matter.
    pub needs_a_roll: bool,
}

pub fn square(name: &str) -> usize {
    name[..2].parse::<Square>().expect("a square's name").index()
}

pub fn step(from: usize, to: usize) -> String {
    square_name(from) + &square_name(to)
}

/// Words such as `Pe5` for a piece, `*d6` for a target, `=KQ` for the rights, `#5` for the clock, `@9` for the
/// full-move number and `/PN` for the dice.
pub fn position(text: &str) -> Setup {
    let mut setup = Setup { full_move: 30, ..Setup::default() };
    for word in text.split_whitespace() {
        let rest = &word[1..];
        match word.as_bytes()[0] {
            b'*' => setup.targets.push(square(rest)),
            b'=' => setup.rights = ['K', 'Q', 'k', 'q'].map(|right| rest.contains(right)),
            b'#' => setup.clock = rest.parse().expect("a number"),
            b'@' => setup.full_move = rest.parse().expect("a number"),
            b'/' => setup.dice = rest.into(),
            piece => setup.board[square(rest)] = Some(piece),
        }
    }
    setup
}

/// Adds each king that is missing where it is not attacked, is out of the paths' way, and if possible changes no turn.
fn with_kings(mut setup: Setup, paths: &[String]) -> Setup {
    const MOST_TRIED: usize = 24;
    const PLACES: [&str; 16] =
        ["h1", "a1", "g1", "b1", "h2", "a2", "f1", "c1", "h3", "a3", "e1", "d1", "g2", "b2", "h5", "a5"];
    if [b'K', b'k'].iter().all(|king| setup.board.contains(&Some(*king))) {
        return setup;
    }
    let turns = setup.position().count_turns();
    for (king, enemy, flip) in [(b'K', Color::Black, 0), (b'k', Color::White, 56)] {
        if setup.board.contains(&Some(king)) {
            continue;
        }
        let other =
            setup.board.iter().position(|piece| piece.is_some_and(|piece| piece.eq_ignore_ascii_case(&king)));
        let is_far = |place: usize| {
            other.is_none_or(|other| (other % 8).abs_diff(place % 8).max((other / 8).abs_diff(place / 8)) > 3)
        };
        let is_named =
            |place: usize| paths.len() < 10 && paths.iter().any(|path| path.contains(&square_name(place)));
        let places = PLACES.iter().map(|name| square(name) ^ flip).chain(0..64);
        let free = Vec::from_iter(places.filter(|place| {
            setup.board[*place].is_none() && !is_named(*place) && !setup.targets.contains(place)
        }));
        let placed = |place: usize| {
            let mut placed = setup.clone();
            placed.board[place] = Some(king);
            placed
        };
        let is_safe = |place: &usize| {
            placed(*place)
                .position()
                .attacker_types(Square::from_index(*place).expect("a square"), enemy)
                .is_empty()
        };
        let mut safe =
            free.iter().copied().filter(|place| is_far(*place)).chain(free.iter().copied()).filter(is_safe);
        let is_quiet = |position: Position| {
            position.count_turns() == turns && (king == b'K' || position.king_capture_path().is_none())
        };
        let quiet = safe.clone().take(MOST_TRIED).find(|place| is_quiet(placed(*place).position()));
        setup = placed(quiet.or_else(|| safe.next()).unwrap_or(free[0]));
    }
    setup
}

impl Ask {
    pub fn new(setup: Setup, part: Part) -> Ask {
        Ask { setup: with_kings(setup, part.paths()), part, needs_a_roll: false }
    }

    /// The same position, for another question.
    pub fn about(&self, part: Part) -> Ask {
        Ask { part, ..self.clone() }
    }

    pub fn with_a_roll(self) -> Ask {
        Ask { needs_a_roll: true, ..self }
    }

    pub fn image(&self, symmetry: Symmetry) -> Option<Ask> {
        let setup = match symmetry {
            Symmetry::SwapColors => self.setup.with_colors_swapped(),
            Symmetry::MirrorFiles => self.setup.with_files_mirrored()?,
        };
        Some(Ask { setup, part: self.part.with_paths(|path| symmetry.squares(path)), ..*self })
    }

    /// Each move of the path by itself, in the position where it is played and with only its own dice.
    pub fn moves_alone(&self, path: &str) -> Vec<Ask> {
        let (mut now, mut asks) = (self.setup.position(), Vec::new());
        for word in path.split_whitespace() {
            let one: Move = word.parse().expect("a move");
            let Ok(next) = now.play_move(one) else { break };
            let mut setup = Setup::from(&now.without_targets(now.side_to_move()));
            for die in Setup::from(&next).dice {
                setup.dice.iter().position(|own| *own == die).map(|place| setup.dice.remove(place));
            }
            setup.targets.retain(|target| *target == one.to().index() && setup.board[*target].is_none());
            asks.push(Ask { setup, part: Part::Begins(vec![word.to_owned()]), needs_a_roll: false });
            now = next;
        }
        asks
    }

    /// In a path of three moves: each two in a row by themselves, if neither calls on a special rule.
    pub fn plain_pairs(&self, path: &str) -> Vec<Ask> {
        let (alone, words) = (self.moves_alone(path), Vec::from_iter(path.split(' ')));
        let is_plain = |nth: usize| Special::common_to(&alone[nth].setup.position(), [words[nth]]).is_none();
        let firsts = (0..2).filter(|first| alone.len() == 3 && is_plain(*first) && is_plain(first + 1));
        let pair = |first: usize| {
            let dice = [&alone[first].setup.dice[..], &alone[first + 1].setup.dice].concat();
            Ask {
                setup: Setup { dice, ..alone[first].setup.clone() },
                part: Part::Begins(vec![words[first..first + 2].join(" ")]),
                needs_a_roll: false,
            }
        };
        firsts.map(pair).collect()
    }
}

/// Which of the paths, joined by commas, begin a turn.
pub fn begins(text: &str, paths: &str) -> Ask {
    Ask::new(position(text), Part::Begins(paths.split(',').map(str::to_owned).collect()))
}

pub fn whole_turn(text: &str, path: &str) -> Ask {
    Ask::new(position(text), Part::Turn(path.to_owned()))
}

pub fn after(text: &str, path: &str, field: Field) -> Ask {
    Ask::new(position(text), Part::Field(path.to_owned(), field))
}

/// For each kind, three pieces that are in nobody's way, each with the squares of three quiet moves. There is one king.
const ROUTES: [(u8, [&str; 3]); 6] = [
    (b'P', ["a3 a4 a5 a6", "b3 b4 b5 b6", "c3 c4 c5 c6"]),
    (b'N', ["g1 f3 h4 f5", "e2 g3 h5 f4", "e4 f6 g4 h6"]),
    (b'B', ["c1 d2 e3 d4", "f1 g2 h3 g4", "f2 e3 d4 c5"]),
    (b'R', ["a1 a2 b2 c2", "h1 h2 h3 h4", "d3 d4 d5 d6"]),
    (b'Q', ["d1 d2 d3 d4", "b1 b2 c2 c3", "g5 g6 f6 e6"]),
    (b'K', ["e1 f2 g2 g3", "", ""]),
];

/// Quiet moves of these pieces in this order. A piece is a kind, and which of that kind it is.
pub fn plain_turn(movers: &[(u8, usize)]) -> Ask {
    let (mut setup, mut moves) = (position(""), Vec::new());
    for (nth, (kind, which)) in movers.iter().enumerate() {
        let routes = ROUTES.iter().find(|(own, _)| own == kind).expect("a kind").1;
        let route = Vec::from_iter(routes[*which].split(' ').map(square));
        let made = movers[..nth].iter().filter(|earlier| **earlier == (*kind, *which)).count();
        setup.board[route[0]] = Some(*kind);
        setup.dice.push(*kind);
        moves.push(step(route[made], route[made + 1]));
    }
    // The enemy king is walled in, so that few turns capture it.
    for (name, piece) in [("h8", b'k'), ("g8", b'n'), ("g7", b'p'), ("h7", b'p')] {
        setup.board[square(name)] = Some(piece);
    }
    Ask::new(setup, Part::Begins(vec![moves.join(" ")]))
}

/// A plain turn with the dice of this one, in which a piece moves again where it does here.
pub fn plain_turn_like(ask: &Ask, path: &str) -> Vec<Ask> {
    let (mut board, mut movers, mut ends) = (ask.setup.board, Vec::<(u8, usize)>::new(), Vec::new());
    for word in path.split_whitespace() {
        let (from, to) = (square(word), square(&word[2..]));
        let Some(kind) = board[from].take().map(|piece| piece.to_ascii_uppercase()) else {
            return Vec::new();
        };
        board[to] = Some(word.as_bytes().get(4).map_or(kind, u8::to_ascii_uppercase));
        let again = ends
            .iter()
            .rposition(|end| *end == from)
            .map(|place| movers[place])
            .filter(|mover| mover.0 == kind);
        let others =
            movers.iter().filter(|mover| mover.0 == kind).map(|mover| mover.1 + 1).max().unwrap_or(0);
        movers.push(again.unwrap_or((kind, if kind == b'K' { 0 } else { others })));
        ends.push(to);
    }
    let backwards = Vec::from_iter(movers.iter().rev().copied());
    vec![plain_turn(&movers), plain_turn(&backwards)]
}
