//! The search for states in which the game goes on, but can never be won.
//!
//! It spreads out from every step of a winning game, so it meets the likeliest blunders first. It
//! reports only what it can prove, either by unwinnable.rs or by having tried every move that could
//! follow.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::relevance::{Relevance, StateKey};
use super::unwinnable::is_unwinnable;
use super::win::without_needless_commands;
use crate::Status;
use crate::adventure::game::Adventure;
use crate::adventure::language::Verb;
use crate::adventure::state::{State, View};
use crate::adventure::world::{RoomId, ThingId};

const MAX_REPORTED: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct DeadEnds {
    /// For each dead end, the commands that lead to it from the start.
    pub found: Vec<Vec<String>>,
    pub states_searched: usize,
    /// True if every state was proved to be either winnable or unwinnable.
    pub is_complete: bool,
}

#[derive(Default)]
struct Node {
    /// The state is kept only until its moves have been tried, to save memory.
    state: Option<State>,
    room: RoomId,
    parent: usize,
    command: String,
    /// The number of moves since the player left the winning path. `dropped` lists what they put
    /// down.
    distance: u32,
    dropped: Vec<ThingId>,
    /// The nodes that lead here by a move that could be of use.
    sources: Vec<usize>,
    can_win: bool,
    /// True if the outcome is unknown, because some moves are untried or depend on dice.
    is_in_doubt: bool,
    is_unwinnable: bool,
}

struct Search<'a> {
    game: &'a Adventure,
    relevance: &'a Relevance,
    nodes: Vec<Node>,
    by_key: FxHashMap<StateKey, usize>,
    /// The search takes from two queues in turn. One prefers states near the winning path. The
    /// other prefers states with few dropped items, and so finishes exploring what can follow them.
    queues: [BinaryHeap<Reverse<(usize, u32, usize)>>; 2],
}

