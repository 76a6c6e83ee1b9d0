"""A puzzle in play."""

import pytest
from common import die_hard

import jugs


def test_hints_win_a_game() -> None:
    game = jugs.Game(die_hard())
    assert game.legal_moves() == (jugs.Move("tap", 0, 3), jugs.Move("tap", 1, 5))
    assert game.play("fill the 3-litre jug") == jugs.Move("tap", 0, 3)
    assert (game.levels, game.status, game.moves_left) == ((3, 0), "playing", 7)
    while hint := game.hint():
        game.play(hint)
    assert (game.status, game.moves_left, len(game.history)) == ("won", 0, 8)
    assert game.puzzle.grade(game.history).score == 6 / 8


def test_undo_leads_out_of_a_dead_end() -> None:
    game = jugs.Game(jugs.Puzzle([8, 5, 3], drain=True, target=4), ["empty A"])
    assert (game.status, game.moves_left, game.hint()) == ("stuck", None, None)
    assert [game.undo(), game.undo()] == [jugs.Move(0, "drain", 8), None]
    assert game == jugs.Game(game.puzzle)


def test_a_bad_move_changes_nothing() -> None:
    game = jugs.Game(die_hard())
    for move, words in ("pour A into B", "not a legal move"), ("jump", "not a move"):
        with pytest.raises(ValueError, match=words):
            game.play(move)
    with pytest.raises(ValueError, match="not a legal move"):
        game.play(jugs.Move("tap", 10**18, 1))
    with pytest.raises(TypeError):
        game.play(1)  # type: ignore[arg-type]
    assert game.history == ()
