//! The settings, beside a board that shows their effect.

use ratatui::layout::Rect;

use crate::base::Named;
use crate::engine::Threads;
use crate::play::{Mark, Scene};
use crate::rules::{Kind, Point, Setup};
use crate::store::{Pictures, Settings};
use crate::text::{Phrase, coach, keys, menu, settings};
use crate::ui::board::{BoardLayout, draw_scene};
use crate::ui::config::{Action, Preferences};
use crate::ui::shell::options::{self, OptionRow, cycle, cycle_named};
use crate::ui::shell::{Context, Effect, Input, KeyHint, Page, Prompt, Screen, default_effect};
use crate::ui::widgets::{Canvas, ListPosition, centred};

const LIST_WIDTH: u16 = 34;

/// Picks one setting out of them all.
type Field<T> = fn(&mut Settings) -> &mut T;

#[derive(Default)]
pub struct SettingsScreen {
    position: ListPosition,
}

fn rows(preferences: &Preferences) -> Vec<OptionRow> {
    let current = &preferences.settings;
    vec![
        automatic_row(settings::LANGUAGE, settings::LANGUAGE_NOTE, current.language, settings::language, |all| {
            &mut all.language
        }),
        theme_row(preferences),
        OptionRow::new(settings::PIECES, settings::pieces(current.pieces), settings::PIECES_NOTE)
            .on_step(|by| Effect::change_settings(move |all| cycle_named(&mut all.pieces, by))),
        pictures_row(preferences),
        switch_row(settings::ANIMATION, settings::ANIMATION_NOTE, current.animation, |all| &mut all.animation),
        font_row(&current.font),
        automatic_row(settings::LINES, settings::LINES_NOTE, current.lines, settings::lines, |all| &mut all.lines),
        automatic_row(settings::NOTATION, settings::NOTATION_NOTE, current.notation, settings::notation, |all| {
            &mut all.notation
        }),
        OptionRow::new(settings::CURSOR, settings::cursor(current.cursor), settings::CURSOR_NOTE)
            .on_step(|by| Effect::change_settings(move |all| cycle_named(&mut all.cursor, by))),
        switch_row(settings::FLIP, settings::FLIP_NOTE, current.flip_each_turn, |all| &mut all.flip_each_turn),
        switch_row(settings::MARKS, settings::MARKS_NOTE, current.move_marks, |all| &mut all.move_marks),
        switch_row(settings::PIECE_KEY, settings::PIECE_KEY_NOTE, current.piece_key, |all| &mut all.piece_key),
        switch_row(settings::SHAPES, settings::SHAPES_NOTE, current.shape_names, |all| &mut all.shape_names),
        switch_row(coach::RESIGNS, coach::RESIGNS_NOTE, current.computer_resigns, |all| &mut all.computer_resigns),
        threads_row(current.threads),
        switch_row(settings::BELL, settings::BELL_NOTE, current.bell, |all| &mut all.bell),
        switch_row(settings::MOUSE, settings::MOUSE_NOTE, current.mouse, |all| &mut all.mouse),
        engine_row(coach::XIANGQI_ENGINE, coach::XIANGQI_ENGINE_NOTE, &current.xiangqi_engine, |all| {
            &mut all.xiangqi_engine
        }),
        engine_row(coach::GOMOKU_ENGINE, coach::GOMOKU_ENGINE_NOTE, &current.gomoku_engine, |all| {
            &mut all.gomoku_engine
        }),
        OptionRow::new(settings::KEYS, "", settings::KEYS_NOTE).on_open(|| Effect::OpenPage(Page::KeyBindings)),
    ]
}

fn set<T: 'static>(field: Field<T>, value: T) -> Effect {
    Effect::change_settings(move |all| *field(all) = value)
}

fn theme_row(preferences: &Preferences) -> OptionRow {
    let current = preferences.settings.theme.clone();
    let themes = preferences.theme_names.clone();
    let note = settings::THEME_NOTE.with(&[&preferences.paths.themes().display()]);
    OptionRow::new(settings::THEME, settings::theme(&current), note)
        .on_step(move |by| set(|all| &mut all.theme, cycle(&themes, &current, by)))
}

/// It shows which way is in use, and its note says why.
fn pictures_row(preferences: &Preferences) -> OptionRow {
    let chosen = preferences.settings.pictures;
    let chosen_name = match chosen {
        Pictures::Auto => settings::AUTO.get(),
        Pictures::Off => settings::OFF.get(),
        Pictures::Kitty | Pictures::Sixel => chosen.name(),
    };
    let in_use = preferences.appearance.pictures.map_or(settings::TEXT.get(), |mode| mode.protocol.name());
    let is_as_chosen = in_use == chosen_name || chosen == Pictures::Off;
    let value = if is_as_chosen { chosen_name.into() } else { format!("{chosen_name} ({in_use})") };
    let note = match preferences.appearance.pictures {
        Ok(_) if chosen == Pictures::Auto => settings::PICTURES_OFFERED.with(&[&in_use]),
        Ok(_) => settings::PICTURES_FORCED.with(&[&in_use]),
        Err(why_not) => why_not.reason().into(),
    };
    OptionRow::new(settings::PICTURES, value, note)
        .on_step(|by| Effect::change_settings(move |all| cycle_named(&mut all.pictures, by)))
}

