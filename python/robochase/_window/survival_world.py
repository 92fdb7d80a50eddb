"""Survival's world: the ground in the light of the hour, and the characters on it."""

import pygame

from robochase._display.palette import PALETTE
from robochase._host.client import Client
from robochase._host.scenes import survival_scene
from robochase._window import pictures
from robochase._window.box import Box
from robochase._window.canvas import Canvas

ALARM_RADIUS, ALARM_FRAME = 4, 4
"""The ring round a villager, in columns; and the line round the world, in design units."""


def draw_world(canvas: Canvas, box: Box, client: Client, cell_width: float) -> None:
    scene, rect = survival_scene(client.view), canvas.rect(box)
    lighting, cell = scene["lighting"], max(1, canvas.pixels(cell_width))
    palette = PALETTE | lighting["inks"]
    # The counts are odd, so that the player's cell is in the very middle.
    columns, rows = (rect.width // cell - 1) | 1, (rect.height // (2 * cell) - 1) | 1

    def draw_disc(shapes: str, at: tuple[int, int], radius: int) -> None:
        side = 2 * radius * cell
        place = pygame.Rect(0, 0, side, side)
        place.center = rect.centerx + at[0] * cell, rect.centery + at[1] * 2 * cell
        if place.colliderect(rect):
            canvas.surface.blit(pictures.shape(shapes, side), place)

    ground = box
    if scene["alarms"]:
        canvas.fill(box, palette["r"])
        ground = box.inset(ALARM_FRAME)
    canvas.fill(ground, lighting["ground"])
    with canvas.clipped(ground):
        for glow in lighting["glows"]:
            draw_disc(_glow(glow["colour"]), glow["at"], glow["radius"])
        for at in scene["alarms"]:
            draw_disc(_ring(palette["r"]), at, ALARM_RADIUS)
        canvas.characters(box, *client.session.characters(columns, rows), cell_width, palette)


def _glow(colour: str) -> str:
    return (
        '<defs><radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f'<stop offset="0.3" stop-color="{colour}" stop-opacity="0.85"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient></defs>'
        '<circle cx="50" cy="50" r="50" fill="url(#glow)"/>'
    )


def _ring(colour: str) -> str:
    return (
        f'<circle cx="50" cy="50" r="48" fill="{colour}" fill-opacity="0.2" stroke="{colour}" '
        'stroke-width="3"/>'
    )
