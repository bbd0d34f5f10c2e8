//! Times rivals in alternation, so that a slow moment of the machine falls on all of them.

use std::time::{Duration, Instant};

/// A name, and the work to time.
pub(crate) type Rival<'a> = (&'a str, &'a mut dyn FnMut());

const ROUNDS: usize = 15;
/// Work shorter than this is repeated within a round, to rise above the clock's grain.
const SHORTEST_ROUND: Duration = Duration::from_millis(10);

/// Prints each rival's median time for one of `items`, and its speed against each of the first
/// `peers` rivals.
pub(crate) fn race(title: &str, items: usize, peers: usize, rivals: &mut [Rival<'_>]) {
    let mut samples = vec![Vec::new(); rivals.len()];
    for _ in 0..ROUNDS {
        for ((_, work), samples) in rivals.iter_mut().zip(&mut samples) {
            let (start, mut calls) = (Instant::now(), 0);
            while start.elapsed() < SHORTEST_ROUND {
                let batch = calls / 2 + 1;
                (0..batch).for_each(|_| work());
                calls += batch;
            }
            samples.push(start.elapsed().as_secs_f64() * 1e9 / (calls * items) as f64);
        }
    }
    let median = |mut samples: Vec<f64>| {
        samples.sort_by(f64::total_cmp);
        samples[ROUNDS / 2]
    };
    let medians: Vec<f64> = samples.into_iter().map(median).collect();
    println!("\n{title}");
    for ((name, _), nanos) in rivals.iter().zip(&medians) {
        print!("  {name:<28}{nanos:>12.3} ns");
        for ((peer, _), peer_nanos) in rivals.iter().zip(&medians).take(peers) {
            print!("{:>9.2} x {peer}", peer_nanos / nanos);
        }
        println!();
    }
}
