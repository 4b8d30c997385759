//! The topics of a suite that are drawn from a seed.

use dicechess_protocol::Request;

use crate::case::{Case, draft};
use crate::ordinary::has_odd_board;
use crate::questions::{Question, budget_ladder};
use crate::setup::Setup;
use crate::themes::Theme;
use oracle_fixture_gen::{Random, pick, random};

pub struct Topic {
    pub name: &'static str,
    tags: &'static [&'static str],
    themes: &'static [Theme],
    /// Asked in rotation.
    questions: &'static [Question],
    /// Whether each question is asked at five budgets instead of none.
    ladder: bool,
    /// Whether odd boards are drawn again.
    ordinary: bool,
    draws: usize,
    most_units: u64,
}

const ABOUT_TURNS: &[Question] = &[
    Question::TurnPaths,
    Question::TurnStates,
    Question::NearMiss,
    Question::TurnPaths,
    Question::PlayTurn,
    Question::CapturePath,
    Question::TurnStates,
    Question::NextMoves,
    Question::StopAfter,
    Question::CaptureRolls,
];
const RULES: Topic = Topic {
    name: "",
    tags: &[],
    themes: &Theme::ALL,
    questions: ABOUT_TURNS,
    ladder: false,
    ordinary: false,
    draws: 300,
    most_units: 3_000,
};
const SEARCH: Topic = Topic { tags: &["search"], most_units: 10_000, ..RULES };

pub const TOPICS: &[Topic] = &[
    Topic { name: "seeded-sparse", themes: &[Theme::Sparse], draws: 200, ..RULES },
    Topic { name: "seeded-en-passant", themes: &[Theme::EnPassant], draws: 500, ..RULES },
    Topic { name: "seeded-double-push", themes: &[Theme::DoublePush], draws: 200, ..RULES },
    Topic { name: "seeded-castling", themes: &[Theme::Castling], draws: 400, most_units: 6_000, ..RULES },
    Topic { name: "seeded-promotion", themes: &[Theme::Promotion], ..RULES },
    Topic { name: "seeded-king-capture", themes: &[Theme::KingHunt], ..RULES },
    Topic { name: "seeded-maximal-dice", themes: &[Theme::Cramped], draws: 200, ..RULES },
    Topic { name: "seeded-odd-boards", themes: &[Theme::Odd], ..RULES },
    Topic { name: "seeded-play", themes: &[Theme::Play], most_units: 30_000, ..RULES },
    Topic {
        name: "seeded-notation",
        tags: &["notation"],
        questions: &[Question::Respelled, Question::PackFlags, Question::EndTurn],
        ..RULES
    },
    Topic {
        name: "seeded-refusals",
        tags: &["notation"],
        questions: &[Question::Misspelled],
        draws: 250,
        ..RULES
    },
    Topic { name: "seeded-budgets", questions: &Question::WALKS, ladder: true, draws: 175, ..RULES },
    Topic { name: "seeded-shared-budgets", questions: &[Question::SharedBudget], draws: 200, ..RULES },
    Topic {
        name: "seeded-rolls",
        tags: &["rolls"],
        questions: &[Question::RollClasses, Question::RollClasses, Question::Perft],
        draws: 210,
        most_units: 20_000,
        ..RULES
    },
    Topic {
        name: "seeded-features",
        tags: &["features"],
        questions: &[Question::AttackerTypes, Question::Features],
        ..RULES
    },
    Topic { name: "seeded-chance", questions: &[Question::Chance], draws: 120, ..SEARCH },
    Topic {
        name: "seeded-chance-budgets",
        questions: &[Question::Chance],
        ladder: true,
        draws: 40,
        ..SEARCH
    },
    Topic { name: "seeded-search", questions: &[Question::Search], draws: 150, ..SEARCH },
    Topic {
        name: "seeded-search-endgames",
        themes: &[Theme::Endgame],
        questions: &[Question::Search],
        draws: 150,
        most_units: 40_000,
        ..SEARCH
    },
    Topic {
        name: "seeded-successors",
        themes: &[
            Theme::Sparse,
            Theme::EnPassant,
            Theme::EnPassant,
            Theme::DoublePush,
            Theme::Castling,
            Theme::Castling,
            Theme::Promotion,
            Theme::KingHunt,
            Theme::Cramped,
            Theme::Play,
        ],
        questions: &[Question::Successors],
        ordinary: true,
        draws: 480,
        most_units: 6_000,
        ..RULES
    },
    Topic {
        name: "seeded-successors-any-board",
        themes: &[Theme::EnPassant, Theme::Castling, Theme::Odd],
        questions: &[Question::Successors],
        draws: 60,
        ..RULES
    },
];

impl Topic {
    pub fn drafts(&self, seed: u64) -> Vec<Case> {
        // A stream of its own keeps a topic the same when others are added.
        let stream =
            self.name.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        let mut random = random(seed, stream);
        let mut drafts = Vec::new();
        for question in self.questions.iter().cycle().take(self.draws) {
            drafts.extend(
                std::iter::repeat_with(|| self.draw(*question, &mut random))
                    .find_map(|drawn| drawn)
                    .into_iter()
                    .flatten(),
            );
        }
        drafts
    }

    /// `None` if the position drawn is too costly.
    fn draw(&self, question: Question, random: &mut Random) -> Option<Vec<Case>> {
        let theme = pick(random, self.themes);
        let is_wanted =
            |setup: &Setup| !self.ordinary || !has_odd_board(&Request::successors(setup.to_string()));
        let setup = std::iter::repeat_with(|| theme.position(random)).find(is_wanted)?;
        let (request, asks) = question.ask(&setup, self.most_units, random)?;
        let (theme_tag, setting) = theme.tag_and_setting();
        let tags = if self.tags.is_empty() { &[theme_tag] } else { self.tags };
        let case = |request, why: String| draft(self.name, tags, why, request);
        Some(if self.ladder {
            let rungs = budget_ladder(&request)?.into_iter();
            rungs.map(|(request, shows)| case(request, format!("{setting}: {asks}; {shows}."))).collect()
        } else {
            vec![case(request, format!("{setting}: {asks}."))]
        })
    }
}
