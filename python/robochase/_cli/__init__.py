"""The `robochase` command."""

import errno
import io
import os
import sys
from typing import Any

import click

import robochase
from robochase._cli.classroom import classroom
from robochase._cli.grade import grade
from robochase._cli.lesson import lesson
from robochase._cli.make import make
from robochase._cli.play import GAMES, open_front_end, play
from robochase._cli.saves import saves
from robochase._cli.scores import scores
from robochase._cli.solve import solve
from robochase._cli.tournament import tournament
from robochase._cli.web import web
from robochase._cli.world import world
from robochase._core import languages
from robochase._language import OVERRIDE


def _is_closed_pipe_on_windows(error: Exception) -> bool:
    """On Windows, writing to a closed pipe gives "Invalid argument", with no file name."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return os.name == "nt" and is_invalid


class _Commands(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name.lower() in GAMES and not ctx.resilient_parsing:
            ctx.fail(f"To play that game, run: robochase play {cmd_name.lower()}")
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        """Turn a user's mistake into one message, with no traceback."""
        try:
            return super().invoke(ctx)
        except click.NoSuchOption as error:
            if error.option_name == "--lang":
                ctx.fail("--lang goes first, as in: robochase --lang pl lesson start chase")
            raise
        except BrokenPipeError:
            raise  # click exits quietly when the reader of a pipe has gone.
        except (ValueError, OSError, robochase.NoDisplay, robochase.SearchLimit) as error:
            if _is_closed_pipe_on_windows(error):
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Commands,
    commands=[classroom, grade, lesson, make, play, saves, scores, solve, tournament, web, world],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(robochase.__version__, prog_name="robochase")
@click.option(
    "--lang",
    type=click.Choice(list(languages()), case_sensitive=False),
    help="The language of the games and the lessons, in place of the setting and the system's.",
)
@click.pass_context
def main(context: click.Context, lang: str | None) -> None:
    """Three classic games: Robots, Survival and Adventure. With no command, open the window."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An old console cannot show every letter.
    if lang:
        # It goes in the environment so that child processes inherit it.
        os.environ[OVERRIDE] = lang
    if context.invoked_subcommand is None:
        open_front_end(None)
