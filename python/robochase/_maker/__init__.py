"""Grid games, whose rules are in src/maker. This package guards and serves an author's code.

- `definition.py` and `game.py` are what `robochase.maker` shows.
- `guard.py` makes every call into the author's code. It uses `watchdog.py` to stop an endless
  loop, `outside_state.py` to notice state that is kept outside the board, and `muting.py` to
  silence the turns that nobody has played.
- `server.py` answers a front end's session, and `game_file.py` runs a file and notices edits.
"""
