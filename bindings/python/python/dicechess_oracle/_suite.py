"""The protocols and the published suites, as dicts."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal, TypeVar

from . import _native


def answer(
    request: Mapping[str, Any], engine: Literal["optimized", "reference"] = "optimized"
) -> dict[str, Any]:
    """The answer to any request of the protocol. A refusal is an answer too, with the key `error`."""
    return ask(Case, request, engine)


@dataclass(frozen=True)
class Case:
    """A request and its right answer. As a string it is its id."""

    id: str
    since: int
    why: str
    tags: list[str] = field(hash=False)
    faults: list[str] = field(hash=False)
    request: dict[str, Any] = field(hash=False)
    expect: dict[str, Any] = field(hash=False)
    ordered: bool = True
    """Whether an answer is held to canonical order."""

    _banqi: ClassVar[bool] = False

    def __str__(self) -> str:
        return self.id

    def differences(self, actual: Mapping[str, Any]) -> list[str]:
        """What is wrong with an answer, in sentences; nothing if it is right."""
        request, expect, given = (json.dumps(part) for part in (self.request, self.expect, dict(actual)))
        return _native.differences(self._banqi, request, expect, given, self.ordered)

    def check(self, actual: Mapping[str, Any]) -> None:
        """Raises AssertionError, with the differences, unless the answer is right."""
        if found := self.differences(actual):
            raise AssertionError("\n".join([*found, self.why, json.dumps(self.request)]))


def cases(
    *,
    ops: Iterable[str] = (),
    tags: Iterable[str] = (),
    skip_tags: Iterable[str] = (),
    suite_version: int | None = None,
    ordered: bool = True,
) -> list[Case]:
    """The published cases that have one of `ops`, one of `tags` and none of `skip_tags`.

    A case tagged `follows` and the one before it are taken or left together.
    The cases of `successors`, an alternative to `turn_states`, are left out unless `ops` names it.

    With `ordered` false, the cases that hang on order are left out and the others accept any order. Raises
    ValueError for an unknown op or tag and for an empty selection, which would test nothing.
    """
    return select(Case, ops, tags, skip_tags, suite_version, ordered)


def ask(kind: type[Case], request: Mapping[str, Any], engine: str) -> dict[str, Any]:
    """`answer`, for the game that has this kind of case."""
    answered: dict[str, Any] = json.loads(_native.answer(kind._banqi, json.dumps(dict(request)), engine))
    return answered


AnyCase = TypeVar("AnyCase", bound=Case)


def select(
    kind: type[AnyCase],
    ops: Iterable[str],
    tags: Iterable[str],
    skip_tags: Iterable[str],
    suite_version: int | None,
    ordered: bool,
) -> list[AnyCase]:
    """`cases`, for the game that has this kind of case."""

    def read(name: str) -> Any:
        return json.loads(_native.suite_file(kind._banqi, name))

    def hangs_on_order(case: dict[str, Any]) -> bool:
        return not kind._banqi and _native.hangs_on_order(
            json.dumps(case["request"]), json.dumps(case["expect"])
        )

    published = [case for file in read("manifest.json")["files"] for case in read(file["name"])["cases"]]
    wanted_ops, wanted_tags, unwanted = (
        {names} if isinstance(names, str) else set(names) for names in (ops, tags, skip_tags)
    )
    unknown = wanted_ops - {case["request"]["op"] for case in published}
    unknown |= (wanted_tags | unwanted) - {tag for case in published for tag in case["tags"]}
    if unknown:
        raise ValueError(f"no case has the op or tag {', '.join(sorted(unknown))}")

    def is_allowed(case: dict[str, Any]) -> bool:
        op: str = case["request"]["op"]
        return (
            (op in wanted_ops if wanted_ops else op != "successors")
            and unwanted.isdisjoint(case["tags"])
            and (ordered or not hangs_on_order(case))
        )

    sequences: list[list[dict[str, Any]]] = []
    for case in published:
        if suite_version is None or case["since"] <= suite_version:
            if "follows" not in case["tags"]:
                sequences.append([])
            sequences[-1].append(case)

    keys = [known.name for known in fields(Case) if known.name != "ordered"]
    selected = [
        kind(**{key: case[key] for key in keys}, ordered=ordered)
        for sequence in sequences
        if all(map(is_allowed, sequence))
        and (not wanted_tags or any(wanted_tags.intersection(case["tags"]) for case in sequence))
        for case in sequence
    ]
    if not selected:
        raise ValueError("no case is selected")
    return selected
