//! The `name: value` lines above a text board. docs/formats.md describes them.

use std::fmt;

use super::caption::{self, Caption};
use super::rules::Rules;
use super::settings::Setting;
use crate::error::{Error, Result};
use crate::text;
use crate::translation::{tr, trf};

/// What the lines above a board say.
#[derive(Default)]
pub(super) struct Header {
    pub caption: Caption,
    /// The rule set that the line `rules` names.
    pub base: Option<Rules>,
    pub changes: Vec<RuleLine>,
    /// Only a board in a pack has a chapter or a seed.
    pub chapter: Option<String>,
    pub seed: Option<u32>,
    /// Only a pack's first part has the pack's title and author.
    pub pack: Option<String>,
    pub author: Option<String>,
}

/// The names that a header may have, besides the keywords of the rules if it has `rules`.
type Names = &'static [&'static str];

/// A line that changes one rule.
pub(super) struct RuleLine {
    pub line: usize,
    pub name: &'static str,
    pub value: Setting,
}

/// Whether a text begins with a line such as `title: First heap` or `wrecks: true`.
pub fn has_header(text: &str) -> bool {
    let text = text::with_plain_line_ends(text);
    leading_fields(&text).any(|field| known_name(field.name).is_some())
}

/// True if a text is a pack, and not a single board.
pub fn is_pack(text: &str) -> bool {
    let text = text::with_plain_line_ends(text);
    names_a_pack(&text) || text.lines().any(is_separator)
}

/// Word processors and phones turn three hyphens into one long dash.
pub(super) fn is_separator(line: &str) -> bool {
    let dashes: Vec<_> =
        line.chars().filter(|&symbol| !super::notation::is_blank(symbol)).collect();
    dashes.iter().all(|dash| "-–—".contains(*dash))
        && (dashes.len() >= 3 || dashes.iter().any(|&dash| dash != '-'))
}

/// Whether a text begins with the lines of a pack's first part.
pub(super) fn names_a_pack(text: &str) -> bool {
    let mut names = leading_fields(text).filter_map(|field| known_name(field.name));
    names.any(|name| Header::OF_A_PACK.contains(&name))
}

/// Returns the title as it was typed, even if the header is faulty.
pub(super) fn title_in(text: &str) -> Option<&str> {
    let title = leading_fields(text).find(|field| known_name(field.name) == Some("title"));
    title.map(|field| field.value).filter(|title| !title.is_empty())
}

/// Whether the lines above a text board name a rule set, or set any rule.
pub fn states_rules(text: &str) -> bool {
    let text = text::with_plain_line_ends(text);
    let mut names = leading_fields(&text).filter_map(|field| known_name(field.name));
    names.any(|name| name != "title" && name != "hint")
}

/// Reads the header, and returns it with the rest of the text.
///
/// The header's lines are left in the rest as empty ones, so that errors in the board give the
/// line numbers that the user sees.
pub(super) fn split(text: &str, allowed: Names) -> Result<(Header, String)> {
    let text = text::normalise(text)?;
    let mut header = Header::default();
    let mut seen: Vec<(&str, usize)> = Vec::new();
    for field in leading_fields(&text) {
        let name = known_name(field.name)
            .filter(|name| names(allowed).any(|it| it == *name))
            .ok_or_else(|| error_in_line(field.line, unknown_name(field.name, allowed)))?;
        if let Some((_, first)) = seen.iter().find(|(earlier, _)| *earlier == name) {
            let message = trf!("{name} is already given in line {first}.", name, first);
            return Err(error_in_line(field.line, message));
        }
        seen.push((name, field.line));
        header.add(name, &field).map_err(|error| error_in_line(field.line, error))?;
    }

    let mut header_lines = seen.last().map_or(0, |&(_, line)| line);
    // A spreadsheet writes the blank row under the header as tabs, like a row of empty cells.
    if header_lines > 0 && text.lines().nth(header_lines).is_some_and(is_blank) {
        header_lines += 1;
    }
    let mut rest = "\n".repeat(header_lines);
    for (line, typed) in (1..).zip(text.split_inclusive('\n')).skip(header_lines) {
        check_not_a_field(typed.trim_end_matches('\n'))
            .map_err(|error| error_in_line(line, error))?;
        rest.push_str(typed);
    }
    Ok((header, rest))
}

