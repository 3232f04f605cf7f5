//! The thread that paints, so that no key waits for fonts, wood or an animation.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::picture::{FontProblem, Motion, Painter, Palette, PictureStyle, Pixmap, Transition};
use crate::play::Scene;
use crate::rules::Kind;
use crate::ui::terminal::{PixelSize, Wake};

const ANIMATION_TIME: Duration = Duration::from_millis(120);
const FRAME_TIME: Duration = Duration::from_millis(15);

#[derive(Clone, PartialEq)]
pub struct PaintJob {
    /// Without its cursor, which moves with no painting.
    pub scene: Scene,
    pub size: PixelSize,
    pub style: PictureStyle,
    /// A piece that is being dragged, or no motion.
    pub drag: Motion,
    pub animates: bool,
    pub needs_palette: bool,
}

pub struct Painting {
    pub job: Arc<PaintJob>,
    pub pixels: Arc<Pixmap>,
    pub palette: Option<Arc<Palette>>,
    pub font_problem: Option<FontProblem>,
    /// False for the frames of an animation before its last.
    #[cfg(test)]
    pub is_still: bool,
}

pub struct PaintThread {
    jobs: Sender<Arc<PaintJob>>,
    paintings: Receiver<Painting>,
}

impl PaintThread {
    /// It ends when this value is dropped.
    pub fn start(style: PictureStyle, waker: Sender<Wake>) -> io::Result<PaintThread> {
        let (jobs, received_jobs) = mpsc::channel();
        // No frame is painted ahead while the main thread is still sending an earlier one.
        let (finished, paintings) = mpsc::sync_channel(1);
        let deliver = move |painting| finished.send(painting).is_ok() && waker.send(Wake::BackgroundResult).is_ok();
        thread::Builder::new().spawn(move || run(PaintState::new(style), &received_jobs, deliver))?;
        Ok(PaintThread { jobs, paintings })
    }

    pub fn paint(&self, job: Arc<PaintJob>) {
        // The thread is gone only after a panic, and then the program is ending.
        let _ = self.jobs.send(job);
    }

    pub fn newest_painting(&self) -> Option<Painting> {
        self.paintings.try_iter().last()
    }
}

/// Paints only the newest job, and goes on painting it while it is animated.
fn run(mut state: PaintState, jobs: &Receiver<Arc<PaintJob>>, deliver: impl Fn(Painting) -> bool) {
    let Ok(mut job) = jobs.recv() else { return };
    loop {
        job = jobs.try_iter().last().unwrap_or(job);
        let now = Instant::now();
        let next_frame = now + FRAME_TIME;
        if !deliver(state.paint(&job, now)) {
            return;
        }
        let next = if state.animation.is_some() {
            jobs.recv_timeout(next_frame.saturating_duration_since(Instant::now()))
        } else {
            jobs.recv().map_err(RecvTimeoutError::from)
        };
        match next {
            Ok(next) => job = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

struct Animation {
    transition: Transition,
    start: Instant,
}

/// What the thread keeps from one painting to the next.
struct PaintState {
    painter: Painter,
    last_job: Option<Arc<PaintJob>>,
    animation: Option<Animation>,
    /// One palette serves every picture of a game, so that a patch matches the pixels around it.
    palettes: Vec<(Kind, Arc<Palette>)>,
}

impl PaintState {
    fn new(style: PictureStyle) -> PaintState {
        PaintState { painter: Painter::new(style), last_job: None, animation: None, palettes: Vec::new() }
    }

    fn paint(&mut self, job: &Arc<PaintJob>, now: Instant) -> Painting {
        if *self.painter.style() != job.style {
            *self = PaintState::new(job.style.clone());
        }
        self.start_or_drop_animation(job, now);
        let motion = self.animation_frame(now).unwrap_or_else(|| job.drag.clone());
        Painting {
            job: job.clone(),
            pixels: Arc::new(self.painter.paint(&job.scene, job.size.width, job.size.height, &motion)),
            palette: job.needs_palette.then(|| self.palette_for(job)),
            font_problem: self.painter.font_problem(),
            #[cfg(test)]
            is_still: self.animation.is_none(),
        }
    }

    fn start_or_drop_animation(&mut self, job: &Arc<PaintJob>, now: Instant) {
        let Some(last) = self.last_job.replace(job.clone()) else { return };
        // A piece that was dragged is at its new point already.
        let is_dragged = last.drag != Motion::None || job.drag != Motion::None;
        if !job.animates || is_dragged || last.size != job.size {
            self.animation = None;
        } else if !last.scene.has_same_figures(&job.scene) {
            // The first frame is already under way, so that the key shows at once.
            let start = now.checked_sub(FRAME_TIME).unwrap_or(now);
            self.animation =
                Transition::between(&last.scene, &job.scene).map(|transition| Animation { transition, start });
        }
    }

    fn animation_frame(&mut self, now: Instant) -> Option<Motion> {
        let animation = self.animation.as_ref()?;
        let progress = now.duration_since(animation.start).div_duration_f32(ANIMATION_TIME);
        if progress >= 1.0 {
            self.animation = None;
            return None;
        }
        Some(Motion::Transition { transition: animation.transition.clone(), progress })
    }

    fn palette_for(&mut self, job: &PaintJob) -> Arc<Palette> {
        if let Some((_, palette)) = self.palettes.iter().find(|(kind, _)| *kind == job.scene.kind) {
            return palette.clone();
        }
        let sample = self.painter.paint_every_colour(&job.scene, job.size.width, job.size.height);
        let palette = Arc::new(Palette::of(&sample));
        self.palettes.push((job.scene.kind, palette.clone()));
        palette
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Setup;
    use crate::store::Paths;
    use crate::ui::config::Preferences;

    /// The paintings of a move, 40 ms apart, up to the first that is still.
    fn frames_of_a_move(animates: bool) -> Vec<Arc<Pixmap>> {
        let style = Preferences::load(&Paths::under("no such folder".as_ref())).picture_style();
        let size = PixelSize { width: 300, height: 330 };
        let job_for = |scene| {
            Arc::new(PaintJob { scene, size, style: style.clone(), drag: Motion::None, animates, needs_palette: false })
        };
        let mut position = Setup::usual(Kind::Xiangqi).start().unwrap();
        let mut state = PaintState::new(style.clone());
        let mut now = Instant::now();
        state.paint(&job_for(Scene::of(&position)), now);
        position.play_all("h2h9").unwrap();
        let job = job_for(Scene::of(&position));
        let mut frames = vec![state.paint(&job, now).pixels];
        while state.animation.is_some() {
            now += Duration::from_millis(40);
            frames.push(state.paint(&job, now).pixels);
        }
        frames
    }

    #[test]
    fn a_move_slides_for_120_ms_unless_animation_is_off() {
        let animated = frames_of_a_move(true);
        assert_eq!(animated.len(), 4);
        assert!(animated.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(frames_of_a_move(false) == animated[3..]);
    }
}
