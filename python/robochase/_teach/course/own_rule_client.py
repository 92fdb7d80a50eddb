"""Shows a student's own robots in the window. The session lends its keys and its layout."""

from typing import Any

from robochase import Game
from robochase._core import Session
from robochase._host.client import Client
from robochase._host.scenes import robots_scene
from robochase._language import gettext_noop, tr
from robochase._protocol import Board, Choice
from robochase._teach.course.own_rule import OwnRuleGame

HEADINGS = {
    "playing": gettext_noop("Your own robots"),
    "won": gettext_noop("You win!"),
    "lost": gettext_noop("Game over"),
}
CHOICES = {
    "again": gettext_noop("New board"),
    "restart": gettext_noop("Restart"),
    "back": gettext_noop("Quit"),
}


class OwnRuleClient(Client):
    def __init__(self, game: OwnRuleGame) -> None:
        super().__init__(is_embedded=True)
        super().send("play", save=game.deal.save(), resumes=False)
        self._game, self._keys = game, {"restart": "R", "back": "Esc"}
        self._show()

    def send(self, do: str, **details: Any) -> None:
        game, self.stages = self._game, []
        if do == "aim":  # The session could show only what the real rule would do.
            return
        control = self.session.control(details["name"]) if do == "key" else details.get("id")
        if do == "point":
            step = Session.step_toward(details["x"] - game.player[0], details["y"] - game.player[1])
            control = self.view["pad"][3 * step[1] + step[0] + 4]["id"]
        if control == "back":
            self.has_quit = True
        elif control in CHOICES:
            game.begin(game.deal if control == "restart" else Game.next_game(game.deal))
        # Where the student's rule differs, the real rule's animation would mislead.
        elif control and (turn := game.move(control)) and not game.is_warning:
            self.stages = Session.animation(turn)
        self._show()

    def _show(self) -> None:
        game, view = self._game, self.view
        pieces = [("transformer", cell, cell) for cell in game.deal.transformers]
        pieces += [("robot", cell, cell) for cell in game.robots]
        scene = robots_scene(view)
        board: Board = {
            **scene["board"],
            "player": game.player,
            "pieces": pieces,
            "status": game.status,
        }
        scene = {**scene, "board": board}
        is_bad = game.is_warning or game.status == "lost"
        self.view = {
            **view,
            "screen": "playing" if game.status == "playing" else "finished",
            "title": tr(HEADINGS[game.status]),
            "subtitle": tr("Seed {seed}", seed=game.deal.seed),
            "figures": [{**view["figures"][-1], "value": str(len(game.robots))}],
            "message": {"text": game.message, "tone": "warning" if is_bad else "plain"},
            "caption": "",
            "choices": [self._choice(name) for name in CHOICES],
            "scene": scene,
        }

    def _choice(self, name: str) -> Choice:
        blank, key = self.view["choices"][0], self._keys.get(name, "")
        return {**blank, "id": name, "label": tr(CHOICES[name]), "key": key}
