"""Kaggle's agents are run as kaggle-environments 1.33 runs them, and bots play elsewhere."""

import json
import tarfile

import pettingzoo
import pytest

from connect4 import Connect4Error, Position, as_agent, grade, play_match
from connect4.bots import kaggle
from connect4.bots.child import Child
from connect4.bots.kaggle import Home
from connect4.bots.loading import load
from connect4.bots.process import enter

FREE = "def free(board): return board.index(0)\n"


def loaded(source, **home):
    return load(FREE + source, Home("mine.py", **home), 0)


@pytest.mark.parametrize(
    "source",
    [
        "class A:\n def __call__(self, a, b): return free(a.board)\nplayer = A()",
        "def play(state, config=None): return free(state['board'])",
        "def play(state, rules=None): return free(state['board'][: rules.columns])",
        "def play(state): return free(state.board)",
        "def worth(position): ...\ndef play(state, config): return free(state.board)",
        "act = lambda o, c: free(o.board)",
        "import functools\ndef f(n, a, b): return free(a.board)\nact = functools.partial(f, 1)",
    ],
)
def test_the_last_callable_is_given_observations_whatever_it_calls_them(source):
    bot = loaded(source)
    result = play_match(bot, "random", games=2)
    assert (result.faults, bot.is_agent, bot.warnings) == ([], True, ())


def test_a_function_of_a_position_is_one_under_any_name_and_keeps_its_own_error():
    bot = loaded("def choose(board, depth=4): return board.legal_moves()[0]")
    assert not play_match(bot, "random", games=2).faults
    assert not bot.is_agent
    for source in ("board.legal_moves()[9]", "board['board'][99]"):
        fault = play_match(loaded(f"def choose(board): return {source}"), 1, games=1).faults[0]
        assert "IndexError" in fault.cause


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ("def agent(obs, c): return free(obs.board)\nclass Helper: ...", "which is `Helper`"),
        ("def act(obs, c): return free(obs.board)\nfrom random import choice", "is `choice`"),
        ("class A:\n def __call__(self, obs): return free(obs.board)\na = A()", "2 arguments"),
        ("HERE = __file__\ndef act(obs, c): return free(obs.board)", "`__file__`"),
        ("import connect4\nact = connect4.as_agent(1)", "does not have `connect4`"),
        ("import numpy\ndef act(obs, c): return numpy.int64(free(obs.board))", "plain int"),
    ],
)
def test_what_plays_here_and_would_fail_on_kaggle_is_warned_of(source, warning):
    with pytest.warns(UserWarning, match=warning) as caught:
        assert not play_match(loaded(source), "random", games=2).faults
    assert len(caught) == 1


def test_each_game_starts_on_the_empty_board_in_a_fresh_module():
    source = (
        "turns = []\ndef act(obs, config):\n"
        " assert obs.step // 2 == len(turns) and all(obs.mark in obs.board[c::7] for c in turns)\n"
        " turns.append(free(obs.board[:7]))\n return turns[-1]"
    )
    result = play_match(loaded(source), lambda position: position.legal_moves()[-1], games=6)
    assert not result.faults
    assert "Only 2 of these games differ" in str(result)


def test_an_agent_that_sets_itself_up_at_its_first_turn_can_be_graded():
    source = (
        "def act(obs, config):\n global turns\n if obs.step < 2: turns = 0\n"
        " turns += 1\n assert turns == obs.step // 2 + 1\n return free(obs.board)"
    )
    assert not grade(loaded(source), 6).faults


@pytest.mark.parametrize(
    ("limit", "told"), [(None, [(2, 60), (2, 55), (2, 50)]), (5, [(2, 3)] * 3), (1, [(1, 0)] * 3)]
)
def test_an_agent_is_allowed_the_time_that_it_is_told_of(monkeypatch, limit, told):
    clock, seen, allowed = iter(range(0, 1000, 7)), [], []
    monkeypatch.setattr(kaggle, "monotonic", lambda: next(clock))

    def act(observation, configuration):
        seen.append((configuration.actTimeout, observation.remainingOverageTime))

    agent = kaggle.Agent(act, Home(limit=limit, allow=allowed.append))
    for moves in ([], [0, 1], [0, 1, 2, 3], []):
        agent(Position.from_moves(moves))
    assert seen == [*told, told[0]]
    assert allowed == [sum(times) for times in seen]


def test_the_process_waits_as_long_as_the_agent_was_told(bot_file, monkeypatch):
    waits, receive = [], Child.receive
    monkeypatch.setattr(Child, "receive", lambda *a: waits.append(a[1]) or receive(*a))
    with enter(bot_file("def act(obs, config): return 3"), None, 0) as bot:
        assert bot(Position()) == 3
    assert waits[-1] == 62


def archive(folder, **files):
    with tarfile.open(folder / "submission.tar.gz", "w:gz") as packed:
        for name, file in files.items():
            packed.add(file, name)
    return folder / "submission.tar.gz"


def test_a_submission_finds_its_modules_and_its_files(bot_file, tmp_path):
    main = "from helper import act"
    helper = (
        "EMPTY, turns = int(open('/kaggle_simulations/agent/data/empty').read()), []\n"
        "def act(obs, config):\n assert len(turns) == obs.step // 2\n"
        " turns.append(0)\n return obs.board.index(EMPTY)"
    )
    files = {"./main.py": main, "helper.py": helper, "data/empty": "0"}
    path = archive(tmp_path, **{k: bot_file(v, str(n)) for n, (k, v) in enumerate(files.items())})
    assert not play_match(path, "random", games=3).faults


def test_an_archive_that_kaggle_could_not_run_is_refused(bot_file, tmp_path):
    for name, cause in {"agent/main.py": "no main.py", "../main.py": "outside its"}.items():
        with pytest.raises(Connect4Error, match=cause):
            play_match(archive(tmp_path, **{name: bot_file("")}), 1)
    with pytest.raises(Connect4Error, match="not a whole"):
        play_match(bot_file("text", "other.tar.gz"), 1)


@pytest.mark.parametrize("moves", [[0] * 7, [1] + [0] * 7])
def test_there_is_no_move_once_pettingzoo_has_ended_a_game_on_an_illegal_one(moves):
    env, agent = pettingzoo.make("aec", "classic/connect_four-v3"), as_agent(1)
    env.reset()
    for column in moves:
        assert agent(env.last()[0]) is not None
        env.step(column)
    for _ in env.agent_iter(3):
        env.step(agent(env.last()[0]))
    assert not env.agents


def test_a_level_answers_kaggles_open_spiel():
    configuration = {"openSpielGameName": "connect_four"}
    rows = [list(row) for row in ["xxx...o", "oo.....", *["......."] * 4]]  # The bottom one first.
    state = json.dumps({"board": rows, "current_player": "x", "is_terminal": False})
    assert as_agent(1)({"observationString": state}, configuration) == {"submission": 3}
    assert as_agent(1)({"step": 0}, configuration) == {"submission": -1}
