"""The Gymnasium environments."""

import json
import multiprocessing
import subprocess
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from robochase import DIRECTIONS, RULES, Game, IllegalMove

ID = "robochase.gym:Robots-v0"


def pair(count, mode=AutoresetMode.NEXT_STEP, *, native=None, **options):
    ours = gymnasium.make_vec(ID, count, autoreset_mode=mode, **options, **(native or {}))
    sync = gymnasium.make_vec(ID, count, "sync", {"autoreset_mode": mode}, **options)
    return ours, sync


def assert_same(ours, theirs):
    assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


@pytest.mark.parametrize("rules", RULES)
def test_check_env(rules):
    env = gymnasium.make(ID, rules=rules).unwrapped
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env, skip_render_check=True)


@pytest.mark.parametrize("rules", RULES)
def test_the_environment_plays_the_game(rules):
    env, chance = gymnasium.make(ID, rules=rules), np.random.default_rng(0)
    actions = env.unwrapped.rules.actions
    assert actions[:8] == tuple(DIRECTIONS)
    for seed in range(30):
        observation, info = env.reset(seed=seed)
        game, over = env.unwrapped.game, False
        while not over:
            assert observation.tobytes() == game.cells
            assert tuple(np.compress(info["action_mask"], actions)) == game.legal_moves
            assert env.unwrapped.action_masks().tolist() == info["action_mask"].tolist()
            number = chance.integers(len(actions))
            try:
                turn = game.move(actions[number])
                expected = {"won": 1, "lost": -1}.get(turn.status, 0)
                expected = turn.points if game.rules.levels else expected
            except IllegalMove:
                expected = -1
            observation, reward, over, _, info = env.step(number)
            assert (reward, over) == (expected, game.status != "playing")
        assert Game.load(env.unwrapped.game.save()) == game


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize(
    ("options", "native"),
    [
        ({"rules": "hard"}, {"threads": 1}),
        ({"rules": "hard", "max_episode_steps": 3}, {"threads": 3, "copy": False}),
        ({"width": 4, "height": 3, "robots": 2, "transformers": 2, "observation": "flat"}, {}),
        ({"rules": "easy", "winnable": True, "observation": "one_hot"}, {"threads": 2}),
        ({"width": 100, "height": 12}, {}),
        ({"rules": "bsd", "max_episode_steps": 7}, {"threads": 200}),
        ({"rules": "nightmare"}, {}),
    ],
    ids=str,
)
def test_the_vector_equals_sync(mode, options, native):
    ours, sync = pair(70, mode, native=native, **options)
    assert ours.metadata["autoreset_mode"] == mode
    assert (ours.observation_space, ours.action_space) == (
        sync.observation_space,
        sync.action_space,
    )
    ours.action_space.seed(0)
    for seed in (2**64 - 30, None, [None, 2**200, *range(68)]):
        assert_same(ours.reset(seed=seed), sync.reset(seed=seed))
        for _ in range(12):
            actions = ours.action_space.sample()
            assert_same(ours.step(actions), sync.step(actions))


def test_resetting_by_hand_equals_sync():
    ours, sync = pair(40, AutoresetMode.DISABLED, rules="hard")
    assert_same(ours.reset(seed=1), sync.reset(seed=1))
    for actions in np.random.default_rng(0).integers(0, 8, (20, 40)):
        assert_same(result := ours.step(actions), sync.step(actions))
        if (ended := result[2]).any():
            assert_same(*(env.reset(options={"reset_mask": ended}) for env in (ours, sync)))


def test_each_instance_declares_its_own_mode():
    first, second = (
        gymnasium.make_vec(ID, 1, autoreset_mode=mode) for mode in list(AutoresetMode)[:2]
    )
    assert first.metadata["autoreset_mode"] != second.metadata["autoreset_mode"]


CORRIDOR = {"width": 30, "height": 1, "robots": 1, "transformers": 0}
ENGINES = {
    "simd": CORRIDOR,
    "ordinary": {**CORRIDOR, "width": 70},
    "levels": {**CORRIDOR, "levels": True},
}


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("engine", ENGINES)
def test_walking_into_the_fence_earns_minus_one_and_the_episode_goes_on(engine, mode):
    for envs in pair(35, mode, **ENGINES[engine]):
        before, _ = envs.reset(seed=0)
        after, rewards, terminated, truncated, _ = envs.step([0] * 35)
        assert rewards.tolist() == [-1] * 35
        assert not (terminated | truncated).any()
        assert (after == before).all()


@pytest.mark.parametrize("engine", ["simd", "ordinary"])
def test_an_action_after_the_end_is_no_refusal(engine):
    cut_off = gymnasium.make_vec(ID, 1, max_episode_steps=1, **ENGINES[engine])
    cut_off.reset(seed=0)
    assert [cut_off.step([0])[1][0] for _ in range(3)] == [-1, 0, -1]
    lost = gymnasium.make_vec(ID, 1, autoreset_mode="Disabled", **ENGINES[engine])
    lost.reset(options={"game": Game.from_text("@R".ljust(ENGINES[engine]["width"], "."))})
    assert [lost.step([action])[1][0] for action in (2, 0)] == [-1, 0]


def test_refused_moves_count_toward_truncation():
    env = gymnasium.make_vec(ID, 2, max_episode_steps=3, **CORRIDOR)
    env.reset(seed=0)
    assert [env.step([0, 0])[3][0] for _ in range(5)] == [False, False, True, False, False]


