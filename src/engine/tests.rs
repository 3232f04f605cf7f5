//! What the [`Engine`] trait promises, for every game.

use std::collections::HashSet;
use std::time::Duration;

use crate::base::Named;
use crate::rules::{Kind, Position, Setup, gomoku, linego, xiangqi};

use super::{Advice, Engine, Limits, STRONGEST, Threads, analysis, open};

const AMPLE: Duration = Duration::from_secs(600);

fn played(setup: Setup, moves: &str) -> Position {
    let mut position = setup.start().unwrap();
    position.play_all(moves).unwrap();
    position
}

fn xiangqi(rules: xiangqi::RuleSet, fen: &str, moves: &str) -> Position {
    played(Setup::Xiangqi(xiangqi::Setup::from_fen(fen, rules).unwrap()), moves)
}

fn line_go(size: u8, komi: f64, moves: &str) -> Position {
    played(Setup::LineGo(linego::Setup { size, komi, ..linego::Setup::default() }), moves)
}

/// A position that no search can finish.
fn open_position(kind: Kind) -> Position {
    match kind {
        Kind::Xiangqi => played(Setup::usual(kind), "h2e2 h9g7"),
        Kind::Gomoku => played(Setup::usual(kind), "h8 h9 j10 g7"),
        Kind::LineGo => {
            played(Setup::LineGo(linego::Setup { size: 25, ko: linego::Ko::Simple, ..Default::default() }), "2 24")
        }
    }
}

fn search(engine: &mut dyn Engine, position: &Position, level: u8) -> Advice {
    engine.search(position, &Limits::new(AMPLE, level, 1), &mut |_| {}).unwrap().unwrap()
}

/// Stops the search once it reports `depth`. Returns the reports, and then the result.
fn search_to(engine: &mut dyn Engine, position: &Position, depth: u32) -> Vec<Advice> {
    search_on_threads_to(engine, position, 1, depth)
}

fn search_on_threads_to(engine: &mut dyn Engine, position: &Position, threads: u8, depth: u32) -> Vec<Advice> {
    let limits = Limits::new(AMPLE, STRONGEST, 1).on_threads(Threads::Count(threads));
    let mut heard = Vec::new();
    let mut report = |advice: &Advice| {
        heard.push(advice.clone());
        if advice.depth >= depth {
            limits.cancel();
        }
    };
    let result = engine.search(position, &limits, &mut report).unwrap().unwrap();
    heard.push(result);
    heard
}

fn nodes_at(reports: &[Advice], depth: u32) -> u64 {
    reports.iter().find(|advice| advice.depth >= depth).unwrap().nodes
}

fn is_playable(position: &Position, advice: &Advice) -> bool {
    let mut walk = position.clone();
    !advice.line.is_empty() && advice.line.iter().all(|&mv| walk.play(mv).is_ok())
}

#[test]
fn reports_deepen_and_a_stop_returns_a_legal_move_within_a_few_nodes() {
    for &kind in Kind::ALL {
        let position = open_position(kind);
        let heard = search_to(open(kind, None).as_mut(), &position, 6);
        let depths: Vec<u32> = heard.iter().map(|advice| advice.depth).collect();
        assert_eq!(depths[..6], [1, 2, 3, 4, 5, 6], "{kind:?}");
        assert!(heard.iter().all(|advice| is_playable(&position, advice)), "{kind:?}");
        assert!(heard.last().unwrap().nodes <= nodes_at(&heard, 6) + 1_000, "{kind:?}");
    }
}

#[test]
fn several_threads_report_each_depth_once_and_all_stop_when_told() {
    for &kind in Kind::ALL {
        let position = open_position(kind);
        let heard = search_on_threads_to(open(kind, None).as_mut(), &position, 4, 7);
        let depths: Vec<u32> = heard.iter().map(|advice| advice.depth).collect();
        assert_eq!(depths[..7], [1, 2, 3, 4, 5, 6, 7], "{kind:?}");
        assert!(heard.iter().all(|advice| is_playable(&position, advice)), "{kind:?}");
    }
}

#[test]
fn the_lower_levels_play_the_same_on_any_number_of_threads() {
    for &kind in Kind::ALL {
        let position = open_position(kind);
        for level in 1..STRONGEST {
            let limits = Limits::new(AMPLE, level, 1).on_threads(Threads::Count(4));
            let on_four = open(kind, None).search(&position, &limits, &mut |_| {}).unwrap().unwrap();
            assert_eq!(on_four, search(open(kind, None).as_mut(), &position, level), "{kind:?} at level {level}");
        }
    }
}

#[test]
fn line_go_reports_an_estimate_and_then_the_exact_score() {
    let heard = search_to(open(Kind::LineGo, None).as_mut(), &line_go(7, 0.0, ""), u32::MAX);
    assert!(!heard[0].is_exact);
    let last_report = &heard[heard.len() - 2];
    assert!(last_report.is_exact && last_report.score == 2.0);
}

