//! What the terminal can do with images.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelSize {
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only the probe on Unix finds a protocol"))]
pub enum ImageSupport {
    #[default]
    NotAsked,
    /// tmux or screen. They claim more than they pass on.
    Multiplexer,
    None,
    Kitty,
    Sixel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Graphics {
    pub support: ImageSupport,
    pub cell: Option<PixelSize>,
    /// The terminal draws no larger sixel image.
    pub largest_sixel: Option<PixelSize>,
    /// It keeps only its last few sixel images, so a picture that was patched has holes once its window is uncovered.
    pub forgets_old_sixels: bool,
}

/// A window's size as the operating system has it. The pixels are zero where they are not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowSize {
    pub columns: u16,
    pub rows: u16,
    pub width: u16,
    pub height: u16,
}

/// xterm counts this border in the window's pixels.
const BORDER: u16 = 4;

impl WindowSize {
    pub fn of_terminal() -> WindowSize {
        match crossterm::terminal::window_size() {
            Ok(size) => WindowSize { columns: size.columns, rows: size.rows, width: size.width, height: size.height },
            Err(_) => WindowSize::default(),
        }
    }

    pub fn cell(self) -> Option<PixelSize> {
        PixelSize::of_cell(pixels_in_cell(self.width, self.columns)?, pixels_in_cell(self.height, self.rows)?)
    }
}

fn pixels_in_cell(pixels: u16, cells: u16) -> Option<u32> {
    let has_border = pixels.checked_rem(cells)? >= BORDER;
    let inside = if has_border { pixels - BORDER } else { pixels };
    Some((inside / cells).into())
}

impl PixelSize {
    /// `None` for a size that no real cell has.
    pub fn of_cell(width: u32, height: u32) -> Option<PixelSize> {
        let is_real = (3..=200).contains(&width) && (6..=400).contains(&height);
        is_real.then_some(PixelSize { width, height })
    }
}

pub fn is_in_multiplexer(variable: impl Fn(&str) -> Option<String>) -> bool {
    let term = variable("TERM").unwrap_or_default();
    let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
    is_set("TMUX") || is_set("STY") || term.starts_with("tmux") || term.starts_with("screen")
}
