//! A game of Robots as a person plays it, with messages, and warnings before costly moves.

mod choices;
mod input;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::aim::Aim;
use super::controls::{KEYS, WATCH_KEYS};
use super::packs::{KnownPack, PackPlace};
use super::watch::Watch;
use super::{daily, describe, lessons};
use crate::Status;
use crate::error::Result;
use crate::robots::{Action, Game};
use crate::scores::GameResult;
use crate::session::context::Context;
use crate::session::game_kind::{Input, Outcome, Play, ShareOptions};
use crate::session::keys::KeyTable;
use crate::session::screens::Screen;
use crate::session::storage::Summary;
use crate::session::view::{Choice, Lesson, Link, Message, View};
use crate::translation::{gettext_noop, tr, trf};

/// When a program makes more moves than this at once, the picture jumps.
const MOST_ANIMATED: usize = 30;

/// The field `pack` of a save, by which a game finds its pack again. A bundled board needs none.
#[derive(Clone, Serialize, Deserialize)]
struct PackReference {
    id: String,
    title: String,
    /// The board's index, which tells apart two boards that are alike.
    board: usize,
}

pub struct RobotsPlay {
    game: Game,
    pack: Option<PackReference>,
    /// It is `None` for a board that is in no pack, or in one that has been changed or deleted.
    place: Option<PackPlace>,
    /// True if the player had won this board of a pack before this try.
    was_solved: bool,
    is_unwinnable: bool,
    message: Message,
    hint: Option<Action>,
    shows_danger: bool,
    /// What the player was warned against. Asking for it again at once goes ahead.
    warned_of: Option<String>,
    /// The verdict and the turning point each take a search, so they are worked out once a move.
    verdict: String,
    turning_point: Option<u32>,
    watch: Option<Watch>,
    aim: Aim,
}

impl RobotsPlay {
    pub fn new(game: Game, watch: Option<Watch>) -> Self {
        let mut play = Self {
            place: PackPlace::of_bundled(&game),
            pack: None,
            was_solved: false,
            is_unwinnable: game.is_unwinnable(),
            game,
            message: Message::default(),
            hint: None,
            shows_danger: false,
            warned_of: None,
            verdict: String::new(),
            turning_point: None,
            watch,
            aim: Aim::default(),
        };
        play.refresh(Message::default());
        play
    }

    pub fn boxed(game: Game) -> Box<dyn Play> {
        Box::new(Self::new(game, None))
    }

    pub fn at(PackPlace { pack, index }: &PackPlace) -> Self {
        let reference =
            PackReference { id: pack.id.clone(), title: pack.pack.title.clone(), board: *index };
        let mut play = Self {
            pack: (!pack.is_bundled()).then_some(reference),
            ..Self::new(pack.game(*index), None)
        };
        play.refresh(Message::default());
        play
    }

    pub fn load(save: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct InPack {
            pack: PackReference,
        }
        let pack = serde_json::from_str(save).ok().map(|saved: InPack| saved.pack);
        Ok(Self { pack, ..Self::new(Game::load(save)?, None) })
    }

    /// Finds the board in its pack, where it may have been moved or renamed since the game began.
    fn find_place(&self, reference: &PackReference, context: &Context) -> Option<PackPlace> {
        let pack = KnownPack::find(&reference.id, context)?;
        let boards = &pack.pack.boards;
        let mut indices = [reference.board].into_iter().chain(0..boards.len());
        let index = indices
            .find(|&it| boards.get(it).is_some_and(|board| board.is_board_of(&self.game)))?;
        Some(PackPlace { pack, index })
    }

    /// The line that stays in view while there is no news.
    fn standing_line(&self) -> String {
        let game = &self.game;
        let hint =
            self.place.as_ref().map(PackPlace::hint).or(game.author_hint().map(String::from));
        match hint.filter(|hint| !hint.is_empty()) {
            Some(hint) => hint,
            None if game.status() == Status::Playing => tr(game.rules().goal()),
            None => String::new(),
        }
    }

