//! The menus about the whole pack: its boards, and sharing it.

use super::Editor;
use super::judge::Verdict;
use super::parts::menu_choice;
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::robots::packs::{map_screen, share};
use crate::session::robots::pictures::thumbnail;
use crate::session::view::{Choice, Layout, Message, View};
use crate::translation::{tr, trf, trn};

const BOARDS_ON_A_PAGE: usize = 12;
const MOST_NUMBERS_IN_A_WARNING: usize = 8;
/// A red sign with a cross, for the corner of a thumbnail.
const UNWINNABLE: &str = r##"<circle cx="90" cy="10" r="9" fill="#ff4d63" stroke="#0b0f1e" stroke-width="2"/><path d="M87 7l6 6M93 7l-6 6" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>"##;

fn board_id(index: usize) -> String {
    format!("board:{}", index + 1)
}

impl Editor {
    /// It shows the page that has the chosen board, so the toolbar never acts on one out of view.
    pub(super) fn boards_menu(&self, context: &Context) -> View {
        let (known, count) = (self.workbook.known(), self.workbook.ids().len());
        let first = self.workbook.chosen() / BOARDS_ON_A_PAGE * BOARDS_ON_A_PAGE;
        let mut footer = self.page_turns();
        footer.extend([self.play_pack_choice(context), menu_choice("share", tr("Share"))]);
        let chapter = known.pack.chapter_of(self.workbook.chosen());
        let caption = match known.pack.chapters().len() {
            1 => String::new(),
            _ => trf!("The chosen board is in: {chapter}", chapter = known.chapter_title(chapter)),
        };
        let parts = [trn!("{n} board", "{n} boards", count), known.byline()];
        View {
            title: known.title(),
            subtitle: parts.join(". ").trim_end_matches(". ").into(),
            toolbar: self.toolbar(),
            layout: Layout::Boards,
            choices: (first..count).take(BOARDS_ON_A_PAGE).map(|index| self.tile(index)).collect(),
            message: self.news.clone().or_else(|| self.warning()).unwrap_or_default(),
            caption,
            footer,
            wake_at: self.wake_at(context),
            ..View::menu("boards", tr("BOARDS"))
        }
    }

    fn toolbar(&self) -> Vec<Choice> {
        let (chosen, count) = (self.workbook.chosen(), self.workbook.ids().len());
        vec![
            Choice::new("edit", tr("Edit")).does(Intent::Back),
            Choice::new("add", tr("Add")).does(Intent::InGame("add".into())),
            Choice::new("copy", tr("Duplicate")),
            menu_choice("names", tr("Name")),
            Choice::new("earlier", tr("Move earlier")).disabled_if(chosen == 0),
            Choice::new("later", tr("Move later")).disabled_if(chosen + 1 == count),
            Choice::new("delete", tr("Delete")).disabled_if(count == 1),
            Choice::new("undo", tr("Undo")).disabled_if(!self.workbook.can_undo()),
        ]
    }

    /// A press chooses a board, and a press on the chosen one opens it.
    fn tile(&self, index: usize) -> Choice {
        let (board, theme) = (&self.workbook.pack().boards[index], self.workbook.theme(index));
        let verdict = self.judge.verdict(self.workbook.ids()[index]);
        let mut picture = thumbnail(board.game().board(), theme);
        if verdict == Verdict::Unwinnable {
            picture.shapes += UNWINNABLE;
        }
        let label = match board.title.as_str() {
            "" => self.workbook.known().board_title(index),
            title => format!("{}. {title}", index + 1),
        };
        let is_chosen = index == self.workbook.chosen();
        let tile = Choice::new(board_id(index), label).note(verdict.note());
        Choice {
            pictures: vec![picture],
            colours: Some(theme.colours),
            intent: is_chosen.then_some(Intent::Back),
            ..tile.switch(is_chosen).default_if(is_chosen)
        }
    }

    fn page_turns(&self) -> Vec<Choice> {
        let pages = self.workbook.ids().len().div_ceil(BOARDS_ON_A_PAGE);
        let page = self.workbook.chosen() / BOARDS_ON_A_PAGE;
        let turn = |id, label, step: usize| {
            let first_board = (page + step) % pages * BOARDS_ON_A_PAGE;
            Choice::new(id, label).does(Intent::TellGame(board_id(first_board)))
        };
        let more = turn("more", tr("More"), 1).note(format!("{}/{pages}", page + 1));
        if pages > 1 { vec![turn("previous", tr("Previous"), pages - 1), more] } else { Vec::new() }
    }

    /// Only a stored pack has a map. One that is not stored is an unchanged copy, or a lone board.
    fn play_pack_choice(&self, context: &Context) -> Choice {
        let own_map = context.storage.current().key().map(|_| map_screen(self.workbook.known()));
        let intent = match own_map.or(self.original.clone()) {
            Some(map) => Intent::Leave(vec![map]),
            None => Intent::InGame("play".into()),
        };
        Choice::new("play_pack", tr("Play the pack")).does(intent)
    }

    pub(super) fn share_menu(&self, context: &Context) -> View {
        let mut view = share(self.workbook.known(), context);
        if self.workbook.pack().title.is_empty() {
            view.choices.insert(0, menu_choice("name:pack", tr("Name this pack")));
        }
        let message = self.warning().unwrap_or(view.message);
        View { message, wake_at: self.wake_at(context), ..view }
    }

    /// Names the boards that cannot be won, or says that some are still to be judged.
    fn warning(&self) -> Option<Message> {
        let verdicts: Vec<_> =
            self.workbook.ids().iter().map(|&it| self.judge.verdict(it)).collect();
        let lost = (1..).zip(&verdicts).filter(|(_, verdict)| **verdict == Verdict::Unwinnable);
        let mut numbers: Vec<_> = lost.map(|(number, _): (u32, _)| number.to_string()).collect();
        let count = numbers.len();
        if count == 0 {
            let is_judging = verdicts.contains(&Verdict::Pending);
            return is_judging.then(|| Message::plain(tr("Checking that each board can be won.")));
        } else if count > MOST_NUMBERS_IN_A_WARNING {
            numbers.splice(MOST_NUMBERS_IN_A_WARNING.., ["...".into()]);
        }
        Some(Message::warning(trn!(
            "{n} board cannot be won: number {numbers}.",
            "{n} boards cannot be won: numbers {numbers}.",
            count,
            numbers = numbers.join(", ")
        )))
    }
}