#[test]
fn a_second_search_of_a_position_needs_fewer_nodes() {
    for &kind in Kind::ALL {
        let mut engine = open(kind, None);
        let position = open_position(kind);
        let first = nodes_at(&search_to(engine.as_mut(), &position, 8), 8);
        let second = nodes_at(&search_to(engine.as_mut(), &position, 8), 8);
        assert!(second < first, "{kind:?}: {first}, then {second}");
    }
    let mut engine = open(Kind::LineGo, None);
    let first = search(engine.as_mut(), &line_go(8, 0.0, ""), STRONGEST);
    let second = search(engine.as_mut(), &line_go(8, 0.0, ""), STRONGEST);
    assert_eq!(first.values, second.values);
    assert!(2 * second.nodes < first.nodes, "{}, then {}", first.nodes, second.nodes);
}

#[test]
fn a_strong_search_does_not_change_what_the_lower_levels_play() {
    for &kind in Kind::ALL {
        let mut engine = open(kind, None);
        let position = open_position(kind);
        search_to(engine.as_mut(), &position, 7);
        for level in 1..STRONGEST {
            let fresh = search(open(kind, None).as_mut(), &position, level);
            assert_eq!(search(engine.as_mut(), &position, level), fresh, "{kind:?} at level {level}");
        }
    }
}

#[test]
fn tables_are_not_carried_to_other_rules_sizes_or_histories() {
    use xiangqi::RuleSet::{Classic, Tournament};
    let fen = "3aka3/9/9/p8/9/9/8P/9/4A4/RN2K4 w";
    let shuffle = "e0d0 e9e8 d0e0 e8e9";
    let five = |rules, size| played(Setup::Gomoku(gomoku::Setup { rules, size, ..Default::default() }), "h8 h9 j10 g7");
    let cases = [
        [xiangqi(Classic, fen, ""), xiangqi(Tournament, fen, "")],
        [xiangqi(Classic, fen, ""), xiangqi(Classic, fen, "e0d0")],
        [xiangqi(Tournament, fen, ""), xiangqi(Tournament, fen, shuffle)],
        [xiangqi(Tournament, &format!("{fen} - - 96 80"), ""), xiangqi(Tournament, fen, "")],
        [five(gomoku::RuleSet::Freestyle, 15), five(gomoku::RuleSet::Renju, 15)],
        [five(gomoku::RuleSet::Renju, 11), five(gomoku::RuleSet::Renju, 15)],
        [line_go(25, 0.0, "2 24"), open_position(Kind::LineGo)],
    ];
    for (case, [earlier, position]) in cases.iter().enumerate() {
        let mut engine = open(position.kind(), None);
        search_to(engine.as_mut(), earlier, 2);
        let fresh = search_to(open(position.kind(), None).as_mut(), position, 4);
        assert_eq!(search_to(engine.as_mut(), position, 4), fresh, "case {case}");
    }
}

#[test]
fn exact_values_stay_exact_along_a_game_and_after_undo() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut engine = open(Kind::LineGo, None);
    for _ in 0..30 {
        let mut position = line_go(rng.u8(4..=7), f64::from(rng.i8(-2..=2)) / 2.0, "");
        while position.outcome().is_none() {
            let kept = search(engine.as_mut(), &position, STRONGEST);
            let fresh = search(open(Kind::LineGo, None).as_mut(), &position, STRONGEST);
            assert!(kept.is_exact && is_playable(&position, &kept), "{position:?}");
            assert_eq!((kept.score, kept.values), (fresh.score, fresh.values), "{position:?}");
            if rng.u8(..5) == 0 {
                position.undo();
            } else {
                let mv = rng.choice(position.legal_moves()).unwrap();
                position.play(mv).unwrap();
            }
        }
    }
}

#[test]
fn one_engine_carries_a_claimed_win_through() {
    let wins = [
        xiangqi(xiangqi::RuleSet::Tournament, "3ak4/4a4/9/9/9/9/9/1R7/R8/3K5 w", ""),
        played(Setup::usual(Kind::Gomoku), "h8 a1 i8 c1 h9 e1"),
    ];
    for (mut position, threads) in wins.into_iter().flat_map(|win| [(win.clone(), 1), (win, 3)]) {
        let limits = Limits::new(AMPLE, STRONGEST, 1).on_threads(Threads::Count(threads));
        let mut engine = open(position.kind(), None);
        let mut search = |position: &Position| engine.search(position, &limits, &mut |_| {}).unwrap().unwrap();
        let winner = position.to_move();
        let claim = search(&position).win_in.unwrap();
        for _ in 0..2 * claim - 1 {
            if position.outcome().is_none() {
                let advice = search(&position);
                position.play(advice.line[0]).unwrap();
            }
        }
        assert_eq!(position.outcome().unwrap().winner, Some(winner));
    }
}