    /// Works out again all that depends on the position, and shows `message`.
    fn refresh(&mut self, message: Message) {
        let game = &self.game;
        let is_endless = self.pack.is_some() && game.rules().has_levels() && game.moves() == 0;
        let endless = is_endless.then(|| tr("This board's levels never end, so it cannot be won."));
        let unwinnable = (self.is_unwinnable && game.status() == Status::Playing)
            .then(|| tr("This board cannot be won."));
        self.message = match describe::danger(game).or(unwinnable).or(endless) {
            Some(warning) => Message::warning(format!("{} {warning}", message.text).trim()),
            None if message.text.is_empty() => Message::plain(self.standing_line()),
            None => message,
        };
        self.hint = None;
        self.verdict = game.verdict();
        self.turning_point =
            (game.status() == Status::Lost).then(|| game.turning_point()).flatten();
    }
}

impl Play for RobotsPlay {
    fn open(&mut self, context: &Context) {
        if let Some(reference) = &self.pack {
            self.place = self.find_place(reference, context);
        }
        self.was_solved =
            self.place.as_ref().is_some_and(|it| it.pack.stars(context)[it.index] > 0);
    }

    fn screens_below(&self) -> Vec<Screen> {
        match &self.place {
            Some(place) => place.screens_below(),
            None => self.game.puzzle_day().map(|_| daily::calendar_screen()).into_iter().collect(),
        }
    }

    fn take_introduction(&self, context: &mut Context) -> Option<String> {
        if self.watch.is_some() || self.has_begun() {
            return None;
        }
        let names = lessons::take_new_topics(&self.game, context);
        (!names.is_empty()).then(|| format!("introduction:{}", names.join(",")))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Outcome {
        let was_playing = self.game.status() == Status::Playing;
        let outcome = self.handle_input(input, context);
        if let Some(place) =
            self.place.as_ref().filter(|_| was_playing && self.game.status() == Status::Won)
        {
            context.storage.remember_win(&place.pack.id, place.index, &context.now);
        }
        outcome
    }

    fn choices(&self, context: &Context) -> Vec<Choice> {
        self.watch.as_ref().map_or_else(|| self.chief_choices(context), Watch::choices)
    }

    fn hidden_choices(&self, context: &Context) -> Vec<Choice> {
        if self.watch.is_some() { Vec::new() } else { self.further_choices(context) }
    }

    fn view(&self, context: &Context) -> View {
        self.whole_view(context)
    }

    fn menu(&self, name: &str, _page: usize, context: &Context) -> View {
        let view = match name.strip_prefix("introduction:") {
            Some(names) => lessons::introduction(&self.game, names),
            None => self.more_menu(context),
        };
        View { colours: Some(self.theme().colours), ..view }
    }

    fn lessons(&self) -> Option<Vec<Lesson>> {
        Some(lessons::help(&self.game))
    }

    fn has_control(&self, id: &str, _: &Context) -> bool {
        Action::named(id).ok().is_none_or(|action| self.game.rules().actions().contains(&action))
    }

    fn key_table(&self, _: &Context) -> &'static KeyTable {
        if self.watch.is_some() { &WATCH_KEYS } else { &KEYS }
    }

    fn accepts(&self, id: &str) -> bool {
        let is_for_play = Action::named(id).is_ok() || ["hint", "bot", "danger"].contains(&id);
        self.game.status() == Status::Playing || !is_for_play
    }

    fn save(&self) -> String {
        match &self.pack {
            Some(reference) => crate::save::with_field(&self.game.save(), "pack", reference),
            None => self.game.save(),
        }
    }

