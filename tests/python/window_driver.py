"""Drives the window's screens directly, on SDL's dummy display."""

import time

import pygame
from robochase._window.robots import keys
from robochase._window.robots.play import start
from robochase._window.shell import Shell
from robochase._window.title import TitleScreen


class Window:
    def __init__(self):
        self.shell = Shell(TitleScreen)
        self.shell.go_home()

    @property
    def showing(self):
        return type(self.shell.screen).__name__

    def play(self, game):
        start(self.shell, game)
        self.shell.draw()
        return self.shell.screen

    def key(self, name, mod=0, key=0):
        scancode = getattr(pygame, f"KSCAN_{name}")
        self.shell.handle(pygame.event.Event(pygame.KEYDOWN, scancode=scancode, mod=mod, key=key))

    def walk(self, *actions):
        scancodes = {action: code for code, action in keys.MOVES["laptop"].items()}
        for action in actions:
            event = pygame.event.Event(pygame.KEYDOWN, scancode=scancodes[action], mod=0, key=0)
            self.shell.handle(event)

    def click(self, position):
        self.shell.handle(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=1))

    @property
    def buttons(self):
        return {button.label: rect for rect, button in self.shell.draw().buttons}

    def press(self, label):
        self.pause()
        self.click(self.buttons[label].center)

    def pause(self, seconds=1):
        """Let time pass at once."""
        Clock.skipped += seconds
        self.shell.screen.advance()


class Clock:
    skipped = 0
    real = time.monotonic

    @classmethod
    def now(cls):
        return cls.real() + cls.skipped
