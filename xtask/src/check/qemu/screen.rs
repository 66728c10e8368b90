//! A phone's screen, in a script's terms and in Android's.

/// A screen in points, with a whole number of pixels to each, so that nothing is rounded on the way to pixels and back.
#[derive(Clone, Copy)]
pub struct Screen {
    pub size: [u32; 2],
    pub scale: u32,
    /// The safe area's insets: top, right, bottom, left.
    pub insets: [u32; 4],
}

impl Screen {
    /// A small phone's screen. It has two pixels to a point, so that a length which is left in pixels shows.
    pub const SMALL: Self = Self { size: [360, 640], scale: 2, insets: [24, 0, 16, 0] };
    /// The lab's own screen, which the bot plays on.
    pub const LAB: Self = Self { size: [390, 844], scale: 1, insets: [0; 4] };

    pub fn pixels(&self) -> [u32; 2] {
        self.size.map(|points| points * self.scale)
    }

    pub fn script_line(&self) -> String {
        let Self { size: [width, height], scale, insets: [top, right, bottom, left] } = self;
        format!("screen {width} {height} {scale} {top} {right} {bottom} {left}\n")
    }
}
