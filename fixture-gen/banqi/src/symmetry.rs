//! The symmetries of the rules: colours, mirrors, and transposing the board.

use banqi_optimized::Square;
use banqi_protocol::Request;

use super::question::Question;
use super::setup::other_color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Colors,
    Files,
    Ranks,
    Transpose,
}

impl Symmetry {
    pub const ALL: [Symmetry; 4] = [Symmetry::Colors, Symmetry::Files, Symmetry::Ranks, Symmetry::Transpose];

    /// Each is its own inverse. What is off the board stays where it is.
    fn square(self, (files, ranks): (usize, usize), file: usize, rank: usize) -> (usize, usize) {
        match self {
            Symmetry::Files if file < files => (files - 1 - file, rank),
            Symmetry::Ranks if rank < ranks => (file, ranks - 1 - rank),
            Symmetry::Transpose => (rank, file),
            _ => (file, rank),
        }
    }

    /// The image of an action on a board of this size.
    pub fn action(self, size: (usize, usize), word: &str) -> String {
        let part = |part: &[u8]| match (String::from_utf8_lossy(part).parse::<Square>(), part) {
            (Ok(square), _) => {
                let (file, rank) = self.square(size, square.file().into(), square.rank().into());
                vec![b'a' + file as u8, b'1' + rank as u8]
            }
            (_, [b'=', letter]) if self == Symmetry::Colors => vec![b'=', other_color(*letter)],
            _ => part.to_vec(),
        };
        String::from_utf8_lossy(&Vec::from_iter(word.as_bytes().chunks(2).flat_map(part))).into_owned()
    }

    pub fn of(self, question: &Question) -> Question {
        let size = (question.setup.files, question.setup.ranks());
        let setup = match self {
            Symmetry::Colors => question.setup.with_colors_swapped(),
            Symmetry::Transpose => question.setup.remapped((size.1, size.0), |file, rank| (rank, file)),
            _ => question.setup.remapped(size, |file, rank| self.square(size, file, rank)),
        };
        let played = question.played.iter().map(|word| self.action(size, word)).collect();
        Question { setup, played, ..question.clone() }
    }
}

/// The request, and its distinct images under each symmetry.
pub fn images(request: &Request) -> Vec<Request> {
    let mut images = vec![request.clone()];
    for question in Question::of(request).iter() {
        for image in Symmetry::ALL.iter().filter_map(|symmetry| symmetry.of(question).checked()) {
            if !images.contains(&image) {
                images.push(image);
            }
        }
    }
    images
}
