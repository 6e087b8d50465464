// The attributes of std::autodiff: each activity, widths, slices, methods and generics.

use std::hint::black_box;
use xad::{autodiff_forward, autodiff_reverse};

#[autodiff_reverse(wave_gradient, Active, Const, Duplicated, Active)]
#[autodiff_reverse(wave_gradients, 2, Active, Const, Duplicated, ActiveOnly)]
#[autodiff_forward(wave_slope, Dual, Const, Const, Dual)]
#[autodiff_forward(wave_slopes, 3, Dual, Const, Dualv, Dual)]
pub fn wave(t: f64, power: i32, terms: &[f64]) -> f64 {
    t.powi(power) * terms.iter().map(|a| a * a).sum::<f64>()
}

#[autodiff_forward(squares_stacked, 4, Dualv, DualvOnly)]
#[autodiff_reverse(squares_back, 2, Duplicated, DuplicatedOnly)]
fn squares(x: &[f32], y: &mut [f32; 3]) {
    for i in 0..3 {
        y[i] = x[i] * x[i];
    }
}

#[autodiff_forward(norm_slopes, 2, Dual, DualOnly)]
fn norm<const N: usize>(x: &[f64; N]) -> f64 {
    x.iter().map(|a| a * a).sum::<f64>().sqrt()
}

struct Spring {
    stiffness: f64,
}

impl Spring {
    #[autodiff_reverse(force, Duplicated, Active, ActiveOnly)]
    fn energy(&self, x: f64) -> f64 {
        0.5 * self.stiffness * x * x
    }
}

fn main() {
    let terms = black_box(vec![1.0, 2.0]);
    if std::env::args().len() > 1 {
        wave_slopes(2.0, 1.0, 0.0, 0.0, 3, &terms, &[0.0; 5]);
    }
    let (mut first, mut second) = ([0.0; 2], [1.0; 2]);
    assert_eq!(wave_gradient(2.0, 3, &terms, &mut first, 0.5), (40.0, 30.0));
    assert_eq!(first, [8.0, 16.0]);
    assert_eq!(wave_gradients(2.0, 3, &terms, &mut first, &mut second, 1.0), [60.0; 2]);
    assert_eq!((first, second), ([24.0, 48.0], [17.0, 33.0]));
    assert_eq!(wave_slope(2.0, 1.0, 3, &terms), (40.0, 60.0));
    let directions = [0.0, 0.0, 1.0, 0.0, 0.0, 1.0];
    assert_eq!(wave_slopes(2.0, 1.0, 0.0, 0.0, 3, &terms, &directions), [40.0, 60.0, 16.0, 32.0]);

    let (x, mut y, mut dy) = (black_box([1.0, 2.0, 3.0]), [0.0; 3], [9.0; 12]);
    let dx: [f32; 12] = std::array::from_fn(|i| i as f32);
    squares_stacked(&x, &dx, &mut y, &mut dy);
    assert_eq!(dy, std::array::from_fn(|i| 2.0 * x[i % 3] * dx[i]));
    let (mut a, mut b) = ([0.0; 3], [0.0; 3]);
    squares_back(&x, &mut a, &mut b, &mut y, &mut [1.0, 0.0, 0.0], &mut [0.0, 1.0, 1.0]);
    assert_eq!((a, b), ([2.0, 0.0, 0.0], [0.0, 4.0, 6.0]));

    assert_eq!(norm_slopes(&black_box([0.0, 4.0]), &[1.0, 0.0], &[0.0, 2.0]), [0.0, 2.0]);
    let mut shadow = Spring { stiffness: 0.0 };
    assert_eq!(Spring { stiffness: 3.0 }.force(&mut shadow, 2.0, 1.0), 6.0);
    assert_eq!(shadow.stiffness, 2.0);
}
