"""A view's scene, with its type. Each panel is only ever shown the views of its own game."""

from typing import cast

from robochase._protocol import AdventureScene, RobotsScene, SurvivalScene, View


def robots_scene(view: View) -> RobotsScene:
    return cast(RobotsScene, view["scene"])


def survival_scene(view: View) -> SurvivalScene:
    return cast(SurvivalScene, view["scene"])


def adventure_scene(view: View) -> AdventureScene:
    return cast(AdventureScene, view["scene"])
