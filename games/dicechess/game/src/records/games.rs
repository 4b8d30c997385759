//! Joining rows and events into games. Those with an id may come in any order, so a game stays open until the file
//! ends or its room is needed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;

use dicechess_optimized::{Dice, Position};

use super::facts::{Claim, Kind, Record};
use super::read::Id;
use super::{Settings, order, positions, referee};
use oracle_records::audit::{Audit, Entry, Sink, Status, Stop};
use oracle_records::fields::note;

const MOST_OPEN: usize = 100_000;
const MOST_OPEN_BYTES: usize = 100 << 20;
const MOST_GAME_BYTES: usize = 20 << 20;
/// Each is remembered, so that no game is judged in two parts.
const MOST_IDS: usize = 3_000_000;

#[derive(Default)]
struct Game {
    id: Option<Id>,
    records: Vec<Record>,
    unjudged: BTreeSet<String>,
    /// The first of its records that could not be read.
    damage: Option<(Option<u64>, Stop)>,
    /// The file's count of lost lines at its last record; `None` after a damaged record of its own.
    losses: Option<u64>,
    /// When its first record came.
    opened: u64,
    bytes: usize,
}

pub struct Games<'a, 's> {
    settings: &'a Settings,
    pub sink: &'a mut Sink<'s>,
    /// By when their last record came, as `times` has it for each id.
    open: BTreeMap<u64, Game>,
    times: HashMap<String, u64>,
    time: u64,
    bytes: usize,
    closed: HashSet<u64>,
    /// That of the last event, which also holds for the events after it that have none.
    current: Option<Id>,
    /// The game whose records have no id, and so must stand together.
    nameless: Option<Game>,
    losses: u64,
    /// The same at the last record.
    earlier_losses: u64,
}

fn hash(id: &Id) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(&id.text)
}

impl<'a, 's> Games<'a, 's> {
    pub fn new(settings: &'a Settings, sink: &'a mut Sink<'s>) -> Self {
        let (open, times, closed) = Default::default();
        Games {
            settings,
            sink,
            open,
            times,
            time: 0,
            bytes: 0,
            closed,
            current: None,
            nameless: None,
            losses: 0,
            earlier_losses: 0,
        }
    }

    /// A line that may have been of any open game.
    pub fn lose(&mut self, audit: Audit) {
        self.losses += 1;
        (self.sink)(Entry::Audit(audit));
    }

    /// # Errors
    ///
    /// Past a limit, where the games that are still open are dropped, since they may lack records.
    pub fn add(&mut self, record: Record, id: Option<Id>, unjudged: BTreeSet<String>) -> io::Result<()> {
        self.join(record, id, unjudged).map_err(|cause| {
            (self.open, self.nameless) = Default::default();
            io::Error::other(cause)
        })
    }

    fn join(&mut self, record: Record, mut id: Option<Id>, unjudged: BTreeSet<String>) -> Result<(), String> {
        if record.kind == Kind::Whole {
            let (audit, _) = referee::judge(&[&record], true, self.settings);
            self.report(audit, id, unjudged);
            return Ok(());
        }
        if record.claims.is_empty() {
            unjudged.into_iter().for_each(|name| (self.sink)(Entry::Unjudged(name)));
            return Ok(());
        }
        if record.kind == Kind::Event {
            id = id.or_else(|| self.current.take());
        }
        self.current = id.clone().filter(|_| record.kind != Kind::Row);
        let follows_a_loss = std::mem::replace(&mut self.earlier_losses, self.losses) != self.losses;
        let Some(id) = id else { return self.join_nameless(record, unjudged, follows_a_loss) };

        self.time += 1;
        let mut game = match self
            .times
            .insert(id.text.clone(), self.time)
            .and_then(|time| self.open.remove(&time))
        {
            Some(game) => game,
            None if self.closed.contains(&hash(&id)) => {
                return Err(format!(
                    "game {} goes on after it was judged, since at most {MOST_OPEN} games and {} MiB are open at \
                     once; sort the file by game",
                    id.shown,
                    MOST_OPEN_BYTES >> 20
                ));
            }
            None if self.closed.len() + self.open.len() >= MOST_IDS => {
                return Err(format!("the file has more than {MOST_IDS} ids; split it"));
            }
            None => Game {
                id: Some(id),
                opened: self.time,
                losses: Some(self.losses).filter(|_| !follows_a_loss),
                ..Game::default()
            },
        };
        self.bytes -= game.bytes;
        game.add(record, unjudged, self.losses)?;
        self.bytes += game.bytes;
        self.open.insert(self.time, game);
        while (self.open.len() > MOST_OPEN || self.bytes > MOST_OPEN_BYTES)
            && let Some((_, idle)) = self.open.pop_first()
        {
            self.bytes -= idle.bytes;
            if let Some(id) = &idle.id {
                self.times.remove(&id.text);
                self.closed.insert(hash(id));
            }
            self.close(idle)?;
        }
        Ok(())
    }

    fn join_nameless(
        &mut self,
        record: Record,
        unjudged: BTreeSet<String>,
        follows_a_loss: bool,
    ) -> Result<(), String> {
        if let (Kind::Row, Some(Claim::Damaged(cause))) = (record.kind, record.claims.last()) {
            self.lose(
                Audit { line: record.line, unjudged, ..Audit::default() }.stopped(Stop::unreadable(cause)),
            );
            return Ok(());
        }
        if let Some(game) = self.nameless.take_if(|game| !game.goes_on_with(&record)) {
            self.judge(game);
        }
        let game = self.nameless.get_or_insert_with(|| Game { losses: Some(0), ..Game::default() });
        game.losses = game.losses.filter(|_| !follows_a_loss);
        game.add(record, unjudged, 0)
    }

