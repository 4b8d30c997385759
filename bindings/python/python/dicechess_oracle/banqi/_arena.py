"""Matches."""

from collections.abc import Iterable, Mapping
from typing import Any

from .._arena import File, Match, Player, Sprt, bounds, result
from .._native_banqi import Game
from .._native_banqi import arena as play


def arena(
    first: Player[Game],
    second: Player[Game],
    *,
    games: int | None = None,
    sprt: Sprt = False,
    seed: int = 0,
    clock: float = 60,
    timeout: float = 10,
    jobs: int | None = None,
    save: File = None,
    depth: int = 3,
    rules: str | Mapping[str, Any] | None = None,
    size: str | tuple[int, int] | None = None,
    pieces: str | Iterable[int] | None = None,
) -> Match:
    """Plays a match of Banqi, as the command `arena` does.

    A player is text, as for the command, or a function. That is given a copy of the Game, and returns an
    action or its number. It runs on the caller's thread with no clock, and its exception ends the match.
    """
    keywords = (games, bounds(sprt), seed, clock, timeout, jobs, save)
    return result(play(first, second, keywords, depth, rules, size, pieces))
