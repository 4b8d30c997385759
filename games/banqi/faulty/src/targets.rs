//! Where one piece may go.

use crate::Fault::{self, *};
use crate::context::Context;
use crate::position::{Colour, EMPTY, Kind, Position, Square, TILE, squares};
use crate::ranks::{jump_takes, outranks};

/// A change of file and of rank.
type Direction = (i8, i8);

const DOWN: Direction = (0, -1);
const LEFT: Direction = (-1, 0);
const RIGHT: Direction = (1, 0);
const UP: Direction = (0, 1);
const DIRECTIONS: [Direction; 4] = [UP, RIGHT, DOWN, LEFT];
const DIAGONALS: [Direction; 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

/// What the caller needs to know. Switches that bear only on other squares stay out of the trace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    All,
    Any,
    Only(Square),
}

/// The mask of the squares to which the face-up piece on `from` may go.
pub fn targets(context: &Context, position: &Position, from: Square, wanted: Wanted) -> u32 {
    let piece = position.at(from);
    let mut mover = Mover {
        context,
        position,
        from,
        file: (from % position.width) as i8,
        rank: (from / position.width) as i8,
        colour: Colour::of(piece),
        kind: Kind::of(piece),
        open: if let Wanted::Only(square) = wanted { 1 << square } else { !(1 << from) },
        one_is_enough: wanted != Wanted::All,
        found: 0,
    };
    mover.steps();
    if mover.open != 0 {
        mover.other_moves();
    }
    mover.found
}

struct Mover<'a> {
    context: &'a Context,
    position: &'a Position,
    from: Square,
    file: i8,
    rank: i8,
    colour: Colour,
    kind: Kind,
    /// The squares that are still of interest.
    open: u32,
    one_is_enough: bool,
    found: u32,
}

