"""Running the commands of students, teachers and authors, and reading them from the manual."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner
from robochase._cli import main

DOCS = Path(__file__).parents[2] / "docs"


def robochase(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def blocks_in(page, language):
    text = (DOCS / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands_in(page):
    """The arguments of each line of the page's `sh` blocks."""
    return [shlex.split(line)[1:] for line in "".join(blocks_in(page, "sh")).splitlines()]
