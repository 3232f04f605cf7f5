//! Keeps the terminal's picture in step with the frames: asks for paintings, and sends what has changed.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crate::picture::{BoardGeometry, Colours, FontProblem, Motion, Pixmap, paint_cursor};
use crate::ui::config::{PictureMode, Preferences, Protocol};
use crate::ui::terminal::Wake;
use crate::ui::widgets::PictureRequest;

use super::cell_picture::{CellPicture, Cursor};
use super::kitty::KittySender;
use super::paint_thread::{PaintJob, PaintThread, Painting};
use super::placing::{geometry_in, middle_of, pixels_of};
use super::sixel::SixelSender;

/// After this long with no change, a terminal that forgets old sixel images gets the picture again in one piece.
const PAUSE_BEFORE_REPAINT: Duration = Duration::from_secs(2);

struct CursorImage {
    geometry: BoardGeometry,
    colours: Colours,
    pixels: Arc<Pixmap>,
}

pub struct PictureSender {
    waker: Sender<Wake>,
    /// Started by the first picture.
    thread: Option<PaintThread>,
    job: Option<Arc<PaintJob>>,
    /// The newest, which may be for an earlier job.
    painting: Option<Painting>,
    cursor_image: Option<CursorImage>,
    kitty: KittySender,
    sixel: SixelSender,
    repaint_at: Option<Instant>,
}

impl PictureSender {
    pub fn new(waker: Sender<Wake>) -> PictureSender {
        PictureSender {
            waker,
            thread: None,
            job: None,
            painting: None,
            cursor_image: None,
            kitty: KittySender::default(),
            sixel: SixelSender::default(),
            repaint_at: None,
        }
    }

    /// The bytes to send after a frame's text, for the picture that the frame has room for, if any.
    pub fn update(&mut self, request: Option<PictureRequest>, preferences: &Preferences, now: Instant) -> Vec<u8> {
        let mut out = Vec::new();
        if self.repaint_at.take_if(|due| *due <= now).is_some() {
            self.sixel = SixelSender::default();
        }
        let is_shown = match (request, preferences.appearance.pictures) {
            (Some(request), Ok(mode)) => self.show(request, mode, preferences, now, &mut out),
            _ => false,
        };
        if !is_shown {
            // The text frame has written over a sixel picture.
            self.sixel = SixelSender::default();
            self.repaint_at = None;
            self.kitty.remove(&mut out);
        }
        out
    }

    /// Call when the screen is about to be cleared, so that the next frame sends everything. Returns the bytes to send.
    pub fn start_over(&mut self) -> Vec<u8> {
        let mut out = Vec::new();
        self.sixel = SixelSender::default();
        self.kitty.remove(&mut out);
        out
    }

    /// How long until a frame is wanted with no event.
    pub fn until_next_change(&self, now: Instant) -> Option<Duration> {
        Some(self.repaint_at?.saturating_duration_since(now))
    }

    /// Takes in the newest painting. Returns true, once, when it shows that the font in the settings cannot be used.
    pub fn collect_painting(&mut self) -> bool {
        let Some(newest) = self.thread.as_ref().and_then(PaintThread::newest_painting) else { return false };
        let is_new_font = self.painting.as_ref().is_none_or(|earlier| earlier.job.style.font != newest.job.style.font);
        let is_unusable = newest.font_problem == Some(FontProblem::NamedFontUnusable);
        self.painting = Some(newest);
        is_new_font && is_unusable
    }

    /// Whether the last painting of the last job has been collected.
    #[cfg(test)]
    pub fn is_up_to_date(&self) -> bool {
        let Some(job) = &self.job else { return true };
        self.painting.as_ref().is_some_and(|painting| painting.is_still && Arc::ptr_eq(&painting.job, job))
    }

    /// Returns false while there is no painting of this game and size yet.
    fn show(
        &mut self,
        request: PictureRequest,
        mode: PictureMode,
        preferences: &Preferences,
        now: Instant,
        out: &mut Vec<u8>,
    ) -> bool {
        let job = job_for(&request, mode, preferences);
        let cursor = self.cursor_for(&request, mode, &job.style.colours);
        let painting = self
            .painting
            .as_ref()
            .filter(|painting| painting.job.size == job.size && painting.job.scene.kind == job.scene.kind);
        let painted = painting.map(|painting| (painting.pixels.clone(), painting.palette.clone()));
        self.ask_for(job);
        let Some((pixels, palette)) = painted else { return false };
        let picture = CellPicture { area: request.area, cell: mode.cell, pixels, visible: request.visible };
        match mode.protocol {
            Protocol::Kitty => {
                self.sixel = SixelSender::default();
                self.kitty.show(picture, cursor, out);
            }
            Protocol::Sixel => {
                let Some(palette) = palette else { return false };
                self.kitty.remove(out);
                if self.sixel.show(picture, cursor, &palette, out) && mode.repaints_after_pause {
                    self.repaint_at = Some(now + PAUSE_BEFORE_REPAINT);
                }
            }
        }
        true
    }

    fn ask_for(&mut self, job: PaintJob) {
        if self.job.as_deref() == Some(&job) {
            return;
        }
        if self.thread.is_none() {
            self.thread = PaintThread::start(job.style.clone(), self.waker.clone()).ok();
        }
        if let Some(thread) = &self.thread {
            thread.paint(self.job.insert(Arc::new(job)).clone());
        }
    }

    fn cursor_for(&mut self, request: &PictureRequest, mode: PictureMode, colours: &Colours) -> Option<Cursor> {
        let point = request.scene.cursor?;
        let geometry = geometry_in(request.area, &request.scene, mode.cell);
        self.cursor_image.take_if(|image| image.geometry != geometry || image.colours != *colours);
        let image = self.cursor_image.get_or_insert_with(|| CursorImage {
            geometry,
            colours: colours.clone(),
            pixels: Arc::new(paint_cursor(&geometry, colours)),
        });
        let (x, y) = geometry.centre_of(point);
        let left = (x - image.pixels.width() as f32 / 2.0).round() as u32;
        let top = (y - image.pixels.height() as f32 / 2.0).round() as u32;
        Some(Cursor { pixels: image.pixels.clone(), x: left, y: top })
    }
}

fn job_for(request: &PictureRequest, mode: PictureMode, preferences: &Preferences) -> PaintJob {
    let mut scene = request.scene.clone();
    scene.cursor = None;
    let mut drag = Motion::None;
    if let Some(dragged) = request.dragged {
        let (x, y) = middle_of(dragged.pointer, request.area, mode.cell);
        drag = Motion::Drag { from: dragged.from, x, y };
    }
    PaintJob {
        scene,
        size: pixels_of(request.area, mode.cell),
        style: preferences.picture_style(),
        drag,
        animates: preferences.settings.animation,
        needs_palette: mode.protocol == Protocol::Sixel,
    }
}
