"""Static sites that run Python in the browser: the classroom, and the site of a grid game.

- `pyodide.py` and `wheel.py` supply Python and robochase, and `runtime.py` puts them in a site.
- `folder.py` writes a site.
- `game.py` makes a grid game's site, from the files that `game_sources.py` finds.
"""
