//! Trains a network on positions from games of self-play.

use std::io::{Write, stdout};

use fastrand::Rng;

use crate::engine::common::network::{Network, ONE, Simd, Vector, with_simd};

use super::adam::Adam;
use super::design::Design;
use super::floats::Floats;
use super::learner::Learner;
use super::record::GameRecord;
use super::tasks::{Arguments, LabResult};

const BATCH: usize = 2_048;
/// The rate falls from this to nothing.
const FIRST_RATE: f32 = 0.007;
/// A network that is being improved takes smaller steps and decays faster, so that it keeps what earlier games taught.
const FIRST_RATE_TO_IMPROVE: f32 = 0.002;
const DECAY_FACTOR_TO_IMPROVE: f32 = 10.0;
/// One game in so many is not learned from, and shows whether the network does as well on new positions.
const HELD_OUT: usize = 32;

/// How far a network is from its examples.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    /// The squared error of the expected share of the game.
    pub evaluation: f32,
    /// The cross-entropy of the move that was played. It is 0 for a network that does not choose moves.
    pub choice: f32,
}

/// A position to learn from.
pub trait Example<const WIDTH: usize> {
    /// Adds to the slopes in the learner.
    fn learn(&self, simd: impl Simd, learner: &mut Learner<WIDTH>) -> Losses;
}

/// The task `train START EPOCHS GAMES...`. It prints the network, and reports the losses on standard error.
///
/// START is a network to improve, or `new` for random weights.
pub fn print_trained<const WIDTH: usize, E: Example<WIDTH>>(
    args: &mut Arguments,
    mut design: Design,
    examples_of: impl Fn(&GameRecord) -> LabResult<Vec<E>>,
) -> LabResult<()> {
    let start = match args.word()? {
        "new" => None,
        name => Some(read_network_file(name, design.rows.len())?),
    };
    let mut first_rate = FIRST_RATE;
    if start.is_some() {
        first_rate = FIRST_RATE_TO_IMPROVE;
        design.decay *= DECAY_FACTOR_TO_IMPROVE;
    }
    let epochs: usize = args.number()?;
    let mut examples = Vec::new();
    let mut held_out = Vec::new();
    for text in args.files()? {
        for (number, line) in text.lines().enumerate() {
            let found = examples_of(&GameRecord::read(line)?)?;
            if number % HELD_OUT == 0 { held_out.extend(found) } else { examples.extend(found) }
        }
    }
    if examples.is_empty() {
        return Err("there are too few games to learn from".into());
    }
    let mut rng = Rng::with_seed(1);
    let mut trainer = Trainer::new(design, start, &mut rng);
    let steps = epochs * examples.len().div_ceil(BATCH);
    let mut steps_left = steps;
    for epoch in 1..=epochs {
        rng.shuffle(&mut examples);
        let mut loss = 0.0;
        for batch in examples.chunks(BATCH) {
            let losses = trainer.find_slopes(batch);
            loss += losses.evaluation * batch.len() as f32 / examples.len() as f32;
            let rate = first_rate * steps_left as f32 / steps as f32;
            with_simd!(simd => trainer.step(simd, rate));
            steps_left -= 1;
        }
        let Losses { evaluation, choice } = trainer.find_slopes(&held_out);
        eprintln!(
            "epoch {epoch}: {} examples, error {loss:.5}; held out {evaluation:.5}, choice {choice:.4}",
            examples.len()
        );
    }
    Ok(stdout().write_all(&trainer.rounded().to_bytes())?)
}

/// The network in the file that the next word names.
pub fn read_network<const WIDTH: usize>(args: &mut Arguments, rows: usize) -> LabResult<Network<WIDTH>> {
    read_network_file(args.word()?, rows)
}

fn read_network_file<const WIDTH: usize>(name: &str, rows: usize) -> LabResult<Network<WIDTH>> {
    let bytes = std::fs::read(name).map_err(|error| format!("{name}: {error}"))?;
    if bytes.len() != rows * size_of::<[i16; WIDTH]>() {
        return Err(format!("{name} does not have the size of this game's network").into());
    }
    Ok(Network::from_bytes(&bytes))
}

