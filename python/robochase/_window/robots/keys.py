"""Which key does what. Keys go by their place, so every keyboard layout plays alike."""

import pygame

# The order in which each scheme's keys lie on a 3 x 3 pad.
PAD = ("nw", "n", "ne", "w", "stay", "e", "sw", "s", "se")


def _keys(names: str, meanings: tuple[str, ...]) -> dict[int, str]:
    pairs = zip(names.split(), meanings, strict=True)
    return {getattr(pygame, f"KSCAN_{name}"): meaning for name, meaning in pairs}


MOVES = {
    "keypad": _keys("KP_7 KP_8 KP_9 KP_4 KP_5 KP_6 KP_1 KP_2 KP_3", PAD),
    "laptop": _keys("Q W E A S D Z X C", PAD),
    "vi": _keys("Y K U H PERIOD L B J N", PAD),
    "arrows": _keys("HOME UP PAGEUP LEFT CLEAR RIGHT END DOWN PAGEDOWN", PAD),
}
SPECIAL_MOVES = _keys("V T G KP_0 KP_MULTIPLY KP_PLUS", ("wait", "teleport", "safe_teleport") * 2)
COMMANDS = _keys(
    "BACKSPACE I O R P F1 SLASH", ("undo", "hint", "danger", "restart", "bot", "help", "help")
)
# Each button's label and key.
BUTTONS = {
    "wait": ("Wait", "V"),
    "teleport": ("Teleport", "T"),
    "safe_teleport": ("Safe teleport", "G"),
    "undo": ("Undo", "Bksp"),
    "hint": ("Hint", "I"),
    "danger": ("Danger", "O"),
    "restart": ("Restart", "R"),
    "bot": ("Watch a bot", "P"),
    "help": ("Help", "F1"),
    "menu": ("Menu", "Esc"),
}

_MEANINGS = {
    key: meaning
    for table in (*MOVES.values(), SPECIAL_MOVES, COMMANDS)
    for key, meaning in table.items()
}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI


def meaning(event: pygame.event.Event) -> str | None:
    """The action or command that a key press stands for."""
    if event.mod & (_SHORTCUT | pygame.KMOD_ALT):
        # Shortcuts go by their letter, and never move the player.
        return "undo" if event.key == pygame.K_z and event.mod & _SHORTCUT else None
    return _MEANINGS.get(event.scancode)


def runs(event: pygame.event.Event) -> bool:
    """Shift repeats a step while it is safe, as BSD's capital letters do.

    Not on the keypad, where some systems send a Shift of their own to undo Num Lock.
    """
    is_step = meaning(event) in PAD and event.scancode not in MOVES["keypad"]
    return is_step and bool(event.mod & pygame.KMOD_SHIFT)