/// Searches for dead ends near the path of `winning`, a list of commands that wins `game`.
pub fn find_dead_ends(
    game: &Adventure,
    relevance: &Relevance,
    winning: &[String],
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> DeadEnds {
    let mut search = Search {
        game,
        relevance,
        nodes: Vec::new(),
        by_key: FxHashMap::default(),
        queues: Default::default(),
    };
    search.add_winning_path(winning);
    let mut turn = 0;
    while let Some(Reverse((.., index))) = search.queues[turn % 2].pop() {
        if !search.try_moves(index, keep_going) {
            return DeadEnds { is_complete: false, ..search.findings() };
        }
        turn += 1;
    }
    search.findings()
}

impl Search<'_> {
    fn add_winning_path(&mut self, winning: &[String]) {
        let (mut game, mut last_command) = (self.game.clone(), "");
        for command in winning {
            let parent = self.nodes.len().saturating_sub(1);
            let node =
                Node { parent, command: last_command.into(), can_win: true, ..Node::default() };
            self.add(self.relevance.key(game.view(), false), game.view(), node);
            game.perform(command);
            last_command = command;
        }
    }

    fn add(&mut self, key: StateKey, view: View, node: Node) {
        let (index, is_open) = (self.nodes.len(), !node.is_unwinnable);
        if is_open {
            self.queues[0].push(Reverse((0, node.distance, index)));
            self.queues[1].push(Reverse((node.dropped.len(), node.distance, index)));
        }
        self.by_key.insert(key, index);
        self.nodes.push(Node {
            state: is_open.then(|| view.state.clone()),
            room: view.room(),
            is_in_doubt: is_open,
            ..node
        });
    }

    /// Tries each move from one node. Returns false if the budget has run out.
    fn try_moves(&mut self, index: usize, keep_going: &mut dyn FnMut(u64) -> bool) -> bool {
        let Some(state) = self.nodes[index].state.take() else { return true };
        let view = View { state: &state, ..self.game.view() };
        let (moves, mut is_in_doubt) = view.moves();
        for (act, command) in moves {
            let can_help = self.relevance.can_help(&act, view);
            if !can_help && !self.relevance.can_harm(&act, view) {
                continue;
            }
            let dropped = act.thing().filter(|_| act.verb == Verb::Drop);
            let (next, has_rolled) = view.after(act);
            let (after, mut cost) = (View { state: &next, ..view }, view.cost_of_move());
            is_in_doubt |= has_rolled;
            self.nodes[index].can_win |= after.status() == Status::Won;
            if after.status() == Status::Playing {
                let key = self.relevance.key(after, false);
                let target = self.by_key.get(&key).copied().unwrap_or(self.nodes.len());
                if target == self.nodes.len() {
                    let (is_unwinnable, work) = is_unwinnable(after);
                    let parent = &self.nodes[index];
                    let dropped = parent.dropped.iter().copied().chain(dropped).collect();
                    let node = Node {
                        parent: index,
                        command,
                        distance: parent.distance + 1,
                        dropped,
                        is_unwinnable,
                        ..Node::default()
                    };
                    self.add(key, after, node);
                    cost += work;
                }
                self.nodes[target].sources.extend((can_help && target != index).then_some(index));
            }
            if !keep_going(cost) {
                return false;
            }
        }
        self.nodes[index].is_in_doubt = is_in_doubt;
        true
    }

    /// Returns, for each node, whether it leads to one for which `is_goal` is true.
    fn leading_to(&self, is_goal: impl Fn(&Node) -> bool) -> Vec<bool> {
        let mut leads = vec![false; self.nodes.len()];
        let mut waiting: Vec<_> =
            (0..self.nodes.len()).filter(|&at| is_goal(&self.nodes[at])).collect();
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut leads[at], true) {
                waiting.extend(&self.nodes[at].sources);
            }
        }
        leads
    }

    fn findings(&self) -> DeadEnds {
        let (can_win, may_win) =
            (self.leading_to(|it| it.can_win), self.leading_to(|it| it.can_win || it.is_in_doubt));
        let mut fatal: Vec<_> = (0..self.nodes.len())
            .filter(|&at| !may_win[at] && may_win[self.nodes[at].parent])
            .map(|at| &self.nodes[at])
            .collect();
        fatal.sort_by_key(|node| (node.dropped.len(), node.distance));
        let mut different: Vec<&Node> = Vec::new();
        for node in fatal {
            if different.len() < MAX_REPORTED
                && !different.iter().any(|known| self.has_same_cause(known, node))
            {
                different.push(node);
            }
        }
        DeadEnds {
            found: different.into_iter().map(|node| self.commands_to(node)).collect(),
            states_searched: self.nodes.len(),
            is_complete: can_win == may_win,
        }
    }

    /// Returns true if two dead ends have the same last move, and `node` dropped everything that
    /// `simpler` did.
    fn has_same_cause(&self, simpler: &Node, node: &Node) -> bool {
        let room = |node: &Node| self.nodes[node.parent].room;
        simpler.command == node.command
            && (room(simpler) == room(node) || simpler.room == room(simpler))
            && simpler.dropped.iter().all(|thing| node.dropped.contains(thing))
    }

    fn commands_to(&self, node: &Node) -> Vec<String> {
        let way_back = std::iter::successors(Some(node.parent), |&at| Some(self.nodes[at].parent));
        let mut commands: Vec<_> =
            way_back.take_while(|&at| at != 0).map(|at| self.nodes[at].command.clone()).collect();
        commands.reverse();
        if node.is_unwinnable {
            let is_on_the_brink = |game: &Adventure| {
                let mut after = game.clone();
                game.view().room() == self.nodes[node.parent].room
                    && after.perform(&node.command).ok
                    && after.status() == Status::Playing
                    && is_unwinnable(after.view()).0
                    && !is_unwinnable(game.view()).0
                    && node.dropped.iter().all(|&thing| !after.view().has(thing))
            };
            commands = without_needless_commands(self.game, commands, is_on_the_brink);
        }
        commands.push(node.command.clone());
        commands
    }
}
