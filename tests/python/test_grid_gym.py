"""Grid games as Gymnasium environments."""

import copy
import pickle
from collections import defaultdict

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from robochase.maker import grid_game
from study_games import catch, faulty, hunt, idle, lamps, maze, tiles, walk

ID = "robochase.gym:GridGame-v0"


def started(game, **keywords):
    env = gymnasium.make(ID, game=game, **keywords).unwrapped
    env.reset(seed=0)
    return env


def rewards(env, *actions):
    return [env.step(env.actions.index(action))[1] for action in actions]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", [maze, lamps, tiles, catch, idle, hunt], ids=repr)
def test_gymnasiums_checker_has_no_complaint(game):
    check_env(gymnasium.make(ID, game=game, level=game.levels, safe_mask=True).unwrapped)


def test_an_observation_has_the_board_and_the_counters():
    env = started(maze, letters="#@k")
    rewards(env, "e")
    observation = env.step(env.actions.index("e"))[0]
    fence, player, key = observation["board"]
    assert fence.tolist() == [[0, 0, 0, 1, 1]] * 3 + [[1] * 5]
    assert (np.argwhere(player).tolist(), key.sum()) == ([[0, 2]], 0)
    assert (env.counters, observation["counters"].tolist()) == (("_secret", "keys"), [77, 1])
    assert set("#@RWkDE") <= set(started(maze).letters)


def test_counters_are_found_in_the_code_and_by_playing():
    @grid_game("lives: 3\n@.", actions=["e", "w"])
    def counting(board, action):
        board.counters[f"went {action}"] += 1
        if board.counters["went e"] == 200:
            board.counters["late"] = board.counters[f"very {action}"] = 1

    env = started(counting)
    assert env.counters == ("late", "lives", "went e", "went w")
    with pytest.warns(UserWarning, match=r"give counters=\[.*'very e'\]"):
        rewards(env, *"e" * 200)
    assert started(counting, counters=["very e"]).counters == ("very e",)


def test_rewards_and_refusals():
    assert rewards(started(maze), "n", *maze().solve(), "w") == [-1] + [0] * (maze().par - 1) + [
        1,
        0,
    ]
    env = started(hunt)
    assert rewards(env, *env.game.solve())[-1] == 5 + 1
    with pytest.raises(ValueError, match="There is no 'W'"):
        rewards(started(faulty), "e", "e")


def test_in_real_time_a_step_is_a_round():
    env = started(catch)
    assert rewards(env, "w", "w") == [0, 1]
    assert env.game.history == ("w", "tick", "tick")
    assert rewards(started(catch), "tick", "tick") == [0, 0]
    assert rewards(started(catch), "e", "tick", "tick")[-1] == -1
    assert rewards(started(idle), "tick", "w", "e", "e") == [-1, -1, 0, 1]


def test_cells_are_numbered_as_in_a_plane_and_masked_beyond_the_level():
    env = started(lamps)
    assert env.actions[5] == (2, 1)
    assert env.action_masks().reshape(3, 3).tolist() == [[1, 1, 0], [1, 1, 0], [0, 0, 0]]
    assert rewards(env, (2, 1), (0, 0), (1, 1)) == [-1, 0, 1]
    assert env.reset()[1]["action_mask"].tolist() == env.action_masks().tolist()
    assert started(lamps, action_mask=False).reset()[1] == {}


def test_a_seed_decides_the_level_and_the_setup():
    for env in (started(maze, level=[1, 2]), started(hunt)):
        boards = [env.reset(seed=seed)[0]["board"].tobytes() for seed in [*range(9)] * 2]
        assert boards[:9] == boards[9:]
        assert len(set(boards)) > 1
    assert started(maze, level=2).game.level == 2


def test_an_episode_can_start_from_a_position_and_be_copied():
    env, game = started(maze), maze(2)
    game.move("e")
    env.reset(options={"game": game})
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    step = env.step(1)
    assert all(data_equivalence(twin.step(1), step) for twin in twins)
    assert (env.game.history, game.history) == (("e", "e"), ("e",))
    with pytest.raises(TypeError, match="a game of maze"):
        env.reset(options={"game": lamps()})


def test_rendering():
    assert started(maze, render_mode="ansi").render() == str(maze())
    small, large = (started(maze, level=n, render_mode="rgb_array").render() for n in (1, 2))
    assert small.shape == large.shape == (6 * 48, 7 * 48, 3)
    assert (small != large).any()


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_plays_as_its_games_do(mode):
    envs = gymnasium.make_vec(ID, 2, vectorization_mode=mode, game=hunt)
    envs.reset(seed=4)
    observations, *_, info = envs.step([2, 2])
    envs.close()
    env = started(hunt)
    env.reset(seed=5)
    assert (observations["board"][1] == env.step(2)[0]["board"]).all()
    assert info["action_mask"].shape == (2, 8)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"game": maze()}, "marked with @grid_game"),
        ({"level": 3}, "level must be from 1 to 2"),
        ({"level": []}, "level must be from 1 to 2"),
        ({"level": "all"}, "level must be a number"),
        ({"letters": "@?"}, "letters must be some of"),
        ({"counters": [1]}, "counters must be a list of names"),
    ],
)
def test_bad_keywords_are_explained(keywords, words):
    with pytest.raises((TypeError, ValueError), match=words):
        gymnasium.make(ID, **{"game": maze, **keywords})


def test_a_game_with_no_counter_shows_its_score():
    assert started(grid_game("@.")(walk)).counters == ("score",)


def test_a_table_learns_the_shortest_way_through_a_maze():
    env = gymnasium.make(ID, game=maze, level=2, max_episode_steps=200)
    table, chance = defaultdict(lambda: np.zeros(env.action_space.n)), np.random.default_rng(0)

    def episode(curiosity):
        observation, _ = env.reset(seed=0)
        has_ended = False
        while not has_ended:
            values = table[observation["board"].tobytes()]
            action = chance.integers(4) if chance.random() < curiosity else values.argmax()
            observation, reward, terminated, truncated, _ = env.step(action)
            values[action] = reward + 0.9 * table[observation["board"].tobytes()].max()
            has_ended = terminated or truncated

    for curiosity in [1] * 150 + [0]:
        episode(curiosity)
    assert (env.unwrapped.game.status, len(env.unwrapped.game.history)) == ("won", maze(2).par)