/// The lines that [`split`] reads back, each with its line end.
pub(super) fn write(caption: &Caption, base: &str, changes: &[(&str, Setting)]) -> String {
    let mut lines = Vec::new();
    lines.extend(caption.title.iter().map(|title| format!("title: {title}\n")));
    lines.extend(caption.hint.iter().map(|hint| format!("hint: {hint}\n")));
    lines.push(format!("rules: {base}\n"));
    lines.concat() + &rule_lines(changes)
}

pub(super) fn rule_lines(changes: &[(&str, Setting)]) -> String {
    changes.iter().map(|(name, value)| format!("{name}: {}\n", spell(value))).collect()
}

pub(super) fn error_in_line(line: usize, message: impl fmt::Display) -> Error {
    Error::InLine(trf!("line {line}: {message}", line, message))
}

impl Header {
    pub const OF_A_BOARD: Names = &["title", "hint", "rules"];
    pub const OF_A_BOARD_IN_A_PACK: Names = &["title", "hint", "chapter", "seed", "rules"];
    pub const OF_A_PACK: Names = &["pack", "author"];

    fn add(&mut self, name: &'static str, field: &Field) -> Result<()> {
        match name {
            "title" => self.caption.title = caption::tidy(name, field.value, caption::MAX_TITLE)?,
            "hint" => self.caption.hint = caption::tidy(name, field.value, caption::MAX_HINT)?,
            "chapter" => self.chapter = caption::tidy(name, field.value, caption::MAX_TITLE)?,
            "pack" => self.pack = caption::tidy(name, field.value, caption::MAX_TITLE)?,
            "author" => self.author = caption::tidy(name, field.value, caption::MAX_TITLE)?,
            _ if field.value.is_empty() => {
                return Err(Error::Invalid(trf!("{name} needs a value after the colon.", name)));
            }
            "rules" => self.base = Some(read_rule_set(unquoted(field.value))?),
            "seed" => self.seed = Some(read_seed(unquoted(field.value))?),
            _ => {
                let value = read_setting(name, unquoted(field.value))?;
                // This checks the value's range now, while its line is known.
                Rules::default().set(name, &value)?;
                self.changes.push(RuleLine { line: field.line, name, value });
            }
        }
        Ok(())
    }
}

/// One line of the header, as it was typed.
struct Field<'a> {
    line: usize,
    name: &'a str,
    value: &'a str,
}

/// The fields above the first line that is neither a field nor blank.
fn leading_fields(text: &str) -> impl Iterator<Item = Field<'_>> {
    let lines = (1..).zip(text.lines()).filter(|(_, typed)| !is_blank(typed));
    lines.map_while(|(line, typed)| {
        let (name, value) = name_and_value(typed)?;
        Some(Field { line, name, value })
    })
}

fn name_and_value(line: &str) -> Option<(&str, &str)> {
    let line = trim(line);
    // In a spreadsheet the name and the value may be two cells, with no colon.
    let two_cells = line.split_once('\t').filter(|(name, _)| known_name(trim(name)).is_some());
    let (name, value) = two_cells.or_else(|| line.split_once(':'))?;
    let name = trim(name);
    // A colon that follows no word is a mistyped piece, which the board's reader points out.
    let is_word = name.starts_with(char::is_alphabetic) && !name.contains(['@', '.', '=']);
    is_word.then_some((name, trim(value)))
}

/// Refuses a line among the board's rows that was meant for the header.
fn check_not_a_field(line: &str) -> Result<()> {
    if name_and_value(line).is_some_and(|(name, _)| known_name(name).is_some()) {
        return Err(Error::Invalid(tr(
            "this line must go above the board. If it begins another board, put --- above it.",
        )));
    }
    let first_word = trim(line).split([' ', '=']).next().unwrap_or_default();
    match known_name(first_word) {
        Some(name) => Err(Error::Invalid(trf!("write a colon after {name}.", name))),
        None => Ok(()),
    }
}

fn trim(text: &str) -> &str {
    text.trim_matches(super::notation::is_blank)
}

