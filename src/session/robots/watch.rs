//! A game that plays itself: a replay, or a bot.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::animation::animate;
use super::board::board_view;
use super::describe;
use super::pictures::picture;
use crate::Status;
use crate::error::Result;
use crate::robots::{Action, Budget, Game, bots};
use crate::session::command::{Effect, Moment};
use crate::session::context::Context;
use crate::session::game_kind::Input;
use crate::session::view::{Choice, Message, View};
use crate::translation::{gettext_noop, tr, trf, trn};

/// Each speed's name, and the pause between two moves in milliseconds.
const SPEEDS: [(&str, f64); 3] = [
    (gettext_noop("speed::normal"), 250.0),
    (gettext_noop("speed::fast"), 0.0),
    (gettext_noop("speed::slow"), 900.0),
];
/// No move is shown for less than this, even where nothing slides.
const SHORTEST_MOVE_MS: f64 = 150.0;

#[derive(Clone, Serialize, Deserialize)]
enum MoveSource {
    Expert,
    /// The host is asked for each move. The text is the caption to show.
    Host(String),
    Replay {
        moves: Vec<String>,
        is_shared: bool,
    },
}

pub struct Watch {
    game: Game,
    source: MoveSource,
    first_move: u32,
    message: Message,
    speed: usize,
    /// When the next move is due, unless it is paused.
    next_move_at: Option<f64>,
}

impl Watch {
    fn new(game: Game, source: MoveSource, now: &Moment) -> Self {
        Self {
            first_move: game.moves(),
            game,
            source,
            message: Message::default(),
            speed: 0,
            next_move_at: Some(now.clock + SHORTEST_MOVE_MS + SPEEDS[0].1),
        }
    }

    pub fn expert(game: &Game, now: &Moment) -> Self {
        Self::new(game.clone(), MoveSource::Expert, now)
    }

    pub fn from_host_moves(game: Game, caption: String, now: &Moment) -> Self {
        Self::new(game, MoveSource::Host(caption), now)
    }

    pub fn replay(played: &Game, is_shared: bool, now: &Moment) -> Self {
        let moves = played.history().into_iter().map(|action| action.name().into()).collect();
        let mut game = played.clone();
        while game.undo().is_ok() {}
        Self::new(game, MoveSource::Replay { moves, is_shared }, now)
    }

    /// True if the player started watching from their own game, and so returns to it afterwards.
    pub fn returns_to_own_game(&self) -> bool {
        matches!(self.source, MoveSource::Expert | MoveSource::Replay { is_shared: false, .. })
    }

    pub fn display_state(&self) -> Value {
        json!((self.game.save(), &self.source, self.first_move))
    }

    /// A game that was being watched before a reload comes back paused.
    pub fn restored(display: Value) -> Option<Self> {
        let (save, source, first_move): (String, _, _) = serde_json::from_value(display).ok()?;
        let watch = Self::new(Game::load(&save).ok()?, source, &Moment::default());
        Some(Self { first_move, next_move_at: None, ..watch })
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        if let Err(refusal) = self.try_handle(input, context) {
            (self.message, self.next_move_at) = (Message::warning(refusal), None);
        }
    }

    fn try_handle(&mut self, input: Input, context: &mut Context) -> Result<()> {
        let now = context.now.clock;
        match input {
            Input::Tick if self.next_move_at.is_some_and(|due| due <= now) => {
                self.go_forward(context)?
            }
            Input::BotMove(action) => self.play(Action::named(action)?, context)?,
            Input::Control { id: "pause", .. } if self.next_move_at.is_some() => {
                self.next_move_at = None
            }
            Input::Control { id: "pause", .. } => {
                if self.is_at_end() {
                    self.game.rewind(self.first_move.into())?;
                }
                (self.message, self.next_move_at) =
                    (Message::default(), Some(now + SHORTEST_MOVE_MS));
            }
            Input::Control { id: "speed", .. } => self.speed = (self.speed + 1) % SPEEDS.len(),
            Input::Control { id: "step_forward", .. } => {
                self.next_move_at = None;
                self.go_forward(context)?;
            }
            Input::Control { id: "step_back", .. } => {
                (self.message, self.next_move_at) = (Message::default(), None);
                self.game
                    .rewind(self.game.moves().saturating_sub(1).max(self.first_move).into())?;
            }
            _ => {}
        }
        Ok(())
    }

    fn is_at_end(&self) -> bool {
        let played = self.game.moves() as usize;
        self.game.status() != Status::Playing
            || matches!(&self.source, MoveSource::Replay { moves, .. } if played >= moves.len())
    }

    fn go_forward(&mut self, context: &mut Context) -> Result<()> {
        let action = match &self.source {
            _ if self.is_at_end() => {
                self.next_move_at = None;
                return Ok(());
            }
            MoveSource::Host(_) => {
                context.effects.push(Effect::AskForMove { save: self.game.save() });
                return Ok(());
            }
            MoveSource::Expert => bots::expert(&self.game, &mut Budget::default())?,
            MoveSource::Replay { moves, .. } => Action::named(&moves[self.game.moves() as usize])?,
        };
        self.play(action, context)
    }

    fn play(&mut self, action: Action, context: &mut Context) -> Result<()> {
        let turn = self.game.play(action)?;
        self.message = describe::turn(&turn);
        let length = animate(&[turn], context).max(SHORTEST_MOVE_MS) + SPEEDS[self.speed].1;
        self.next_move_at =
            self.next_move_at.filter(|_| !self.is_at_end()).map(|_| context.now.clock + length);
        Ok(())
    }

    pub fn choices(&self) -> Vec<Choice> {
        let is_shared = matches!(self.source, MoveSource::Replay { is_shared: true, .. });
        let mut choices = vec![
            Choice::new(
                "pause",
                if self.next_move_at.is_some() { tr("Pause") } else { tr("a replay::Play") },
            )
            .default_if(!is_shared),
            Choice::new("speed", trf!("Speed: {speed}", speed = tr(SPEEDS[self.speed].0))),
            Choice::new("step_back", tr("Step back")),
            Choice::new("step_forward", tr("Step forward")),
        ];
        choices.extend(
            is_shared.then(|| Choice::new("play_board", tr("Play this board")).default_if(true)),
        );
        choices.push(Choice::new("back", tr("Stop watching")));
        choices
    }

    pub fn view(&self) -> View {
        // A link does not say whether its sender had help, so a replay shows no stars.
        let caption = match (&self.source, self.game.status()) {
            (_, Status::Won) => trn!("Won in {n} move.", "Won in {n} moves.", self.game.moves()),
            (MoveSource::Expert, _) => tr("The expert bot plays on from your position."),
            (MoveSource::Host(caption), _) => caption.clone(),
            (MoveSource::Replay { .. }, _) => tr("Replay"),
        };
        // A screen reader could not keep up with a game that plays itself.
        let announcement = match self.next_move_at {
            Some(_) => caption.clone(),
            None => format!("{} {}", self.message.text, describe::state(&self.game)),
        };
        View {
            message: self.message.clone(),
            picture: Some(picture(if matches!(self.source, MoveSource::Replay { .. }) {
                "player"
            } else {
                "robot"
            })),
            caption,
            announcement,
            wake_at: self.next_move_at,
            is_being_watched: true,
            ..board_view("watching", &self.game, Vec::new(), None, Vec::new())
        }
    }
}
