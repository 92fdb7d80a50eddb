//! Splits long lists into pages, so that no host has to scroll.

use crate::session::intent::Intent;
use crate::session::view::Choice;
use crate::translation::tr;

/// Returns the items of a page, and the choices that turn it. The pages wrap round, so that
/// neither button ever vanishes from under the pointer.
pub fn page_of<T>(items: Vec<T>, page: usize, size: usize) -> (Vec<T>, Vec<Choice>) {
    let pages = items.len().div_ceil(size).max(1);
    let page = page.min(pages - 1);
    let turn =
        |id, label, step: usize| Choice::new(id, label).does(Intent::Page((page + step) % pages));
    let previous = turn("previous", tr("Previous"), pages - 1);
    let more = turn("more", tr("More"), 1).note(format!("{}/{pages}", page + 1));
    let turns = if pages > 1 { vec![previous, more] } else { Vec::new() };
    (items.into_iter().skip(page * size).take(size).collect(), turns)
}
