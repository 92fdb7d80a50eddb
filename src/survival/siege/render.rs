//! What a siege draws besides its objects: marks on the ground, and signs at the screen's edge.

use super::fighting::TICKS_BETWEEN_BLOWS;
use super::map::{self, BEACON};
use super::raid::Raider;
use super::raider_behaviour::WALL_STRENGTH;
use crate::survival::canvas::Screen;
use crate::survival::game::Survival;
use crate::survival::kind::{Kind, builtin_sprite};
use crate::survival::object::Object;
use crate::survival::rect::{Point, Rect};
use crate::survival::signs::{Edge, Signs};
use crate::survival::sprite::Sprite;
use crate::translation::{tr, trn};

/// The ticks for which a blow stays on screen.
const SWING_TICKS: u8 = 4;
const LOW_FIRE: i32 = 35;

impl Survival {
    /// Draws the gaps in the ring, and tracks on the roads that tonight's raid will take.
    pub(in crate::survival) fn draw_ground_marks(&self, screen: &mut Screen, view: Rect) {
        let on_screen = |(x, y): Point| (x - view.x, y - view.y);
        for (sprite, site) in map::wall_sites().filter(|(_, site)| self.wall_on(*site).is_none()) {
            screen.draw(builtin_sprite(&format!("{sprite}_site")), on_screen(site.corner()), 's');
        }
        if self.is_night() {
            return;
        }
        let raid = self.raid();
        for (number, (dx, dy)) in raid.roads.iter().enumerate() {
            let has_boars = number == 0 && raid.count(Raider::Boar) > 0;
            for (step, out) in (20..56).step_by(6).enumerate() {
                let (x, y) = on_screen(map::from_centre((dx * out, dy * (out - 4) / 2)));
                let mark =
                    if has_boars && step % 2 == 0 { tr("sign::boars") } else { "\" \"".into() };
                screen.write(&mark, (x - mark.chars().count() as i32 / 2, y), 'r');
            }
        }
    }

    pub(in crate::survival) fn draw_blow(&self, screen: &mut Screen, view: Rect) {
        if self.is_swinging() {
            let (reach, row) = (self.strike_area(), self.player_rect().middle().1 - view.y);
            screen.write("((", (reach.x - view.x, row), 'w');
            screen.write("))", (reach.x + reach.width - 2 - view.x, row), 'w');
        }
    }

    /// Points to the beacon, and to the sources by day or the raiders by night.
    pub(in crate::survival) fn draw_siege_signs(&self, signs: &mut Signs) {
        signs.point_to(BEACON, &tr("sign::beacon"), 'y');
        if !self.is_night() {
            for (source, area) in map::sources(self.seed) {
                // The sign points to the middle of the area, because its edge may be on screen
                // while its items are not.
                let heart = area.grown(-12, -4);
                signs.point_to(heart, &tr(source.name), source.stock[0].0.colour());
            }
            return;
        }
        // The raiders beyond each edge share one sign, which points to the nearest.
        for edge in Edge::ALL {
            let is_beyond = |rect: &Rect| signs.way_to(*rect).is_some_and(|way| way.0 == edge);
            let pack: Vec<_> = self.raiders().map(|(it, _)| it.rect).filter(is_beyond).collect();
            if let Some(nearest) = pack.iter().min_by_key(|it| self.player_rect().distance(**it)) {
                let count = pack.len() as u32;
                signs.point_to(*nearest, &trn!("{n} raider", "{n} raiders", count), 'r');
            }
        }
    }

    pub(in crate::survival) fn is_swinging(&self) -> bool {
        self.siege.as_ref().is_some_and(|siege| siege.recovery >= TICKS_BETWEEN_BLOWS - SWING_TICKS)
    }

    /// Returns the sprite and the colour of an object whose appearance changes in a siege, such as
    /// a cracked wall.
    pub(in crate::survival) fn siege_appearance(
        &self,
        object: &Object,
    ) -> Option<(&'static Sprite, char)> {
        let fire = self.fire()?;
        let faces_right = object.rect.toward(BEACON).0 > 0;
        let raider_colour = if object.state.flinch > 0 { 'w' } else { 'r' };
        let (name, colour) = match object.kind {
            Kind::Wall if object.state.wear < WALL_STRENGTH / 2 => return None,
            Kind::Wall if object.sprite == *builtin_sprite("wall_upright") => {
                ("wall_upright_cracked", 'c')
            }
            _ if object.has_own_sprite() => return None,
            Kind::Wall => ("wall_cracked", 'c'),
            Kind::Beacon if fire == 0 => ("beacon", 's'),
            Kind::Beacon => (if fire < LOW_FIRE { "beacon_low" } else { "beacon_lit" }, 'y'),
            Kind::Wolf => (if faces_right { "wolf_right" } else { "wolf" }, raider_colour),
            Kind::Boar => (if faces_right { "boar_right" } else { "boar" }, raider_colour),
            Kind::Moth => ("moth", raider_colour),
            _ => return None,
        };
        Some((builtin_sprite(name), colour))
    }
}
