//! Games from the start that lead to the position wanted. Whatever is not asked for stays a tile.
//!
//! A flip can reveal any piece, and a square is emptied by a hunter that captures its way along. Red flips first,
//! and each colour flips its own pieces while it has any, so that few rules are needed on the way.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{DIRECTIONS, EMPTY, STANDARD_SET, Setup, TILE, other_color};
use banqi_protocol::Op;

/// Red hunters, each with what it may eat. Scenes take turns with them, so that one wrong rank does not hide all.
const HUNTERS: [(u8, &[u8]); 3] = [(b'G', b"pnrmc"), (b'M', b"rnpc"), (b'K', b"nrmcg")];

pub fn square(name: &str) -> usize {
    let name = name.as_bytes();
    usize::from(name[0] - b'a' + 8 * (name[1] - b'1'))
}

pub fn name(square: usize) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 8), square / 8 + 1)
}

pub fn action(from: usize, to: usize) -> String {
    name(from) + &name(to)
}

pub fn neighbours(square: usize) -> impl Iterator<Item = usize> {
    let board = Setup::empty((8, 4));
    DIRECTIONS.into_iter().filter_map(move |direction| board.neighbour(square, direction))
}

/// The red letter, in the colour of `like`.
pub fn colored(letter: u8, like: u8) -> u8 {
    if like.is_ascii_uppercase() { letter } else { other_color(letter) }
}

#[derive(Clone)]
pub struct Script {
    pub words: Vec<String>,
    pub cells: [u8; 32],
    /// The pieces and the tiles that nothing has a use for.
    spare_letters: Vec<u8>,
    spare_squares: Vec<usize>,
}

impl Script {
    /// It keeps these letters and squares out of its own use.
    pub fn keeping(letters: &[u8], squares: &[usize]) -> Script {
        let mut spare_letters = STANDARD_SET.to_vec();
        for letter in letters {
            let place = spare_letters.iter().position(|spare| spare == letter);
            spare_letters.remove(place.expect("the set has so many"));
        }
        let spare_squares = (0..32).filter(|square| !squares.contains(square)).collect();
        Script { words: Vec::new(), cells: [TILE; 32], spare_letters, spare_squares }
    }

    /// With the piece of `cells[0]` to move. A cell is a square with a letter, [`TILE`] or [`EMPTY`]. The empty ones
    /// must be given as at most two runs of neighbours.
    pub fn scene(cells: &[(usize, u8)]) -> Script {
        let pieces = Vec::from_iter(cells.iter().copied().filter(|(_, cell)| ![TILE, EMPTY].contains(cell)));
        let letters = Vec::from_iter(pieces.iter().map(|(_, letter)| *letter));
        let mut script = Script::keeping(&letters, &Vec::from_iter(cells.iter().map(|(square, _)| *square)));
        let empties =
            Vec::from_iter(cells.iter().filter(|(_, cell)| *cell == EMPTY).map(|(square, _)| *square));
        for run in empties.chunk_by(|one, next| neighbours(*one).any(|square| square == *next)) {
            script.clear(run, cells[0].0);
        }
        let mut pending = pieces;
        while !pending.is_empty() || !script.is_turn_of(cells[0].1) {
            match pending.iter().position(|(_, letter)| script.is_turn_of(*letter)) {
                Some(place) => {
                    let (square, letter) = pending.remove(place);
                    script.flip(square, letter);
                }
                None => script.wait(),
            }
        }
        script
    }

    pub fn is_turn_of(&self, letter: u8) -> bool {
        letter.is_ascii_uppercase() == self.words.len().is_multiple_of(2)
    }

    pub fn flip(&mut self, square: usize, letter: u8) {
        self.cells[square] = letter;
        self.spare_squares.retain(|spare| *spare != square);
        self.words.push(format!("{}={}", name(square), char::from(letter)));
    }

    pub fn go(&mut self, from: usize, to: usize) {
        self.cells[to] = std::mem::replace(&mut self.cells[from], EMPTY);
        self.words.push(action(from, to));
    }

    /// With these moves played as well.
    pub fn then(&self, moves: &str) -> Script {
        let mut script = self.clone();
        for word in moves.split_whitespace() {
            match word.as_bytes() {
                [_, _, b'=', letter] => script.flip(square(word), *letter),
                _ => script.go(square(word), square(&word[2..])),
            }
        }
        script
    }

    /// Flips a piece that does not matter.
    pub fn wait(&mut self) {
        let own = self.spare_letters.iter().rposition(|letter| self.is_turn_of(*letter));
        let letter = self.spare_letters.remove(own.unwrap_or(0));
        self.flip(*self.spare_squares.last().expect("a tile is spare"), letter);
    }

    pub fn has_spare_tiles(&self) -> bool {
        !self.spare_squares.is_empty()
    }

    /// The first of these letters that is spare.
    pub fn take(&mut self, letters: &[u8]) -> Option<u8> {
        let place =
            letters.iter().find_map(|letter| self.spare_letters.iter().position(|spare| spare == letter))?;
        Some(self.spare_letters.remove(place))
    }

    /// The hunter appears on the first square and ends on the last.
    pub fn hunt(&mut self, path: &[usize], hunter: u8, prey: &[u8]) {
        self.spare_squares.retain(|spare| !path.contains(spare));
        let victims =
            Vec::from_iter(path[1..].iter().map(|_| self.take(prey).expect("there is prey enough")));
        if !self.is_turn_of(hunter) {
            self.wait();
        }
        self.flip(path[0], hunter);
        for (step, victim) in path.windows(2).zip(victims) {
            self.flip(step[1], victim);
            self.go(step[0], step[1]);
        }
    }

    fn clear(&mut self, run: &[usize], variety: usize) {
        let with_exit = |run: Vec<usize>| {
            let exit = neighbours(*run.last()?).find(|square| self.spare_squares.contains(square))?;
            Some([run, vec![exit]].concat())
        };
        let path = with_exit(run.to_vec()).or_else(|| with_exit(run.iter().rev().copied().collect()));
        let in_turn = |letter: u8| if self.is_turn_of(b'K') { letter } else { other_color(letter) };
        let choices = HUNTERS.iter().cycle().skip(variety % HUNTERS.len()).take(HUNTERS.len());
        let mut choices = choices
            .map(|(hunter, prey)| (in_turn(*hunter), Vec::from_iter(prey.iter().copied().map(in_turn))));
        let is_at_hand = |(hunter, prey): &(u8, Vec<u8>)| {
            self.spare_letters.contains(hunter)
                && self.spare_letters.iter().filter(|spare| prey.contains(spare)).count() >= run.len()
        };
        let (hunter, prey) = choices.find(is_at_hand).expect("some hunter is spare");
        self.take(&[hunter]);
        self.hunt(&path.expect("the run has a way out"), hunter, &prey);
    }

    pub fn question(&self) -> Question {
        Question { played: self.words.clone(), ..Question::new(Op::Actions, Setup::start()) }
    }
}
