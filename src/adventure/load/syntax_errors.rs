//! Advice for an author whose file is not valid TOML.

/// Returns the TOML parser's `message`, followed by advice that fits the `line` it is about.
pub fn with_advice(message: &str, line: &str) -> String {
    let message = message.replace(char::is_control, " ");
    format!("{}. {}", message.trim_end_matches('.'), advice(&message, line.trim_matches(' ')))
}

fn advice(message: &str, line: &str) -> &'static str {
    let quotes = line.replace("\\\"", "").matches('"').count();
    let before_quotes = line.split(['"', '\'']).next().unwrap_or_default();
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    if message.contains("duplicate") {
        "It is already there: rename or remove one."
    } else if line.contains(['“', '”', '„', '‘', '’']) && quotes == 0 {
        "Retype the curly quotes as straight ones (\"), in a plain text editor."
    } else if before_quotes.contains('\u{a0}') {
        "This line has a non-breaking space. Retype its spaces."
    } else if ["True", "False", "TRUE", "FALSE"].contains(&value) {
        "Write true and false in lower case."
    } else if line.starts_with('[') && line.ends_with(']') && before_quotes.contains(' ') {
        "An id has no spaces: write it like [rooms.wine_cellar]."
    } else if value.starts_with('"') && !value.starts_with(r#"""""#) && quotes != 2 {
        r#"Close the quote. Text with quotes in it, or on several lines, goes between """ and """."#
    } else {
        r#"Write each line like key = "text", and check its quotes, commas and brackets."#
    }
}
