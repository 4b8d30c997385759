"""Typed reading of a request's keys. Every fault here is `invalid_request`."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from bfen import KINDS, MAX_COUNTER, MAX_PIECES
from game import PRESETS, REPETITIONS, Rules
from refusal import RefusalError
from state import STANDARD_SET

Json = dict[str, Any]

MAX_INTEGER = 2**53 - 1
MAX_SEED = 2**31 - 1


def text(request: Json, key: str, default: str | None = None) -> str:
    value = request.get(key, default)
    if not isinstance(value, str):
        raise _invalid(key, "a string")
    return value


def choice(request: Json, key: str, choices: Collection[str], default: str | None = None) -> str:
    value = text(request, key, default)
    if value not in choices:
        raise _invalid(key, "one of " + ", ".join(choices))
    return value


def integer(request: Json, key: str, low: int, high: int = MAX_INTEGER, default: int | None = None) -> int:
    value = request.get(key, default)
    if type(value) is not int or not low <= value <= high:  # isinstance would let a bool through
        raise _invalid(key, f"an integer from {low} to {high}")
    return value


def boolean(request: Json, key: str) -> bool:
    value = request.get(key)
    if not isinstance(value, bool):
        raise _invalid(key, "true or false")
    return value


def rules(request: Json) -> Rules:
    options = request.get("rules")
    if not isinstance(options, dict):
        return PRESETS[choice(request, "rules", PRESETS, "standard")]
    return Rules(
        draw_plies=integer(options, "draw_plies", 0, MAX_COUNTER),
        max_plies=integer(options, "max_plies", 0, MAX_COUNTER),
        flip_resets_clock=boolean(options, "flip_resets_clock"),
        elimination=boolean(options, "elimination"),
        clock_first=boolean(options, "clock_first"),
        repetition=choice(options, "repetition", REPETITIONS),
    )


def pieces(request: Json) -> Sequence[int]:
    counts = request.get("pieces", list(STANDARD_SET))
    if not (
        isinstance(counts, list)
        and len(counts) == len(KINDS)
        and all(type(count) is int and count >= 0 for count in counts)
        and 1 <= sum(counts) <= MAX_PIECES
    ):
        raise _invalid("pieces", f"seven counts that add up to 1 to {MAX_PIECES}")
    return counts


def _invalid(key: str, expected: str) -> RefusalError:
    return RefusalError("invalid_request", f"{key} must be {expected}")
