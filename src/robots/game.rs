//! A game in progress: its rules, where it stands, and how it got there.

use std::sync::{Arc, OnceLock};

use super::action::Action;
use super::board::Board;
use super::budget::Budget;
use super::caption::Caption;
use super::deal;
use super::rules::Rules;
use super::turn::Snapshot;
use super::turn::State;
use super::turn_report::Turn;
use crate::error::{Error, Result, check_range, invalid};
use crate::random::{self, Random};
use crate::translation::{tr, trn};
use crate::{Status, bits};

/// The longest game. It bounds the size of a save and the time to open one.
pub const MAX_MOVES: u32 = 100_000;

/// Copies share their past, so copying takes the same time however long the game is.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) seed: u32,
    /// Whether the seed made the first board. If not, a text did.
    pub(super) dealt: bool,
    pub(super) now: Arc<Snapshot>,
    /// Actions from before the chain begins, which a blind copy lists but cannot take back.
    pub(super) earlier: Vec<Action>,
    /// The length of the shortest win, once it has been asked for.
    pub(super) par: OnceLock<Option<u32>>,
    /// The title and the hint of a text board that has either.
    pub(super) caption: Option<Arc<Caption>>,
    /// Whether the player had help. Front ends set this; the engine never does.
    pub helped: bool,
}

impl Game {
    /// Deals a new game.
    ///
    /// # Errors
    /// When the pieces do not fit, or no winnable board turns up.
    pub fn deal(rules: Rules, seed: u32, budget: &mut Budget) -> Result<Self> {
        let mut random = Random::new(seed);
        let board = deal::first_board(&rules, &mut random, budget)?;
        Ok(Self::starting_at(State::new(board, &rules, random), rules, seed, true))
    }

    /// A game on a board that no seed of [`Game::deal`] made.
    pub(super) fn on_board(board: Board, rules: Rules, seed: u32) -> Self {
        let state = State::new(board, &rules, Random::new(seed));
        Self::starting_at(State { status: state.board.status(), ..state }, rules, seed, false)
    }

    pub(super) fn starting_at(state: State, rules: Rules, seed: u32, dealt: bool) -> Self {
        let now = Arc::new(Snapshot { state, moves: 0, previous: None });
        Self {
            rules,
            seed,
            dealt,
            now,
            earlier: Vec::new(),
            par: OnceLock::new(),
            caption: None,
            helped: false,
        }
    }

    pub(super) fn with_caption(self, caption: Caption) -> Self {
        Self { caption: (caption != Caption::default()).then(|| Arc::new(caption)), ..self }
    }

    /// The line `hint` of the text board that this game began on.
    pub fn author_hint(&self) -> Option<&str> {
        self.caption.as_ref()?.hint.as_deref()
    }

    /// The line `title` of the text board that this game began on.
    pub fn author_title(&self) -> Option<&str> {
        self.caption.as_ref()?.title.as_deref()
    }

