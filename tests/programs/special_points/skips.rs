// Zeros that are skipped in iterator chains, and a search that returns from a loop.

fn objective(x: &[f64]) -> f64 {
    let (weights, values) = x.split_at(3);
    let mut sums = vec![1.0; values.len()];
    for (row, weight) in weights.iter().enumerate().filter(|(_, w)| **w != 0.0) {
        for (column, sum) in sums.iter_mut().enumerate() {
            *sum += weight * values[(row + column) % values.len()];
        }
    }
    sums.iter().product::<f64>() + parabola(weights[1], values) + power(values[0], values[1]) + classes(weights)
}

fn classes(x: &[f64]) -> f64 {
    let growth = match x[0].partial_cmp(&0.0).unwrap() {
        std::cmp::Ordering::Equal => 1.0,
        _ => x[0].exp_m1() / x[0],
    };
    growth + x.iter().filter(|v| v.is_normal()).map(|v| v.sin()).sum::<f64>()
}

fn parabola(t: f64, values: &[f64]) -> f64 {
    if let Some(knot) = (0..values.len()).position(|knot| t == knot as f64) {
        return values[knot];
    }
    values[0] * (t - 1.0) * (t - 2.0) / 2.0 - values[1] * t * (t - 2.0) + values[2] * t * (t - 1.0) / 2.0
}

fn power(base: f64, exponent: f64) -> f64 {
    if exponent.fract() == 0.0 { base.powi(exponent as i32) } else { base.powf(exponent) }
}

extern "C" {
    static enzyme_dup: i32;
    static enzyme_const: i32;
    fn __enzyme_autodiff(function: *const (), ...);
}

unsafe extern "C" fn entry(x: *const f64, n: usize) -> f64 {
    objective(std::slice::from_raw_parts(x, n))
}

fn main() {
    let x = std::hint::black_box(vec![0.0, 1.0, 0.0, 0.7, 2.0, -0.4]);
    let mut dx = vec![0.0f64; x.len()];
    unsafe {
        let function = entry as *const ();
        __enzyme_autodiff(function, enzyme_dup, x.as_ptr(), dx.as_mut_ptr(), enzyme_const, x.len());
    }
    for (i, got) in dx.iter().enumerate() {
        let at = |h: f64| {
            let mut moved = x.clone();
            moved[i] += h;
            objective(&moved)
        };
        let want = (at(1e-6) - at(-1e-6)) / 2e-6;
        assert!((got - want).abs() < 1e-7, "entry {i}: got {got}, want {want}");
    }
}
