//! What is claimed of a puzzle. The generator searches for it, and tests/puzzles.rs proves it.

use std::collections::{BTreeMap, HashSet, VecDeque};

use robochase::Status;
use robochase::grid::Cell;
use robochase::robots::design::{IdleSearch, Part};
use robochase::robots::{Board, Budget, Facts, Game, Pack, Piece, Rules, Turn, bots};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    LineUp,
    Cover,
    Nerve,
    Hold,
    Mine,
    Wreck,
    SlowStopsFast,
    Crawler,
    Knight,
}

/// In the order of the chapters. Each chapter after these combines two or more.
pub const IDEAS: [Idea; 9] = {
    use Idea::*;
    [LineUp, Cover, Nerve, Hold, Mine, Wreck, SlowStopsFast, Crawler, Knight]
};

/// Returns the rules of a chapter of the bundled puzzles, which counts from 1.
pub fn rules_of(chapter: usize) -> Rules {
    let pack = Pack::puzzles();
    pack.boards[pack.chapters()[chapter - 1].boards.start].rules()
}

/// A board's rows, with no fence, under the rules of a chapter.
#[derive(Clone)]
pub struct Design {
    pub rows: Vec<Vec<char>>,
    /// From 1.
    pub chapter: usize,
}

impl Design {
    pub fn of(board: &Board, chapter: usize) -> Self {
        let size = board.size();
        let row = |y| (0..size.width).map(|x| board.at(Cell::new(x, y)).symbol()).collect();
        Self { rows: (0..size.height).map(row).collect(), chapter }
    }

    pub fn text(&self) -> String {
        self.rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }

    /// `None` if it has no robot.
    pub fn game(&self) -> Option<Game> {
        Game::from_text(&self.text(), rules_of(self.chapter), 0).ok()
    }

    /// `None` if it cannot be won.
    pub fn par(&self) -> Option<u32> {
        let Some(game) = self.game() else { return Some(0) };
        let win = game.solve(&mut Budget::new(u64::MAX)).expect("the budget has no end");
        win.map(|actions| actions.len() as u32)
    }

    fn swapping(&self, old: char, new: char) -> Self {
        let swap =
            |row: &Vec<char>| row.iter().map(|&it| if it == old { new } else { it }).collect();
        Self { rows: self.rows.iter().map(swap).collect(), ..*self }
    }

    pub fn has_an_idle_piece(&self, par: u32) -> bool {
        let Some(game) = self.game() else { return false };
        let mut search = IdleSearch::new(game.board(), &game.rules(), par);
        let next = || search.resume(&mut Budget::new(u64::MAX)).expect("the budget has no end");
        std::iter::from_fn(next).any(|part| part != Part::Wrecks)
    }

    /// Whether there is no win at par with the piece taken away, or with the trick forbidden.
    pub fn needs(&self, idea: Idea, par: u32) -> bool {
        let is_worse = |other: Self| other.par().is_none_or(|other| other > par);
        let crashes_into =
            |piece| move |turn: &Turn| turn.report().crashes().any(|it| it.into == piece);
        match idea {
            Idea::LineUp => !self.is_won_without(crashes_into(Piece::Robot), par),
            Idea::Cover => is_worse(self.swapping('T', '.')),
            Idea::Nerve => !self.is_won_without(closes_in, par),
            Idea::Hold => {
                is_worse(self.swapping('W', '.')) && !self.is_won_without(holds_a_robot, par)
            }
            // It must matter that a mine works only once.
            Idea::Mine => {
                is_worse(self.swapping('M', '.')) && self.swapping('M', 'T').par() != Some(par)
            }
            Idea::Wreck => {
                is_worse(Self { chapter: 1, ..self.clone() })
                    && !self.is_won_without(crashes_into(Piece::Wreck), par)
            }
            Idea::SlowStopsFast => !self.is_won_without(crashes_slow_and_fast, par),
            Idea::Crawler => is_worse(self.swapping('C', 'R')) && is_worse(self.swapping('C', '.')),
            Idea::Knight => is_worse(self.swapping('K', 'R')) && is_worse(self.swapping('K', '.')),
        }
    }

    fn is_won_without(&self, trick: impl Fn(&Turn) -> bool, moves: u32) -> bool {
        let (mut queue, mut seen) = (VecDeque::from_iter(self.game()), HashSet::new());
        while let Some(game) = queue.pop_front().filter(|game| game.moves() < moves) {
            for action in game.safe_moves() {
                let mut next = game.clone();
                if trick(&next.play(action).expect("a safe move is legal")) {
                    continue;
                } else if next.status() == Status::Won {
                    return true;
                } else if seen.insert(next.board().fingerprint()) {
                    queue.push_back(next);
                }
            }
        }
        false
    }

    pub fn kills_greedy(&self) -> bool {
        let Some(mut game) = self.game() else { return false };
        while game.status() == Status::Playing && game.moves() < 200 {
            game.play(bots::greedy(&game).expect("the game goes on"))
                .expect("a bot's move is legal");
        }
        game.status() == Status::Lost
    }

    /// The first claim that does not hold, with the cheapest tried first.
    pub fn fault(&self, facts: Facts) -> Option<&'static str> {
        let teaches = || match IDEAS.get(self.chapter - 1) {
            Some(&idea) => self.needs(idea, facts.par),
            // Nearly every board needs some of the first three.
            None => IDEAS[3..].iter().filter(|&&idea| self.needs(idea, facts.par)).count() >= 2,
        };
        if self.chapter > 1 && facts.cruxes < 2 {
            Some("a shortest win has fewer than two cruxes")
        } else if self.chapter > 1 && !self.kills_greedy() {
            Some("the greedy bot does not lose")
        } else if !teaches() {
            Some("its chapter's idea is not needed")
        } else {
            self.has_an_idle_piece(facts.par).then_some("a piece is idle")
        }
    }
}

/// Whether the player stepped toward the nearest robot.
fn closes_in(turn: &Turn) -> bool {
    let (report, board) = (turn.report(), turn.board_before());
    let room = |cell: Cell| board.robots().map(|robot| robot.squared_distance(cell)).min();
    room(report.end) < room(report.start)
}

/// Whether a robot stood still that had a wall next to it.
fn holds_a_robot(turn: &Turn) -> bool {
    let board = turn.board_before();
    let is_by_wall = |cell| board.size().around(cell, 1).any(|near| board.at(near) == Piece::Wall);
    let mut moves = turn.report().steps.into_iter().flat_map(|step| step.moves);
    moves.any(|(from, to)| from == to && is_by_wall(from))
}

fn crashes_slow_and_fast(turn: &Turn) -> bool {
    let board: &Board = turn.board_before();
    let mut robots: Vec<_> =
        board.robots().map(|cell| (cell, board.at(cell) == Piece::FastRobot)).collect();
    turn.report().steps.iter().any(|step| {
        let moves = BTreeMap::from_iter(step.moves.iter().copied());
        robots.iter_mut().for_each(|(cell, _)| *cell = *moves.get(cell).unwrap_or(cell));
        let is_mixed = |cell| robots.contains(&(cell, true)) && robots.contains(&(cell, false));
        let found =
            step.crashes.iter().any(|crash| crash.into == Piece::Robot && is_mixed(crash.cell));
        robots.retain(|(cell, _)| step.crashes.iter().all(|crash| crash.cell != *cell));
        found
    })
}