    /// True if the seed made the first board, and false if it was drawn.
    pub fn is_dealt(&self) -> bool {
        self.dealt
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn board(&self) -> &Board {
        &self.now.state.board
    }

    pub fn status(&self) -> Status {
        self.now.state.status
    }

    pub fn score(&self) -> u64 {
        self.now.state.score
    }

    pub fn level(&self) -> u32 {
        self.now.state.level
    }

    pub fn safe_teleports(&self) -> u32 {
        self.now.state.safe_teleports
    }

    /// How many actions have been played.
    pub fn moves(&self) -> u32 {
        self.earlier.len() as u32 + self.now.moves
    }

    /// The turns so far, from the first.
    pub fn turns(&self) -> Vec<Turn> {
        let links = self.past().filter_map(|snapshot| snapshot.previous.clone());
        let mut turns: Vec<_> =
            links.map(|(before, action)| Turn { rules: self.rules, before, action }).collect();
        turns.reverse();
        turns
    }

    pub fn history(&self) -> Vec<Action> {
        let mut actions: Vec<_> =
            self.past().filter_map(|snapshot| Some(snapshot.previous.as_ref()?.1)).collect();
        actions.extend(self.earlier.iter().rev());
        actions.reverse();
        actions
    }

    /// Plays one turn.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] when the rules refuse the action. Nothing changes then.
    pub fn play(&mut self, action: Action) -> Result<Turn> {
        if self.moves() >= MAX_MOVES {
            return Err(Error::IllegalMove(
                trn!(
                    "A game holds at most {n} move.",
                    "A game holds at most {n} moves.",
                    MAX_MOVES
                )
                .into(),
            ));
        }
        let state = self
            .now
            .state
            .after(&self.rules, action, &mut ())
            .map_err(|why| Error::IllegalMove(crate::translation::translated(why)))?;
        let previous = Some((self.now.clone(), action));
        let next = Arc::new(Snapshot { state, moves: self.now.moves + 1, previous });
        Ok(Turn { rules: self.rules, before: std::mem::replace(&mut self.now, next), action })
    }

    /// Plays the moves of a save or a link, which is `damaged` if one cannot be played.
    pub(super) fn replay<'a>(
        &mut self,
        names: impl Iterator<Item = &'a str>,
        budget: &mut Budget,
        damaged: fn(String) -> Error,
    ) -> Result<()> {
        for (number, name) in (1..).zip(names) {
            budget.spend_on(self.board())?;
            // A teleport looks at the whole field, and a safe one at all the robots' neighbours.
            budget.spend(
                (self.board().size.area() / 2048 + self.board().robots.len() as u32).into(),
            )?;
            Action::named(name)
                .and_then(|action| self.play(action))
                .map_err(|error| damaged(format!("move {number} cannot be played. {error}")))?;
        }
        Ok(())
    }

    /// Repeats a step or a stay for as long as it is safe, within this level.
    ///
    /// # Errors
    /// When not even the first is safe.
    pub fn run(&mut self, action: Action) -> Result<Vec<Turn>> {
        if !Action::STEPS.contains(&action) {
            return Err(invalid!(
                "Only a direction or 'stay' can be repeated, not '{}'.",
                action.name()
            ));
        }
        if self.is_legal(action) && !self.is_safe(action) {
            return Err(Error::IllegalMove(tr("That step would kill you.").into()));
        }
        let mut turns = Vec::new();
        loop {
            let turn = self.play(action)?;
            // With every robot stuck, staying would go on for ever.
            let is_over = turn.report().cleared || turn.board_before() == self.board();
            turns.push(turn);
            if is_over || !self.is_safe(action) {
                return Ok(turns);
            }
        }
    }

    /// A blind copy that depends only on the position, so that a bot's games repeat.
    pub fn repeatable_copy(&self) -> Self {
        self.with_chance(self.position_seed())
    }

    /// A copy to hand to a bot. Its seed and generator are unrelated to this game's, so it
    /// tells nothing of future teleports and levels, and its past cannot be undone. Each `seed`
    /// gives it another future.
    pub fn blind_copy(&self, seed: u32) -> Self {
        // Mixed, so that the game's own seed does not bring its generator back.
        let words = [self.position_seed(), seed].map(u32::to_le_bytes);
        self.with_chance(random::hash(words.into_iter().flatten()))
    }

    fn with_chance(&self, seed: u32) -> Self {
        let state = State { random: Random::new(seed), ..self.now.state.clone() };
        Self { earlier: self.history(), ..Self::starting_at(state, self.rules, seed, false) }
    }

    /// A number that depends only on what a player can see.
    pub(super) fn position_seed(&self) -> u32 {
        random::hash(self.board().fingerprint().into_iter().chain(self.moves().to_le_bytes()))
    }

    /// A game with no past, in which the action of `turn` makes that turn again.
    pub fn before(turn: &Turn) -> Self {
        Self::starting_at(turn.before.state.clone(), turn.rules, 0, false)
    }

