"""The session's names for pygame's keys. They go by their place, so every layout plays alike."""

import string

import pygame

# The web page gives its keys the same names, so the player's own keys can be exported to it.
_NAMES = {
    **{name: name for name in string.ascii_uppercase + string.digits},
    **{f"F{number}": f"F{number}" for number in range(1, 13)},
    **{f"KP_{digit}": f"Num{digit}" for digit in string.digits},
    **{name: name.title() for name in ("UP", "DOWN", "LEFT", "RIGHT", "HOME", "END", "PAUSE")},
    **{name: name.title() for name in ("SPACE", "TAB", "BACKSPACE", "DELETE", "INSERT")},
    **{"RETURN": "Enter", "KP_ENTER": "Enter", "ESCAPE": "Esc", "CLEAR": "Num5"},
    **{"PAGEUP": "PgUp", "PAGEDOWN": "PgDn", "KP_MULTIPLY": "Num*", "KP_PLUS": "Num+"},
    **{"KP_MINUS": "Num-", "KP_DIVIDE": "Num/", "KP_PERIOD": "Num.", "GRAVE": "`"},
    **{"PERIOD": ".", "COMMA": ",", "SLASH": "/", "SEMICOLON": ";", "APOSTROPHE": "'"},
    **{"LEFTBRACKET": "[", "RIGHTBRACKET": "]", "BACKSLASH": "\\", "MINUS": "-", "EQUALS": "="},
}
NAMES = {getattr(pygame, f"KSCAN_{code}"): name for code, name in _NAMES.items()}


def name_of(event: pygame.event.Event) -> str:
    """Returns "" for a key that has no use. A shortcut goes by its letter, not its place."""
    name = NAMES.get(event.scancode, "")
    if event.mod & pygame.KMOD_ALT:  # Windows sends AltGr, which types ż, as Ctrl and Alt.
        return ""
    if name and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"Ctrl-{chr(event.key).upper() if pygame.K_a <= event.key <= pygame.K_z else name}"
    return name
