//! The panel beside the board: the players, the move list and the referee's remarks.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::{Game, Reading};
use crate::rules::gomoku::{self, Duty};
use crate::rules::{Kind, Position, Seat, Setup, Side};
use crate::text::{self, coach, library, names, play as say, rulings};
use crate::ui::canvas::{Canvas, fit, width, wrap};
use crate::ui::list::List;
use crate::ui::session::Session;
use crate::ui::table::{HURRY, Table};

use super::{Target, annotations, moves, review, status};

pub fn draw(canvas: &mut Canvas, table: &Table, session: &Session) -> Vec<(Rect, Target)> {
    let area = canvas.area;
    let is_flipped = table.game.kind() == Kind::Xiangqi && table.is_flipped(&session.preferences.settings);
    let near = if is_flipped { Side::Second } else { Side::First };
    let height = 1 + u16::from(shows_names(&table.game)) + u16::from(table.game.kind() != Kind::Gomoku);
    for (side, y) in [(!near, area.y), (near, area.bottom().saturating_sub(height))] {
        player(&mut canvas.part(Rect { y, height, ..area }), table, side, session.now);
    }
    let mut middle = Rect { y: area.y + height + 1, height: area.height.saturating_sub(2 * height + 2), ..area };
    canvas.rule(middle.y - 1);
    canvas.rule(middle.bottom());

    let mut targets = answers(canvas, &mut middle, table);
    if !table.counsel.graph.is_empty() && middle.height >= 2 * review::GRAPH_ROWS {
        targets.extend(review::draw_graph(&mut canvas.part(Rect { height: review::GRAPH_ROWS, ..middle }), table));
        (middle.y, middle.height) = (middle.y + review::GRAPH_ROWS, middle.height - review::GRAPH_ROWS);
    }
    let notes = notes(canvas, table, session);
    let mut lines: Vec<_> = notes
        .iter()
        .flat_map(|(text, style)| wrap(text, area.width - 2).into_iter().map(move |it| (it, *style)))
        .collect();
    let room = usize::from(middle.height.saturating_sub(4).max(middle.height.min(2)));
    if lines.len() > room {
        lines.truncate(room);
        lines.last_mut().into_iter().for_each(|last| *last = ("…", canvas.look.theme.quiet()));
    }
    let block = take_from_bottom(&mut middle, lines.len() as u16);
    for (y, (line, style)) in (block.y..).zip(lines) {
        if style == canvas.look.theme.highlight() {
            canvas.fill(Rect { y, height: 1, ..area }, style);
        }
        canvas.text(area.x + 2, y, line, style);
    }
    targets.extend(moves::draw(&mut canvas.part(middle), &table.game));
    targets
}

/// What the panel says most, for a window that has no room for it.
pub fn in_one_line(table: &Table, now: Instant) -> String {
    let (game, position) = (&table.game, table.position());
    let state = match game.viewed_outcome() {
        Some(outcome) => rulings::winner(game.kind(), outcome),
        None => rulings::TO_MOVE.with(&[&names::side(game.kind(), position.to_move())]),
    };
    let clocks = Side::BOTH.into_iter().filter_map(|side| game.reading(position.seat_of(side), now).map(clock));
    [state].into_iter().chain(clocks).collect::<Vec<_>>().join(" · ")
}

/// Cuts rows off the bottom of an area, with a blank one above them if there is room.
fn take_from_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    let block = Rect { y: area.bottom() - height, height, ..*area };
    area.height = area.height.saturating_sub(height + u16::from(height > 0));
    block
}

fn answers(canvas: &mut Canvas, room: &mut Rect, table: &Table) -> Vec<(Rect, Target)> {
    let (answers, theme) = (table.answers(), &canvas.look.theme);
    let block = take_from_bottom(room, answers.len() as u16);
    let rows = List::starting_at(table.answer).rows(block, answers.len());
    let draw = |(index, row): (usize, Rect)| {
        let style = if index == table.answer { theme.highlight() } else { Style::new() };
        canvas.fill(row, style);
        canvas.text(row.x + 2, row.y, format!("{} {}", index + 1, status::answer(table, answers[index])), style);
        (row, Target::Answer(index))
    };
    rows.map(draw).collect()
}

fn notes(canvas: &Canvas, table: &Table, session: &Session) -> Vec<(String, Style)> {
    let (game, position, theme) = (&table.game, table.position(), &canvas.look.theme);
    let mut notes = Vec::new();
    // In a replay or a review, looking back is no news.
    let is_browsing = table.is_replay || !table.counsel.graph.is_empty();
    if game.is_looking() && (!is_browsing || game.variation_start().is_some()) {
        notes.push((status::looking(table), theme.highlight()));
    }
    match game.viewed_outcome() {
        Some(outcome) => {
            notes.push((rulings::winner(game.kind(), outcome), theme.highlight()));
            notes.extend(rulings::why(position, outcome).map(|why| (why, theme.highlight())));
            if let Position::Xiangqi(xiangqi) = position {
                let offence = xiangqi.repetition(3).and_then(|verdict| rulings::offence(xiangqi, verdict));
                notes.extend(offence.map(|offence| (text::capitalised(offence), Style::new())));
            }
        }
        None => {
            let style = if game.kind() == Kind::Xiangqi { theme.alarm() } else { Style::new().fg(theme.accent) };
            notes.extend(status::remarks(position, &session.preferences).into_iter().map(|remark| (remark, style)));
            notes.extend(table.paused.then(|| (say::PAUSED.into(), theme.highlight())));
        }
    }
    notes.extend(session.engines.failed.as_ref().map(|(_, complaint)| (complaint.clone(), theme.alarm())));
    if let Some(advice) = table.hint() {
        let hint = coach::HINT.with(&[&coach::suggestion(position, advice, canvas.look.notation)]);
        notes.push((hint, Style::new().bold()));
    }
    if game.tree().children(game.viewed().node).nth(1).is_some() {
        let next = annotations::continuations(game, game.viewed(), canvas.look.notation).take(6).map(|(_, name)| name);
        notes.push((library::NEXT_MOVES.with(&[&text::list(next)]), Style::new().fg(theme.accent)));
    }
    notes.extend(annotations::viewed_comment(game).map(|comment| (fit(comment, 2000), Style::new())));
    if !table.answers().is_empty() {
        let player = names::player(&game.series, position.seat_to_act());
        notes.push((say::TO_DECIDE.with(&[&player]), Style::new().bold()));
    }
    notes
}