fn font_row(font: &str) -> OptionRow {
    let row =
        OptionRow::new(settings::FONT, if font.is_empty() { settings::AUTO.get() } else { font }, settings::FONT_NOTE);
    let font = font.to_owned();
    row.on_open(move || Prompt::open(settings::ASK_FONT, &font, |typed, _| set(|all| &mut all.font, typed.into())))
}

fn threads_row(current: Threads) -> OptionRow {
    let mut values = vec![Threads::Auto];
    values.extend((1..=Threads::cores()).map(Threads::Count));
    let shown = match current {
        Threads::Auto => settings::AUTO.to_string(),
        Threads::Count(count) => count.to_string(),
    };
    OptionRow::new(coach::THREADS, shown, coach::THREADS_NOTE)
        .on_step(move |by| set(|all| &mut all.threads, cycle(&values, &current, by)))
}

/// A setting that can be left to qipan.
fn automatic_row<T: Named, Name: Into<String>>(
    label: Phrase,
    note: Phrase,
    current: Option<T>,
    name_of: fn(T) -> Name,
    field: Field<Option<T>>,
) -> OptionRow {
    let mut values = vec![None];
    values.extend(T::ALL.iter().copied().map(Some));
    let shown = current.map_or(settings::AUTO.into(), |value| name_of(value).into());
    OptionRow::new(label, shown, note).on_step(move |by| set(field, cycle(&values, &current, by)))
}

fn switch_row(label: Phrase, note: Phrase, is_on: bool, field: Field<bool>) -> OptionRow {
    OptionRow::new(label, if is_on { settings::ON } else { settings::OFF }, note).on_step(move |_| set(field, !is_on))
}

fn engine_row(label: Phrase, note: Phrase, path: &str, field: Field<String>) -> OptionRow {
    let file_name = path.rsplit(['/', '\\']).next().filter(|name| !name.is_empty());
    let row = OptionRow::new(label, file_name.unwrap_or(coach::BUILT_IN.get()), note);
    let path = path.to_owned();
    let on_enter = move |typed: &str, _: &Context| Effect::UseEnginesInSettings.then(set(field, typed.into()));
    row.on_open(move || Prompt::open(coach::ASK_ENGINE, &path, on_enter))
}

/// A board with a last move, a selected piece, its targets and the cursor.
fn sample_scene(settings: &Settings) -> Option<Scene> {
    let mut position = Setup::usual(Kind::Xiangqi).start().ok()?;
    for text in ["h2e2", "h9g7"] {
        position = position.after(position.read_move(text).ok()?).ok()?;
    }
    let cannon = Point::new(4, 2);
    let mut scene = Scene::of(&position);
    scene.mark([cannon], Mark::Selected);
    if settings.move_marks {
        scene.mark_targets(&position, cannon);
    }
    scene.cursor = Some(Point::new(6, 2));
    Some(scene)
}

/// The sample and its place, if the window has room for it beside the list.
fn sample_board(area: Rect, preferences: &Preferences) -> Option<(Scene, BoardLayout)> {
    let scene = sample_scene(&preferences.settings)?;
    let layout = BoardLayout::with_panel(&scene, &preferences.appearance, area, LIST_WIDTH).ok()?;
    layout.panel.is_some().then_some((scene, layout))
}

fn list_area(area: Rect, preferences: &Preferences, row_count: usize) -> Rect {
    match sample_board(area, preferences).and_then(|(_, layout)| layout.panel) {
        Some(panel) => centred(panel, panel.width, panel.height.min(row_count as u16)),
        None => area,
    }
}

impl Screen for SettingsScreen {
    fn title(&self, _: Rect, _: &Context) -> String {
        menu::SETTINGS.into()
    }

    fn content_area(&self, area: Rect, context: &Context) -> Rect {
        sample_board(area, &context.preferences).map_or(area, |(_, layout)| layout.area())
    }

    fn fit(&mut self, area: Rect, context: &Context) {
        let row_count = rows(&context.preferences).len();
        self.position.fit(list_area(area, &context.preferences, row_count).height, row_count);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some((scene, layout)) = sample_board(canvas.area, &context.preferences) {
            draw_scene(canvas, &scene, &layout.board);
        }
        let rows = rows(&context.preferences);
        let area = list_area(canvas.area, &context.preferences, rows.len());
        options::draw(&mut canvas.part(area), &rows, self.position, true);
    }

    fn status(&self, context: &Context) -> String {
        rows(&context.preferences).get(self.position.index).map(|row| row.note.clone()).unwrap_or_default()
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let keymap = context.keymap();
        let steps = rows(&context.preferences).get(self.position.index).is_some_and(|row| row.on_step.is_some());
        let change = if steps {
            keymap.group_hint(&[Action::Left, Action::Right], keys::CHANGE)
        } else {
            keymap.hint_as(Action::Select, keys::OPEN)
        };
        vec![keymap.list_hint(), change, keymap.hint(Action::Back)]
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Effect {
        let rows = rows(&context.preferences);
        if input.action() == Some(Action::Select)
            && let Some(effect) = rows.get(self.position.index).and_then(|row| row.step(1))
        {
            return effect;
        }
        options::handle(input, &rows, &mut self.position).unwrap_or_else(|| default_effect(input))
    }
}
