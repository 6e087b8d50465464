// Checks the gradient and a directional derivative of f(&[f64]) against central differences.

extern "C" {
    static enzyme_dup: i32;
    static enzyme_const: i32;
    fn __enzyme_autodiff(function: *const (), ...);
    fn __enzyme_fwddiff(function: *const (), ...) -> f64;
}

fn samples(f: impl Fn(f64) -> f64) -> Vec<f64> {
    (0..std::hint::black_box(12)).map(|i| f(i as f64)).collect()
}

fn agrees(name: &str, f: fn(&[f64]) -> f64, x: &[f64], dx: &[f64], v: &[f64], slope: f64) -> bool {
    let at = |i: usize, h: f64| {
        let mut moved = x.to_vec();
        moved[i] += h;
        f(&moved)
    };
    let want: Vec<f64> = (0..x.len()).map(|i| (at(i, 1e-6) - at(i, -1e-6)) / 2e-6).collect();
    let along: f64 = want.iter().zip(v).map(|(a, b)| a * b).sum();
    let near = |got: &f64, want: &f64| (got - want).abs() <= 1e-5 * (1.0 + want.abs());
    let is_right = near(&slope, &along) && dx.iter().zip(&want).all(|(a, b)| near(a, b));
    if !is_right {
        eprintln!("{name}: got {dx:?} and {slope}, want {want:?} and {along}");
    }
    is_right
}

macro_rules! check {
    ($($f:ident),*) => {{
        let mut is_right = true;
        $({
            unsafe extern "C" fn entry(x: *const f64, n: usize) -> f64 {
                $f(std::slice::from_raw_parts(x, n))
            }
            let (x, v) = (samples(|i| 0.9 + 0.6 * (1.7 * i + 0.4).sin()), samples(f64::cos));
            let (mut dx, n) = (samples(|_| 0.0), x.len());
            let slope = unsafe {
                __enzyme_autodiff(entry as _, enzyme_dup, x.as_ptr(), dx.as_mut_ptr(), enzyme_const, n);
                __enzyme_fwddiff(entry as _, enzyme_dup, x.as_ptr(), v.as_ptr(), enzyme_const, n)
            };
            is_right &= agrees(stringify!($f), $f, &x, &dx, &v, slope);
        })*
        std::process::exit(!is_right as i32)
    }};
}
