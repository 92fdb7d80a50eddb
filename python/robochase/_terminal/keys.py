"""The session's names for a terminal's keys."""

import re

_NAMES = {"ESCAPE": "Esc", "PGUP": "PgUp", "PGDOWN": "PgDn", "CENTER": "5"}
# These are the shifted keys, under every name that a version of blessed has given them.
_SHIFTED = {
    **{"KEY_SUP": "Up", "KEY_SR": "Up", "KEY_SDOWN": "Down", "KEY_SF": "Down"},
    **{"KEY_SLEFT": "Left", "KEY_SRIGHT": "Right", "KEY_BTAB": "Tab", ">": "."},
}


def name_of(key: str) -> tuple[str, bool]:
    """The session's name for a key of the console's, and whether Shift was down."""
    if key in _SHIFTED:
        return _SHIFTED[key], True
    if named := re.fullmatch("KEY_(SHIFT_)?(CTRL_)?(.+)", key):
        name = _NAMES.get(named[3], named[3].title())
        return f"Ctrl-{name}" if named[2] else name, bool(named[1])
    if len(key) > 1:  # This is an unknown escape sequence.
        return "", False
    if key < " ":
        return f"Ctrl-{chr(ord(key) + 64)}", False
    return "Space" if key == " " else key.lower(), key.isupper()
