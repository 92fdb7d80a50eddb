"""Opening the window from Python."""

import os
import sys
from collections.abc import Callable

from robochase._core import Adventure, Game, Survival
from robochase._no_display import NoDisplay

# `python -m robochase` imports this module while a student's typing.py may still hide Python's.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from robochase._host.following import Follow
    from robochase.maker import GameDefinition, GridGame

# `python -c` looks beside the notebook first, where a random.py would stand in for Python's own.
_CHILD = """import sys
sys.path[:] = filter(None, sys.path)
from robochase._launch import _run_as_child
_run_as_child()"""


def play(
    game: "Game | Survival | Adventure | GameDefinition | GridGame | None" = None,
    *,
    terminal: bool = False,
) -> None:
    """Open the window: on `game`, or else on the title screen.

    It returns when the window is closed, and the moves played are then in `game`. In a
    notebook it returns at once, and the window plays a copy. Either way, a subclass's own
    methods play the moves. `game` may also be one that `robochase.maker` has made.

    Raises `NoDisplay` when there is no screen. With `terminal=True`, it plays in the terminal.
    """
    # These are imported only now, to keep `import robochase` quick.
    from robochase._host import child_window
    from robochase._host.following import follow_of
    from robochase._maker import game_file

    if game_file.is_being_loaded():
        # A game's file may end by playing its game, but whoever loads the file does that now.
        return
    if terminal:
        from robochase import _terminal

        _terminal.run(game, follow=follow_of(game))
    elif "ipykernel" in sys.modules:
        child_window.start([sys.executable, "-X", "utf8", "-c", _CHILD], game)
    else:
        open_window(game, follow=follow_of(game))


def check_display() -> None:
    screen_settings = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    if sys.platform == "linux" and not any(map(os.environ.get, screen_settings)):
        raise NoDisplay


def open_window(
    game: object | None,
    on_open: Callable[[], None] = lambda: None,
    *,
    resumes: bool = False,
    follow: "Follow | None" = None,
) -> None:
    check_display()
    from robochase import _window  # It is imported late, since it loads pygame.

    _window.run(game, on_open, resumes=resumes, follow=follow)


def _run_as_child() -> None:
    from robochase._host.child_window import NotebookConnection

    notebook = NotebookConnection()
    try:
        open_window(notebook.game, notebook.report_opened, follow=notebook.follow)
    except NoDisplay as error:
        notebook.report_failure(str(error))
