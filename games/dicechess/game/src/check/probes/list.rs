//! The probes as they are gathered, each put in the form that one port takes.

use dicechess_fixture_gen::setup::Setup;
use dicechess_fixture_gen::symmetry::Symmetry;
use dicechess_optimized::{Path, Position};
use dicechess_protocol::{Answer, Engine, Op, Request};
use oracle_harness::{Declared, Fact, Greeting, Probe, Ways};

use super::ask::{Ask, begins, plain_turn, plain_turn_like};
use crate::check::part::{Field, Part, board_after, look};
use crate::check::protocol::DiceChess;

/// Under which symmetries a probe is asked again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Images {
    /// For one colour, and the next such probe for the other.
    InTurn,
    Colors,
    ColorsAndWings,
}

pub struct List<'a> {
    pub port: &'a Declared<'a, DiceChess>,
    pub probes: Vec<Probe<DiceChess>>,
    /// These three hold for the probes that are added from now on.
    pub rule: &'static str,
    pub images: Images,
    pub basics: Vec<Ask>,
}

impl List<'_> {
    pub fn begin(&mut self, rule: &'static str, images: Images) {
        (self.rule, self.images, self.basics) = (rule, images, Vec::new());
    }

    /// The port has it right if it has any of `asks` right. What it cannot be asked is left out.
    pub fn add(&mut self, habit: &str, asks: &[Ask], controls: &[Ask]) {
        let mut symmetries: Vec<&[Symmetry]> = vec![&[], &[Symmetry::SwapColors]];
        match self.images {
            Images::InTurn => _ = symmetries.remove(parity(&asks[0].setup)),
            Images::Colors => {}
            Images::ColorsAndWings => symmetries
                .extend([&[Symmetry::MirrorFiles][..], &[Symmetry::MirrorFiles, Symmetry::SwapColors]]),
        }
        for symmetries in symmetries {
            let image =
                |ask: &Ask| symmetries.iter().try_fold(ask.clone(), |ask, symmetry| ask.image(*symmetry));
            if let Some(first) = image(&asks[0]) {
                let controls = Vec::from_iter(controls.iter().chain(&self.basics).filter_map(image));
                self.add_one(
                    habit,
                    &Vec::from_iter([first].into_iter().chain(asks[1..].iter().filter_map(image))),
                    &controls,
                );
            }
        }
    }

    /// The same, with no images.
    pub fn add_one(&mut self, habit: &str, asks: &[Ask], controls: &[Ask]) {
        let mut ways = self.ways(&asks[0]);
        if !ways.is_empty() {
            ways.extend(asks[1..].iter().flat_map(|ask| self.ways(ask)));
            let optional =
                if self.rule == "king-capture" { Vec::new() } else { capture_is_optional(&asks[0]) };
            let controls = controls
                .iter()
                .chain(&optional)
                .map(|ask| self.ways(ask))
                .filter(|ways| !ways.is_empty())
                .collect();
            self.probes.push(Probe {
                rule: self.rule,
                habit: habit.to_owned(),
                ways,
                controls,
                only_names: false,
            });
        }
    }

    /// For paths that are legal. One of several moves also rests on each of them, and on a plain turn like it.
    pub fn allows(&mut self, habit: &str, asks: &[Ask], controls: &[Ask]) {
        let mut controls = controls.to_vec();
        for path in asks[0].part.paths() {
            debug_assert!(is_so(&asks[0], path), "{habit} {path} is not legal in {}", asks[0].setup);
            controls.extend(self.twin(&asks[0], path));
            controls.extend(beneath(&asks[0], path, self.rule != "dice"));
        }
        self.add(habit, asks, &controls);
    }

    /// The same moves without the rule at stake: with a knight to capture on the target, or in the king's place.
    fn twin(&self, ask: &Ask, path: &str) -> Option<Ask> {
        let mut setup = ask.setup.clone();
        let [knight, king] = if setup.black_to_move { *b"NK" } else { *b"nk" };
        match self.rule {
            "en-passant" => std::mem::take(&mut setup.targets)
                .into_iter()
                .for_each(|target| setup.board[target] = Some(knight)),
            "king-capture" => setup
                .board
                .iter_mut()
                .filter(|piece| **piece == Some(king))
                .for_each(|piece| *piece = Some(knight)),
            _ => return None,
        }
        Some(Ask::new(setup, Part::Begins(vec![path.to_owned()]))).filter(|twin| is_so(twin, path))
    }

    /// For paths that are not.
    pub fn forbids(&mut self, habit: &str, ask: Ask, controls: &[Ask]) {
        debug_assert!(
            !ask.part.paths().iter().any(|path| is_so(&ask, path)),
            "{habit} It is legal in {}",
            ask.setup
        );
        self.add(habit, &[ask], controls);
    }

    /// For a field after a legal turn. All but the board and the side rest on those two.
    pub fn leaves(&mut self, habit: &str, ask: Ask, controls: &[Ask]) {
        let Part::Field(path, field) = &ask.part else { panic!("it asks for no field") };
        debug_assert!(is_so(&ask, path), "{habit} {path} is not legal in {}", ask.setup);
        let needed: &[Field] = match field {
            Field::Board | Field::Side | Field::KingCapture => &[],
            Field::Rights | Field::Clock => &[Field::Board],
            _ => &[Field::Board, Field::Side],
        };
        let own = needed.iter().map(|field| ask.about(Part::Field(path.clone(), *field)));
        self.add(habit, std::slice::from_ref(&ask), &Vec::from_iter(own.chain(controls.iter().cloned())));
    }

    /// With a whole roll, whose other dice are of no use; and then with only the dice that matter.
    pub fn ways(&self, ask: &Ask) -> Ways<DiceChess> {
        let rolled = rolled(&ask.setup, self.port.abilities.dice());
        // A field that is wrong only when dice are left over is still wrong.
        let is_enough = ask.needs_a_roll || (rolled.is_some() && matches!(ask.part, Part::Field(..)));
        let is_whole = ask.setup.dice.len() == self.port.abilities.dice();
        let setups = rolled.iter().chain((!is_enough || is_whole).then_some(&ask.setup));
        let requests = setups.filter_map(|setup| self.request(setup.to_string(), &ask.part));
        let is_sent =
            |request: &Request| DiceChess::skip(self.port.abilities, request, &Answer::default()).is_none();
        requests
            .filter(is_sent)
            .filter_map(|request| Some(Fact { part: told_apart(&request, &ask.part)?, request }))
            .collect()
    }

    fn request(&self, dfen: String, part: &Part) -> Option<Request> {
        let ops: &[Op] = match part {
            Part::Read(_) => &[Op::Parse],
            Part::Begins(paths) if paths.len() > 1 => {
                &[Op::TurnPaths, Op::TurnStates, Op::Successors, Op::NextMoves, Op::PlayTurn]
            }
            Part::Begins(_) => &[Op::TurnPaths, Op::TurnStates, Op::NextMoves, Op::PlayTurn, Op::Successors],
            Part::Turn(_) | Part::Passes => &[Op::TurnPaths, Op::TurnStates, Op::PlayTurn, Op::Successors],
            Part::AtMost(_) | Part::Order(_) | Part::Repeats(_) => &[Op::TurnPaths, Op::TurnStates],
            Part::Field(path, Field::Side | Field::Rights) if path.is_empty() => {
                &[Op::PlayTurn, Op::Successors]
            }
            Part::Field(path, _) if path.is_empty() => &[Op::PlayTurn],
            Part::Field(_, Field::Side | Field::Rights) => &[Op::TurnStates, Op::PlayTurn, Op::Successors],
            Part::Field(..) => &[Op::TurnStates, Op::PlayTurn],
        };
        let path = part.paths().first().cloned().unwrap_or_default();
        Some(match ops.iter().find(|op| self.port.ops.contains(&op.name()))? {
            Op::Parse => Request::Parse { dfen },
            Op::TurnPaths => Request::TurnPaths { dfen, budget: None },
            Op::TurnStates => Request::TurnStates { dfen, stop_after: None, budget: None },
            Op::NextMoves => {
                Request::NextMoves { dfen, played: path.rsplit_once(' ').unwrap_or_default().0.to_owned() }
            }
            Op::PlayTurn => Request::PlayTurn { dfen, path },
            _ => Request::successors(dfen),
        })
    }
}

