//! The wasm object that the class `Game` wraps. web/src/robots/game.ts documents its members.

use wasm_bindgen::prelude::*;

use super::rules;
use super::turn::PlainTurn;
use crate::Result;
use crate::bindings::wasm::convert::{self, plain};
use crate::date::Date;
use crate::grid::Cell;
use crate::robots::{Action, Budget, DAILY_YEARS, Game, Pack, svg};

#[wasm_bindgen]
pub struct RawGame(pub(super) Game);

fn action(value: &JsValue) -> Result<Action> {
    if let Some(name) = value.as_string() {
        return Action::named(&name);
    }
    let (dx, dy) = convert::pair("action", "a name such as 'ne' or a step such as [1, -1]", value)?;
    Action::from_offset(dx, dy)
}

fn action_names(actions: Vec<Action>) -> JsValue {
    plain(actions.into_iter().map(Action::name).collect::<Vec<_>>())
}

fn cells(cells: impl Iterator<Item = Cell>) -> JsValue {
    plain(cells.collect::<Vec<_>>())
}

#[wasm_bindgen]
impl RawGame {
    pub fn deal(options: &JsValue) -> Result<Self> {
        let (rules, seed) = rules::resolve(options)?;
        Game::deal(rules, seed, &mut Budget::default()).map(Self)
    }

    pub fn from_text(text: &JsValue, options: &JsValue) -> Result<Self> {
        let (rules, seed) = rules::overrides(options)?;
        Game::from_text_with(&convert::text(text)?, &rules, seed).map(Self)
    }

    pub fn from_bytes(bytes: &JsValue, options: &JsValue) -> Result<Self> {
        let (rules, seed) = rules::overrides(options)?;
        Game::from_bytes(&convert::bytes(bytes)?, &rules, seed).map(Self)
    }

    pub fn of_pack(text: &JsValue) -> Result<Vec<RawGame>> {
        let pack = Pack::from_bytes(convert::text(text)?.as_bytes())?;
        Ok(pack.boards.iter().map(|board| Self(board.game())).collect())
    }

    pub fn from_link(link: &JsValue) -> Result<Self> {
        Game::from_link(&convert::string("link", link)?, &mut Budget::default()).map(Self)
    }

    pub fn load(text: &JsValue) -> Result<Self> {
        Game::load(&convert::text(text)?).map(Self)
    }

    pub fn campaign(stage: &JsValue) -> Result<Self> {
        Game::campaign(convert::integer("stage", stage)?).map(Self)
    }

    pub fn daily(day: &JsValue) -> Result<Self> {
        Game::daily(Date::parse(&convert::iso_date(day)?, DAILY_YEARS)?).map(Self)
    }

    pub fn puzzle(name: &JsValue) -> Result<Self> {
        Game::puzzle(&convert::string("name", name)?).map(Self)
    }

    pub fn daily_puzzle(day: &JsValue) -> Result<Self> {
        Ok(Self(Game::daily_puzzle(Date::parse(&convert::iso_date(day)?, Date::ALL_YEARS)?)))
    }

    pub fn play(&mut self, action: &JsValue) -> Result<JsValue> {
        Ok(plain(PlainTurn::from(self.0.play(self::action(action)?)?)))
    }

    pub fn run(&mut self, action: &JsValue) -> Result<JsValue> {
        let turns = self.0.run(self::action(action)?)?;
        Ok(plain(turns.into_iter().map(PlainTurn::from).collect::<Vec<_>>()))
    }

    pub fn blind_copy(&self, seed: &JsValue) -> Result<Self> {
        Ok(Self(self.0.blind_copy(convert::seed(seed)?)))
    }

    pub fn repeatable_copy(&self) -> Self {
        Self(self.0.repeatable_copy())
    }

    pub fn from_cells(cells: &JsValue, options: &JsValue) -> Result<Self> {
        let (rules, seed) = rules::resolve(options)?;
        let row =
            |row: &JsValue| convert::list("each row", row, |it| convert::integer("each code", it));
        Game::from_cells(&convert::list("cells", cells, row)?, rules, seed).map(Self)
    }

    pub fn replace(&self, pieces: &JsValue) -> Result<Self> {
        let (mut player, mut changes) = (None, Vec::new());
        for (name, value) in convert::options(pieces)? {
            let cell = |cell: &JsValue| convert::pair(&name, "a cell such as [3, 4]", cell);
            if name == "player" {
                player = Some(cell(&value)?);
            } else {
                changes.push((rules::snake_case(&name), convert::list(&name, &value, cell)?));
            }
        }
        self.0.replaced(player, &changes).map(Self)
    }

    pub fn analyse(&self, limit: &JsValue) -> Result<JsValue> {
        let limit = convert::optional(limit).map(|limit| convert::integer("limit", limit));
        let lengths =
            self.0.analyse(Budget::checked(limit.transpose()?)?, &mut Budget::default())?;
        Ok(plain(Vec::from_iter(lengths.into_iter().map(|(action, it)| (action.name(), it)))))
    }

