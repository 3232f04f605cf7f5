//! Starts each search, and decides whether it may use the tables of the one before.

use crate::engine::common::table::nodes_to_store;
use crate::engine::{Advice, Limits, STRONGEST};
use crate::rules::xiangqi::{Role, RuleSet, Xiangqi};
use crate::rules::{Move, Rules};

use super::levels::{FINISHING, LEVELS};
use super::mistakes::mistake;
use super::network::TRAINED;
use super::path::has_repeated_position;
use super::root::SearchTables;
use super::search::SearchOptions;
use super::{repertoire, root};

/// A lower level's table must not depend on the clock, or its moves would.
const LOWER_LEVEL_NODES: u64 = 1 << 15;

#[derive(Default)]
pub struct XiangqiEngine {
    last: Option<LastSearch>,
}

/// The last search at the strongest level. The lower levels neither use nor change it.
struct LastSearch {
    game: Xiangqi,
    tables: SearchTables,
}

impl XiangqiEngine {
    pub fn search(&mut self, game: &Xiangqi, limits: &Limits, report: &mut dyn FnMut(&Advice)) -> Option<Advice> {
        let is_finishing = limits.level > 1 && limits.level < STRONGEST && only_mover_can_attack(game);
        let level = if is_finishing { FINISHING } else { LEVELS.level(limits.level) };
        let options = SearchOptions { network: &TRAINED, level, limits };
        if game.history().len() < options.level.plies_from_memory
            && let Some(mv) = repertoire::choose(game, limits.seed).filter(|mv| !limits.excluded.contains(mv))
        {
            return Some(Advice { line: vec![mv], ..Advice::default() });
        }
        if limits.level < STRONGEST {
            return advise_with_mistakes(game, options, report);
        }
        let nodes = nodes_to_store(limits.time_left());
        let mut tables = match self.last.take().filter(|last| can_share_tables(&last.game, game)) {
            Some(LastSearch { mut tables, .. }) => {
                tables.table.prepare_for_reuse(nodes);
                tables
            }
            None => SearchTables::new(nodes),
        };
        let advice = root::choose(game, options, &mut tables, report);
        self.last = Some(LastSearch { game: game.clone(), tables });
        advice
    }
}

fn advise_with_mistakes(game: &Xiangqi, options: SearchOptions, report: &mut dyn FnMut(&Advice)) -> Option<Advice> {
    let SearchOptions { network, level, limits } = options;
    let best = root::choose(game, options, &mut SearchTables::new(LOWER_LEVEL_NODES), report)?;
    let search = |game: &Xiangqi, excluded: &[Move]| {
        let options = SearchOptions { network, level, limits: &limits.clone().excluding(excluded) };
        root::choose(game, options, &mut SearchTables::new(LOWER_LEVEL_NODES), &mut |_| {})
    };
    match mistake(game, &best, level.habits, limits.seed, &search).map(Move::from) {
        // The score stays that of the position, which draw offers and resignations go by.
        Some(mv) if mv != best.line[0] && !limits.excluded.contains(&mv) => Some(Advice { line: vec![mv], ..best }),
        _ => Some(best),
    }
}

fn only_mover_can_attack(game: &Xiangqi) -> bool {
    let can_attack = |side| {
        let attackers = [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier];
        attackers.into_iter().any(|role| game.board().pieces(side, role).next().is_some())
    };
    can_attack(game.to_move()) && !can_attack(!game.to_move())
}

/// Scores depend on the moves that led to a position, so they hold only further along the same game.
fn can_share_tables(earlier: &Xiangqi, game: &Xiangqi) -> bool {
    if earlier.rules() != game.rules() || has_repeated_position(game) {
        return false;
    }
    // Under classic rules only the side that searches is held to the ban on perpetual check and chase.
    if game.rules() == RuleSet::Classic && earlier.to_move() != game.to_move() {
        return false;
    }
    let mut rewound = game.clone();
    while rewound.history().len() > earlier.history().len() {
        rewound.undo();
    }
    let keys = |game: &Xiangqi| game.history().iter().map(|played| played.key_before).collect::<Vec<_>>();
    rewound.board().key() == earlier.board().key()
        && rewound.counted_plies() == earlier.counted_plies()
        && keys(&rewound) == keys(earlier)
}
