//! Drawing the world as rows of characters.

use super::brain::Intent;
use super::canvas::Screen;
use super::game::Survival;
use super::kind::{Kind, builtin_sprite};
use super::object::Object;
use super::rect::{Point, Rect};
use super::signs::Signs;
use super::sprite::Sprite;
use super::story::Story;
use super::wolves::WOLVES_IN_A_PIT;
use crate::Status;
use crate::error::Result;
use crate::translation::tr;

impl Survival {
    /// Draws the part of the world that is centred on the player.
    pub fn screen(&self, width: i64, height: i64) -> Result<Screen> {
        let mut screen = Screen::blank(width, height)?;
        let (Screen { width, height, .. }, (x, y)) = (&screen, self.player_rect().middle());
        let view = Rect { x: x - width / 2, y: y - height / 2, width: *width, height: *height };
        let on_screen = |(x, y): Point| (x - view.x, y - view.y);
        screen.draw_ground_specks(view);
        if self.siege.is_some() {
            self.draw_ground_marks(&mut screen, view);
        }

        let mut seen: Vec<_> =
            self.objects().filter(|o| o.rect.overlaps(view.grown(0, 1))).collect();
        seen.sort_by_key(|object| {
            let Object { above, kind, .. } = **object;
            (above, object.is_under_attack(), kind.is_creature(), kind != Kind::Grass)
        });
        let (below, above) = seen.split_at(seen.partition_point(|object| !object.above));
        let draw = |screen: &mut Screen, objects: &[&Object]| {
            for object in objects {
                let (x, y) = on_screen(object.position());
                let (sprite, colour) =
                    self.siege_appearance(object).unwrap_or_else(|| self.appearance(object));
                screen.draw(sprite, (x, y), colour);
                if let Some((mood, colour)) = mood_icon(object) {
                    screen.draw(builtin_sprite(mood), (x + 1, y - 1), colour);
                }
            }
        };
        draw(&mut screen, below);
        screen.draw(self.player_sprite(), on_screen(self.player.at), self.player_colour());
        draw(&mut screen, above);
        if self.is_night() {
            screen.darken(&self.lights(), if self.siege.is_some() { "rybcwm" } else { "ryb" });
        }
        self.draw_blow(&mut screen, view);
        let mut signs = Signs::new(&mut screen, view);
        // A host draws a ring round each of them.
        self.villagers_under_attack().for_each(|it| signs.keep_clear(it.rect.grown(2, 1)));
        for villager in self.villagers_under_attack() {
            signs.label(villager.rect, &cry_for_help(villager), 'r');
        }
        if self.siege.is_some() {
            self.draw_siege_signs(&mut signs);
        }
        Ok(screen)
    }

    /// Returns where the villagers who are under attack stand, as offsets from the player.
    pub(crate) fn alarms(&self) -> Vec<Point> {
        self.villagers_under_attack().map(|it| self.player_rect().offset_to(it.rect)).collect()
    }

    /// Returns the sprite and the colour in which to draw an object now.
    fn appearance<'a>(&self, object: &'a Object) -> (&'a Sprite, char) {
        let sprite = self.sprite_of(object);
        (sprite, if sprite == builtin_sprite("beacon_lit") { 'y' } else { object.kind.colour() })
    }

    fn sprite_of<'a>(&self, object: &'a Object) -> &'a Sprite {
        match object.kind {
            Kind::Wolf | Kind::Pit | Kind::Beacon | Kind::Villager if object.has_own_sprite() => {
                &object.sprite
            }
            Kind::Villager if object.is_under_attack() => builtin_sprite("villager_attacked"),
            Kind::Wolf => self.wolf_sprite(object),
            Kind::Pit if object.state.wear >= WOLVES_IN_A_PIT => builtin_sprite("pit_full"),
            Kind::Beacon if self.story.as_ref().is_some_and(Story::is_beacon_lit) => {
                builtin_sprite("beacon_lit")
            }
            _ => &object.sprite,
        }
    }

    fn player_sprite(&self) -> &'static Sprite {
        let is_walking = self.player.walked_at.is_some_and(|tick| tick + 2 >= self.ticks);
        builtin_sprite(match self.status() {
            Status::Lost if self.player.health.min(self.player.fullness) <= 0 => "player_lost",
            _ if self.is_swinging() => "player_striking",
            _ if is_walking => ["player_walking", "player_striding"][(self.ticks / 3 % 2) as usize],
            _ => "player",
        })
    }

    fn player_colour(&self) -> char {
        if self.world.touching(self.player_rect(), |object| object.kind == Kind::Wolf).is_some() {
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

/// Returns what a bitten villager cries, with the health that it has left.
fn cry_for_help(object: &Object) -> String {
    let health = object.villager().map_or(0, |villager| villager.health);
    format!("{} {health}%", tr("sign::HELP!"))
}

/// Returns the name and the colour of the icon over a villager's head.
fn mood_icon(object: &Object) -> Option<(&'static str, char)> {
    match object.villager()? {
        _ if object.is_under_attack() => None,
        villager if villager.intent == Intent::Flee => Some(("fear", 'r')),
        villager if villager.intent == Intent::Fight => Some(("sling", 'm')),
        villager if villager.intent == Intent::Mend => Some(("trowel", 'm')),
        villager if villager.is_friend() => Some(("love", 'm')),
        villager if villager.trust < 0 => Some(("grudge", 's')),
        _ => None,
    }
}