/// Whether the players have a line of their own, apart from their colours.
fn shows_names(game: &Game) -> bool {
    let has_protocol = matches!(game.setup(), Setup::Gomoku(setup) if setup.opening != gomoku::Opening::Free);
    has_protocol
        || game.series.has_names()
        || game.series.game > 1
        || (game.kind() == Kind::LineGo && game.time_controls().is_some())
}

fn player(canvas: &mut Canvas, table: &Table, side: Side, now: Instant) {
    let (area, look, game, position) = (canvas.area, canvas.look, &table.game, table.position());
    let (kind, seat) = (game.kind(), position.seat_of(side));
    let is_acting = game.viewed_outcome().is_none() && position.seat_to_act() == seat;
    let colour = names::side(kind, side);
    let label = match table.duty() {
        _ if !is_acting => colour.into(),
        Some(Duty::Place(_)) if position.to_move() != side => say::TO_PLACE.with(&[&colour]),
        None | Some(Duty::Place(_)) => rulings::TO_MOVE.with(&[&colour]),
        Some(_) => say::TO_DECIDE.with(&[&colour]),
    };
    let style = if is_acting { look.theme.highlight() } else { look.side_text(kind, side) };
    canvas.fill(Rect { height: 1, ..area }, style);
    canvas.text(area.x, area.y, if is_acting { "▶" } else { " " }, style);
    let (token, token_style) = look.token(kind, side);
    let x = canvas.text(area.x + 2, area.y, token, token_style);
    canvas.text(x + 1, area.y, label, style);

    let mut y = area.y + 1;
    let mut right = area.right() - 1;
    if let Some(reading) = game.reading(seat, now) {
        let on_own_line = kind == Kind::LineGo;
        let usual = if on_own_line { Style::new().bold() } else { style };
        let style = if reading.left <= HURRY { look.theme.alarm().reversed() } else { usual };
        let start = canvas.text_to(right, if on_own_line { y } else { area.y }, clock(reading), style);
        right = if on_own_line { start.saturating_sub(1) } else { right };
    }
    if shows_names(game) {
        name_and_score(&mut canvas.part(Rect::new(area.x + 2, y, right.saturating_sub(area.x + 2), 1)), game, seat);
        y += 1;
    }
    captures(&mut canvas.part(Rect::new(area.x + 2, y, area.width - 2, 1)), position, side);
}

fn name_and_score(canvas: &mut Canvas, game: &Game, seat: Seat) {
    let area = canvas.area;
    let in_series = game.series.game > 1;
    let score = if in_series { format!(" {}", names::points(game.score()[seat])) } else { String::new() };
    let name = fit(&names::player(&game.series, seat), area.width.saturating_sub(width(&score)));
    canvas.text(area.x, area.y, name, Style::new());
    canvas.text_to(area.right(), area.y, score, canvas.look.theme.heading());
}

fn captures(canvas: &mut Canvas, position: &Position, side: Side) {
    let (Rect { x, y, width: room, .. }, look) = (canvas.area, canvas.look);
    match position {
        Position::Xiangqi(game) => {
            let x = canvas.text(x, y, format!("{} ", say::TAKEN), look.theme.quiet());
            let taken = game.taken_by(side);
            let is_long = 2 * taken.len() + 6 > room.into();
            let pieces = taken.chunk_by(|a, b| is_long && a == b).map(|same| match same.len() {
                ..=2 => look.piece(same[0]).repeat(same.len()),
                count => format!("{}{count}", look.piece(same[0])),
            });
            match taken.is_empty() {
                true => canvas.text(x, y, "–", look.theme.quiet()),
                false => canvas.text(x, y, pieces.collect::<String>(), look.side_text(Kind::Xiangqi, !side)),
            };
        }
        Position::LineGo(game) => {
            let counts = say::CAPTURED_AREA.with(&[&game.line().area(side), &game.now().taken[side]]);
            canvas.text(x, y, counts, look.theme.quiet());
        }
        Position::Gomoku(_) => {}
    }
}

/// A clock never shows less than is left, so it reads zero only when the flag has fallen.
fn clock(reading: Reading) -> String {
    let tenths = reading.left.as_micros().div_ceil(100_000);
    let time = match tenths.div_ceil(10) {
        _ if reading.left < HURRY => format!("00:{:02}.{}", tenths / 10, tenths % 10),
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{:02}:{:02}", seconds / 60, seconds % 60),
    };
    match reading {
        Reading { periods: 0, .. } => time,
        Reading { periods, in_byo_yomi: true, .. } => format!("{time} ×{periods}"),
        Reading { periods, .. } => format!("{time} ({periods})"),
    }
}
