//! Fighting, and spells. docs/worlds.md gives the formulas.

use super::state::View;
use super::turn::{Outcome, Refusal, Turn};
use super::world::{self, Fact, Kind, Monster, Place, ThingId};

/// A blow lands if a twenty-sided die, with its modifiers, shows at least this number.
const TO_HIT: i32 = 6;
/// Identifies the dice that the player throws. A monster's dice are identified by its id.
const PLAYERS_BLOW: u32 = 1 << 30;

impl View<'_> {
    /// Returns true if gaining this much health and mana would raise either of them.
    pub fn would_restore(self, health: i32, mana: i32) -> bool {
        (health > 0 && self.number(world::HEALTH) < self.number(world::MAX_HEALTH))
            || (mana > 0 && self.number(world::MANA) < self.number(world::MAX_MANA))
    }
}

impl<'a> Turn<'a> {
    /// Returns the monster that the player named, or else the first one in the room.
    fn enemy(&self, named: Option<ThingId>) -> Result<(ThingId, &'a Monster), Refusal> {
        let id = named.or_else(|| self.view().monsters().first().copied());
        let id = id.ok_or_else(|| self.world.language.sentence("no_enemy", &[]))?;
        Ok((id, self.world.monster(id).ok_or_else(|| self.view().message_about("peaceful", id))?))
    }

    pub fn attack(&mut self, target: Option<ThingId>, with: Option<ThingId>) -> Outcome {
        let (id, monster) = self.enemy(target)?;
        if let Some(weapon) = with.filter(|&weapon| self.view().wielded() != Some(weapon)) {
            self.wield(weapon)?;
        }
        let view = self.view();
        let (mut dice, weapon) =
            (view.dice(PLAYERS_BLOW), view.wielded().and_then(|id| self.world.item(id)));
        let skill = weapon.and_then(|weapon| weapon.skill).map_or(0, |skill| view.number(skill));
        if dice.below(20) as i32 + 1 + skill < TO_HIT {
            self.say_about("you_miss", id);
        } else {
            let force = weapon.map_or(1, |weapon| weapon.damage) + view.number(world::STRENGTH);
            self.wound(id, monster, (force + dice.below(3) as i32 - monster.armour).max(1));
        }
        Ok(())
    }

    pub fn cast(&mut self, id: ThingId, target: Option<ThingId>) -> Outcome {
        let Kind::Spell(spell) = &self.world.thing(id).kind else {
            return Err(self.view().message_about("no_spell", id));
        };
        if self.view().number(world::MANA) < spell.cost {
            return Err(self
                .world
                .language
                .sentence("no_mana", &[("number", &spell.cost.to_string())]));
        }
        if spell.damage > 0 {
            let (enemy, monster) = self.enemy(target)?;
            self.say_about("you_cast", id);
            self.wound(enemy, monster, spell.damage);
        } else if spell.heals > 0 {
            self.require(self.view().would_restore(spell.heals, 0), "no_need", id)?;
            self.say_about("spell_heals", id);
        } else {
            return Err(self.view().message_about("spell_idle", id));
        }
        self.add(world::HEALTH, spell.heals);
        self.add(world::MANA, -spell.cost);
        Ok(())
    }

    fn wound(&mut self, id: ThingId, monster: &Monster, damage: i32) {
        let wounds = (self.view().get(Fact::Count(id)) + damage).min(monster.health);
        self.set(Fact::Count(id), wounds);
        self.tell_blow("you_hit", id, damage);
        if wounds < monster.health {
            return;
        }
        self.put(id, world::NOWHERE);
        self.add(world::SCORE, self.world.thing(id).points);
        match &monster.death {
            Some(text) => self.say(text),
            None => self.say_about("slain", id),
        }
        for &item in &monster.drops {
            self.put(item, self.view().room() as Place);
            self.say_about("left_behind", item);
        }
    }

    pub fn monsters_attack(&mut self) {
        for id in self.view().monsters() {
            let view = self.view();
            let Some(monster) = self
                .world
                .monster(id)
                .filter(|monster| monster.damage > 0 && view.number(world::HEALTH) > 0)
            else {
                continue;
            };
            let worn = view.inventory().into_iter().filter(|&item| view.is(Fact::Worn(item)));
            let armour = worn
                .filter_map(|item| self.world.item(item))
                .fold(0, |sum: i32, item| sum.saturating_add(item.armour));
            let mut dice = view.dice(id);
            if dice.below(20) as i32 + 1 - view.number(world::AGILITY) < TO_HIT {
                self.say_about("it_misses", id);
            } else {
                let damage = (monster.damage - dice.below(3) as i32).saturating_sub(armour).max(1);
                self.add(world::HEALTH, -damage);
                self.tell_blow("it_hits", id, damage);
            }
        }
    }

    fn tell_blow(&mut self, key: &str, monster: ThingId, damage: i32) {
        let (thing, number) = (self.view().definite_name(monster), damage.to_string());
        self.say(&self.world.language.sentence(key, &[("thing", &thing), ("number", &number)]));
    }
}
