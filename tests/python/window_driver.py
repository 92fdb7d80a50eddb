"""Drives the window's shell directly, on SDL's dummy display."""

import time

import pygame
from robochase._host.client import Client
from robochase._window.keys import NAMES
from robochase._window.shell import Shell
from stored import usual_keys

SCANCODES = {name: code for code, name in reversed(NAMES.items())}


class Window:
    def __init__(self):
        self.shell = Shell(Client())

    @property
    def view(self):
        return self.shell.client.view

    def play(self, game):
        """The window's moves are made in `game`, which is returned."""
        client = Client(follows_play=True)
        client.play(game)
        self.shell = Shell(client)
        self.shell.draw()
        return game

    def send(self, kind, **details):
        self.shell.handle(pygame.event.Event(kind, **details))

    def key(self, *names, mod=0, key=0):
        for name in names:
            self.send(pygame.KEYDOWN, scancode=SCANCODES[name], mod=mod, key=key)

    def walk(self, *actions):
        keys = usual_keys("robots")
        self.key(*(keys[action][0] for action in actions))

    def click(self, position):
        self.send(pygame.MOUSEBUTTONDOWN, pos=tuple(position), button=1)

    @property
    def buttons(self):
        return {button.label: rect for rect, button in self.shell.draw().buttons}

    def press(self, *labels):
        for label in labels:
            self.pause()
            self.click(self.buttons[label].center)

    def choose(self, *ids):
        """Each must be the id of a choice that is on the screen."""
        for choice in ids:
            self.pause()
            assert choice in [button.id for _, button in self.shell.draw().buttons]
            self.shell.client.send("choose", id=choice)
            self.pause()

    def go_to_title(self):
        for _ in range(10):
            if self.view["screen"] != "title":
                self.pause()
                self.key("Esc")
        assert self.view["screen"] == "title"

    def pause(self, seconds=1):
        """Let time pass at once."""
        Clock.skipped += seconds
        self.shell.advance()


class Clock:
    skipped = 0
    real = time.monotonic

    @classmethod
    def now(cls):
        return cls.real() + cls.skipped