    /// This position with no past, which a batch of thousands of games has no room for.
    pub(super) fn without_past(&self) -> Self {
        Self::starting_at(self.now.state.clone(), self.rules, self.seed, false)
    }

    /// This position with no past, under other `rules` of its size, and with other luck.
    pub(super) fn continued_under(&self, rules: Rules, seed: u32) -> Self {
        let mut state = State::new(self.board().clone(), &rules, Random::new(seed));
        if rules == self.rules {
            state = State { random: state.random, ..self.now.state.clone() };
        }
        Self::starting_at(state, rules, seed, false)
    }

    /// Plays a turn that cannot be taken back. Returns whether it was allowed.
    pub(super) fn play_and_forget(&mut self, action: Action) -> bool {
        match Arc::get_mut(&mut self.now).filter(|now| now.previous.is_none()) {
            Some(now) => {
                let intent = now.state.intent(&self.rules, action);
                self.dealt &= intent.is_err();
                intent.map(|it| now.state.carry_out(&self.rules, action, it, &mut ())).is_ok()
            }
            None => {
                *self = self.without_past();
                self.play_and_forget(action)
            }
        }
    }

    /// Takes back the last action, and returns it.
    pub fn undo(&mut self) -> Result<Action> {
        let previous = self.now.previous.clone();
        let (before, action) =
            previous.ok_or_else(|| Error::IllegalMove(tr("There is no move to undo.").into()))?;
        self.now = before;
        Ok(action)
    }

    /// Goes back to the point where `moves` actions had been played.
    pub fn rewind(&mut self, moves: i64) -> Result<()> {
        for _ in
            check_range("moves", moves, self.earlier.len() as u32..=self.moves())?..self.moves()
        {
            self.undo()?;
        }
        Ok(())
    }

    /// Begins another try. Where chance plays no part, that is a fresh try with no help. Elsewhere
    /// the player now knows what is coming, which is help.
    pub fn restart(&mut self) -> Result<()> {
        let knows_the_future = !self.rules.is_puzzle() && (self.moves() > 0 || self.helped);
        self.rewind(0)?;
        self.helped = knows_the_future;
        Ok(())
    }

    /// Whether the game is neither over nor as long as a game can be.
    pub(super) fn goes_on(&self) -> bool {
        self.status() == Status::Playing && self.moves() < MAX_MOVES
    }

    pub fn is_legal(&self, action: Action) -> bool {
        self.goes_on() && self.now.state.allows(&self.rules, action)
    }

    /// Whether `action` is legal and sure to survive this turn.
    pub fn is_safe(&self, action: Action) -> bool {
        self.goes_on() && self.now.state.is_safe(&self.rules, action)
    }

    pub fn legal_moves(&self) -> Vec<Action> {
        bits::set_bits(self.legal_set()).map(|number| Action::ALL[number]).collect()
    }

    pub fn safe_moves(&self) -> Vec<Action> {
        bits::set_bits(self.safe_set()).map(|number| Action::ALL[number]).collect()
    }

    /// With an [`Action::bit`] for each.
    pub(super) fn legal_set(&self) -> u32 {
        if self.goes_on() { self.now.state.legal_set(&self.rules) } else { 0 }
    }

    pub(super) fn safe_set(&self) -> u32 {
        if self.goes_on() { self.now.state.safe_set(&self.rules) } else { 0 }
    }

    /// This snapshot and all before it, newest first.
    pub(super) fn past(&self) -> impl Iterator<Item = &Snapshot> {
        std::iter::successors(Some(&*self.now), |snapshot| {
            snapshot.previous.as_ref().map(|link| &*link.0)
        })
    }

    /// Whether it began on `board`, and not by a deal.
    pub(super) fn starts_on(&self, board: &Board) -> bool {
        !self.dealt && self.earlier.is_empty() && self.start().board == *board
    }

    pub(super) fn start(&self) -> &State {
        &self.past().last().unwrap_or(&self.now).state
    }
}
