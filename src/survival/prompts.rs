//! The line of text under the world: the last message, a warning, or a suggestion of what to do
//! here.

use super::action::Action;
use super::game::{FULLNESS_POINT, LastMessage, Survival, TranslatedText};
use super::kind::Kind;
use super::names::as_object;
use super::plan::Plan;
use crate::Status;
use crate::translation::{Language, tr, trf};

const STARVING: i32 = 25 * FULLNESS_POINT;

/// A sentence, and the action that it suggests.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    text: String,
    action: Option<Action>,
    /// True for a warning, which is shown in preference to any other text.
    pub is_warning: bool,
}

impl Prompt {
    fn new(text: impl Into<String>, action: impl Into<Option<Action>>) -> Self {
        Self { text: text.into(), action: action.into(), is_warning: false }
    }

    pub(crate) fn warning(text: String, action: Action) -> Self {
        Self { is_warning: true, ..Self::new(text, action) }
    }

    /// Returns the sentence, followed by the key for its action if there is one.
    pub fn with_key<'a>(&self, key: impl Fn(Action) -> Option<&'a str>) -> String {
        match self.action.and_then(key) {
            Some(key) => format!("{} ({key}).", self.text.trim_end_matches('.')),
            None => self.text.clone(),
        }
    }
}

impl Survival {
    /// Returns the text to show: a warning if there is one, or else the last message, or else the
    /// [`Survival::prompt`].
    pub fn message(&self) -> String {
        self.speech().filter(|_| !self.has_warning()).unwrap_or_else(|| self.prompt())
    }

    /// Returns a warning, or else a suggestion of what can be done here. It may be empty.
    pub fn prompt(&self) -> String {
        self.advice().with_key(|action| Some(action.usual_key()))
    }

    /// Returns the last message, for as long as it takes to read. A refusal disappears sooner if it
    /// stops being true.
    pub(crate) fn speech(&self) -> Option<String> {
        let LastMessage { text, until, refused, translation, .. } = &self.said;
        let is_true = |action| self.plan(action).is_err_and(|why| why == text);
        let words = || match (Language::spoken(), translation) {
            (Language::English, _) => Some(text.clone()),
            // Translations are not saved, so after loading or a change of language the message is
            // dropped.
            (spoken, TranslatedText(language, words)) => {
                (spoken == *language).then(|| words.clone())
            }
        };
        (self.ticks < *until && refused.is_none_or(is_true)).then(words).flatten()
    }

    pub(crate) fn keepers_last_words(&self) -> String {
        let words = self.said.by_keeper.iter().map(|part| tr(part)).collect::<Vec<_>>().join(" ");
        if words.is_empty() { words } else { trf!("Keeper: \"{words}\"", words) }
    }

    pub(crate) fn advice(&self) -> Prompt {
        if self.status() != Status::Playing {
            return Prompt::default();
        }
        self.warning().or_else(|| self.suggestion()).unwrap_or_default()
    }

    /// Returns true if there is a warning. It builds no text, because it runs on every tick.
    pub(super) fn has_warning(&self) -> bool {
        self.status() == Status::Playing && (self.is_starving() || self.siege_warning().is_some())
    }

    fn is_starving(&self) -> bool {
        self.player.fullness < STARVING
    }

    fn warning(&self) -> Option<Prompt> {
        let hunger = self.is_starving().then(|| self.starvation_prompt());
        let danger = || self.siege_warning().map(|text| Prompt::new(tr(text), None));
        Some(Prompt { is_warning: true, ..hunger.or_else(danger)? })
    }

    fn starvation_prompt(&self) -> Prompt {
        match self.item_in_reach().filter(|item| item.kind.is_food()) {
            _ if self.plan(Action::Eat).is_ok() => {
                Prompt::new(tr("You are starving. Eat what you carry."), Action::Eat)
            }
            Some(food) if self.free_slot().is_some() => Prompt::new(
                trf!("You are starving. Pick up the {thing}.", thing = as_object(&food.name)),
                Action::PickUp,
            ),
            Some(_) => {
                Prompt::new(tr("You are starving. Drop something to make room."), Action::Drop)
            }
            None => Prompt::new(tr("You are starving. Find food, and eat it."), Action::Eat),
        }
    }

    fn suggestion(&self) -> Option<Prompt> {
        let no_room = || {
            let item = self.item_in_reach().filter(|_| self.free_slot().is_none())?;
            Some(Prompt::new(
                trf!(
                    "Your inventory is full: no room for the {thing}.",
                    thing = as_object(&item.name)
                ),
                None,
            ))
        };
        let offer =
            |action| Some(Prompt::new(self.suggestion_text(self.plan(action).ok()?)?, action));
        let others = [Action::Strike, Action::Drop, Action::Build, Action::Wear, Action::Make];
        let is_quiet = self.speech().is_none() && !(self.siege.is_some() && self.is_night());
        offer(Action::PickUp)
            .or_else(no_room)
            .or_else(|| others.into_iter().find_map(offer))
            .or_else(|| offer(Action::Talk).filter(|_| is_quiet))
    }

    /// Returns the sentence that suggests a plan, or `None` if the plan is not worth pointing out.
    fn suggestion_text(&self, plan: Plan) -> Option<String> {
        let object = |id| self.world.index_of(id).map(|index| &self.world[index]);
        Some(match plan {
            Plan::PickUp { id, .. } => {
                trf!("You can pick up the {thing}.", thing = as_object(&object(id)?.name))
            }
            Plan::Talk { id } if object(id)?.kind == Kind::Keeper => {
                tr("You can talk to the keeper.")
            }
            Plan::Talk { .. } => tr("You can talk to the villager."),
            Plan::Strike => {
                trf!("Strike the {thing}.", thing = as_object(&self.raider_in_reach()?.name))
            }
            Plan::Give { villager, .. } if !object(villager)?.villager()?.is_friend() => {
                tr("Drop your food here, and the villager will take it.")
            }
            Plan::Wall { .. } if self.siege.is_some() => tr("You can build a wall here."),
            Plan::Stoke { .. } => tr("You can build up the beacon's fire with your log."),
            Plan::Wear { .. } => tr("You can wear your armour."),
            Plan::Make { recipe, .. } => tr(recipe.offer),
            _ => return None,
        })
    }
}
