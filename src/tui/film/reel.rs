//! A picture that is painted over and over, and kept as the frames of a GIF.

use std::io;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use ratatui_core::style::Color;

/// The index of the colour that leaves a pixel as the frame before had it.
const UNCHANGED: u8 = 0;

pub struct Reel {
    pub width: usize,
    height: usize,
    /// A theme has far fewer colours than a GIF can hold.
    colours: Vec<Color>,
    /// The index of each pixel's colour: as it is now, and in the last frame.
    pixels: Vec<u8>,
    shown: Vec<u8>,
    frames: Vec<Frame<'static>>,
}

impl Reel {
    pub fn new(width: usize, height: usize) -> Self {
        let pixels = vec![UNCHANGED; width * height];
        Self {
            width,
            height,
            colours: vec![Color::Reset],
            shown: pixels.clone(),
            pixels,
            frames: Vec::new(),
        }
    }

    /// Paints a rectangle, as far as it is in the picture.
    pub fn fill(&mut self, [x, y]: [usize; 2], [width, height]: [usize; 2], colour: Color) {
        let index = self.colours.iter().position(|&known| known == colour).unwrap_or_else(|| {
            self.colours.push(colour);
            self.colours.len() - 1
        });
        let columns = x.min(self.width)..(x + width).min(self.width);
        for row in self.pixels.chunks_mut(self.width).skip(y).take(height) {
            row[columns.clone()].fill(index as u8);
        }
    }

    /// Shows the picture for so many hundredths of a second. A frame holds only what has changed.
    pub fn hold(&mut self, time: u16) {
        let rows = || self.pixels.chunks(self.width).zip(self.shown.chunks(self.width));
        let (mut left, mut right, mut changed_rows) = (self.width, 0, Vec::new());
        for (y, (now, before)) in rows().enumerate().filter(|(_, (now, before))| now != before) {
            let differences = || now.iter().zip(before).map(|(now, before)| now != before);
            left = left.min(differences().position(|differs| differs).unwrap_or(0));
            right = right.max(differences().rposition(|differs| differs).unwrap_or(0));
            changed_rows.push(y);
        }
        let (Some(&top), Some(&bottom)) = (changed_rows.first(), changed_rows.last()) else {
            if let Some(last) = self.frames.last_mut() {
                last.delay = last.delay.saturating_add(time);
            }
            return;
        };
        let mut buffer = Vec::new();
        for (now, before) in rows().take(bottom + 1).skip(top) {
            let pairs = now[left..=right].iter().zip(&before[left..]);
            buffer.extend(pairs.map(|(&now, &before)| if now == before { UNCHANGED } else { now }));
        }
        let mut frame = Frame {
            delay: time,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            buffer: buffer.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
        self.shown.copy_from_slice(&self.pixels);
    }

    /// The GIF, which plays over and over.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        let in_bytes = |colour: &Color| match *colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            _ => [0; 3],
        };
        let palette: Vec<_> = self.colours.iter().flat_map(in_bytes).collect();
        let encode = || {
            let mut encoder =
                Encoder::new(Vec::new(), self.width as u16, self.height as u16, &palette)?;
            encoder.set_repeat(Repeat::Infinite)?;
            for frame in &self.frames {
                encoder.write_lzw_pre_encoded_frame(frame)?;
            }
            encoder.into_inner()
        };
        encode().map_err(io::Error::other)
    }
}
