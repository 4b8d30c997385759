from array import array

import dicechess_oracle as oracle
import numpy
import pytest
from dicechess_oracle.banqi import Game, Mcts, Position

SMALL = Position("CXk/1pX r Gn")
FORMS = {
    "float32": lambda numbers: numbers.astype("float32"),
    "float64": lambda numbers: numbers,
    "columns first": lambda numbers: numpy.asfortranarray(numbers, "float32"),
    "big-endian": lambda numbers: numbers.astype(">f4"),
    "array": lambda numbers: array("f", numbers.flat),
    "flat": lambda numbers: list(numbers.flat),
    "rows": list,
}


def searched(form):
    search = Mcts(SMALL, simulations=100, seed=3)
    while leaves := search.leaves(8):
        states = numpy.asarray(leaves)
        assert (states.dtype, states.shape[1]) == (numpy.int32, 66) and len(states) <= 8
        priors = numpy.arange(len(states) * 36.0).reshape(-1, 36) % 7
        search.answer(form(priors), form(states[:, 0] / 16))
    return search.report()


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_array_gives_the_same_search(form):
    report = searched(FORMS[form])
    assert report.simulations == 100 and report == searched(numpy.ndarray.tolist)


def test_a_wrong_answer_leaves_the_batch_waiting():
    search = Mcts(SMALL)
    assert search.leaves(4).tolist() == [SMALL.state()]
    for priors, values, message in [
        ([1] * 35, [0], "36 priors"),
        (numpy.ones((36, 1), "float32"), [0], "each row"),
        ([-1] * 36, [0], "negative"),
        ([1] * 36, [2], "-1 to 1"),
    ]:
        with pytest.raises(ValueError, match=message):
            search.answer(priors, values)
    with pytest.raises(ValueError, match="waiting"):
        search.report()
    search.answer([[number == 23 for number in range(36)]], [0])
    assert Position.from_state(numpy.asarray(search.leaves(1))[0], SMALL.size) == SMALL.play("a2c2")


def test_a_search_on_its_own():
    search = Mcts(SMALL, simulations=300)
    assert search.run(seconds=0).simulations == 1
    report = search.run()
    assert (report.best, report.simulations) == ("a2c2", 300)
    policy = search.policy()
    assert [candidate.action for candidate in report.candidates] == SMALL.actions()
    for candidate in report.candidates:
        assert policy[SMALL.action_number(candidate.action)] == pytest.approx(candidate.visits / 300)
    assert search.policy(0)[23] == 1


def test_every_setting_reaches_the_search():
    noisy = {"noise_weight": 0.5}
    changes = [{}, {"exploration": 3}, {"root_flips": "enumerate"}, {"among": ["a2a1", 14]}]
    changes += [noisy, {**noisy, "noise_alpha": 2}, {**noisy, "seed": 1}]
    changes += [{"rules": {**Game().rules, "max_plies": 1}}]
    reports = [Mcts(SMALL, **change).run() for change in changes]
    assert len(set(map(repr, reports))) == len(changes)
    assert Mcts(Position.start(), simulations=None, memory_mib=1).run().simulations < 100_000
    kings = Position("KK/1k r -")
    assert Mcts(kings, pieces="KK").leaves(1).tolist() == [kings.state("KK")]
    for wrong in ({"root_flips": "all"}, {"simulations": 0}, {"among": []}):
        with pytest.raises(ValueError):
            Mcts(SMALL, **wrong)
    with pytest.raises(oracle.GameOverError):
        Mcts(Position("k1 r -"))
