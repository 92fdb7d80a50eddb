//! The observation for a learning program: a code for the kind of object on each cell.

use super::game::Survival;
use super::kind::Kind;
use super::rect::Rect;
use crate::error::{Result, check_range};

const MAX_SIDE: u32 = 1000;
/// The names of the first three codes. The kinds follow, in the order of their table.
const FIRST_NAMES: [&str; 3] = ["nothing", "player", "other"];

/// Returns the name of each code. A new kind must go last, so that the existing codes do not
/// change.
pub fn kind_names() -> Vec<&'static str> {
    FIRST_NAMES.into_iter().chain(Kind::known_names()).collect()
}

fn code(kind: Kind) -> u8 {
    if kind == Kind::Other { 2 } else { kind as u8 + FIRST_NAMES.len() as u8 }
}

impl Survival {
    /// Returns rows of codes, centred on the player. An object fills its whole bounding box, since
    /// that is what collisions use.
    pub fn kinds(&self, width: i64, height: i64) -> Result<Vec<u8>> {
        let width = check_range("width", width, 1..=MAX_SIDE)? as i32;
        let height = check_range("height", height, 1..=MAX_SIDE)? as i32;
        let (x, y) = (self.player.at.0 + 1 - width / 2, self.player.at.1 + 1 - height / 2);
        let seen = self.objects().filter(|it| it.rect.overlaps(Rect { x, y, width, height }));
        let mut seen: Vec<_> = seen.collect();
        // The most important objects are drawn last, so that they show. The player is drawn first,
        // being always in the middle.
        seen.sort_by_key(|it| {
            (it.kind.is_creature(), it.kind.can_be_carried(), it.solid, it.kind != Kind::Grass)
        });
        let boxes = seen.into_iter().map(|it| (it.rect, code(it.kind)));
        let mut codes = vec![0; (width * height) as usize];
        for (rect, code) in [(self.player_rect(), 1)].into_iter().chain(boxes) {
            for row in (rect.y - y).max(0)..(rect.y - y + rect.height).min(height) {
                let [left, right] = [0, rect.width]
                    .map(|it| (row * width + (rect.x - x + it).clamp(0, width)) as usize);
                codes[left..right].fill(code);
            }
        }
        Ok(codes)
    }
}
