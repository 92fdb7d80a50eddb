"""A view's scene, with its type. Each panel is only ever shown the views of its own game."""

from typing import cast

from robochase._protocol import AdventureScene, Colours, RobotsScene, SurvivalScene, View


def robots_scene(view: View) -> RobotsScene:
    return cast(RobotsScene, view["scene"])


def panel_name(view: View) -> tuple[str, ...]:
    """Returns the name under which a shell keeps this view's panel, with its focus."""
    if view["scene"]:
        return (view["game"],)
    # All packs have the same screens, with the same ids for their chapters and boards.
    pack = (view["banner"]["text"], view["title"]) if view["layout"] in ("map", "boards") else ()
    return view["game"], view["screen"], *pack


def colours_of(view: View) -> Colours | None:
    """Returns the colours of a menu's chapter or of a board's floor, if the view has either."""
    if view["scene"] and "floor" in view["scene"]:
        return robots_scene(view)["floor"]["colours"]
    return view["colours"]


def survival_scene(view: View) -> SurvivalScene:
    return cast(SurvivalScene, view["scene"])


def adventure_scene(view: View) -> AdventureScene:
    return cast(AdventureScene, view["scene"])
