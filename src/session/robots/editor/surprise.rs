//! "Surprise me": the menu in which a board is ordered, and the search for it.

use serde::{Deserialize, Serialize};

use super::parts::{label, still_scene};
use super::workbook::Workbook;
use crate::error::Result;
use crate::robots::design::{Designer, Difficulty, Wish};
use crate::robots::{Draft, Piece, Rules};
use crate::session::context::Context;
use crate::session::intent::Intent;
use crate::session::robots::pictures::picture;
use crate::session::view::{Choice, Figure, Message, View};
use crate::translation::{gettext_noop, tr, trf};

const DIFFICULTIES: [(&str, &str, Difficulty); 3] = [
    ("easy", gettext_noop("Easy"), Difficulty::Easy),
    ("medium", gettext_noop("Medium"), Difficulty::Medium),
    ("hard", gettext_noop("Hard"), Difficulty::Hard),
];

/// The state of the menu's switches and tabs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Order {
    /// `Piece::Wreck` stands for the rule that crashes leave wrecks.
    pub kinds: Vec<Piece>,
    pub difficulty: Difficulty,
}

impl Default for Order {
    fn default() -> Self {
        let kinds = vec![Piece::Robot, Piece::Transformer, Piece::Wall];
        Self { kinds, difficulty: Difficulty::Medium }
    }
}

fn switches() -> impl Iterator<Item = Piece> {
    Wish::possible_kinds().chain([Piece::Wreck])
}

impl Order {
    /// `name` is that of a difficulty to choose, or of a kind of piece to switch.
    pub fn change(&mut self, name: &str) {
        if let Some((.., difficulty)) = DIFFICULTIES.iter().find(|(known, ..)| *known == name) {
            self.difficulty = *difficulty;
        } else if let Some(index) = self.kinds.iter().position(|kind| kind.name() == name) {
            self.kinds.remove(index);
        } else {
            self.kinds.extend(switches().find(|kind| kind.name() == name));
        }
    }

    pub fn rules(&self) -> Rules {
        let plain = Draft::default();
        if self.kinds.contains(&Piece::Wreck) { plain.with_wrecks_switched() } else { plain }
            .rules()
    }

    pub fn wish(&self) -> Result<Wish> {
        Wish::new(&self.kinds, self.rules(), self.difficulty)
    }

    pub fn menu(&self, workbook: &Workbook) -> View {
        let tab = |(name, label, difficulty): (&str, &str, Difficulty)| {
            Choice::new(format!("wish:{name}"), tr(label)).switch(difficulty == self.difficulty)
        };
        let switch = |kind: Piece| {
            let label = if kind == Piece::Wreck { tr("Wrecks") } else { label(kind) };
            let choice = Choice::new(format!("wish:{}", kind.name()), label);
            Choice {
                pictures: vec![picture(kind.name())],
                ..choice.switch(self.kinds.contains(&kind))
            }
        };
        let refusal = self.wish().err();
        let find = |id: &str, label| {
            Choice::new(id, label).does(Intent::InGame(id.into())).disabled_if(refusal.is_some())
        };
        let label = match workbook.is_untouched() {
            true => tr("Find a board in place of this one"),
            false => tr("Find a board and add it to the pack"),
        };
        let mut choices = vec![find("find", label).default_if(true)];
        if workbook.is_fresh_surprise() {
            choices.push(find("keep_and_find", tr("Keep this one, and find another")));
        }
        let (least, most) = self.difficulty.par().into_inner();
        View {
            subtitle: tr("Choose the pieces, and how hard the board should be."),
            tabs: DIFFICULTIES.map(tab).into(),
            toolbar: switches().map(switch).collect(),
            choices,
            message: refusal.map(Message::warning).unwrap_or_default(),
            caption: trf!(
                "The aim is a win in {least} to {most} moves, in which every piece matters.",
                least,
                most
            ),
            ..View::menu("surprise", tr("SURPRISE ME"))
        }
    }
}

/// A search that is under way.
pub struct Surprise {
    pub designer: Designer,
}

impl Surprise {
    pub fn choices(&self) -> Vec<Choice> {
        vec![
            Choice::new("back", tr("Cancel")).default_if(true),
            Choice::new("take", tr("Take this one")).disabled_if(self.designer.best().is_none()),
        ]
    }

    /// It shows the best board so far.
    pub fn view(&self, workbook: &Workbook, context: &Context) -> View {
        let (best, own) = (self.designer.best(), workbook.board().game());
        let percent = 100 * self.designer.slices() / Designer::MOST_SLICES;
        let par = best.map_or("...".into(), |best| best.facts.par.to_string());
        let board = best.map_or(own.board(), |best| &best.board);
        let message = Message::plain(tr("Looking for a board."));
        View {
            screen: "searching".into(),
            title: tr("Surprise me"),
            figures: vec![
                Figure::new(tr("Par"), par),
                Figure {
                    share: Some(f64::from(percent) / 100.0),
                    ..Figure::new(tr("Searched"), format!("{percent}%"))
                },
            ],
            announcement: message.text.clone(),
            message,
            caption: best.map(|_| tr("This is the nearest so far.")).unwrap_or_default(),
            scene: Some(still_scene(board, Vec::new(), workbook)),
            wake_at: Some(context.now.clock + 1.0),
            ..View::default()
        }
    }
}
