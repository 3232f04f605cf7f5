//! Painting and writing PNG and GIF files on threads of their own, as a long game takes seconds.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::picture;
use crate::store::{self, Destination};
use crate::text::{self, LABELLED, library, system};
use crate::ui::shell::ImageExport;
use crate::ui::terminal::Wake;

pub struct ImageSaver {
    waker: Sender<Wake>,
    threads: Vec<JoinHandle<()>>,
    finished: Sender<Result<String, String>>,
    results: Receiver<Result<String, String>>,
}

impl ImageSaver {
    pub fn new(waker: Sender<Wake>) -> ImageSaver {
        let (finished, results) = mpsc::channel();
        ImageSaver { waker, threads: Vec::new(), finished, results }
    }

    pub fn start(&mut self, destination: Destination, export: ImageExport) -> Result<(), String> {
        let language = text::language();
        let finished = self.finished.clone();
        let waker = self.waker.clone();
        let save = move || {
            text::set_language(language);
            // Nobody listens once the program is ending.
            let _ = finished.send(paint_and_write(&destination, &export));
            let _ = waker.send(Wake::BackgroundResult);
        };
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::Builder::new().spawn(save).map_err(|error| system::io(&error))?);
        Ok(())
    }

    /// What to tell the player about a file that is done, or the warning about one that failed.
    pub fn next_result(&self) -> Option<Result<String, String>> {
        self.results.try_recv().ok()
    }

    pub fn wait(&mut self) {
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

fn paint_and_write(destination: &Destination, export: &ImageExport) -> Result<String, String> {
    let path = destination.path();
    let about_file = |why: String| LABELLED.with(&[&path.display(), &why]);
    let bytes = picture::export(&export.game, export.format, &export.style, export.is_flipped, export.numbers)
        .map_err(|error| about_file(error.to_string()))?;
    store::write_atomically(path, &bytes).map_err(|error| about_file(system::io(&error)))?;
    Ok(library::SAVED_AS.with(&[&path.display()]))
}
