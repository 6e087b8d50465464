// Arithmetic on `to_bits`, and the tails of functions, as Rust writes them.

include!("../rust/harness.inc");

fn inverse_roots(x: &[f64]) -> f64 {
    let root = |v: f64| {
        let guess = f64::from_bits(0x5fe6eb50c7b537a9 - (v.to_bits() >> 1));
        (0..5).fold(guess, |y, _| y * (1.5 - 0.5 * v * y * y))
    };
    x.iter().map(|v| root(*v)).sum()
}

fn scaled(x: &[f64]) -> f64 {
    let times = |(k, v): (usize, &f64)| f64::from_bits(v.to_bits() + ((k as u64 % 3) << 52));
    let stored: Vec<f64> = x.iter().enumerate().map(times).collect();
    stored.iter().map(|v| v.sin() + 1.0 / (1.0 + (4000.0 * v).exp())).sum()
}

fn main() {
    check!(inverse_roots, scaled)
}
