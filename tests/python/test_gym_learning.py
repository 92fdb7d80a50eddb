"""What a learner needs of the environments: views, masks, copies, starts, and the other games."""

import copy
import pickle
import statistics
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from robochase import RULES, WORLDS, Adventure, Game, Rules, Survival
from robochase.gym import SurvivalEnv, baselines

ROBOTS, SURVIVAL, ADVENTURE = (
    f"robochase.gym:{it}-v0" for it in ("Robots", "Survival", "Adventure")
)
SEEING = {"observation": "centred", "radius": 3, "safe_mask": True}
MAKERS = {
    "robots": lambda: gymnasium.make(ROBOTS, rules="bsd", **SEEING),
    "tuned": lambda: gymnasium.make_vec(ROBOTS, 40, copy=False, max_episode_steps=3),
    "ordinary": lambda: gymnasium.make_vec(ROBOTS, 5, rules="robots2", autoreset_mode="SameStep"),
    "survival": lambda: gymnasium.make(SURVIVAL),
    "adventure": lambda: gymnasium.make(ADVENTURE),
}
every_env = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


def steps_of(env, count=40):
    env.action_space.seed(0)
    return [copy.deepcopy(env.step(env.action_space.sample())) for _ in range(count)]


@pytest.mark.parametrize(
    "rules", ["hard", "nightmare", Rules(walls=30, knights=1, width=9, height=12)], ids=str
)
def test_the_centred_view_is_a_window_on_the_planes_and_the_mask_is_safe_moves(rules):
    ours, whole = (
        gymnasium.make(ROBOTS, rules=rules, **it) for it in (SEEING, {"observation": "one_hot"})
    )
    for seed in range(20):
        (view, info), (planes, _), is_over = ours.reset(seed=seed), whole.reset(seed=seed), False
        for _ in range(30):
            game, padded = ours.unwrapped.game, np.pad(planes, [(0, 0), (2, 2), (2, 2)])
            padded[0] = np.pad(planes[0], 2, constant_values=1)
            (x, y), actions = game.player, ours.unwrapped.rules.actions
            assert (view == padded[:, y : y + 7, x : x + 7]).all()
            assert tuple(np.compress(info["safe_mask"], actions)) == game.safe_moves
            if is_over:
                break
            action = ours.action_space.sample(info["safe_mask"])
            (view, _, is_over, _, info), planes = ours.step(action), whole.step(action)[0]


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize("rules", ["hard", "bsd"])
def test_the_vector_environment_sees_as_many_single_ones(rules, mode):
    ours = gymnasium.make_vec(ROBOTS, 35, rules=rules, autoreset_mode=mode, threads=2, **SEEING)
    sync = gymnasium.make_vec(ROBOTS, 35, "sync", {"autoreset_mode": mode}, rules=rules, **SEEING)
    assert data_equivalence(ours.reset(seed=1), sync.reset(seed=1), exact=True)
    assert data_equivalence(steps_of(ours), steps_of(sync), exact=True)


@every_env
def test_a_copy_and_a_pickle_go_on_as_the_original_does(make):
    (env := pickle.loads(pickle.dumps(make()))).reset(seed=3)
    steps_of(env)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = steps_of(env), env.reset()
    assert all(data_equivalence((steps_of(it), it.reset()), expected, exact=True) for it in twins)


@pytest.mark.parametrize(("seed", "told"), [(np.int64(5), 5), ([5, 9], -1), (np.array([5, 9]), -1)])
def test_a_vector_tells_no_earlier_seed(seed, told):
    env = gymnasium.make_vec(ROBOTS, 2)
    env.reset(seed=1)
    env.reset(seed=seed)
    assert env.np_random_seed == told


@every_env
def test_an_unseeded_episode_can_be_played_again(make):
    env = make()
    first = copy.deepcopy(env.reset()), steps_of(env)
    assert data_equivalence(
        (copy.deepcopy(env.reset(seed=env.np_random_seed)), steps_of(env)), first
    )


@every_env
def test_an_unknown_option_is_an_error(make):
    with pytest.raises(ValueError, match="Unknown option 'robots'"):
        make().reset(options={"robots": 3})
    with pytest.raises(TypeError, match='"game" must be a'):
        make().reset(options={"game": "hard"})


@pytest.mark.parametrize(
    "game",
    [Game("easy", seed=1), Game(seed=1, robots=2, transformers=3), Game(seed=2, fast_robots=1)],
    ids=repr,
)
def test_an_episode_starts_from_a_position(game):
    one, many = gymnasium.make(ROBOTS), gymnasium.make_vec(ROBOTS, 3)
    assert one.reset(options={"game": game})[0].tobytes() == game.cells
    before = many.reset(seed=0)[0]
    chosen = np.array([False, True, False])
    after = many.reset(options={"game": game, "reset_mask": chosen})[0]
    assert (after[1].tobytes(), after[::2].tolist()) == (game.cells, before[::2].tolist())
    for action in map(RULES["normal"].actions.index, game.solve()):
        assert one.step(action)[1] == (reward := many.step([action] * 3)[1][1])
    assert (reward, game.history) == (1, ())


