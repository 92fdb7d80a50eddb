"""Filling in the teacher's HTML pages."""

from functools import cache
from pathlib import Path

import jinja2

from robochase._teach.reports.results import rounded


def render(template: str, **values: object) -> str:
    """Every value is escaped, so a student's text stays text."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parents[1]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["percent"] = "{:.1%}".format
    environment.filters["number"] = rounded
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment
