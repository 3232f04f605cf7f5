//! Reducing pictures to 255 colours, for GIF and sixel. Nothing is dithered, so a patch matches what is around it.

use std::sync::atomic::{AtomicU8, Ordering};

use tiny_skia::Pixmap;

use super::colour::Rgb;

const MOST_COLOURS: usize = 255;
/// Colours that agree in the top six bits of each channel share a cell, and are not told apart.
const CELLS: usize = 1 << 18;
const NOT_LOOKED_UP: u8 = u8::MAX;

pub struct Palette {
    colours: Vec<Rgb>,
    /// The nearest colour for each cell, found when it is first asked for: a board uses few of the cells.
    nearest: Vec<AtomicU8>,
}

impl Palette {
    /// At least one colour and at most 255, which leaves an index free for transparency.
    pub fn of(picture: &Pixmap) -> Palette {
        let mut groups = vec![Group::of(weighted_colours(picture))];
        while groups.len() < MOST_COLOURS {
            let widest = (0..groups.len()).max_by(|&a, &b| groups[a].spread.total_cmp(&groups[b].spread));
            let Some(widest) = widest.filter(|&index| groups[index].spread > 0.0) else { break };
            let halves = groups.swap_remove(widest).split();
            groups.extend(halves);
        }
        Palette {
            colours: groups.iter().map(|group| group.mean.map(|channel| channel.round() as u8)).collect(),
            nearest: (0..CELLS).map(|_| AtomicU8::new(NOT_LOOKED_UP)).collect(),
        }
    }

    pub fn colours(&self) -> &[[u8; 3]] {
        &self.colours
    }

    /// The index of the nearest colour.
    #[inline]
    pub fn index_of(&self, rgb: [u8; 3]) -> u8 {
        let entry = &self.nearest[cell_of(rgb)];
        let mut index = entry.load(Ordering::Relaxed);
        if index == NOT_LOOKED_UP {
            index = self.search(rgb);
            entry.store(index, Ordering::Relaxed);
        }
        index
    }

    /// It measures from the middle of the cell, so that the order of look-ups does not matter.
    #[cold]
    fn search(&self, rgb: Rgb) -> u8 {
        let middle = rgb.map(|channel| i32::from(channel & !3) + 2);
        let distance = |colour: &Rgb| (0..3).map(|c| (i32::from(colour[c]) - middle[c]).pow(2)).sum::<i32>();
        let nearest = (0..).zip(&self.colours).map(|(index, colour)| distance(colour) << 8 | index).min();
        nearest.unwrap_or(0) as u8
    }
}

fn cell_of(rgb: Rgb) -> usize {
    let [red, green, blue] = rgb.map(|channel| usize::from(channel >> 2));
    red << 12 | green << 6 | blue
}

#[derive(Clone, Copy)]
struct WeightedColour {
    colour: [f32; 3],
    weight: f32,
}

/// The mean colour of each cell that the picture uses.
fn weighted_colours(picture: &Pixmap) -> Vec<WeightedColour> {
    #[derive(Clone, Copy, Default)]
    struct Total {
        channels: [u64; 3],
        pixels: u64,
    }
    // For each cell, its index in `totals`; the first total stands for none.
    let mut places = vec![0_u32; CELLS];
    let mut totals = vec![Total::default()];
    for pixel in picture.pixels() {
        let rgb = [pixel.red(), pixel.green(), pixel.blue()];
        let place = &mut places[cell_of(rgb)];
        if *place == 0 {
            *place = totals.len() as u32;
            totals.push(Total::default());
        }
        let total = &mut totals[*place as usize];
        total.pixels += 1;
        for (sum, channel) in total.channels.iter_mut().zip(rgb) {
            *sum += u64::from(channel);
        }
    }
    let mut colours = Vec::new();
    for total in &totals[1..] {
        let pixels = total.pixels as f32;
        // By plain counts, the wood would take the colours that small marks need.
        colours
            .push(WeightedColour { colour: total.channels.map(|sum| sum as f32 / pixels), weight: pixels.powf(0.75) });
    }
    colours
}

/// Colours that one entry of the palette stands for.
struct Group {
    members: Vec<WeightedColour>,
    mean: [f32; 3],
    /// The channel in which the members differ most.
    channel: usize,
    /// The weighted sum of squared differences in that channel. 0 if the group cannot be split.
    spread: f32,
}

impl Group {
    fn of(members: Vec<WeightedColour>) -> Group {
        let weighted_sum = |value: &dyn Fn(&[f32; 3]) -> f32| -> f32 {
            members.iter().map(|member| member.weight * value(&member.colour)).sum()
        };
        let weight = weighted_sum(&|_| 1.0);
        let mean: [f32; 3] = std::array::from_fn(|channel| weighted_sum(&|colour| colour[channel]) / weight);
        let spreads = [0, 1, 2].map(|channel| weighted_sum(&|colour| (colour[channel] - mean[channel]).powi(2)));
        let channel = (0..3).max_by(|&a, &b| spreads[a].total_cmp(&spreads[b])).unwrap_or(0);
        let below = members.iter().filter(|member| member.colour[channel] < mean[channel]).count();
        let spread = if (1..members.len()).contains(&below) { spreads[channel] } else { 0.0 };
        Group { members, mean, channel, spread }
    }

    fn split(self) -> [Group; 2] {
        let Group { members, mean, channel, .. } = self;
        let (below, above) = members.into_iter().partition(|member| member.colour[channel] < mean[channel]);
        [Group::of(below), Group::of(above)]
    }
}
