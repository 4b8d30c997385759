"""What holds for every public name and every long call."""

import _thread
import inspect
import pickle
import signal
import sys
import threading

import dicechess_oracle as oracle
import pytest
from dicechess_oracle import Budget, Position, banqi

ROLLED = Position().with_dice("PNB")
MIDDLE = banqi.Position.test_position(42, 20)


@pytest.mark.parametrize("module", [oracle, banqi])
def test_every_public_name_has_a_docstring(module):
    for name in module.__all__:
        item = getattr(module, name)
        members = vars(item) if inspect.isclass(item) else {}
        assert item.__doc__, name
        assert [key for key in members if key[0] != "_" and not getattr(item, key).__doc__] == []


@pytest.mark.parametrize(
    "value",
    [
        ROLLED,
        ROLLED.turns()[0],
        ROLLED.explain("e2e5"),
        ROLLED.features("white"),
        ROLLED.search(1),
        ROLLED.rank(1),
        oracle.cases(tags="quick")[0],
        MIDDLE,
        MIDDLE.best(depth=1),
        banqi.Variant("4x2", "KCPP", "ntu"),
        banqi.Mcts(MIDDLE, simulations=10).run(),
        banqi.cases(tags="quick")[0],
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_value_survives_pickling(value):
    for protocol in (0, pickle.HIGHEST_PROTOCOL):
        assert {pickle.loads(pickle.dumps(value, protocol)), value} == {value}


def test_a_refusal_is_a_value_error():
    dice_chess = [
        oracle.InvalidDfenError,
        oracle.IllegalTurnError,
        oracle.GameOverError,
        oracle.TooLargeError,
    ]
    for error in [*dice_chess, banqi.InvalidBfenError, banqi.IllegalActionError]:
        assert issubclass(error, ValueError)


@pytest.mark.parametrize("error", [oracle.TooLargeError, banqi.InvalidBfenError])
def test_an_error_survives_pickling(error):
    copy = pickle.loads(pickle.dumps(error("why")))
    assert (type(copy), copy.args) == (error, ("why",))


@pytest.mark.parametrize(
    "search",
    [
        lambda evaluate: ROLLED.search(3, evaluate=evaluate),
        lambda evaluate: ROLLED.rank(3, evaluate=evaluate),
        lambda evaluate: ROLLED.best(seconds=10**6, evaluate=evaluate),
        lambda evaluate: MIDDLE.value(6, evaluate=evaluate),
        lambda evaluate: MIDDLE.scores(6, evaluate=evaluate),
        lambda evaluate: MIDDLE.best(seconds=10**6, evaluate=evaluate),
    ],
)
def test_an_exception_in_the_evaluation_ends_the_search(search):
    calls = []

    def evaluate(*leaf):
        calls.append(leaf)
        return 1 // (100 - len(calls))

    with pytest.raises(ZeroDivisionError):
        search(evaluate)
    assert len(calls) == 100
    with pytest.raises(TypeError):
        search(lambda *_: "good")


@pytest.mark.parametrize(
    "endless",
    [
        lambda: ROLLED.search(5, budget=Budget(10**18)),
        lambda: ROLLED.best(seconds=10**6),
        lambda: MIDDLE.perft(12, budget=Budget(10**18)),
        lambda: MIDDLE.best(seconds=10**6),
        lambda: banqi.Mcts(MIDDLE, simulations=None, memory_mib=2048).run(),
    ],
)
def test_a_search_releases_the_gil_and_heeds_ctrl_c(endless):
    """With switching all but off, the other thread can interrupt only if the search gives up the GIL."""
    go = threading.Event()
    other = threading.Thread(target=lambda: (go.wait(), _thread.interrupt_main()))
    interval = sys.getswitchinterval()
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.setswitchinterval(1000)
    try:
        other.start()
        with pytest.raises(KeyboardInterrupt):
            go.set()
            endless()
    finally:
        sys.setswitchinterval(interval)
        signal.signal(signal.SIGINT, handler)
        other.join()
