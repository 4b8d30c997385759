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

    published = [case for file in read("manifest.json")["files"] for case in read(file["name"])["cases"]]
    lists = {"ops": ops, "tags": tags, "skip_tags": skip_tags}
    selection = {key: [names] if isinstance(names, str) else list(names) for key, names in lists.items()}
    taken = _native.select(
        kind._banqi, json.dumps(published), json.dumps({**selection, "suite_version": suite_version}), ordered
    )
    keys = [known.name for known in fields(Case) if known.name != "ordered"]
    return [kind(**{key: published[index][key] for key in keys}, ordered=ordered) for index in taken]