    fn close(&mut self, mut game: Game) -> Result<(), String> {
        // An `id` that comes only once is that of the row or the event.
        let is_of_the_record = game.id.as_ref().is_some_and(|id| !id.is_of_a_game);
        let is_one = game.records.windows(2).all(|pair| order::is_repeat(&pair[1], &pair[0]));
        if !(is_of_the_record && is_one && game.damage.is_none()) {
            self.judge(game);
            return Ok(());
        }
        self.join_nameless(game.records.remove(0), game.unjudged, false)?;
        if let Some(nameless) = &mut self.nameless {
            nameless.id = game.id.filter(|_| nameless.records.len() == 1);
        }
        Ok(())
    }

    pub fn close_all(&mut self) -> io::Result<()> {
        let mut open = Vec::from_iter(std::mem::take(&mut self.open).into_values());
        open.sort_unstable_by_key(|game| game.opened);
        open.into_iter().try_for_each(|game| self.close(game)).map_err(io::Error::other)?;
        if let Some(game) = self.nameless.take() {
            self.judge(game);
        }
        Ok(())
    }

    fn judge(&mut self, game: Game) {
        let has_id = game.id.as_ref().is_some_and(|id| id.is_of_a_game || game.records.len() > 1);
        let lone_row = match &game.records[..] {
            [row] if row.kind == Kind::Row && row.number().is_none() && !has_id => Some(row),
            _ => None,
        };
        let is_right = |audit: &Audit| matches!(audit.status, Status::Ok | Status::Unfinished);
        let mut best: Option<(Audit, u64)> = None;
        for (order, is_stated) in order::orders(&game.records, has_id) {
            let (audit, progress) = referee::judge(&order, lone_row.is_none(), self.settings);
            let is_better = |(best, furthest): &(Audit, u64)| {
                let is_clearer = is_stated && best.status == Status::Unreadable;
                is_right(&audit) || progress > *furthest || is_clearer
            };
            if best.as_ref().is_none_or(is_better) && is_right(&best.insert((audit, progress)).0) {
                break;
            }
        }
        let (mut audit, _) = best.expect("there is the order of the file");
        audit.line = audit.line.or(lone_row.and_then(|row| row.line));
        if let Some((line, stop)) = game.damage.filter(|_| !audit.status.is_fault()) {
            audit = Audit { turn: None, line, position: None, ..audit }.stopped(stop);
        }
        self.report(audit, game.id, game.unjudged);
    }

    fn report(&mut self, mut audit: Audit, id: Option<Id>, unjudged: BTreeSet<String>) {
        audit.unjudged.extend(unjudged);
        (self.sink)(Entry::Audit(Audit { id: id.map(|id| id.shown), ..audit }));
    }
}

impl Game {
    /// `losses` is the file's count of lost lines.
    fn add(&mut self, mut record: Record, unjudged: BTreeSet<String>, losses: u64) -> Result<(), String> {
        const GAME_BYTES: usize = 700;
        const NAME_BYTES: usize = 400;
        let names = self.unjudged.len();
        note(&mut self.unjudged, unjudged.iter().map(String::as_str));
        self.bytes += NAME_BYTES * (self.unjudged.len() - names);
        if self.records.is_empty() && self.damage.is_none() {
            self.bytes += GAME_BYTES + self.id.as_ref().map_or(0, |id| 3 * id.text.len());
        }
        if let Some(Claim::Damaged(cause)) = record.claims.last() {
            self.bytes += cause.len();
            self.damage.get_or_insert((record.line, Stop::unreadable(cause)));
            self.losses = None;
            return Ok(());
        }
        // Moves alone follow their roll, and no one line fits between the two.
        if self.losses.replace(losses) != Some(losses) && !record.needs_a_roll() {
            record.claims.insert(0, Claim::Break);
        }
        self.bytes += record.bytes();
        self.records.reserve_exact(usize::from(self.records.is_empty()));
        self.records.push(record);
        if self.bytes > MOST_GAME_BYTES {
            Err(format!("a game takes more than {} MiB", MOST_GAME_BYTES >> 20))
        } else {
            Ok(())
        }
    }

    /// For records with no id.
    fn goes_on_with(&self, next: &Record) -> bool {
        let Some(last) = self.records.last() else { return next.kind == Kind::Event };
        match (last.kind, next.kind) {
            (Kind::Row, Kind::Row) => {
                let step = |from: &Record, to: &Record| Some(to.number()? as i64 - from.number()? as i64);
                let so_far = self.records.get(1).and_then(|second| step(&self.records[0], second));
                match step(last, next) {
                    Some(step) => step.abs() == 1 && so_far.is_none_or(|so_far| so_far == step),
                    None => !next.has(|claim| matches!(claim, Claim::Before(_))),
                }
            }
            (Kind::Row, _) | (_, Kind::Row | Kind::Snapshot) => false,
            _ => !(last.has(|claim| *claim == Claim::Over) && is_a_first_roll(next)),
        }
    }
}

fn is_a_first_roll(event: &Record) -> bool {
    let is_first = |before| {
        positions::ply(&before) == Some(0) || before.position.with_dice(Dice::NONE) == Position::START
    };
    event.has(|claim| matches!(claim, Claim::Dice(_) | Claim::Offers(_) | Claim::Before(_)))
        && event.before().is_none_or(is_first)
}