def test_a_position_that_does_not_fit_is_refused():
    env, over = gymnasium.make(ROBOTS), Game.from_text("@R")
    over.move("e")
    for game, words in [(over, "is over"), (Game("bsd"), "59 x 22"), (Game(walls=1), "has a wall")]:
        with pytest.raises(ValueError, match=words):
            env.reset(options={"game": game})


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (ROBOTS, SEEING),
        *((SURVIVAL, {"mode": mode}) for mode in ("story", "endless", "siege")),
        *((ADVENTURE, {"world": world}) for world in WORLDS),
    ],
)
def test_check_env(name, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(name, **options).unwrapped, skip_render_check=name == ROBOTS)


def test_only_a_siege_adds_actions_and_figures():
    story, siege = (gymnasium.make(SURVIVAL, mode=it).unwrapped for it in ("story", "siege"))
    assert (story.action_space.n, story.observation_space["figures"].shape) == (15, (4,))
    game = Survival("siege", seed=7)
    for name in ("log", "block"):
        game.add(name, *game.player)
    siege.reset(options={"game": game})
    for action in ("pick_up", "pick_up", "make", "select_1"):
        seen, *_ = siege.step(siege.actions.index(action))
    assert siege.kinds[seen["inventory"][0]] == "spear"
    figures = dict(zip(siege.figures, seen["figures"], strict=True))
    assert (figures["beacon"], figures["selected"]) == (1, 0.25)


def test_survivals_grid_shows_each_things_box():
    game, env = Survival("endless", seed=7), gymnasium.make(SURVIVAL, width=11, height=5)
    game.add("well", 4, 1, sprite="(=)\n|_|", solid=True)
    seen, _ = env.reset(options={"game": game})
    assert (seen["grid"][2:4, 8:] == SurvivalEnv.kinds.index("other")).all()
    assert (SurvivalEnv.kinds[seen["grid"][2, 5]], seen["figures"].tolist()) == (
        "player",
        [1, 1, 0, 0],
    )


@pytest.mark.parametrize("world", WORLDS)
def test_adventures_mask_is_the_commands_that_make_sense(world):
    env = gymnasium.make(ADVENTURE, world=world)
    _, info = env.reset(options={"game": Adventure(world, seed=1)})
    env.action_space.seed(1)
    player, is_over = baselines.explorer(env), False
    while not is_over:
        assert {*np.compress(info["action_mask"], env.unwrapped.commands)} == {
            *env.unwrapped.game.commands
        }
        reply, _, terminated, truncated, info = env.step(player("", info))
        assert reply == env.unwrapped.game.log[-1].text
        is_over = terminated or truncated


@pytest.mark.parametrize(
    ("name", "options", "scripted"),
    [
        (SURVIVAL, {"mode": "endless", "max_episode_steps": 1800}, baselines.forager),
        (ADVENTURE, {"max_episode_steps": 300}, baselines.explorer),
    ],
)
def test_the_scripted_baseline_beats_the_random_one(name, options, scripted):
    env = gymnasium.make(name, **options)
    ours, chance = (
        baselines.returns(it, env, range(4)) for it in (scripted, baselines.random_player)
    )
    assert statistics.fmean(ours) > 1.2 * statistics.fmean(chance)


def test_a_refused_command_earns_minus_one_in_adventure():
    env = gymnasium.make(ADVENTURE, world="house")
    env.reset(seed=0)
    number = env.unwrapped.commands.index
    assert env.step(number("south"))[1:4] == (-1, False, False)
    assert env.unwrapped.game.turns == 0
    assert [env.step(number(command))[1] for command in ("look", "wait")] == [0, 0]


@pytest.mark.parametrize("mode", ["story", "endless", "siege"])
def test_a_refused_action_cannot_freeze_survival(mode):
    env = gymnasium.make(SURVIVAL, mode=mode)
    env.reset(seed=0)
    assert env.step(SurvivalEnv.actions.index("eat"))[1] == 0
    assert env.unwrapped.game.ticks == 4


def test_async_adventure_never_garbles_its_text():
    with pytest.raises(ValueError, match="shared_memory"):
        gymnasium.make_vec(ADVENTURE, 1, "async")
    envs = gymnasium.make_vec(ADVENTURE, 1, "async", {"shared_memory": False})
    assert envs.reset(seed=1)[0] == (gymnasium.make(ADVENTURE).reset(seed=1)[0],)
    envs.close()


def test_baselines_take_numpy_seeds_and_name_their_game():
    env = gymnasium.make(ADVENTURE, world="house")
    assert baselines.returns(baselines.explorer, env, np.arange(2)) == [2, 2]
    with pytest.raises(TypeError, match="only in SurvivalEnv"):
        baselines.returns(baselines.forager, env, [1])
