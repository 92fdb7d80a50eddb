"""The widget's Python half. test_jupyterlab.py has it in a real notebook."""

import json
import subprocess
import sys
import threading

import pytest
from robochase import Adventure, Game, IllegalMove, Survival
from robochase.notebook import _watcher, play


@pytest.fixture
def widget_of():
    opened = []

    def open_widget(game):
        opened.append(play(game))
        return opened[-1]

    yield open_widget
    for widget in opened:
        widget.close()


class View:
    """Stands in for a browser, which hears from Python only when it is told to."""

    def __init__(self, widget, name="view"):
        self.widget, self.name = widget, name
        self.game, self.revision = Game.load(widget._latest["save"]), widget._latest["revision"]

    def report(self, change="save"):
        message = {"save": self.game.save(), "revision": self.revision, "author": self.name}
        self.widget._receive(self.widget, message | {"change": change}, [])

    def play(self, *actions):
        for action in actions:
            self.game.move(action)
            self.report()


def test_a_subclass_hears_of_moves_and_stays_itself(widget_of):
    class Diary(Game):
        def __init__(self, entries):
            super().__init__("hard", seed=7)
            self.entries = entries

        def move(self, action):
            self.entries.append(action)
            return super().move(action)

    game = Diary([])
    view, solution = View(widget_of(game)), game.solve()
    view.play(*solution[:3])
    view.game.rewind(1)
    view.game.helped = True
    view.report()
    assert (game, game.entries) == (view.game, solution[:3])
    view.game = Game("bsd", seed=1)
    view.report("new_game")
    assert (game, game.entries, type(game)) == (view.game, solution[:3], Diary)


def test_python_has_the_last_word(widget_of):
    game = Game(seed=7)
    view = View(widget := widget_of(game))
    ours, theirs = game.safe_moves[:2]
    game.move(ours)
    view.play(theirs)
    view.play(view.game.legal_moves[0])
    assert game.history == (ours,)
    assert widget._latest == {"save": game.save(), "revision": 1, "author": None, "warning": ""}


def test_a_move_that_a_subclass_refuses_is_taken_back_with_its_reason(widget_of):
    class Frozen(Game):
        def move(self, action):
            raise IllegalMove("You are frozen.")

    widget = widget_of(Frozen(seed=7))
    View(widget).play("n")
    save = Game(seed=7).save()
    assert widget._latest == {
        "save": save,
        "revision": 1,
        "author": None,
        "warning": "You are frozen.",
    }


def test_changes_are_noticed_until_the_widget_is_closed():
    widget, noticed = play(), threading.Event()
    watcher = _watcher._thread
    widget.observe(lambda _: noticed.set(), "_latest")
    widget.game.helped = True
    assert noticed.wait(20)
    widget.close()
    watcher.join(20)
    assert not watcher.is_alive()


def report_steps(widget, since, steps, *, is_running=True, author="view"):
    report = {
        "change": "ticks",
        "since": since,
        "steps": steps,
        "is_running": is_running,
        "author": author,
    }
    widget._receive(widget, report | {"revision": widget._latest["revision"]}, [])


def test_survival_follows_steps_and_sends_a_save_only_at_rest(widget_of):
    class Diary(Survival):
        def step(self, move=None, action=None):
            entries.append([move, action])
            return super().step(move, action)

    entries, steps = [], [["e", None], [None, "talk"], ["ne", "eat"]]
    widget = widget_of(game := Diary(seed=7))
    report_steps(widget, 0, steps)
    widget._show_changes()
    assert (entries, game.player, widget._latest["revision"]) == (steps, (2, -1), 0)
    report_steps(widget, 3, [], is_running=False)
    assert widget._latest == {"save": game.save(), "revision": 1, "author": "view", "warning": ""}


def test_a_survival_view_that_is_behind_is_put_right(widget_of):
    widget = widget_of(game := Survival(seed=7))
    report_steps(widget, 0, [["e", None]])
    report_steps(widget, 0, [["w", None]], author="opened later")
    assert game.player == (1, 0)
    assert widget._latest == {"save": game.save(), "revision": 1, "author": None, "warning": ""}


def test_playing_survival_again_keeps_the_object(widget_of):
    widget, fresh = widget_of(game := Survival(seed=7)), Survival(seed=8)
    report_steps(widget, 0, [["e", None]], is_running=False)
    report = {"change": "new_game", "save": fresh.save(), "author": "view", "revision": 0}
    widget._receive(widget, report, [])
    assert game == fresh
    report_steps(widget, 0, [["w", None]])
    assert game.player == (-1, 0)


def test_what_a_survival_subclass_adds_shows_at_once(widget_of):
    class Generous(Survival):
        def step(self, move=None, action=None):
            self.add("meat", 9, 9)
            return super().step(move, action)

    widget = widget_of(game := Generous(seed=7))
    report_steps(widget, 0, [["e", None]])
    assert widget._latest == {"save": game.save(), "revision": 1, "author": None, "warning": ""}


@pytest.mark.parametrize(
    "game", [Survival(seed=7), Adventure("house")], ids=["survival", "adventure"]
)
def test_a_game_of_text_has_a_still_picture(widget_of, game):
    assert game._repr_html_() in widget_of(game)._repr_mimebundle_()[0]["text/html"]


def report_command(widget, command, revision=0):
    widget._receive(
        widget,
        {"change": "command", "command": command, "author": "view", "revision": revision},
        [],
    )


def test_an_adventure_subclass_hears_each_command_once(widget_of):
    class Diary(Adventure):
        def do(self, command):
            entries.append(command)
            return super().do(command)

    entries, commands = [], ["north", "take fish", "xyzzy", "undo"]
    widget = widget_of(game := Diary("house"))
    for command in commands:
        report_command(widget, command)
    assert (entries, game.room, game.inventory) == (commands, "kitchen", ())
    assert widget._latest == {"save": game.save(), "revision": 4, "author": "view", "warning": ""}


def test_an_adventure_subclass_s_own_answer_is_sent_to_the_view(widget_of):
    class Dancer(Adventure):
        def do(self, command):
            return self.answer(command, "You dance.")

    widget = widget_of(Dancer("house"))
    report_command(widget, "dance")
    shown = Adventure.load(widget._latest["save"])
    assert (shown.log[-1].text, widget._latest["author"]) == ("You dance.", None)


def test_a_command_for_an_adventure_that_has_moved_on_is_dropped(widget_of):
    widget = widget_of(game := Adventure("house"))
    game.do("north")
    report_command(widget, "east")
    assert game.room == "kitchen"
    assert widget._latest == {"save": game.save(), "revision": 1, "author": None, "warning": ""}


def test_it_adds_little_to_a_saved_notebook(widget_of):
    widget = widget_of(Game(seed=7))
    output, _ = widget._repr_mimebundle_()
    assert "<img" in output["text/html"]
    assert len(json.dumps(output)) < 10_000
    assert len(json.dumps(widget._get_embed_state())) < 1_800_000


def test_only_games_are_played():
    with pytest.raises(
        TypeError, match="game must be a Game, Survival, Adventure or GridGame, not str"
    ):
        play("hard")


def test_a_missing_extra_says_what_to_install():
    program = "import sys; sys.modules['anywidget'] = None; import robochase.notebook"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install 'robochase[notebook]'" in result.stderr.splitlines()[-1]
