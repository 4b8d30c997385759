"""Monte Carlo tree search, with batches as arrays."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, Literal, SupportsIndex

from .._native_banqi import Batch, Game, Position, Session
from .._results import Leaves, Report

STATE_LENGTH = 66


class Mcts:
    """A tree search of one position. Either `run` it, or `answer` its `leaves` until there are none.

    Given a Game, it plays by that game's rules and sees repetition, and takes neither `rules` nor `among`.

    It stops after `simulations`, unless that is None, or once the tree holds `memory_mib`. `pieces` is the
    set from which state arrays count the captured, by default the position's, and `among` lists the actions
    to choose from. Without a deadline, the same settings and calls give the same report. A call that is
    refused leaves it as it was.
    """

    def __init__(
        self,
        position: Position | Game,
        *,
        rules: str | Mapping[str, Any] | None = None,
        pieces: str | Iterable[int] | None = None,
        among: Sequence[str | SupportsIndex] | None = None,
        simulations: int | None = 1000,
        memory_mib: int = 256,
        exploration: float = 1.0,
        noise_weight: float = 0.0,
        noise_alpha: float = 0.3,
        root_flips: Literal["sample", "enumerate"] = "sample",
        seed: int = 0,
    ) -> None:
        settings = (simulations, memory_mib, exploration, noise_weight, noise_alpha, root_flips, seed)
        self._session = Session(position, rules, pieces, among, *settings)
        files, ranks = (position.position if isinstance(position, Game) else position).size
        self._actions = (files * ranks) ** 2

    def run(self, *, seconds: float | None = None) -> Report:
        """Searches with the built-in priors and values. Stopped by `seconds`, it can be run again."""
        return self._session.run(seconds)

    def leaves(self, batch_size: int) -> memoryview:
        """Up to `batch_size` states to evaluate, as n by 66 32-bit integers; empty when the search is over.

        `numpy.asarray` takes them without a copy, and `tolist()` gives lists. The first batch is the root
        alone, none has more than 4096, and the same one is given until it is answered.
        """
        numbers = memoryview(self._session.leaves(batch_size))
        count = len(numbers) // (4 * STATE_LENGTH)
        # A view with rows cannot be empty.
        return numbers.cast("i", (count, STATE_LENGTH)) if count else numbers.cast("i")

    def answer(self, priors: Iterable[Any], values: Iterable[Any]) -> None:
        """Takes the evaluation of the last `leaves`, as arrays or lists, flat or with a row for each leaf.

        `priors` has a weight, not a logit, for each action number. `values` are from -1 to 1, for the side to
        move in the leaf.
        """
        self._session.answer(floats("priors", priors, self._actions), floats("values", values, 1))

    def report(self) -> Report:
        """What the simulations have found so far."""
        return self._session.report()

    def policy(self, temperature: float = 1.0) -> list[float]:
        """A share for each action number, in proportion to its visits to the power of 1 / `temperature`."""
        return self._session.policy(temperature)


class MctsBatch:
    """Searches on boards of one size, whose leaves are evaluated together. It needs NumPy."""

    def __init__(self, searches: Iterable[Mcts]) -> None:
        searches = list(searches)
        if not all(isinstance(search, Mcts) for search in searches):
            raise TypeError("a batch is made of searches, such as Mcts(game)")
        self._batch = Batch([search._session for search in searches])

    def leaves(self, each: int) -> Leaves | None:
        """Up to `each` leaves of every search, or None when all are over; the same until answered."""
        return self._batch.leaves(each)

    def answer(self, priors: Any, values: Any) -> None:
        """As `Mcts.answer`, with a row of `priors` and one of `values` for each of the last `leaves`."""
        import numpy

        priors, values = (numpy.ascontiguousarray(numbers, numpy.float32) for numbers in (priors, values))
        if priors.ndim != 2:
            raise ValueError("priors must have a row for each leaf")
        self._batch.answer(priors, values.reshape(-1))


def floats(name: str, numbers: Any, width: int) -> bytes:
    """The bytes of 32-bit floats, from numbers that are flat or in rows of `width`."""
    try:
        view = memoryview(numbers)
    except TypeError:
        pass
    else:
        if view.format == "f" and view.shape and view.shape[1:] in ((), (width,)):
            return view.tobytes()
    items = numbers.tolist() if hasattr(numbers, "tolist") else list(numbers)
    if items and isinstance(items[0], Iterable):
        if any(len(row) != width for row in items):
            raise ValueError(f"each row of {name} must have the length {width}")
        items = chain.from_iterable(items)
    return array("f", items).tobytes()