/// `successors` knows a turn only by its board, or by a king being captured. This keeps the paths for which that is enough.
fn told_apart(request: &Request, part: &Part) -> Option<Part> {
    let (Request::Successors { dfen, .. }, Part::Begins(_) | Part::Turn(_)) = (request, part) else {
        return Some(part.clone());
    };
    let (position, answer) = (dfen.parse::<Position>().ok()?, Engine::Optimized.answer(request).to_json());
    let turns = Vec::from_iter(position.turn_paths());
    let captures =
        turns.iter().filter(|turn| position.play_turn(turn).is_ok_and(|turn| turn.captures_king()));
    let captures = Vec::from_iter(captures.map(Path::to_string));
    let is_clear = |path: &&String| {
        let is_turn = turns.iter().any(|turn| turn.to_string() == **path);
        let begins_one = turns.iter().any(|turn| turn.to_string().starts_with(*path));
        let seen = look(request, &Part::Turn((*path).clone()), &answer);
        seen == Some(is_turn.into())
            && (is_turn || !begins_one || matches!(part, Part::Turn(_)))
            && captures.iter().all(|capture| capture == *path)
    };
    let clear = Vec::from_iter(part.paths().iter().filter(is_clear).cloned());
    (!clear.is_empty()).then(|| if let Part::Begins(_) = part { Part::Begins(clear) } else { part.clone() })
}

