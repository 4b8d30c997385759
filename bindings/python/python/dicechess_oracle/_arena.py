"""Matches."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from os import PathLike
from typing import Any, SupportsIndex, TypeAlias, TypeVar

from . import _native

AnyGame = TypeVar("AnyGame")
Player: TypeAlias = str | Callable[[AnyGame], str | SupportsIndex | Iterable[str] | _native.Turn]
Sprt: TypeAlias = bool | tuple[float, float] | None
File: TypeAlias = str | PathLike[str] | None


@dataclass(frozen=True, eq=False)
class Match:
    """The result of a match, with the keys of `arena --json`. It prints as the command's report."""

    players: list[str]
    seed: int
    games: int
    wins: int
    """These, `score` and `elo` are the first player's."""
    draws: int
    losses: int
    pairs: list[int]
    score: float
    elo: dict[str, float | None]
    sprt: dict[str, Any] | None
    endings: dict[str, int]
    forfeits: list[dict[str, Any]]
    advice: list[str]
    report: str = field(repr=False)

    def __str__(self) -> str:
        return self.report


def result(played: tuple[str, str]) -> Match:
    summary = {**json.loads(played[0]), "report": played[1]}
    return Match(**{one.name: summary[one.name] for one in fields(Match)})


def bounds(sprt: Sprt) -> tuple[float, float] | None:
    match sprt:
        case True:
            return 0, 20
        case False | None:
            return None
        case (lesser, greater):
            return lesser, greater
    raise TypeError("sprt is True, or two Elo differences such as (0, 20)")


def arena(
    first: Player[_native.Game],
    second: Player[_native.Game],
    *,
    games: int | None = None,
    sprt: Sprt = False,
    seed: int = 0,
    clock: float = 60,
    timeout: float = 10,
    jobs: int | None = None,
    save: File = None,
    depth: int = 2,
    draw_clock: int = 100,
) -> Match:
    """Plays a match of Dice Chess, as the command `arena` does.

    A player is text, as for the command, or a function. That is given a copy of the Game, and returns
    what `play` takes: a whole turn, or one micro-move, after which it is asked again. It runs on the
    caller's thread with no clock, and its exception ends the match.
    """
    keywords = (games, bounds(sprt), seed, clock, timeout, jobs, save)
    return result(_native.arena(first, second, keywords, depth, draw_clock))