def test_arrays_are_fresh_unless_asked_otherwise():
    for copy in (True, False):
        env = gymnasium.make_vec(ID, 3, copy=copy)
        first = env.reset(seed=0)[0]
        first[:] = 99
        second = env.step([0, 0, 0])[0]
        assert (np.shares_memory(first, second), second.max()) == (not copy, 40)


def test_no_episode_repeats_a_neighbours():
    env = gymnasium.make_vec(ID, 100)
    boards = [env.reset(seed=0)[0], *(env.reset()[0] for _ in range(50))]
    assert len(np.unique(np.concatenate(boards), axis=0)) == 5100
    assert (gymnasium.make_vec(ID, 1).reset()[0] != gymnasium.make_vec(ID, 1).reset()[0]).any()


def test_seeds_are_pinned():
    for line in (Path(__file__).parents[1] / "saves/gym_seeds.jsonl").read_text().splitlines():
        pinned = json.loads(line)
        env = gymnasium.make(ID, **pinned["options"]).unwrapped
        for seed, board in zip([pinned["seed"], None], pinned["episodes"], strict=True):
            env.reset(seed=seed)
            assert [env.game.player, *env.game.robots] == list(map(tuple, board))


def test_deals_are_uniform_unless_winnable():
    def winnable(**options):
        env = gymnasium.make(ID, rules="hard", **options).unwrapped
        return sum(env.reset(seed=seed) and env.game.solve() is not None for seed in range(200))

    assert 80 < winnable() < 125
    assert winnable(winnable=True) == 200


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([0, 1, 8], ValueError, "at index 2 must be from 0 to 7, not 8"),
        ([0, -(2**63), 1], ValueError, "at index 1"),
        ([0, 1], ValueError, r"shape \(3,\)"),
        ([0.5, 1, 2], TypeError, "whole numbers"),
        (["n"] * 3, TypeError, "whole numbers"),
    ],
)
def test_a_bad_action_moves_no_game(actions, error, words):
    ours, sync = pair(3)
    assert_same(ours.reset(seed=0), sync.reset(seed=0))
    with pytest.raises(error, match=words):
        ours.step(actions)
    assert_same(ours.step([1, 2, 3]), sync.step([1, 2, 3]))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        *(({"num_envs": count}, "num_envs must be from 1") for count in (0, -1, 10**12, 2**70)),
        ({"num_envs": 10**6, "width": 500, "height": 500}, "num_envs must be from 1 to 8"),
        ({"threads": 0}, "threads must be"),
        ({"max_episode_steps": 0}, "max_episode_steps must be"),
        ({"observation": "pixels"}, "observation must be"),
        ({"rules": "hrd"}, "Did you mean 'hard'"),
    ],
)
def test_bad_options_are_refused(options, words):
    with pytest.raises(ValueError, match=words):
        gymnasium.make_vec(ID, **options)


def test_stepping_needs_a_reset():
    for env, action in ((gymnasium.make(ID).unwrapped, 0), (gymnasium.make_vec(ID, 1), [0])):
        with pytest.raises(ResetNeeded):
            env.step(action)


def test_rendering_needs_no_display():
    for mode in ("ansi", "rgb_array"):
        ours, sync = pair(2, render_mode=mode)
        assert_same(ours.reset(seed=0), sync.reset(seed=0))
        assert_same(frames := ours.render(), sync.render())
    assert (frames[0].dtype, frames[0].shape[2]) == (np.uint8, 3)
    assert len(np.unique(frames[0].reshape(-1, 3), axis=0)) > 20


def test_human_rendering_opens_a_window(x_server):
    program = f"""if True:
        import gymnasium, pygame
        env = gymnasium.make({ID!r}, render_mode="human")
        env.reset(seed=0), env.step(0)
        print(pygame.display.get_driver(), pygame.display.get_surface().get_at((9, 9)).b > 60)
        env.close()
        print(pygame.display.get_init())"""
    output = subprocess.check_output([sys.executable, "-c", program], env=x_server.env, text=True)
    assert output.split()[-3:] == ["x11", "True", "False"]


def threaded_rewards():
    env = gymnasium.make_vec(ID, 256, threads=2)
    env.reset(seed=0)
    return env.step(np.zeros(256, int))[1].tolist()


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.posix
def test_threads_work_after_a_fork():
    expected = threaded_rewards()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(threaded_rewards).get(30) == expected


def test_a_missing_extra_says_what_to_install():
    program = "import sys; sys.modules['gymnasium'] = None; import robochase.gym"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install 'robochase[gym]'" in done.stderr


@pytest.mark.parametrize(
    ("games", "options"),
    [
        (4_000_000, {"rules": "bsd", "width": 4, "height": 4, "robots": 1}),
        (2_000, {"width": 500, "height": 500, "robots": 200_000}),
        (1_500, {"width": 500, "height": 500, "observation": "one_hot"}),
    ],
)
def test_a_batch_that_would_not_fit_in_memory_is_refused(games, options):
    with pytest.raises(ValueError, match="num_envs must be from 1 to"):
        gymnasium.make_vec(ID, games, **options)


def test_an_endless_episode_outlives_the_limit_on_moves():
    teleports = {"safe_teleports": 200_000, "max_safe_teleports": 200_000}
    env = gymnasium.make(ID, rules="gnome-safe", width=6, height=6, robots=1, **teleports).unwrapped
    env.reset(seed=1)
    action = env.rules.actions.index("safe_teleport")
    for _ in range(100_001):
        env.step(action)
    assert env.game.safe_teleports == 200_000 - 100_001


def test_only_a_large_batch_starts_threads(monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(4), raising=False)
    assert [gymnasium.make_vec(ID, games)._threads for games in (64, 4096, 40_960)] == [1, 1, 4]
