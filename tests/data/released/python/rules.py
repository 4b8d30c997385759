"""Micro-moves, legal turns, budgets and rolls: sections 3 to 6 of docs/specification.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from dfen import EMPTY, FACES, MAX_CLOCK, MAX_MOVE_NUMBER, SQUARE_NAMES, Position, pawn_of_target

# Section 3: micro-moves. Tables with a bool key are looked up by "is it White?".


class Move(NamedTuple):
    """A micro-move. Moves from one square sort by destination, which is the generator's order."""

    origin: int
    to: int
    uci: str
    promotion: str  # the new piece as the board spells it, or ""
    rook: tuple[int, int] | None  # when castling, the rook's origin and destination


def _move(origin: int, to: int, promotion: str = "", rook: tuple[int, int] | None = None) -> Move:
    return Move(origin, to, SQUARE_NAMES[origin] + SQUARE_NAMES[to] + promotion.lower(), promotion, rook)


def _rays(origin: int, steps: Iterable[tuple[int, int]], reach: int) -> list[list[Move]]:
    """For each (file, rank) step that stays on the board, the moves along it, nearest first."""
    rays = []
    for file_step, rank_step in steps:
        squares = [(origin % 8 + n * file_step, origin // 8 + n * rank_step) for n in range(1, reach + 1)]
        ray = [_move(origin, 8 * rank + file) for file, rank in squares if 0 <= file < 8 and 0 <= rank < 8]
        if ray:
            rays.append(ray)
    return rays


def _pawn_pushes(origin: int, white: bool) -> list[Move]:
    """The single push, then the double push if there is one."""
    reach = 2 if origin // 8 == (1 if white else 6) else 1
    return [move for ray in _rays(origin, [(0, 1 if white else -1)], reach) for move in ray]


def _pawn_captures(origin: int, white: bool) -> list[Move]:
    """The capture towards the h-file, then the one towards the a-file."""
    forward = 1 if white else -1
    return [ray[0] for ray in _rays(origin, [(1, forward), (-1, forward)], 1)]


_STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
_DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
_JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

RAYS = {
    "N": [_rays(square, _JUMPS, 1) for square in range(64)],
    "B": [_rays(square, _DIAGONAL, 7) for square in range(64)],
    "R": [_rays(square, _STRAIGHT, 7) for square in range(64)],
    "Q": [_rays(square, _STRAIGHT + _DIAGONAL, 7) for square in range(64)],
    "K": [_rays(square, _STRAIGHT + _DIAGONAL, 1) for square in range(64)],
}
PAWN_PUSHES = {white: [_pawn_pushes(square, white) for square in range(64)] for white in (True, False)}
PAWN_CAPTURES = {white: [_pawn_captures(square, white) for square in range(64)] for white in (True, False)}
PIECES = {True: FACES, False: FACES.lower()}
KING = {True: "K", False: "k"}
CORNER_RIGHTS = {0: "Q", 7: "K", 56: "q", 63: "k"}

# The right, the first square of a stretch of the back rank, what must stand there, and the move.
CASTLINGS = {
    True: [("K", 4, "K..R", _move(4, 6, rook=(7, 5))), ("Q", 0, "R...K", _move(4, 2, rook=(0, 3)))],
    False: [
        ("k", 60, "k..r", _move(60, 62, rook=(63, 61))),
        ("q", 56, "r...k", _move(60, 58, rook=(56, 59))),
    ],
}


def eligible_pawns(position: Position) -> frozenset[int]:
    """The pawns that may capture en passant in a turn that starts at `position`."""
    white = position.white
    return frozenset(
        # A pawn attacks the target from where an enemy pawn on the target would attack.
        move.to
        for target in position.targets
        if target // 8 == (5 if white else 2)
        for move in PAWN_CAPTURES[not white][target]
        if position.board[move.to] == ("P" if white else "p")
    )


def generate(position: Position, eligible: frozenset[int]) -> list[Move]:
    """The candidates for the remaining dice, in generator order."""
    board, white = position.board, position.white
    moves: list[Move] = []
    for face in dict.fromkeys(position.dice):
        piece = face if white else face.lower()
        origin = board.find(piece)
        while origin >= 0:
            if face == "P":
                moves += _pawn_moves(position, origin, origin in eligible)
            else:
                moves += _piece_moves(board, RAYS[face][origin], PIECES[not white])
            origin = board.find(piece, origin + 1)
        if face == "K":
            for right, start, pieces, move in CASTLINGS[white]:
                if right in position.castling and board.startswith(pieces, start):
                    moves.append(move)
    return moves


def _piece_moves(board: str, rays: list[list[Move]], enemies: str) -> list[Move]:
    moves = []
    for ray in rays:
        for move in ray:
            occupant = board[move.to]
            if occupant != EMPTY:
                if occupant in enemies:
                    moves.append(move)
                break
            moves.append(move)
    moves.sort()
    return moves


def _pawn_moves(position: Position, origin: int, is_eligible: bool) -> list[Move]:
    board, white = position.board, position.white
    moves = []
    for move in PAWN_PUSHES[white][origin]:
        if board[move.to] != EMPTY:
            break
        moves.append(move)
    captures = PAWN_CAPTURES[white][origin]
    for move in captures:
        if board[move.to] in PIECES[not white]:
            moves.append(move)
    if is_eligible:
        moves += sorted(move for move in captures if move.to in position.targets and board[move.to] == EMPTY)
    if origin // 8 == (6 if white else 1):
        return [promotion for move in moves for promotion in _promotions(board, move, white)]
    return moves


def _promotions(board: str, move: Move, white: bool) -> list[Move]:
    if board[move.to] == KING[not white]:
        return [move]  # A pawn that captures a king does not promote.
    return [_move(move.origin, move.to, piece) for piece in ("QRBN" if white else "qrbn")]


def play(position: Position, move: Move) -> Position:
    """The position after a playable candidate, with its dice spent and the same side to move."""
    board, white, castling, targets, clock, move_number, dice = position
    origin, to, _, promotion, rook = move
    piece, captured = board[origin], board[to]
    face = piece.upper()

    board = _put(_put(board, origin, EMPTY), to, promotion or piece)
    dice = dice.replace(face, "", 1)
    if rook:
        board = _put(_put(board, rook[0], EMPTY), rook[1], board[rook[0]])
        dice = dice.replace("R", "", 1)
    elif face == "P":
        if abs(to - origin) == 16:
            targets |= {(origin + to) // 2}
        elif captured == EMPTY and origin % 8 != to % 8:
            board = _put(board, pawn_of_target(to), EMPTY)
            targets -= {to}

    for target in position.targets:
        if pawn_of_target(target) in (origin, to):
            targets -= {target}
    if castling:
        for right in _rights_lost(piece, captured, move):
            castling = castling.replace(right, "")
    clock = 0 if face == "P" or captured != EMPTY else min(clock + 1, MAX_CLOCK)
    return Position(board, white, castling, targets, clock, move_number, dice)


def _put(board: str, square: int, piece: str) -> str:
    return board[:square] + piece + board[square + 1 :]


def _rights_lost(piece: str, captured: str, move: Move) -> str:
    lost = ""
    if "K" in (piece, captured):
        lost += "KQ"
    if "k" in (piece, captured):
        lost += "kq"
    # Rights are not checked against the pieces, so it matters what stands on a corner.
    if piece == ("R" if move.origin < 32 else "r"):
        lost += CORNER_RIGHTS.get(move.origin, "")
    if captured in "Rr":
        lost += CORNER_RIGHTS.get(move.to, "")
    return lost


def end_turn(position: Position) -> Position:
    """Hand the move to the other side."""
    board, white, castling, targets, clock, move_number, _ = position
    if targets:
        targets = frozenset(target for target in targets if target // 8 != (5 if white else 2))
    if not white:
        move_number = min(move_number + 1, MAX_MOVE_NUMBER)
    return Position(board, not white, castling, targets, clock, move_number, "")


# Sections 4 and 5: legal turns and what they cost.


class BudgetExhaustedError(Exception):
    """The query is incomplete. Raising it keeps any partial result from the caller."""


class Budget:
    """A count of work units, with no limit by default."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = limit
        self.used = 0
        self.exhausted = False

    def admit(self, units: int) -> None:
        """Admit `units` in a row, or raise. Even 0 are refused once the budget is exhausted."""
        self.used += units
        if self.limit is not None and (self.exhausted or self.used > self.limit):
            self.used = self.limit
            self.exhausted = True
            raise BudgetExhaustedError


class Turn(NamedTuple):
    """A legal turn. Its last move is played on demand, because most queries want only the path."""

    path: str
    king_capture: bool
    before_last: Position
    last: Move

    def after(self) -> Position:
        """The position after the turn, which a king capture does not end."""
        position = play(self.before_last, self.last)
        return position._replace(dice="") if self.king_capture else end_turn(position)


class IllegalTurnError(ValueError):
    """The text is not a legal turn, or not the beginning of one."""


def legal_turns(start: Position, budget: Budget) -> list[Turn]:
    """The legal turns in canonical order; none if the player must pass."""
    enemy_king = KING[not start.white]
    captures: list[Turn] = []
    # The other stopped paths, by the number of dice that they leave unspent.
    stopped: list[list[Turn]] = [[], [], []]
    fewest_left_by_capture = len(start.dice)

    def walk(position: Position, eligible: frozenset[int], prefix: str) -> bool:
        """Record every path that goes on from here, and say whether there was one."""
        nonlocal fewest_left_by_capture
        candidates = generate(position, eligible)
        # This walk examines every candidate, so they can be paid for with the generator call.
        budget.admit(1 + len(candidates))
        board, dice = position.board, position.dice
        moved = False
        for move in candidates:
            if move.rook and "R" not in dice:
                continue
            moved = True
            path = prefix + move.uci
            left = len(dice) - (2 if move.rook else 1)
            if board[move.to] == enemy_king:
                captures.append(Turn(path, True, position, move))
                fewest_left_by_capture = min(fewest_left_by_capture, left)
            elif left == 0:
                budget.admit(1)  # A generator call without dice finds nothing, but still costs.
                stopped[0].append(Turn(path, False, position, move))
            elif not walk(play(position, move), eligible - {move.origin}, path + " "):
                stopped[left].append(Turn(path, False, position, move))
        return moved

    walk(start, eligible_pawns(start), "")
    for turns in stopped[: fewest_left_by_capture + 1]:
        if turns:
            return captures + turns
    return captures


def next_moves(position: Position, played: str) -> list[str]:
    """The distinct micro-moves that follow `played` in a legal turn, sorted."""
    # Filter whole turns: asking again from the middle would forget the maximum and the eligible pawns.
    prefix = played.split(" ") if played else []
    paths = (turn.path.split(" ") for turn in legal_turns(position, Budget()))
    rests = [path[len(prefix) :] for path in paths if path[: len(prefix)] == prefix]
    if played and not rests:
        raise IllegalTurnError("no legal turn begins with these moves")
    return sorted({rest[0] for rest in rests if rest})


def play_turn(position: Position, path: str) -> tuple[Position, bool]:
    """The position after `path` ("" is a pass), and whether a king was captured."""
    turns = legal_turns(position, Budget())
    if not turns and not path:
        return end_turn(position), False
    for turn in turns:
        if turn.path == path:
            return turn.after(), turn.king_capture
    raise IllegalTurnError("this is not a legal turn")


def king_capture_path(start: Position, budget: Budget) -> str | None:
    """The first king capture in canonical order, if there is one."""
    enemy_king = KING[not start.white]

    def walk(position: Position, eligible: frozenset[int], spent: int) -> str | None:
        budget.admit(1)
        for move in generate(position, eligible):
            budget.admit(1)
            if move.rook and "R" not in position.dice:
                continue
            if position.board[move.to] == enemy_king:
                return move.uci
            now_spent = spent + (2 if move.rook else 1)
            if now_spent < 3 and (rest := walk(play(position, move), eligible - {move.origin}, now_spent)):
                return f"{move.uci} {rest}"
        return None

    if enemy_king not in start.board:
        budget.admit(0)
        return None
    return walk(start, eligible_pawns(start), 0)


# Section 6: rolls.

# The 56 sorted rolls and their weights. The product meets each first in sorted form, so they are in order.
ROLLS = Counter("".join(sorted(roll, key=FACES.index)) for roll in product(FACES, repeat=3))


def king_capture_rolls(position: Position, white_defends: bool, budget: Budget) -> int:
    """How many of the 216 rolls let the defender's opponent capture a king."""
    if KING[white_defends] not in position.board:
        budget.admit(0)
        return 0
    total = 0
    for roll, weight in ROLLS.items():
        budget.admit(1)
        if king_capture_path(position._replace(white=not white_defends, dice=roll), budget):
            total += weight
    return total


def roll_classes(position: Position) -> list[tuple[str, int]]:
    """The kept dice and the weight of each roll class of the side to move, in order."""
    board, white = position.board, position.white
    on_board = {face for face, piece in zip(FACES, PIECES[white]) if piece in board}
    pawn = "P" if white else "p"
    steps_to_promote = {
        7 - square // 8 if white else square // 8 for square in range(64) if board[square] == pawn
    }

    weights: Counter[str] = Counter()
    for roll, weight in ROLLS.items():
        pawn_dice = roll.count("P")
        promotes = (1 in steps_to_promote and pawn_dice >= 1) or (2 in steps_to_promote and pawn_dice >= 2)
        kept = "".join(die for die in roll if die in on_board or (promotes and die in "NBRQ"))
        weights[kept] += weight
    order = sorted(weights, key=lambda dice: (-weights[dice], -len(dice), [FACES.index(die) for die in dice]))
    return [(dice, weights[dice]) for dice in order]


def perft(position: Position, depth: int) -> int:
    """Count the turns `depth` turns ahead, over the position's dice or else over all 56 rolls."""
    nodes = 0
    for roll in [position.dice] if position.dice else list(ROLLS):
        turns = legal_turns(position._replace(dice=roll), Budget())
        if depth == 1:
            nodes += len(turns) or 1
        elif turns:
            nodes += sum(perft(turn.after(), depth - 1) for turn in turns if not turn.king_capture)
        else:
            nodes += perft(end_turn(position), depth - 1)
    return nodes
