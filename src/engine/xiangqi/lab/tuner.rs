//! Fits the weights to labelled positions, by gradient descent on the squared error of the expected share.

use std::io::{Write, stdout};

use fastrand::Rng;

use crate::engine::common::advice::score_scale;
use crate::engine::common::lab::{Adam, LabResult};
use crate::engine::xiangqi::evaluation::{LEAST_SHARE, WHOLE};
use crate::engine::xiangqi::features::{self, FeatureCounter, OPENING};
use crate::engine::xiangqi::weights::{self as term, COUNT, TERMS, Term, Weights};
use crate::rules::BySide;
use crate::rules::Kind;
use crate::rules::xiangqi::{BLACK, Board, RED, Role, RuleSet, Setup};

const BATCH: usize = 4_096;
const FIRST_STEP: f32 = 3.0;
/// How firmly a weight is held to its seed, which decides the weights of rare features.
const RESTRAINT: f32 = 0.012;

type Floats = Vec<[f32; 2]>;

/// Textbook values for the pieces, with a little for mobility and for soldiers that advance.
pub fn seed() -> Weights {
    let mut weights = [[0; 2]; COUNT];
    let material = [[0, 0], [150, 130], [150, 130], [400, 440], [950, 950], [450, 400], [60, 90]];
    weights[term::MATERIAL.start..][..7].copy_from_slice(&material);
    for (kind, worth) in [4, 10, 1].into_iter().enumerate() {
        for moves in 0..18 {
            weights[term::MOBILITY.start + kind * 18 + moves] = [worth * (moves as i16 - 4); 2];
        }
    }
    for (rank, file) in (5..9).flat_map(|rank| (0..5).map(move |file| (rank, file))) {
        weights[term::PLACE.start + (Role::Soldier as usize * 10 + rank) * 5 + file] = [40 + 12 * file as i16; 2];
    }
    weights
}

pub fn print(weights: &Weights) -> LabResult<()> {
    let mut out = stdout().lock();
    let mut rest = &weights[..];
    writeln!(out, "# Written by `qipan lab xiangqi`. Each pair is a weight for the opening and for the ending.")?;
    for &(name, len) in TERMS {
        writeln!(out, "\n# {name}")?;
        for row in rest[..len].chunks(10) {
            let pairs: Vec<String> = row.iter().map(|[opening, ending]| format!("{opening},{ending}")).collect();
            writeln!(out, "{}", pairs.join(" "))?;
        }
        rest = &rest[len..];
    }
    Ok(())
}

impl FeatureCounter for Vec<(u16, i16)> {
    fn add(&mut self, term: Term, case: usize, times: i32) {
        self.push(((term.start + case) as u16, times as i16));
    }
}

/// A position, seen from Red's side.
struct Sample {
    /// Red's count of each feature less Black's, where they differ.
    features: Box<[(u16, i16)]>,
    opening: f32,
    winning: BySide<[usize; 2]>,
    label: f32,
}

impl Sample {
    fn read(line: &str) -> Option<Sample> {
        let (fen, label) = line.split_once('\t')?;
        let setup = Setup::from_fen(fen, RuleSet::Tournament).ok()?;
        let mut counters = BySide([Vec::with_capacity(256), Vec::with_capacity(128)]);
        let scaling = features::count(&Board::new(&setup.layout, setup.to_move), &mut counters);
        let BySide([mut all, black]) = counters;
        all.extend(black.into_iter().map(|(index, times)| (index, -times)));
        all.sort_unstable_by_key(|&(index, _)| index);
        let net = all.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|(_, times)| times).sum()));
        Some(Sample {
            features: net.filter(|&(_, times)| times != 0).collect(),
            opening: scaling.phase as f32 / OPENING as f32,
            winning: scaling.winning,
            label: label.parse().ok()?,
        })
    }

    /// Adds the slope of this sample's squared error to `gradient`, and returns that error.
    fn descend(&self, weights: &Floats, gradient: &mut Floats) -> f32 {
        let blend = [self.opening, 1.0 - self.opening];
        let blended = |[opening, ending]: [f32; 2]| opening * blend[0] + ending * blend[1];
        let lead: f32 =
            self.features.iter().map(|&(index, times)| blended(weights[usize::from(index)]) * f32::from(times)).sum();
        let winning = self.winning[if lead > 0.0 { RED } else { BLACK }];
        let unbounded = WHOLE as f32 + weights[winning[0]][0] + weights[winning[1]][0];
        let share = unbounded.max(LEAST_SHARE as f32) / WHOLE as f32;
        let expected = 1.0 / (1.0 + (-lead * share / score_scale(Kind::Xiangqi) as f32).exp());
        let error = expected - self.label;
        let slope = error * expected * (1.0 - expected);
        for &(index, times) in &self.features {
            for half in 0..2 {
                gradient[usize::from(index)][half] += slope * share * blend[half] * f32::from(times);
            }
        }
        if unbounded > LEAST_SHARE as f32 || slope * lead < 0.0 {
            for index in winning {
                gradient[index][0] += slope * lead / WHOLE as f32;
            }
        }
        error * error
    }
}

/// Adam, with a step that shrinks to nothing.
pub fn tune(epochs: usize, texts: &[String]) -> LabResult<Weights> {
    let mut samples = Vec::new();
    for line in texts.iter().flat_map(|text| text.lines()) {
        samples.push(Sample::read(line).ok_or_else(|| format!("cannot read {line:?}"))?);
    }
    let seed: Floats = seed().iter().map(|pair| pair.map(f32::from)).collect();
    let mut weights = seed.clone();
    let mut optimisers = vec![Adam::default(); 2 * COUNT];
    let restraint = RESTRAINT * BATCH as f32 / samples.len() as f32;
    Rng::with_seed(1).shuffle(&mut samples);
    for epoch in 0..epochs {
        let step = FIRST_STEP * (1.0 - epoch as f32 / epochs as f32).powi(2);
        let mut error = 0.0;
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![[0.0; 2]; COUNT];
            error += batch.iter().map(|sample| sample.descend(&weights, &mut gradient)).sum::<f32>();
            for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
                let slope = gradient.as_flattened()[index] + restraint * (*weight - seed.as_flattened()[index]);
                optimisers[index].step(weight, slope, step);
            }
        }
        if epoch + 1 == epochs {
            eprintln!("{} positions, mean squared error {:.5}", samples.len(), error / samples.len() as f32);
        }
    }
    Ok(std::array::from_fn(|index| weights[index].map(|weight| weight.round() as i16)))
}