impl Mover<'_> {
    #[inline]
    fn offer(&mut self, to: Square, is_allowed: impl FnOnce(&Self) -> bool) {
        if self.open >> to & 1 == 1 && is_allowed(self) && !(to == 31 && self.context.has(SignBitSquareLost))
        {
            self.found |= 1 << to;
            self.open = if self.one_is_enough { 0 } else { self.open & !(1 << to) };
        }
    }

    /// The square at a distance in a direction, if it is on the board.
    #[inline]
    fn along(&self, (files, ranks): Direction, distance: i8) -> Option<Square> {
        let (file, rank) = ((self.file + files * distance) as u8, (self.rank + ranks * distance) as u8);
        (file < self.position.width && rank < self.position.height).then(|| rank * self.position.width + file)
    }

    /// The same by square numbers alone, which run on from one rank to the next.
    fn wrapping(&self, (files, ranks): Direction, distance: i8) -> Option<Square> {
        let square = (self.from as i8 + files * distance) as u8;
        (ranks == 0 && square < self.position.size()).then_some(square)
    }

    fn is_enemy(&self, square: Square) -> bool {
        self.position.held_by(self.colour.other()) >> square & 1 == 1
    }

    fn outranks(&self, square: Square) -> bool {
        outranks(self.context, self.colour, self.kind, Kind::of(self.position.at(square)))
    }

    fn steps(&mut self) {
        let context = self.context;
        for direction in DIRECTIONS {
            if let Some(to) = self.along(direction, 1) {
                self.offer(to, |mover| mover.may_step(to) && !mover.misses_step(direction, to));
            } else if let Some(to) = self.wrapping(direction, 1) {
                self.offer(to, |mover| context.has_if(EdgeWraps, || mover.may_step(to)));
            }
        }
    }

    /// Whether the piece may step to `to` along a rank or file.
    fn may_step(&self, to: Square) -> bool {
        self.may_enter(to) && !(self.kind == Kind::Horse && self.context.has(HorseMovesDiagonally))
    }

    /// Whether what stands on `to` lets the piece step there.
    fn may_enter(&self, to: Square) -> bool {
        let (context, is_cannon) = (self.context, self.kind == Kind::Cannon);
        match self.position.at(to) {
            EMPTY => !(is_cannon && context.has(CannonStepNeedsTiles)),
            TILE => context.has(TileCaptured),
            _ if !self.is_enemy(to) => !is_cannon && context.has_if(FriendCaptured, || self.outranks(to)),
            _ if is_cannon => {
                context.has(CannonCapturesAdjacent)
                    || context.has_if(CannonCapturesByRank, || self.outranks(to))
            }
            _ => self.outranks(to),
        }
    }

    fn misses_step(&self, direction: Direction, to: Square) -> bool {
        let context = self.context;
        match direction {
            UP => self.rank >= 3 && context.has(FourRanksAssumed),
            RIGHT => self.file as u8 + 2 == self.position.width && context.has(LastFileUnreachable),
            _ => {
                to == 0 && context.has(FirstSquareUnreachable) || direction == LEFT && context.has(NoStepLeft)
            }
        }
    }

    fn other_moves(&mut self) {
        let context = self.context;
        if self.kind == Kind::Cannon {
            DIRECTIONS.into_iter().for_each(|direction| self.jumps(direction));
        } else if context.may_have(CaptureAtADistance) {
            let near = DIRECTIONS.iter().filter_map(|&direction| self.along(direction, 1));
            let far =
                near.fold(self.position.held_by(self.colour.other()), |far, square| far & !(1 << square));
            squares(far)
                .for_each(|to| self.offer(to, |mover| context.has(CaptureAtADistance) && mover.outranks(to)));
        }
        if context.may_have(DiagonalSteps) {
            for direction in DIAGONALS {
                if let Some(to) = self.along(direction, 1) {
                    self.offer(to, |mover| context.has_if(DiagonalSteps, || mover.may_enter(to)));
                }
            }
        }
        match self.kind {
            Kind::Cannon => self.slides(CannonSlides, false),
            Kind::Chariot => {
                self.slides(ChariotSlides, false);
                self.slides(ChariotRushes, true);
            }
            Kind::Horse => self.horse_diagonals(),
            _ => {}
        }
    }

    /// The moves of two squares or more that a fault adds. If it `captures`, it takes any rank.
    fn slides(&mut self, fault: Fault, captures: bool) {
        let context = self.context;
        if !context.may_have(fault) {
            return;
        }
        for direction in DIRECTIONS {
            for distance in 1.. {
                let Some(to) = self.along(direction, distance) else { break };
                let is_empty = self.position.at(to) == EMPTY;
                if distance > 1 && (is_empty || captures && self.is_enemy(to)) {
                    self.offer(to, |_| context.has(fault));
                }
                if !is_empty {
                    break;
                }
            }
        }
    }

    fn horse_diagonals(&mut self) {
        let context = self.context;
        for direction in DIAGONALS {
            if let Some(to) = self.along(direction, 1) {
                self.offer(to, |mover| {
                    context.has_if(HorseMovesDiagonally, || mover.is_enemy(to) || mover.may_enter(to))
                });
            }
        }
    }

    fn jumps(&mut self, direction: Direction) {
        let context = self.context;
        // The first occupied square with its distance, and what has been passed since.
        let mut screen = None;
        let (mut passed_any, mut passed_enemy) = (false, false);
        for distance in 1.. {
            let straight = self.along(direction, distance);
            let wrapped = || self.wrapping(direction, distance).filter(|_| context.may_have(CannonJumpWraps));
            let Some(to) = straight.or_else(wrapped) else { break };
            let is_occupied = self.position.at(to) != EMPTY;
            let Some(screen) = screen else {
                if distance == 2 && matches!(direction, UP | DOWN) && self.is_enemy(to) {
                    self.offer(to, |mover| context.has(CannonNeedsNoScreenAtTwo) && mover.may_land(to));
                }
                screen = is_occupied.then_some((to, distance));
                continue;
            };
            self.offer(to, |mover| {
                let is_reached = || {
                    (straight.is_some() || context.has(CannonJumpWraps))
                        && (!passed_any
                            || context.has(CannonJumpsManyScreens)
                            || !passed_enemy && context.has(CannonSeeksEnemy))
                };
                (!passed_any || mover.is_enemy(to))
                    && mover.may_land(to)
                    && is_reached()
                    && !mover.misses_jump(direction, screen, distance)
            });
            passed_any |= is_occupied;
            passed_enemy |= self.is_enemy(to);
        }
    }

    /// Whether what stands on `to` lets a cannon jump there.
    fn may_land(&self, to: Square) -> bool {
        match self.position.at(to) {
            EMPTY => self.context.has(CannonJumpsToEmpty),
            TILE => self.context.has(CannonTakesTile),
            piece if self.is_enemy(to) => jump_takes(self.context, self.colour, Kind::of(piece)),
            _ => self.context.has(CannonTakesFriend),
        }
    }

    fn misses_jump(
        &self,
        direction: Direction,
        (screen, screen_distance): (Square, i8),
        distance: i8,
    ) -> bool {
        let context = self.context;
        let no_screen = match self.position.at(screen) {
            TILE => TileNotAScreen,
            _ if self.is_enemy(screen) => EnemyNotAScreen,
            _ => FriendNotAScreen,
        };
        context.has(CannonNeverJumps)
            || context.has(CannonCapturesByRank)
            || context.has(no_screen)
            || screen_distance > 1 && context.has(ScreenMustBeAdjacent)
            || distance > screen_distance + 1 && context.has(NoGapAfterScreen)
            || distance == 7 && context.has(CannonRangeShort)
            || direction == DOWN && context.has(CannonNeverJumpsDown)
            || self.colour == Colour::Black && context.has(BlackCannonNeverJumps)
    }
}
