//! The world as rows of characters.

use super::brain::Intent;
use super::game::Survival;
use super::kind::{Kind, art};
use super::object::Object;
use super::rect::{Point, Rect};
use super::sprite::{Sprite, checked_line};
use super::story::Story;
use super::villager::FRIEND;
use super::wolves::WOLVES_IN_A_PIT;
use crate::error::{Result, invalid, within};
use crate::{Status, random};

const MAX_SIDE: u32 = 1000;
/// How far the player sees colours at night, in columns.
const LAMPLIGHT: i32 = 24;

/// A character and a colour's letter for each cell.
pub struct Screen {
    width: i32,
    height: i32,
    cells: Vec<(char, char)>,
}

impl Screen {
    fn blank(width: i64, height: i64) -> Result<Self> {
        let width = within("width", width, 1..=MAX_SIDE)? as i32;
        let height = within("height", height, 1..=MAX_SIDE)? as i32;
        Ok(Self { width, height, cells: vec![(' ', ' '); (width * height) as usize] })
    }

    /// A screen that starts out as a user's own rows.
    pub fn of(rows: &[impl AsRef<str>]) -> Result<Self> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut screen = Self::blank(width as i64, rows.len() as i64)?;
        for (number, (row, cells)) in (1..).zip(rows.iter().zip(screen.cells.chunks_mut(width))) {
            let row = row.as_ref();
            if row.chars().count() != width {
                return Err(invalid!("Row {number} is not as long as the first."));
            }
            cells
                .iter_mut()
                .zip(checked_line(row, number)?)
                .for_each(|(cell, symbol)| cell.0 = symbol);
        }
        Ok(screen)
    }

    pub fn draw(&mut self, sprite: &Sprite, at: Point, colour: char) {
        for (index, symbol) in sprite.clipped(at, self.width, self.height) {
            self.cells[index] = (symbol, if symbol == ' ' { ' ' } else { colour });
        }
    }

    pub fn rows(&self) -> Vec<String> {
        self.lines(|cell| cell.0)
    }

    pub fn colours(&self) -> Vec<String> {
        self.lines(|cell| cell.1)
    }

    fn lines(&self, part: fn(&(char, char)) -> char) -> Vec<String> {
        self.cells.chunks(self.width as usize).map(|row| row.iter().map(part).collect()).collect()
    }

    /// Specks that belong to their place, so that walking shows even on empty ground.
    fn sow_ground(&mut self, view: Rect) {
        for (y, row) in (view.y..).zip(self.cells.chunks_mut(self.width as usize)) {
            for (x, cell) in (view.x..).zip(row) {
                if (random::hash(y.to_le_bytes().into_iter().chain(x.to_le_bytes())) >> 9)
                    .is_multiple_of(61)
                {
                    *cell = ('.', 'd');
                }
            }
        }
    }

    /// Dims all but the middle, and what glows.
    fn darken(&mut self) {
        for (y, row) in (-self.height / 2..).zip(self.cells.chunks_mut(self.width as usize)) {
            for (x, (_, colour)) in (-self.width / 2..).zip(row) {
                if x * x + 4 * y * y > LAMPLIGHT * LAMPLIGHT && !" ryb".contains(*colour) {
                    *colour = 'd';
                }
            }
        }
    }
}

impl Survival {
    /// The part of the world that is centred on the player.
    pub fn screen(&self, width: i64, height: i64) -> Result<Screen> {
        let mut screen = Screen::blank(width, height)?;
        let (Screen { width, height, .. }, (x, y)) = (&screen, self.body().middle());
        let view = Rect { x: x - width / 2, y: y - height / 2, width: *width, height: *height };
        let on_screen = |(x, y): Point| (x - view.x, y - view.y);
        screen.sow_ground(view);

        let mut seen: Vec<_> =
            self.objects().iter().filter(|o| o.rect.overlaps(view.grown(0, 1))).collect();
        seen.sort_by_key(|object| {
            (object.above, object.kind.is_creature(), object.kind != Kind::Grass)
        });
        let (below, above) = seen.split_at(seen.partition_point(|object| !object.above));
        let draw = |screen: &mut Screen, objects: &[&Object]| {
            for object in objects {
                let (x, y) = on_screen(object.position());
                let sprite = self.sprite_of(object);
                let colour = if sprite == art("beacon_lit") { 'y' } else { object.kind.colour() };
                screen.draw(sprite, (x, y), colour);
                if let Some((mood, colour)) = mood(object) {
                    screen.draw(art(mood), (x + 1, y - 1), colour);
                }
            }
        };
        draw(&mut screen, below);
        screen.draw(self.player_sprite(), on_screen(self.player.at), self.player_colour());
        draw(&mut screen, above);
        if self.is_night() {
            screen.darken();
        }
        Ok(screen)
    }

    fn sprite_of<'a>(&self, object: &'a Object) -> &'a Sprite {
        match object.kind {
            Kind::Wolf | Kind::Pit | Kind::Beacon if object.has_own_sprite() => &object.sprite,
            Kind::Wolf => self.wolf_sprite(object),
            Kind::Pit if object.state.wear >= WOLVES_IN_A_PIT => art("pit_full"),
            Kind::Beacon if self.story.as_ref().is_some_and(Story::is_beacon_lit) => {
                art("beacon_lit")
            }
            _ => &object.sprite,
        }
    }

    fn player_sprite(&self) -> &'static Sprite {
        let is_walking = self.player.walked_at.is_some_and(|tick| tick + 2 >= self.ticks);
        art(match self.status() {
            Status::Lost if self.player.health.min(self.player.fullness) <= 0 => "player_lost",
            _ if is_walking => ["player_walking", "player_striding"][(self.ticks / 3 % 2) as usize],
            _ => "player",
        })
    }

    fn player_colour(&self) -> char {
        if self.world.touching(self.body(), |object| object.kind == Kind::Wolf).is_some() {
            'r'
        } else if self.slot_of(|item| item.state.is_worn).is_some() {
            'c'
        } else {
            'w'
        }
    }
}

impl std::fmt::Display for Survival {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.screen(80, 19).map_err(|_| std::fmt::Error)?.rows().join("\n"))
    }
}

/// The sign over a villager's head, and its colour.
fn mood(object: &Object) -> Option<(&'static str, char)> {
    match object.villager()? {
        villager if villager.intent == Intent::Flee => Some(("fear", 'r')),
        villager if villager.trust >= FRIEND => Some(("love", 'm')),
        villager if villager.trust < 0 => Some(("grudge", 's')),
        _ => None,
    }
}
