//! The settings file in use: keys, theme, and the appearance that follows from them.

mod appearance;
mod keymap;
mod keys;
mod picture_mode;
mod picture_style;
mod preferences;
mod theme;

pub use appearance::{Appearance, Symbol};
pub use keymap::{ACTIONS, Action, Keymap};
pub use keys::{fold_key, key_name};
pub use picture_mode::{PictureMode, Protocol};
pub use preferences::Preferences;
pub use theme::Theme;
