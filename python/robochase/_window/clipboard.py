"""The system's clipboard, which pygame cannot reach everywhere."""

from contextlib import suppress

import pygame

TEXT = "text/plain;charset=utf-8"


def paste() -> str:
    with suppress(pygame.error):
        pygame.scrap.init()
        text = pygame.scrap.get(TEXT) or b""
        return "".join(filter(str.isprintable, text.decode(errors="replace")))
    return ""


def copy(text: str) -> bool:
    """Puts `text` on the clipboard, and returns True if that worked."""
    with suppress(pygame.error):
        pygame.scrap.init()
        pygame.scrap.put(TEXT, text.encode())
        return True
    return False