    fn replace(&mut self, save: &str, context: &mut Context) -> Result<()> {
        let game = Game::load(save)?;
        let (turns, mut earlier) = (game.turns(), game.clone());
        let added = game.moves().saturating_sub(self.game.moves()) as usize;
        let follows = added <= MOST_ANIMATED
            && earlier.rewind(self.game.moves().into()).is_ok()
            && earlier.board() == self.game.board();
        let message = if follows {
            input::animate_and_describe(&turns[turns.len() - added..], context)
        } else {
            Message::default()
        };
        self.place =
            self.place.take().filter(|it| it.pack.pack.boards[it.index].is_board_of(&game));
        self.is_unwinnable = game.is_unwinnable();
        (self.game, self.watch, self.warned_of) = (game, None, None);
        self.refresh(message);
        Ok(())
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn can_undo(&self) -> bool {
        self.has_begun()
    }

    fn has_begun(&self) -> bool {
        self.game.moves() > 0
    }

    fn leads_to(&self, later_save: &str) -> bool {
        // A game that has had help since cannot stand in for one that has had none.
        Game::load(later_save).is_ok_and(|later| {
            later.history().starts_with(&self.game.history()) && later.helped == self.game.helped
        })
    }

    fn origin(&self) -> String {
        if let Some(pack) = &self.pack {
            return format!("board:{}:{:08x}", pack.id, self.game.first_board_id());
        } else if let Some(table) = self.game.table_without_help() {
            return format!("{table}:{}", self.game.seed());
        }
        let first_board = self.game.link(false).unwrap_or_else(|_| self.save());
        format!("board:{:08x}", crate::random::hash(first_board.bytes()))
    }

    fn summary(&self) -> Summary {
        let (game, moves) = (&self.game, self.game.moves());
        let progress = match game.status() {
            Status::Playing if game.rules().has_levels() => {
                trf!("level {level}, score {score}", level = game.level(), score = game.score())
            }
            Status::Playing => trf!("move {number}", number = moves + 1),
            _ => trf!("lost at move {moves}", moves),
        };
        let title = match (&self.pack, game.author_title()) {
            (Some(pack), None) => {
                let board = trf!("Board {number}", number = pack.board + 1);
                if pack.title.is_empty() { board } else { format!("{}, {board}", pack.title) }
            }
            _ => game.title(),
        };
        Summary { title, progress }
    }

    fn result(&self, context: &Context) -> Result<GameResult, &'static str> {
        let game = &self.game;
        if let Some(place) = &self.place {
            return place.result(game).ok_or("");
        } else if self.pack.is_some() {
            return Err(gettext_noop(
                "This board is no longer in its pack, so it earns no stars there.",
            ));
        }
        let is_spoilt_by_help = game.table_without_help().is_some() && game.table().is_none();
        let result = game.result().ok_or(match is_spoilt_by_help {
            true => gettext_noop("You had help, so this try does not count toward your scores."),
            false => "",
        })?;
        match game.puzzle_day() {
            Some(day) => daily::mark_on_time(result, day, context),
            None => Ok(result),
        }
    }

    fn shared(&self, context: &Context) -> ShareOptions {
        let link = |with_moves, label, copy_label| {
            let address = context.host.link_to(&self.game.link(with_moves).ok()?);
            Some(Link { label, address, copy_label })
        };
        let to_board = link(false, tr("Link to the board"), tr("Copy a link to the board"));
        let to_replay = link(true, tr("Link to the replay"), tr("Copy a link to the replay"));
        ShareOptions {
            links: to_board.into_iter().chain(to_replay.filter(|_| self.has_begun())).collect(),
            board: Some(self.game.first_board_text()),
        }
    }

    fn display_state(&self) -> Value {
        json!({"danger": self.shows_danger, "watch": self.watch.as_ref().map(Watch::display_state)})
    }

    fn restore_display_state(&mut self, mut display: Value) {
        self.shows_danger = display["danger"] == true;
        self.watch = display.get_mut("watch").map(Value::take).and_then(Watch::restored);
    }
}