    pub fn undo(&mut self) -> Result<String> {
        Ok(self.0.undo()?.name().into())
    }

    pub fn rewind(&mut self, moves: &JsValue) -> Result<()> {
        self.0.rewind(convert::integer("moves", moves)?)
    }

    pub fn restart(&mut self) -> Result<()> {
        self.0.restart()
    }

    pub fn solve(&self, limit: &JsValue) -> Result<JsValue> {
        let limit = convert::optional(limit).map(|limit| convert::integer("limit", limit));
        let win = self.0.solve(&mut Budget::new(Budget::checked(limit.transpose()?)?))?;
        Ok(win.map_or(JsValue::NULL, action_names))
    }

    pub fn advice(&self) -> Result<JsValue> {
        let (hint, sentence) = self.0.advice(&mut Budget::default())?;
        Ok(plain((hint.map(Action::name), sentence)))
    }

    pub fn hint(&self) -> Result<JsValue> {
        Ok(plain(self.0.hint(&mut Budget::default())?.map(Action::name)))
    }

    pub fn next_game(&self) -> Result<Self> {
        self.0.next_game(convert::seed(&JsValue::NULL)?, &mut Budget::default()).map(Self)
    }

    pub fn turning_point(&self) -> Option<u32> {
        self.0.turning_point()
    }

    pub fn at(&self, x: &JsValue, y: &JsValue) -> Result<String> {
        let cell = Cell::clamped(convert::integer("x", x)?, convert::integer("y", y)?);
        Ok(self.0.board().at(cell).name().into())
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn link(&self, moves: &JsValue) -> Result<String> {
        self.0.link(convert::flag("moves", moves)?)
    }

    pub fn status(&self) -> String {
        self.0.status().name().into()
    }

    pub fn seed(&self) -> u32 {
        self.0.seed()
    }

    pub fn rules(&self) -> JsValue {
        rules::describe(self.0.rules())
    }

    pub fn width(&self) -> i16 {
        self.0.board().size().width
    }

    pub fn height(&self) -> i16 {
        self.0.board().size().height
    }

    pub fn player(&self) -> JsValue {
        plain(self.0.board().player())
    }

    pub fn robots(&self) -> JsValue {
        cells(self.0.board().robots())
    }

    pub fn cells_of(&self, name: &str) -> JsValue {
        let pieces = self.0.board().pieces().filter(|(_, piece)| piece.name() == name);
        cells(pieces.map(|(cell, _)| cell))
    }

    pub fn dangerous_cells(&self) -> JsValue {
        plain(self.0.dangerous_cells())
    }

    pub fn level(&self) -> u32 {
        self.0.level()
    }

    pub fn safe_teleports(&self) -> u32 {
        self.0.safe_teleports()
    }

    pub fn legal_moves(&self) -> JsValue {
        action_names(self.0.legal_moves())
    }

    pub fn safe_moves(&self) -> JsValue {
        action_names(self.0.safe_moves())
    }

    pub fn history(&self) -> JsValue {
        action_names(self.0.history())
    }

    pub fn score(&self) -> f64 {
        self.0.score() as f64
    }

    pub fn cells(&self) -> Vec<u8> {
        self.0.board().codes()
    }

    /// This is a string, because a `Set` would compare arrays by identity.
    pub fn position(&self) -> String {
        self.0.board().fingerprint().into_iter().map(char::from).collect()
    }

    pub fn par(&self) -> Option<u32> {
        self.0.par()
    }

    pub fn stars(&self) -> u8 {
        self.0.stars()
    }

    pub fn helped(&self) -> bool {
        self.0.helped
    }

    pub fn set_helped(&mut self, helped: &JsValue) -> Result<()> {
        self.0.helped = convert::flag("helped", helped)?;
        Ok(())
    }

    pub fn stage(&self) -> Option<usize> {
        self.0.stage()
    }

    pub fn legend() -> JsValue {
        plain(Game::legend().collect::<Vec<_>>())
    }

    pub fn campaign_stars(results: &JsValue) -> Result<JsValue> {
        Ok(plain(Game::campaign_stars(&convert::results(results)?)))
    }

    pub fn score_tables(results: &JsValue) -> Result<JsValue> {
        Ok(plain(Game::score_tables(convert::results(results)?)))
    }

    pub fn result(&self) -> JsValue {
        plain(self.0.result())
    }

    pub fn table(&self) -> Option<String> {
        self.0.table().map(String::from)
    }

    pub fn title(&self) -> String {
        self.0.title()
    }

    pub fn figures(&self) -> JsValue {
        plain(self.0.figures())
    }

    pub fn verdict(&self) -> String {
        self.0.verdict()
    }

    pub fn text(&self) -> String {
        self.0.board().to_string()
    }

    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    pub fn svg(&self) -> String {
        svg::board(self.0.board())
    }
}
