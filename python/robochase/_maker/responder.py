"""Answers the page of a grid game's site. This runs in Pyodide, in the page's worker."""

import json
import os
import zipfile
from pathlib import Path

from robochase._maker.game_file import GameFile
from robochase._maker.server import GameServer
from robochase._user_errors import describe_error

# The worker puts the author's files here.
ARCHIVE = Path("/game.zip")
FOLDER = Path("/game")


class Responder:
    _server: GameServer

    def __init__(self, *_worker_functions: object) -> None:
        with zipfile.ZipFile(ARCHIVE) as archive:
            archive.extractall(FOLDER)
        os.chdir(FOLDER)

    def answer(self, request: str) -> str:
        """web/src/page/game-site/server.ts has the types of requests and replies."""
        asked = json.loads(request)
        if asked["do"] == "load":
            return json.dumps(self._load(asked["file"], asked["name"]))
        return json.dumps({"commands": self._server.answer(asked["number"], asked["request"])})

    def _load(self, file: str, name: str) -> dict[str, str]:
        try:
            definition = GameFile(FOLDER / file).load(name)
        except (Exception, SystemExit) as error:
            return {"failure": describe_error(error)}
        self._server = GameServer(definition)
        return {"definition": definition._rules.to_json()}
