//! Lists of options, as the menu and the settings show them.

use ratatui::style::Style;

use crate::base::Named;

use super::canvas::{Canvas, fit, width};
use super::keymap::Action;
use super::list::List;
use super::screen::{Flow, Input};
use super::session::Session;

type Step = Box<dyn Fn(&mut Session, isize)>;
type Open = Box<dyn Fn(&mut Session) -> Flow>;

pub struct Row {
    label: String,
    value: String,
    /// For the status line.
    pub note: String,
    /// Goes to the value before or after this one.
    pub step: Option<Step>,
    /// Opens a prompt or a screen: by Space, or, on a row that steps, by the key for typing.
    pub open: Option<Open>,
}

impl Row {
    pub fn new(label: impl Into<String>, value: impl Into<String>, note: impl Into<String>) -> Row {
        Row { label: label.into(), value: value.into(), note: note.into(), step: None, open: None }
    }

    pub fn stepping(self, step: impl Fn(&mut Session, isize) + 'static) -> Row {
        Row { step: Some(Box::new(step)), ..self }
    }

    pub fn opening(self, open: impl Fn(&mut Session) -> Flow + 'static) -> Row {
        Row { open: Some(Box::new(open)), ..self }
    }
}

/// The value `by` places along from `now` in a ring of values. From a value outside the ring, the first.
pub fn cycle<T: PartialEq + Clone>(values: &[T], now: &T, by: isize) -> T {
    let place = values.iter().position(|value| value == now);
    let next = place.map_or(0, |place| (place as isize + by).rem_euclid(values.len() as isize) as usize);
    values.get(next).unwrap_or(now).clone()
}

pub fn cycle_named<T: Named>(value: &mut T, by: isize) {
    *value = cycle(T::ALL, value, by);
}

pub fn draw(canvas: &mut Canvas, rows: &[Row], list: &mut List, has_focus: bool) {
    let theme = &canvas.look.theme;
    let labels = rows.iter().filter(|row| !row.value.is_empty()).map(|row| width(&row.label)).max().unwrap_or(0);
    for (index, area) in list.rows(canvas.area, rows.len()) {
        let (row, is_current) = (&rows[index], has_focus && index == list.index);
        let [label_style, style] = if is_current { [theme.highlight(); 2] } else { [theme.quiet(), Style::new()] };
        canvas.fill(area, style);
        canvas.text(area.x + 1, area.y, &row.label, if row.value.is_empty() { style } else { label_style });
        let x = area.x + labels + 3;
        canvas.text(x, area.y, fit(&row.value, area.right().saturating_sub(x + 1)), style);
        if is_current && row.step.is_some() {
            canvas.text(x - 1, area.y, "‹", style);
            canvas.text_to(area.right(), area.y, "›", style);
        }
    }
}

/// Moves in the list, or changes or opens a row. `None` for an input that is not for the list.
pub fn handle(input: &Input, rows: &[Row], list: &mut List, session: &mut Session) -> Option<Flow> {
    if let Input::Click(at) = input {
        list.index = list.entry_at(*at)?;
    }
    let row = rows.get(list.index)?;
    match (input, input.action(), &row.step, &row.open) {
        (_, Some(Action::Left), Some(step), _) => step(session, -1),
        (Input::Click(_), _, Some(step), _) | (_, Some(Action::Right), Some(step), _) => step(session, 1),
        (Input::Click(_), _, _, Some(open))
        | (_, Some(Action::Select), None, Some(open))
        | (_, Some(Action::Type), _, Some(open)) => return Some(open(session)),
        _ => list.scroll(input.scroll()?, rows.len()),
    }
    Some(Flow::Stay)
}
