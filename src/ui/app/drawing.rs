//! Drawing a frame, and finding what lies under a click by drawing one that is not shown.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::ui::shell::Layer;
use crate::ui::shell::bars::{self, WindowAreas};
use crate::ui::widgets::{Canvas, ClickTarget, DrawReport};

use super::state::App;

impl App {
    pub fn draw(&self, buffer: &mut Buffer) -> DrawReport {
        let areas = self.window_areas(buffer.area);
        let mut report = DrawReport::default();
        let mut canvas = Canvas::new(buffer, &mut report, &self.context.preferences.appearance);
        for screen in self.screens.visible() {
            screen.draw(&mut canvas.part(areas.of_layer(screen.layer())), &self.context);
        }
        let title = self.screens.top_page().title(areas.body, &self.context);
        bars::draw_title(&mut canvas.part(areas.title), &title, self.context.games.saved().error());
        let top = self.screens.top();
        bars::draw_key_bar(&mut canvas.part(areas.keys), top.keys(&self.context));
        if top.layer() != Layer::StatusLine {
            match &self.notice {
                Some(notice) => bars::draw_notice(&mut canvas.part(areas.status.union(areas.keys)), notice),
                None => bars::draw_status(&mut canvas.part(areas.status), &top.status(&self.context)),
            }
        }
        canvas.finish();
        report
    }

    /// Only the top screen and the key bar can be clicked.
    pub(super) fn target_at(&self, click: Position) -> Option<ClickTarget> {
        let areas = self.window_areas(self.window);
        let mut buffer = Buffer::empty(self.window);
        let mut report = DrawReport { click: Some(click), ..DrawReport::default() };
        let mut canvas = Canvas::new(&mut buffer, &mut report, &self.context.preferences.appearance);
        for screen in self.screens.visible() {
            canvas.forget_click_targets();
            screen.draw(&mut canvas.part(areas.of_layer(screen.layer())), &self.context);
        }
        bars::draw_key_bar(&mut canvas.part(areas.keys), self.screens.top().keys(&self.context));
        report.clicked
    }

    fn window_areas(&self, window: Rect) -> WindowAreas {
        let areas = WindowAreas::of(window);
        areas.around(self.screens.top_page().content_area(areas.body, &self.context))
    }
}