#[test]
fn the_best_lines_begin_with_different_moves_and_stand_in_order() {
    for &kind in Kind::ALL {
        let position = open_position(kind);
        let lines = analysis::best_lines(open(kind, None).as_mut(), &position, 3, &Limits::new(AMPLE, 5, 1)).unwrap();
        let first_moves: HashSet<_> = lines.iter().map(|advice| advice.line[0]).collect();
        assert_eq!(first_moves.len(), 3, "{kind:?}");
        assert!(lines.is_sorted_by(|one, other| one.score >= other.score), "{kind:?}");
        assert!(lines.iter().all(|advice| is_playable(&position, advice)), "{kind:?}");
    }
}

#[test]
fn every_line_of_a_solved_position_has_its_exact_value() {
    let position = line_go(7, 0.5, "2");
    let limits = Limits::new(AMPLE, STRONGEST, 1);
    let lines = analysis::best_lines(open(Kind::LineGo, None).as_mut(), &position, 20, &limits).unwrap();
    assert_eq!(lines.len(), position.legal_moves().len());
    for advice in &lines {
        assert!(advice.is_exact && lines[0].values.contains(&(advice.line[0], advice.score)), "{advice:?}");
    }
}

#[cfg(unix)]
mod external {
    use std::process::Command;

    use super::*;
    use crate::engine::Program;

    /// An engine that answers each kind of line as `cases`, the arms of a shell `case`, say.
    fn mock(cases: &str, kind: Kind) -> (tempfile::TempDir, Box<dyn Engine>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mock");
        let script = format!("#!/bin/sh\nwhile read -r line; do case \"$line\" in {cases} esac; done\n");
        // A file that this process has open for writing can leak into another test's child, and then cannot be run.
        let write = "printf %s \"$0\" > mock && chmod +x mock";
        assert!(Command::new("sh").args(["-c", write, &script]).current_dir(&folder).status().unwrap().success());
        (folder, open(kind, Some(&Program { path, options: Vec::new() })))
    }

    fn search_mock_to(cases: &str, position: &Position, depth: u32) -> Vec<String> {
        let kind = position.kind();
        let (_folder, mut engine) = mock(cases, kind);
        let describe = |advice: &Advice| {
            let moves: Vec<String> = advice.line.iter().map(|&mv| kind.move_code(mv)).collect();
            format!("{}: {}", advice.depth, moves.join(" "))
        };
        search_to(engine.as_mut(), position, depth).iter().map(describe).collect()
    }

    #[test]
    fn the_legal_part_of_each_uci_line_is_reported_and_a_stop_gets_the_best_move() {
        let cases = "ucci) echo ucciok;; go*) echo info depth 1 score 5 pv b2e2; echo info depth 2 pv a0a9; \
            echo info depth 2 multipv 2 pv a0a1; printf 'info depth 3 pv h2e2 h9g7 a0a9\\nbestmove h2e2\\n';;";
        let heard = search_mock_to(cases, &played(Setup::usual(Kind::Xiangqi), ""), 3);
        assert_eq!(heard, ["1: b2e2", "3: h2e2 h9g7", "3: h2e2 h9g7"]);
    }

    #[test]
    fn a_mate_is_a_win_one_move_later_under_classic_rules() {
        let cases = "ucci) echo ucciok;; go*) echo info depth 1 score mate 2 pv h2e2; echo bestmove h2e2;;";
        let (_folder, mut engine) = mock(cases, Kind::Xiangqi);
        assert_eq!(search(engine.as_mut(), &played(Setup::usual(Kind::Xiangqi), ""), STRONGEST).win_in, Some(3));
    }

    #[test]
    fn an_engine_is_told_which_moves_to_leave_out() {
        let ucci = "ucci) echo ucciok;; 'banmoves h2e2') best=c3c4;; go*) echo bestmove ${best:-h2e2};;";
        let uci = "ucci) echo unknown;; uci) echo uciok;; *h2e2*) ;; go*searchmoves*c3c4*) echo bestmove c3c4;; \
            go*) echo bestmove h2e2;;";
        for cases in [ucci, uci] {
            let (_folder, mut engine) = mock(cases, Kind::Xiangqi);
            let position = played(Setup::usual(Kind::Xiangqi), "");
            let lines = analysis::best_lines(engine.as_mut(), &position, 2, &Limits::new(AMPLE, STRONGEST, 1)).unwrap();
            let moves: Vec<String> = lines.iter().map(|advice| Kind::Xiangqi.move_code(advice.line[0])).collect();
            assert_eq!(moves, ["h2e2", "c3c4"]);
        }
    }

    #[test]
    fn a_gomocup_engines_lines_are_reported() {
        let cases = "START*) echo OK;; DONE) echo INFO DEPTH 2; echo INFO BESTLINE 6,5 7,7; \
            echo INFO DEPTH 3; echo INFO BESTLINE 0,0 0,1; echo 0,0;;";
        let heard = search_mock_to(cases, &played(Setup::usual(Kind::Gomoku), "h8"), u32::MAX);
        assert_eq!(heard, ["2: g10", "3: a15 a14", "3: a15 a14"]);
    }
}
