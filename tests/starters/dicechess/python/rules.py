"""The Dice Chess starter's rules, completed. Sections are those of the specification."""

from dataclasses import replace
from typing import Optional

from notation import Move, Position

NAME = "my-port"

OPS = ["parse", "turn_paths", "turn_states", "play_turn", "choose"]

STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
STEPS = {"N": JUMPS, "B": DIAGONAL, "R": STRAIGHT, "Q": STRAIGHT + DIAGONAL, "K": STRAIGHT + DIAGONAL}
CORNER_RIGHTS = {0: "Q", 7: "K", 56: "q", 63: "k"}


def turn_paths(position: Position) -> list[list[Move]]:
    """Every legal turn with the position's dice, in any order. Empty for a pass. Sections 3 and 4."""
    stops: list[tuple[list[Move], int, bool]] = []
    walk(position, [], stops)
    fewest = min(dice_left for _, dice_left, _ in stops)
    return [path for path, dice_left, won in stops if path and (won or dice_left == fewest)]


def play_turn(position: Position, path: list[Move]) -> tuple[Position, bool]:
    """The position after a legal turn or a pass, and whether it captured a king. Sections 3 and 4."""
    for move in path:
        won = position.board[move.destination] in "Kk"
        position = play_move(position, move)
        if won:
            return replace(position, dice=""), True
    return end_turn(position), False


def choose(position: Position, paths: list[list[Move]], time_left_ms: Optional[int], seed: int) -> list[Move]:
    """The turn to play in a match: one of the legal ones, of which there is at least one. Section 10.

    The time is for the rest of the game, and None if there is no limit.
    """
    return paths[seed % len(paths)]


def walk(position: Position, path: list[Move], stops: list[tuple[list[Move], int, bool]]) -> None:
    """Adds each stopped path, with the number of dice that it left and whether it captured a king."""
    moves = playable_moves(position, path)
    if not moves:
        stops.append((path, len(position.dice), False))
    for move in moves:
        won = position.board[move.destination] in "Kk"
        if won or len(position.dice) == 1:
            stops.append(([*path, move], len(position.dice) - 1, won))
        else:
            walk(play_move(position, move), [*path, move], stops)


def playable_moves(position: Position, path: list[Move]) -> list[Move]:
    moves = castling_moves(position)
    for origin, piece in enumerate(position.board):
        if piece.upper() not in position.dice or is_enemy(position, piece):
            continue
        if piece in "Pp":
            has_moved = any(move.destination == origin for move in path)
            moves += pawn_moves(position, origin, has_moved)
        else:
            moves += piece_moves(position, origin)
    return moves


def is_enemy(position: Position, piece: str) -> bool:
    return piece.islower() if position.side == "w" else piece.isupper()


def piece_moves(position: Position, origin: int) -> list[Move]:
    kind = position.board[origin].upper()
    moves = []
    for across, up in STEPS[kind]:
        file, rank = origin % 8 + across, origin // 8 + up
        while 0 <= file < 8 and 0 <= rank < 8:
            piece = position.board[rank * 8 + file]
            if piece == "." or is_enemy(position, piece):
                moves.append(Move(origin, rank * 8 + file))
            if piece != "." or kind in "NK":
                break
            file, rank = file + across, rank + up
    return moves


def pawn_moves(position: Position, origin: int, has_moved: bool) -> list[Move]:
    board = position.board
    forward, second_rank, target_rank = (8, 1, 5) if position.side == "w" else (-8, 6, 2)
    ahead = origin + forward
    if not 0 <= ahead < 64:
        return []
    squares = []
    if board[ahead] == ".":
        squares.append(ahead)
        if origin // 8 == second_rank and board[ahead + forward] == ".":
            squares.append(ahead + forward)
    for square in (ahead - 1, ahead + 1):
        if square // 8 != ahead // 8:
            continue
        open_target = square in position.targets and square // 8 == target_rank and board[square] == "."
        if is_enemy(position, board[square]) or (open_target and not has_moved):
            squares.append(square)
    moves = []
    for square in squares:
        promotes = square // 8 in (0, 7) and board[square] not in "Kk"
        moves += [Move(origin, square, letter) for letter in ("qrbn" if promotes else [""])]
    return moves


def castling_moves(position: Position) -> list[Move]:
    if "K" not in position.dice or "R" not in position.dice:
        return []
    king, short, long, rook = (4, "K", "Q", "R") if position.side == "w" else (60, "k", "q", "r")
    moves = []
    if short in position.castling and position.board[king : king + 4] == f"{short}..{rook}":
        moves.append(Move(king, king + 2))
    if long in position.castling and position.board[king - 4 : king + 1] == f"{rook}...{short}":
        moves.append(Move(king, king - 2))
    return moves


def play_move(position: Position, move: Move) -> Position:
    origin, destination = move.origin, move.destination
    board = list(position.board)
    piece, captured = board[origin], board[destination]
    promoted = move.promotion.upper() if position.side == "w" else move.promotion
    board[origin], board[destination] = ".", promoted or piece
    dice = position.dice.replace(piece.upper(), "", 1)
    middle = (origin + destination) // 2
    if piece in "Kk" and abs(destination - origin) == 2:
        corner = origin + 3 if destination > origin else origin - 4
        board[middle], board[corner] = board[corner], "."
        dice = dice.replace("R", "", 1)
    if piece in "Pp" and captured == "." and origin % 8 != destination % 8:
        board[origin // 8 * 8 + destination % 8] = "."
    targets = [t for t in position.targets if (board[t + 8] == "P" if t < 32 else board[t - 8] == "p")]
    if piece in "Pp" and abs(destination - origin) == 16:
        targets.append(middle)
    clock = 0 if piece in "Pp" or captured != "." else min(position.clock + 1, 127)
    rights = rights_after(position, move)
    return Position("".join(board), position.side, rights, tuple(targets), clock, position.move_number, dice)


def rights_after(position: Position, move: Move) -> str:
    if not position.castling:
        return ""
    piece, captured = position.board[move.origin], position.board[move.destination]
    lost = ""
    if "K" in (piece, captured):
        lost += "KQ"
    if "k" in (piece, captured):
        lost += "kq"
    if piece == ("R" if move.origin < 8 else "r"):
        lost += CORNER_RIGHTS.get(move.origin, "")
    if captured in "Rr":
        lost += CORNER_RIGHTS.get(move.destination, "")
    return "".join(right for right in position.castling if right not in lost)


def end_turn(position: Position) -> Position:
    white = position.side == "w"
    return replace(
        position,
        side="b" if white else "w",
        targets=tuple(target for target in position.targets if (target < 32) == white),
        move_number=position.move_number if white else min(position.move_number + 1, 2147483647),
        dice="",
    )
