"""The play screen: what each key does, and when the game moves."""

from robochase import Survival
from robochase._survival.controls import ACTION_KEYS
from robochase._survival.match import SurvivalMatch
from robochase._terminal.frame import Frame
from robochase._terminal.help import HELP_KEYS
from robochase._terminal.shell import MENU_KEYS, Screen, Shell
from robochase._terminal.survival import view, walking
from robochase._terminal.survival.help import HELP

PAUSE = "p"
RESUME = (PAUSE, "KEY_ENTER")
# What can be done in flight. Any other action is about the place, and ends a run.
ON_THE_RUN = ("eat", "wear")


class SurvivalScreen(Screen):
    def __init__(self, shell: Shell, game: Survival) -> None:
        super().__init__(shell)
        self._begin(SurvivalMatch(game, shell.storage))

    def _begin(self, match: SurvivalMatch) -> None:
        self.match = match
        self._walker = walking.Walker(match.controls)

    @property
    def due(self) -> float | None:
        return self.match.due if self.match.is_running else None

    def advance(self) -> bool:
        self._walker.steer()
        ticks, game = self.match.advance(), self.match.game
        # A run stops at a find, which is easy to overshoot, but never with the night's wolves out.
        has_found = any(tick.message and tick.message == game.prompt for tick in ticks)
        if has_found and self._walker.is_on_a_run and not game.is_night:
            self._walker.stop()
        return bool(ticks)

    def pause(self) -> None:
        self.match.pause()
        self._walker = walking.Walker(self.match.controls)

    def leave(self) -> None:
        self.match.keep()

    def on_key(self, key: str) -> None:
        match = self.match
        plain = key.lower() if len(key) == 1 else key  # Shift may still be down from a run.
        if match.has_just_ended:
            return
        if plain == "q":
            self.shell.quit()
        elif plain in MENU_KEYS:
            self.shell.go_home()
        elif key in HELP_KEYS:
            HELP.open_over(self)
        elif match.is_over:
            if key == "KEY_ENTER":
                self._begin(match.next_match())
        elif match.is_paused and plain in RESUME:
            match.resume()
        elif plain == PAUSE:
            self.pause()
        elif key in walking.KEYS and match.wake():
            self._walker.press(key, self.shell.keys_came_at)
        elif (action := ACTION_KEYS.get(plain)) and match.wake():
            match.controls.tap(action)
            if action not in ON_THE_RUN:
                self._walker.stop()

    def draw(self, frame: Frame) -> None:
        view.draw(frame, self.match, self._walker.is_on_a_run)
