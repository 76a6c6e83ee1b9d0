"""Values compare, hash, pickle and show themselves."""

import copy
import multiprocessing
import pickle
from itertools import combinations

import pytest
from common import die_hard, steps_of

import jugs


def values() -> list[object]:
    searched = jugs.Puzzle([7, 11, 13], tap=True, target=1)
    return [
        die_hard(),
        searched,
        die_hard().solve(),
        searched.solve(),
        jugs.Puzzle([4, 6], tap=True, target=5).solve(),
        jugs.Puzzle([9, 4, 4, 4], target=2).solve(),
        jugs.Puzzle([1, 10**18], tap=True, target=10**17).solve(),
        steps_of(searched),
        steps_of(searched)[1::2],
        steps_of(searched)[0],
        steps_of(searched)[0].move,
        searched.best_plans(2),
        searched.grade("fill A"),
        searched.grade("?"),
        jugs.Fill(1, 2),
        jugs.Fill(2, 1),
        jugs.Reached(1, 2),
    ]


def test_values_compare_and_hash() -> None:
    assert values() == values()
    assert len({*values(), *values()}) == len(values())
    assert all(one != other for one, other in combinations([*values(), None], 2))
    with pytest.raises(TypeError, match="unhashable"):
        hash(jugs.Game(die_hard()))


@pytest.mark.parametrize("value", [*values(), jugs.Game(die_hard(), ["fill B"])])
def test_a_copy_is_the_same(value: object) -> None:
    for other in pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
        assert (other, str(other), repr(other)) == (value, str(value), repr(value))
    if not isinstance(value, jugs.Answer | jugs.Plan):
        assert eval(repr(value), vars(jugs)) == value


def test_an_unpickled_answer_takes_no_search() -> None:
    answer = jugs.Puzzle([53, 71, 89], tap=True, target=1).solve()
    puzzle = pickle.loads(pickle.dumps(answer)).puzzle
    assert puzzle.solve(max_states=1).to_dict() == answer.to_dict()


def solve_briefly(puzzle: jugs.Puzzle) -> jugs.Answer:
    return puzzle.solve(max_states=1)


def test_values_and_errors_cross_between_processes() -> None:
    puzzles = jugs.puzzles(10, tap=True)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        with pytest.raises(jugs.TooLargeError):
            pool.map(solve_briefly, puzzles)
        answers = pool.map(jugs.Puzzle.solve, puzzles)
    assert [answer.to_dict() for answer in answers] == [it.solve().to_dict() for it in puzzles]
