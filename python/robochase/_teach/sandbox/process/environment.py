"""The environment variables of a student's process. The teacher's own may hold secrets."""

import os
import site
import sys
from pathlib import Path

# Python needs these to start and to find its libraries. The process removes them once it has.
FOR_STARTING = (
    *("PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "PYTHONPYCACHEPREFIX"),
    *("PYTHONDONTWRITEBYTECODE", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
)
FOR_WINDOWS = ("SYSTEMROOT", "WINDIR")
FOLDERS = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")


def clean_environment(folder: str) -> dict[str, str]:
    kept = {name: os.environ[name] for name in (*FOR_STARTING, *FOR_WINDOWS) if name in os.environ}
    return {
        **kept,
        **dict.fromkeys([*FOLDERS, "ROBOCHASE_HOME"], folder),
        **dict.fromkeys(["USER", "USERNAME"], "student"),
        # What `pip install --user` put in the real home must still be found.
        "PYTHONUSERBASE": site.getuserbase(),
        "PATH": os.pathsep.join(_pythons_own_path()),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "PYTHONBREAKPOINT": "0",
        # There are no windows and no sound.
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "MPLBACKEND": "agg",
        # Otherwise importing numpy takes memory and time for every core.
        "OPENBLAS_NUM_THREADS": "1",
        "OMP_NUM_THREADS": "1",
    }


def _pythons_own_path() -> list[str]:
    """On Windows, a conda environment finds its DLLs through PATH."""
    if sys.platform != "win32":
        return []
    homes = (sys.prefix, sys.base_prefix)
    return [it for it in os.get_exec_path() if any(map(Path(it).is_relative_to, homes))]
