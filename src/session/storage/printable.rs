//! Stored text may come from someone else's file, and is shown in terminals and windows.

/// Replaces the control characters, which a terminal would obey and pygame would refuse to draw.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}
