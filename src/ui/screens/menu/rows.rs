//! The options of each game in the menu.

use crate::engine::STRONGEST;
use crate::game::TimeControl;
use crate::rules::{Kind, Seat, gomoku, linego};
use crate::store::Choices;
use crate::text::{Phrase, coach, commands, excerpt, menu as say, names};
use crate::ui::dialogs::Prompt;
use crate::ui::keymap::Action;
use crate::ui::options::{Row, cycle, cycle_named};
use crate::ui::screen::Flow;
use crate::ui::screens::editor::Editor;
use crate::ui::session::Session;

const CLOCKS: [&str; 10] = ["1+1", "3+2", "5+3", "10+5", "15+10", "25+10", "60+30", "0+3x30", "10+3x30", "30+5x60"];

pub fn of(kind: Kind, session: &Session) -> Vec<Row> {
    let choices = &session.choices;
    let [select, typing] = [Action::Select, Action::Type].map(|action| session.preferences.keymap.name(action));
    let mut rows = rules(kind, choices);
    rows.push(clock(say::CLOCK, say::NO_CLOCK, say::CLOCK_NOTE.with(&[&typing]), choices.clock, |it| &mut it.clock));
    if choices.clock.is_some() {
        let note = say::SECOND_CLOCK_NOTE.with(&[&typing]);
        rows.push(clock(say::SECOND_CLOCK, say::SAME_CLOCK, note, choices.second_clock, |it| &mut it.second_clock));
    }
    let seat_name = |seat: Seat| names::PLAYER.with(&[&(seat as u8 + 1)]);
    let computer =
        Row::new(coach::COMPUTER, choices.computer.map_or(coach::NOBODY.into(), seat_name), coach::COMPUTER_NOTE);
    rows.push(computer.stepping(|session, by| {
        session.choices.computer = cycle(&[None, Some(Seat::Two), Some(Seat::One)], &session.choices.computer, by);
    }));
    if choices.computer.is_some() {
        rows.push(Row::new(coach::LEVEL, choices.level.to_string(), coach::LEVEL_NOTE).stepping(|session, by| {
            session.choices.level = cycle(&Vec::from_iter(1..=STRONGEST), &session.choices.level, by);
        }));
    }
    for seat in Seat::BOTH.into_iter().filter(|&seat| choices.computer != Some(seat)) {
        let (number, name) = (seat as u8 + 1, excerpt(choices.names()[seat]));
        let shown = if name.is_empty() { "…".into() } else { name.clone() };
        rows.push(Row::new(names::PLAYER.with(&[&number]), shown, say::NAME_NOTE.with(&[&select])).opening(
            move |_| {
                Prompt::ask(say::ASK_NAME.with(&[&number]), &name, move |name, session| {
                    session.rename(Some(kind), seat, name);
                    Flow::Stay
                })
            },
        ));
    }
    let set_up = move |session: &mut Session| Flow::open(Editor::new(session.choices.setup(kind), None));
    rows.push(Row::new(say::SET_UP, "", say::SET_UP_NOTE).opening(set_up));
    rows
}

fn rules(kind: Kind, choices: &Choices) -> Vec<Row> {
    let option = |label: Phrase, value: String, note: Phrase, step: fn(&mut Choices, isize)| {
        Row::new(label, value, note).stepping(move |session, by| step(&mut session.choices, by))
    };
    let &Choices { xiangqi_rules, handicap, gomoku_rules, gomoku_size, opening, linego_size, komi, ko, .. } = choices;
    match kind {
        Kind::Xiangqi => vec![
            option(
                say::RULES,
                names::xiangqi_rules(xiangqi_rules).into(),
                say::xiangqi_rules(xiangqi_rules),
                |it, by| cycle_named(&mut it.xiangqi_rules, by),
            ),
            option(say::HANDICAP, names::handicap(handicap).into(), say::HANDICAP_NOTE, |it, by| {
                cycle_named(&mut it.handicap, by)
            }),
        ],
        Kind::Gomoku => vec![
            option(say::RULES, names::gomoku_rules(gomoku_rules).into(), say::gomoku_rules(gomoku_rules), |it, by| {
                cycle_named(&mut it.gomoku_rules, by)
            }),
            option(say::SIZE, names::SIZE_SQUARE.with(&[&gomoku_size]), say::SQUARE_NOTE, |it, by| {
                it.gomoku_size = cycle(&Vec::from_iter(gomoku::SMALLEST..=gomoku::LARGEST), &it.gomoku_size, by)
            }),
            option(say::OPENING, names::protocol(opening).into(), say::opening(opening), |it, by| {
                cycle_named(&mut it.opening, by)
            }),
        ],
        Kind::LineGo => vec![
            option(say::SIZE, names::SIZE_LINE.with(&[&linego_size]), say::LINE_NOTE, |it, by| {
                it.linego_size = cycle(&Vec::from_iter(1..=linego::LARGEST), &it.linego_size, by)
            }),
            option(say::KOMI, komi.to_string(), say::KOMI_NOTE, |it, by| {
                it.komi = (it.komi + by as f64 / 2.0).clamp(-f64::from(it.linego_size), it.linego_size.into())
            }),
            option(say::KO, names::ko(ko).into(), say::ko(ko), |it, by| cycle_named(&mut it.ko, by)),
        ],
    }
}

/// A row that steps through the usual time controls, and takes any other when typed.
fn clock(
    label: Phrase,
    unset: Phrase,
    note: String,
    now: Option<TimeControl>,
    field: fn(&mut Choices) -> &mut Option<TimeControl>,
) -> Row {
    let step = move |session: &mut Session, by| {
        let presets: Vec<_> = [None].into_iter().chain(CLOCKS.map(TimeControl::parse)).collect();
        *field(&mut session.choices) = cycle(&presets, &now, by);
    };
    let answer = move |text: &str, session: &mut Session| {
        match TimeControl::parse(text) {
            None if !text.is_empty() => session.warn(commands::NOT_A_CLOCK.with(&[&excerpt(text)])),
            typed => *field(&mut session.choices) = typed,
        }
        Flow::Stay
    };
    Row::new(label, now.map_or(unset.into(), names::time_control), note)
        .stepping(step)
        .opening(move |_| Prompt::ask(say::ASK_CLOCK, &now.map(|it| it.to_string()).unwrap_or_default(), answer))
}
