//! Signs: words that point to a thing. Each takes the nearest clear place, and so hides no sprite
//! and no other sign.

use super::canvas::Screen;
use super::rect::{Point, Rect};

/// How far a sign may slide along the edge of the screen, in columns.
const MOST_SLIDE: i32 = 24;
/// How many steps a sign may take away from its edge, or from the thing that it is about.
const MOST_STEPS_AWAY: i32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];
}

/// Writes signs on a screen that has everything else on it. The first ones get the best places.
pub(super) struct Signs<'a> {
    screen: &'a mut Screen,
    /// The part of the world that the screen shows.
    view: Rect,
    /// The cells of the screen that are kept clear, or that signs have taken.
    taken: Vec<Rect>,
}

impl<'a> Signs<'a> {
    pub fn new(screen: &'a mut Screen, view: Rect) -> Self {
        Self { screen, view, taken: Vec::new() }
    }

    /// Keeps later signs off this part of the world.
    pub fn keep_clear(&mut self, place: Rect) {
        self.taken.push(place.shifted((-self.view.x, -self.view.y)));
    }

    /// If `place` is out of view, returns the edge and the cell at which the line to it leaves the
    /// screen.
    pub fn way_to(&self, place: Rect) -> Option<(Edge, Point)> {
        // A host may crop the outermost cells.
        let inner = self.view.grown(-1, -1);
        if inner.overlaps(place) || inner.width < 16 || inner.height < 4 {
            return None;
        }
        let (dx, dy) = self.view.offset_to(place);
        let [dx, dy, across, down] = [dx, dy, inner.width / 2, inner.height / 2].map(i64::from);
        let (edge, x, y) = if dx.abs() * down >= dy.abs() * across {
            let edge = if dx < 0 { Edge::Left } else { Edge::Right };
            (edge, across * dx.signum(), dy * across / dx.abs())
        } else {
            let edge = if dy < 0 { Edge::Top } else { Edge::Bottom };
            (edge, dx * down / dy.abs(), down * dy.signum())
        };
        Some((edge, (self.view.width / 2 + x as i32, self.view.height / 2 + y as i32)))
    }

    /// If `place` is out of view, writes `name` and an arrow at the edge of the screen.
    pub fn point_to(&mut self, place: Rect, name: &str, colour: char) {
        let Some((edge, (x, y))) = self.way_to(place) else { return };
        let (text, (in_x, in_y)) = match edge {
            Edge::Left => (format!("< {name}"), (4, 0)),
            Edge::Right => (format!("{name} >"), (-4, 0)),
            Edge::Top => (format!("^ {name} ^"), (0, 1)),
            Edge::Bottom => (format!("v {name} v"), (0, -1)),
        };
        let places = (0..=MOST_STEPS_AWAY).flat_map(|steps| {
            let (x, y) = (x + steps * in_x, y + steps * in_y);
            outward(MOST_SLIDE).map(move |by| if in_x == 0 { (x + by, y) } else { (x, y + by / 2) })
        });
        self.write(&text, colour, places);
    }

    /// Writes `text` as near to `thing` as it can, or points to the thing if it is out of view.
    pub fn label(&mut self, thing: Rect, text: &str, colour: char) {
        if self.way_to(thing).is_some() {
            return self.point_to(thing, text, colour);
        }
        let (x, y) = thing.shifted((-self.view.x, -self.view.y)).middle();
        let mut offsets: Vec<_> = outward(MOST_STEPS_AWAY)
            .flat_map(|dy| outward(MOST_SLIDE).map(move |dx| (dx, dy)))
            .collect();
        offsets.sort_by_key(|&(dx, dy)| dx * dx + 4 * dy * dy);
        self.write(text, colour, offsets.into_iter().map(|(dx, dy)| (x + dx, y + dy)));
    }

    /// Centres `text` on the first of the `places` that is clear. If none is, it is left out.
    fn write(&mut self, text: &str, colour: char, places: impl Iterator<Item = Point>) {
        let text = format!(" {text} ");
        let width = text.chars().count() as i32;
        // The outermost cells are left empty, since a host may crop them.
        let (last_x, last_y) = (self.view.width - 1 - width, self.view.height - 2);
        let mut areas = places.map(|(x, y)| {
            let (x, y) = ((x - width / 2).min(last_x).max(1), y.min(last_y).max(1));
            Rect { x, y, width, height: 1 }
        });
        let is_free = |area: &Rect| {
            self.screen.is_clear(*area) && !self.taken.iter().any(|sign| sign.overlaps(*area))
        };
        if let Some(area) = areas.find(is_free) {
            self.screen.write(&text, area.corner(), colour);
            self.taken.push(area);
        }
    }
}

/// Counts 0, -1, 1, -2, 2 and so on, up to `most`.
fn outward(most: i32) -> impl Iterator<Item = i32> {
    (0..=most).flat_map(|number| [-number, number]).skip(1)
}