/// What a question about other turns rests on, if some turn captures the king.
fn capture_is_optional(ask: &Ask) -> Vec<Ask> {
    let Some(capture) = ask.setup.position().king_capture_path().map(|path| path.to_string()) else {
        return Vec::new();
    };
    let king = &capture.rsplit(' ').next().unwrap_or_default()[2..4];
    if ask.part.paths().iter().all(|path| path.ends_with(king)) {
        return Vec::new();
    }
    vec![begins("Nd6 Kh1 ke8 /N", "d6b5"), begins("Nb5 Kh1 ke8 /NN", "b5a3 a3b1,b5d6 d6c4")]
}

/// The same for all questions about one position, so that they share a case, and for its image, so that no square is missed.
fn parity(setup: &Setup) -> usize {
    let movers =
        (0..64).filter(|square| setup.board[*square].is_some_and(|piece| setup.dice.contains(&piece)));
    movers.map(|square| (square / 8).min(7 - square / 8) + square % 8 / 2).sum::<usize>() % 2
}

/// With dice added that change no turn, if there are such and any are lacking.
fn rolled(setup: &Setup, dice: usize) -> Option<Setup> {
    let lacking = dice.checked_sub(setup.dice.len()).filter(|lacking| *lacking > 0)?;
    let padded =
        |die: &u8| Setup { dice: [setup.dice.clone(), vec![*die; lacking]].concat(), ..setup.clone() };
    let own = |letter: u8| Some(if setup.black_to_move { letter.to_ascii_lowercase() } else { letter });
    let far_ranks = if setup.black_to_move { &setup.board[..24] } else { &setup.board[40..] };
    // A promotion can bring a piece for any die but a Pawn die.
    if far_ranks.contains(&own(b'P')) && setup.dice.contains(&b'P') {
        let turns = setup.position().turn_paths();
        return b"PQRBN".iter().map(padded).find(|padded| padded.position().turn_paths() == turns);
    }
    b"QRBNP".iter().find(|die| !setup.board.contains(&own(**die))).map(padded)
}

/// Whether the path begins a legal turn, or is one, as the part asks.
fn is_so(ask: &Ask, path: &str) -> bool {
    let Ok(path) = path.parse::<Path>() else { return false };
    let position = ask.setup.position();
    match ask.part {
        Part::Begins(_) => {
            let mut turn = position.begin_turn();
            path.moves().iter().all(|one| turn.play(*one).is_ok())
        }
        _ => position.play_turn(&path).is_ok(),
    }
}

/// What a legal path of several moves rests on.
fn beneath(ask: &Ask, path: &str, with_plain_turn: bool) -> Vec<Ask> {
    if !path.contains(' ') {
        return Vec::new();
    }
    let (position, moves) = (ask.setup.position(), path.split(' ').count());
    let turns = position.turn_paths();
    let longest = turns.iter().map(|turn| turn.moves().len()).max().unwrap_or(0);
    let board = |path: &str| board_after(&position.to_string(), path);
    let (end, last) = (board(path), &path[path.rfind(' ').unwrap_or(0) + 3..][..2]);
    let is_another_way = |turn: String| turn != path && turn.contains(last) && board(&turn) == end;
    let mut plain = Vec::new();
    if with_plain_turn {
        plain = if turns.iter().map(Path::to_string).any(is_another_way) {
            plain_turn_like(ask, path)
        } else {
            // A port that merges turns loses no turn that is the only way to its board, so it must not lose these.
            vec![
                begins("Pd4 Nd5 /PN", "d5f6 d4d5"),
                begins("Bc1 Pb2 Pd2 /PB", "b2b3 c1b2"),
                plain_turn(&vec![(b'P', 0); moves]),
            ]
        };
        plain.extend(ask.plain_pairs(path));
        plain.extend(forced_orders().into_iter().filter(|_| ask.setup.dice.len() == 3));
    }
    [ask.moves_alone(path), plain, vec![ask.about(Part::AtMost(longest))]].concat()
}

/// Turns of three moves that no other order of the dice gives.
pub fn forced_orders() -> [Ask; 2] {
    [begins("Pd4 Pa3 Nb4 /PNN", "b4d5 d5f6 d4d5"), begins("Ra1 Kd1 Nd2 kh8 pg7 ph7 /NRK", "d2f3 d1d2 a1e1")]
}
