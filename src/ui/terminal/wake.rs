//! What the other threads send to the main one.

use crossterm::event::Event;

pub enum Wake {
    Input(Event),
    /// The coach has answered, a picture is painted or saved, or saving has begun to fail or works again.
    BackgroundResult,
    /// A signal to end, or a terminal that is gone.
    End,
    #[cfg(unix)]
    Suspend,
}
