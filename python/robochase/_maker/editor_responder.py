"""Answers the classroom's frame, which plays the text in the editor. This runs in Pyodide."""

import io
import json
import linecache
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from robochase._language import speaking
from robochase._maker.game_file import GameFile
from robochase._maker.server import GameServer, without_input
from robochase._maker.watchdog import watched
from robochase._user_errors import describe_error, line_of_error

MAX_PRINTED = 5000
# A slow computer needs these to import a library. With a turn's own two, they must stay under the
# eight after which the page starts Python again.
SECONDS_FOR_IMPORTS = 4


class _Printed(io.TextIOBase):
    """Keeps only the start of what a request prints, since a loop may print without end."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) < MAX_PRINTED:
            self.text = (self.text + text)[:MAX_PRINTED]
        return len(text)


class Responder:
    _server: GameServer

    def __init__(self, *_worker_functions: object) -> None:
        self._path = Path(mkdtemp()).resolve() / "game.py"
        self._line = 0

    def answer(self, request: str) -> str:
        """web/src/page/game-site/server.ts has the types of requests and replies."""
        asked, printed = json.loads(request), _Printed()
        self._line = 0
        reply: dict[str, Any]
        with redirect_stdout(printed), redirect_stderr(printed), without_input():
            if asked["do"] == "load":
                reply = self._load(asked["text"], asked["language"])
            else:
                reply = {"commands": self._server.answer(asked["number"], asked["request"])}
        return json.dumps(reply | {"printed": printed.text, "line": self._line})

    def _load(self, text: str, language: str) -> dict[str, str]:
        self._path.write_text(text, "utf-8", errors="replace")
        # Python would not notice an edit that keeps the file's size and is made at once.
        linecache.clearcache()
        with speaking(language):
            try:
                definition = watched(GameFile(self._path).load, extra_seconds=SECONDS_FOR_IMPORTS)
            except (Exception, SystemExit) as error:
                self._note_line(error)
                return {"failure": describe_error(error)}
        self._server = GameServer(definition, on_error=self._note_line)
        return {"definition": definition._rules.to_json()}

    def _note_line(self, error: BaseException) -> None:
        self._line = line_of_error(error)