fn is_blank(line: &str) -> bool {
    trim(line).is_empty()
}

fn unquoted(value: &str) -> &str {
    value.trim_matches(['"', '\'', '“', '”', '‘', '’'])
}

fn names(allowed: Names) -> impl Iterator<Item = &'static str> {
    let has_rules = allowed.contains(&"rules");
    allowed.iter().copied().chain(Rules::keywords().filter(move |_| has_rules))
}

/// Underscores are optional, so that JavaScript's `fastRobots` is understood too.
fn known_name(typed: &str) -> Option<&'static str> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"_- ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    names(Header::OF_A_BOARD_IN_A_PACK)
        .chain(names(Header::OF_A_PACK))
        .find(|name| letters(name).eq(letters(typed)))
}

fn unknown_name(typed: &str, allowed: Names) -> String {
    let (names, name): (Vec<_>, _) = (names(allowed).collect(), text::quoted(typed));
    match known_name(typed) {
        Some("pack" | "author") => return trf!("{name} belongs above a pack's first ---.", name),
        Some(_) if allowed == Header::OF_A_PACK => {
            return trf!(
                "{name} belongs to a board, under a line of ---. Above the first of those, a pack has only pack: for its title, and author:.",
                name
            );
        }
        Some(_) => return trf!("{name} is only for a board in a pack, under a line of ---.", name),
        None => {}
    }
    match text::nearest(typed, &names) {
        Some(guess) => trf!("unknown name {name}. Did you mean '{guess}'?", name, guess),
        None => {
            trf!("unknown name {name}. The choices are {names}.", name, names = names.join(", "))
        }
    }
}

fn read_seed(typed: &str) -> Result<u32> {
    let not_a_seed =
        |_| Error::Invalid(trf!("A seed is a number from 0 to {most}.", most = u32::MAX));
    typed.parse().map_err(not_a_seed)
}

fn read_rule_set(typed: &str) -> Result<Rules> {
    let presets: Vec<_> = Rules::presets().collect();
    Ok(text::choose("rule set", typed, &presets, |(name, _)| name)?.1)
}

/// Reads the kind of value that the rule called `name` takes.
fn read_setting(name: &str, typed: &str) -> Result<Setting> {
    let usual = Rules::default().settings().find(|(known, _)| *known == name);
    let value = text::quoted(typed);
    let setting = match usual.map(|(_, setting)| setting) {
        Some(Setting::Flag(_)) => read_flag(typed)
            .ok_or_else(|| trf!("{name} must be true or false, not {value}.", name, value)),
        Some(Setting::Number(_)) => typed
            .parse()
            .map(Setting::Number)
            .map_err(|_| trf!("{name} must be a whole number, not {value}.", name, value)),
        Some(Setting::Steps(_)) => read_steps(typed).ok_or_else(|| {
            trf!("{name} must be steps such as (1, 0), (-1, 0), not {value}.", name, value)
        }),
        _ => Ok(Setting::Word(typed.into())),
    };
    setting.map_err(Error::Invalid)
}

fn read_flag(typed: &str) -> Option<Setting> {
    match typed.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(Setting::Flag(true)),
        "false" | "no" | "off" => Some(Setting::Flag(false)),
        _ => None,
    }
}

/// Reads pairs of numbers, with any brackets round them.
fn read_steps(typed: &str) -> Option<Setting> {
    let words = typed.split(|it: char| it.is_whitespace() || "()[]{},;".contains(it));
    let numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let numbers: Vec<i64> = numbers.collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    Some(Setting::Steps(pairs.iter().map(|&[dx, dy]| (dx, dy)).collect()))
}

/// Steps have round brackets, because a text with `[` or `=` looks like a world of Adventure.
fn spell(value: &Setting) -> String {
    match value {
        Setting::Flag(flag) => flag.to_string(),
        Setting::Number(number) => number.to_string(),
        Setting::Word(word) => word.clone(),
        Setting::Steps(steps) => {
            steps.iter().map(|(dx, dy)| format!("({dx}, {dy})")).collect::<Vec<_>>().join(", ")
        }
        Setting::Other => String::new(),
    }
}
