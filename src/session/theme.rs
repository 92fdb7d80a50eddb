//! The floors that boards are drawn on, and the colours that go with each.

use schemars::JsonSchema;
use serde::Serialize;

/// The colours of a chapter, for its screens and its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Colours {
    /// The darkest, for the background of a whole screen.
    pub backdrop: &'static str,
    /// For the face of a button, and for the thin fence round a field. White text reads well on it.
    pub fill: &'static str,
    /// The brightest, for outlines, gauges and small text.
    pub accent: &'static str,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Floor {
    /// SVG shapes on a square of 100 units, for two cells that alternate as on a chessboard. The
    /// first is for the top left cell.
    pub tiles: [String; 2],
    pub colours: Colours,
}

pub struct Theme {
    pub colours: Colours,
    /// The two colours of the cells. They are dark enough for every piece to stand out.
    pub cells: [&'static str; 2],
    /// An SVG path that is drawn faintly on each cell.
    pattern: &'static str,
}

const fn theme(colours: [&'static str; 5], pattern: &'static str) -> Theme {
    let [backdrop, fill, light_cell, dark_cell, accent] = colours;
    Theme { colours: Colours { backdrop, fill, accent }, cells: [light_cell, dark_cell], pattern }
}

/// Chapters take these in turn. Boards that are in no chapter have the first.
static THEMES: [Theme; 11] = [
    // Plain blue tiles.
    theme(["#0b0f1e", "#243057", "#33426f", "#2a375f", "#7fa4ff"], ""),
    // Grass.
    theme(
        ["#09150f", "#1b3f2b", "#2b573b", "#234a32", "#6fdc8c"],
        "M16 32l-3-9M23 32l2-10M76 84l-2-10M83 84l3-9",
    ),
    // Tread plate.
    theme(
        ["#170d14", "#4a2238", "#583349", "#49293c", "#ff8fb8"],
        "M13 25l12-12M75 87l12-12M75 13l12 12M13 75l12 12",
    ),
    // Flagstones.
    theme(["#101316", "#323b45", "#444e5a", "#39424d", "#b9c9db"], "M12 30V12h18M88 70v18H70"),
    // Sand.
    theme(
        ["#171207", "#4a3a17", "#5c4b28", "#4e3f20", "#f2c75c"],
        "M12 22q8-8 16 0t16 0M56 82q8-8 16 0t16 0",
    ),
    // Rusty plates with rivets.
    theme(
        ["#180e09", "#512c18", "#5f3a26", "#50301f", "#ff9e5e"],
        "M13 14h2M85 14h2M13 86h2M85 86h2",
    ),
    // A race track.
    theme(
        ["#07161a", "#14434c", "#21565f", "#1a4850", "#4fe0ee"],
        "M12 12l8 8-8 8M24 12l8 8-8 8M68 72l8 8-8 8M80 72l8 8-8 8",
    ),
    // A circuit board.
    theme(
        ["#10150a", "#36421a", "#445226", "#38451f", "#c2e35a"],
        "M8 24h14l8-8V8M92 76H78l-8 8v8",
    ),
    // A hall with diamond inlays.
    theme(["#120d1f", "#392963", "#4b3b7a", "#3b2d64", "#bb9cff"], "M50 16L84 50 50 84 16 50z"),
    // Ice.
    theme(
        ["#08131f", "#173c61", "#265381", "#1e456d", "#7fd0ff"],
        "M12 34l22-22M12 20l8-8M70 88l18-18",
    ),
    // A night sky.
    theme(
        ["#060610", "#201d3d", "#2b2850", "#1f1c3d", "#ffd966"],
        "M20 13v14M13 20h14M80 78v6M77 81h6",
    ),
];

impl Theme {
    pub fn plain() -> &'static Self {
        &THEMES[0]
    }

    /// `index` counts a pack's chapters from 0.
    pub fn of_chapter(index: usize) -> &'static Self {
        &THEMES[index % THEMES.len()]
    }

    pub fn floor(&self) -> Floor {
        let Colours { backdrop, accent, .. } = self.colours;
        let mut pattern = String::new();
        if !self.pattern.is_empty() {
            pattern = format!(
                r#"<path d="{}" fill="none" stroke="{accent}" stroke-opacity=".17" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>"#,
                self.pattern
            );
        }
        // The gap between tiles is what makes cells easy to count.
        let tile = |colour| {
            format!(
                r#"<rect width="100" height="100" fill="{backdrop}"/><rect x="2" y="2" width="96" height="96" rx="7" fill="{colour}"/>{pattern}"#
            )
        };
        Floor { tiles: self.cells.map(tile), colours: self.colours }
    }
}