struct Trainer<const WIDTH: usize> {
    design: Design,
    /// The rows that the parts are added to. Decay pulls the network back towards them.
    start: Vec<Floats<WIDTH>>,
    parts: Vec<Floats<WIDTH>>,
    part_slopes: Vec<Floats<WIDTH>>,
    optimisers: Vec<Adam>,
    learner: Learner<WIDTH>,
}

impl<const WIDTH: usize> Trainer<WIDTH> {
    fn new(design: Design, start: Option<Network<WIDTH>>, rng: &mut Rng) -> Trainer<WIDTH> {
        let zeros = |rows| vec![Floats::ZERO; rows];
        let random_part = |spread: &f32| Floats(std::array::from_fn(|_| spread * (2.0 * rng.f32() - 1.0)));
        let unrounded = |row: &Vector<WIDTH>| Floats(row.0.map(|weight| f32::from(weight) / ONE as f32));
        let parts: Vec<Floats<WIDTH>> = match start {
            Some(_) => zeros(design.spreads.len()),
            None => design.spreads.iter().map(random_part).collect(),
        };
        let start = match start {
            Some(network) => network.rows.iter().map(unrounded).collect(),
            None => zeros(design.rows.len()),
        };
        let mut trainer = Trainer {
            part_slopes: zeros(parts.len()),
            optimisers: vec![Adam::default(); parts.len() * WIDTH],
            learner: Learner { rows: zeros(design.rows.len()), slopes: zeros(design.rows.len()) },
            start,
            parts,
            design,
        };
        with_simd!(simd => trainer.add_up_rows(simd));
        trainer
    }

    /// Replaces the slopes in the learner by those of some examples, and returns their mean losses.
    fn find_slopes<E: Example<WIDTH>>(&mut self, examples: &[E]) -> Losses {
        self.learner.slopes.fill(Floats::ZERO);
        let mut sums = Losses::default();
        for example in examples {
            let losses = with_simd!(simd => example.learn(simd, &mut self.learner));
            sums.evaluation += losses.evaluation;
            sums.choice += losses.choice;
        }
        let count = examples.len() as f32;
        Losses { evaluation: sums.evaluation / count, choice: sums.choice / count }
    }

    /// Moves the parts against the slopes in the learner.
    #[inline(always)]
    fn step(&mut self, simd: impl Simd, rate: f32) {
        self.part_slopes.fill(Floats::ZERO);
        for (row, &slopes) in self.design.rows.iter().zip(&self.learner.slopes) {
            let slopes = if row.is_swapped { slopes.with_halves_swapped(simd) } else { slopes };
            for &part in &row.parts {
                self.part_slopes[part].add_scaled(simd, &slopes, 1.0);
            }
        }
        let keep = 1.0 - rate * self.design.decay;
        for ((part, slopes), optimisers) in
            self.parts.iter_mut().zip(&self.part_slopes).zip(self.optimisers.chunks_mut(WIDTH))
        {
            for ((weight, &slope), optimiser) in part.0.iter_mut().zip(&slopes.0).zip(optimisers) {
                *weight *= keep;
                optimiser.step(weight, slope, rate);
            }
        }
        self.add_up_rows(simd);
    }

    #[inline(always)]
    fn add_up_rows(&mut self, simd: impl Simd) {
        for ((design, start), row) in self.design.rows.iter().zip(&self.start).zip(&mut self.learner.rows) {
            let mut sum = Floats::ZERO;
            for &part in &design.parts {
                sum.add_scaled(simd, &self.parts[part], 1.0);
            }
            *row = if design.is_swapped { sum.with_halves_swapped(simd) } else { sum };
            row.add_scaled(simd, start, 1.0);
        }
    }

    fn rounded(&self) -> Network<WIDTH> {
        let round = |row: &Floats<WIDTH>| Vector(row.0.map(|weight| (weight * ONE as f32).round() as i16));
        Network { rows: self.learner.rows.iter().map(round).collect() }
    }
}
