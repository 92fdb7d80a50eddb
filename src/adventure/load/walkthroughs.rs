//! Reading the games that an author keeps in a world, as transcripts.

use super::reader::Node;
use crate::adventure::world::{Step, Walkthrough};

pub fn read(nodes: Vec<Node>, source: &str) -> Vec<Walkthrough> {
    let lines: Vec<_> = if nodes.is_empty() { Vec::new() } else { source.lines().collect() };
    nodes.into_iter().filter_map(|node| walkthrough(node, &lines)).collect()
}

fn walkthrough(node: Node, source: &[&str]) -> Option<Walkthrough> {
    let mut fields = node.fields();
    let seed = fields.count("seed", 0) as u32;
    let Some(transcript) = fields.get("transcript") else {
        return node.report(r#"a walkthrough needs a transcript, such as "> north"."#);
    };
    // TOML leaves out a line break that directly follows the opening quotes.
    let opening = source.get(transcript.line() - 1).map_or("", |line| line.trim_end());
    let quotes = ["\"\"\"", "'''"];
    let starts_below =
        quotes.iter().any(|it| opening.ends_with(it) && opening.matches(it).count() == 1);
    let first_line = transcript.line() + usize::from(starts_below);

    let mut steps = vec![Step::default()];
    for (line, text) in (first_line..).zip(transcript.text_of_any_length()?.lines().map(str::trim))
    {
        match text.strip_prefix('>') {
            Some(command) => {
                steps.push(Step { line, command: Some(command.trim().into()), ..Step::default() })
            }
            None if text.is_empty() => {}
            None => steps.last_mut()?.expected.push((line, text.into())),
        }
    }
    if steps.len() == 1 {
        return transcript.report("this transcript has no command. Put > before each one.");
    }
    Some(Walkthrough { seed, steps })
}
