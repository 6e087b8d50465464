// Enums as arguments, results and seeds; and the attributes in impls and traits.
use std::hint::black_box;
use xad::{autodiff_forward, autodiff_reverse};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Load {
    Absent,
    Point(f64),
    Spread { density: f32, length: f64, parts: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Left = 3,
    Right = -7,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Beam {
    side: Side,
    loads: [Option<Load>; 2],
}

#[autodiff_reverse(d_moment, Active, Active)]
#[autodiff_forward(moment_slope, Dual, DualOnly)]
fn moment(load: Load) -> f64 {
    match load {
        Load::Absent => 0.0,
        Load::Point(force) => 2.0 * force,
        Load::Spread { density, length, parts } => density as f64 * length * length / parts as f64,
    }
}

#[autodiff_reverse(d_total, 2, Active, ActiveOnly)]
fn total(beam: Beam) -> f64 {
    beam.loads.iter().flatten().map(|&load| moment(load)).sum::<f64>() * (beam.side as i32) as f64
}

#[autodiff_reverse(d_sum, Duplicated, Active)]
fn sum(loads: &[Load]) -> f64 {
    loads.iter().map(|&load| moment(load)).sum()
}

#[autodiff_forward(root_slope, 2, Dual, Dual)]
#[autodiff_reverse(d_root, Active, Active)]
fn root(x: f64) -> Option<f64> {
    (x > 0.0).then(|| x * x.sqrt())
}

#[autodiff_forward(ratio_slope, Dual, Const, Dual)]
fn ratio(x: f64, y: f64) -> Result<(f32, f64), String> {
    if y == 0.0 { Err(format!("{x} over zero")) } else { Ok((x as f32, x * x / y)) }
}

#[autodiff_forward(squares_slope, Dual, Const, Dual)]
fn squares(x: f64, count: usize) -> Result<Vec<Option<f64>>, &'static str> {
    if count > 3 { Err("too many") } else { Ok((0..count).map(|n| (n != 1).then_some(x * x)).collect()) }
}

#[autodiff_forward(checked_slope, Dual, DualOnly)]
fn checked(x: f64) -> Result<f64, Box<dyn std::error::Error>> {
    if x < 0.0 { Err("negative".into()) } else { Ok(x * x) }
}

#[autodiff_forward(fill_slope, Dual, Dual)]
#[autodiff_reverse(d_fill, Active, Duplicated)]
fn fill(x: f64, slot: &mut Option<f64>) {
    *slot = Some(x * x)
}

#[autodiff_reverse(d_settle, Duplicated, Active)]
fn settle(loads: &mut [Load]) -> f64 {
    let before = sum(loads);
    for load in loads {
        *load = match *load {
            Load::Absent => Load::Absent,
            Load::Point(force) if force < 0.0 => Load::Absent,
            Load::Point(force) => Load::Spread { density: force as f32, length: force * force, parts: 7 },
            Load::Spread { density, length, .. } => Load::Point(density as f64 * length),
        }
    }
    before
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reading {
    Count(i64),
    Level(f64),
}

#[autodiff_reverse(d_swap, 2, Active, Duplicated, Active)]
fn swap(x: f64, reading: &mut Reading) -> f64 {
    let (next, result) = match *reading {
        Reading::Count(count) => (Reading::Level(count as f64 * x), x),
        Reading::Level(level) => (Reading::Count(-1), level * x),
    };
    *reading = next;
    result
}

#[derive(Clone)]
struct Journal {
    values: Vec<f64>,
    text: String,
    last: String,
}

#[autodiff_forward(record_slope, Dual, Dual)]
fn record(x: f64, journal: &mut Journal) {
    journal.values.push(x * x);
    journal.text.push_str("one more value");
    journal.last = x.to_string();
    journal.text = journal.text.to_uppercase();
}

fn check_changes(x: f64) {
    let spread = |density, length, parts| Load::Spread { density, length, parts };
    let mut loads = [Load::Point(x), spread(3.0, x, 2), Load::Point(-x)];
    let mut shadows = [spread(1.0, 10.0, 7), Load::Point(1.0), Load::Absent];
    d_settle(&mut loads, &mut shadows, 1.0);
    assert_eq!(loads, [spread(4.0, 16.0, 7), Load::Point(12.0), Load::Absent]);
    assert_eq!(shadows, [Load::Point(83.0), spread(12.0, 15.0, 2), Load::Point(2.0)]);

    let (mut first, mut second) = (Reading::Count(-1), Reading::Level(0.0));
    d_swap(x, &mut Reading::Level(3.0), &mut first, &mut second, 1.0);
    assert_eq!([first, second], [Reading::Level(x); 2]);
    second = Reading::Count(-1);
    assert_eq!(d_swap(x, &mut Reading::Count(-1), &mut first, &mut second, 1.0).1, [-3.0, 1.0]);

    // A clone has no spare capacity.
    let mut journal = Journal { values: Vec::with_capacity(9), text: String::with_capacity(99), last: String::new() };
    let mut tangent = journal.clone();
    record_slope(x, 1.0, &mut journal, &mut tangent);
    assert_eq!((&tangent.values[..], &journal.last[..]), (&[8.0][..], "4"));
    assert_ne!(journal.text.as_ptr(), tangent.text.as_ptr());
    assert_ne!(journal.last.as_ptr(), tangent.last.as_ptr());
}

#[autodiff_reverse(d_applied, Const, Active, Active)]
fn applied<const N: i32>(f: &impl Fn(f64) -> f64, x: f64) -> f64 {
    f(x).powi(N)
}

/// The associated function of this name must not be mistaken for it.
fn cube(x: f64) -> f64 {
    x
}

struct Spring<const N: usize>(f64);

impl<const N: usize> Spring<N> {
    #[autodiff_reverse(d_cube, Active, Active)]
    fn cube(x: f64) -> f64 {
        #[autodiff_forward(inner_slope, Dual, DualOnly)]
        fn inner(x: f64) -> f64 {
            x * x
        }
        N as f64 * cube(x) * inner(x)
    }

    fn energy(&self, _: f64) -> f64 {
        0.0
    }
}

trait Elastic {
    fn energy(&self, x: f64) -> f64;
    fn force(&self, x: f64, seed: f64) -> (f64, f64);

    #[autodiff_forward(twice_slope, Const, Dual, DualOnly)]
    fn twice(&self, x: f64) -> f64 {
        2.0 * self.energy(x)
    }
}

impl<const N: usize> Elastic for Spring<N> {
    #[autodiff_reverse(force, Const, Active, Active)]
    fn energy(&self, x: f64) -> f64 {
        0.5 * self.0 * x * x
    }
}

fn main() {
    let spread = |density, length| Load::Spread { density, length, parts: 2 };
    let (point, x) = black_box((Load::Point(5.0), 4.0));
    assert_eq!(d_moment(point, 1.0), (10.0, Load::Point(2.0)));
    assert_eq!(d_moment(spread(3.0, x), 1.0).1, spread(8.0, 12.0));
    assert_eq!(d_moment(Load::Absent, 1.0).1, Load::Absent);
    assert_eq!(moment_slope(spread(3.0, x), spread(1.0, 0.5)), 14.0);
    let beam = |load| Beam { side: Side::Left, loads: [None, Some(load)] };
    assert_eq!(d_total(beam(point), 1.0), [beam(Load::Point(6.0)); 2]);
    let mut shadows = [Load::Point(0.0), Load::Point(0.0), Load::Absent];
    d_sum(&[point, Load::Absent, spread(3.0, x)], &mut shadows, 1.0);
    assert_eq!(shadows, [Load::Point(2.0), Load::Point(0.0), spread(8.0, 12.0)]);

    assert_eq!(root_slope(x, 1.0, 2.0), [Some(8.0), Some(3.0), Some(6.0)]);
    assert_eq!(root_slope(-x, 1.0, 2.0), [None; 3]);
    assert_eq!(d_root(x, Some(2.0)), (Some(8.0), 6.0));
    assert_eq!(d_root(x, None), (Some(8.0), 0.0));
    assert_eq!(d_root(-x, Some(1.0)), (None, 0.0));
    assert_eq!(ratio_slope(x, 1.0, 2.0), (Ok((4.0, 8.0)), Ok((1.0, 4.0))));
    let (error, tangent) = ratio_slope(x, 1.0, 0.0);
    assert!(error == Err("4 over zero".into()) && tangent.is_err());
    assert_eq!(squares_slope(x, 1.0, 3).1, Ok(vec![Some(8.0), None, Some(8.0)]));
    assert_eq!(squares_slope(x, 1.0, 0).1, Ok(vec![]));
    assert_eq!(squares_slope(x, 1.0, 9).1, Err("too many"));
    assert!(checked_slope(x, 1.0).is_ok_and(|slope| slope == 8.0) && checked_slope(-x, 1.0).is_err());
    let mut shadow = None;
    fill_slope(x, 1.0, &mut None, &mut shadow);
    assert_eq!(shadow, Some(8.0));
    assert_eq!((d_fill(x, &mut None, &mut shadow), shadow), (64.0, Some(0.0)));

    check_changes(x);

    assert_eq!(d_applied::<2, _>(&|t| t * x, 1.0, 1.0), (16.0, 32.0));
    assert_eq!(Spring::<2>::d_cube(x, 1.0), (128.0, 96.0));
    let spring = Spring::<1>(3.0);
    assert_eq!((spring.energy(x), spring.force(x, 1.0)), (0.0, (24.0, 12.0)));
    assert_eq!(spring.twice_slope(x, 1.0), 24.0);
    assert_eq!(Side::Right as i32, -7);
}
