// Rust with trait objects, enums, iterators, wide integers and formatting.

trait Layer {
    fn apply(&self, input: f64) -> f64;
}

struct Scale(f64);

enum Step {
    Shift(f32),
    Clamp { low: f64 },
}

impl Layer for Scale {
    fn apply(&self, input: f64) -> f64 {
        self.0 * input
    }
}

impl Layer for Step {
    fn apply(&self, input: f64) -> f64 {
        match self {
            Step::Shift(by) => input + *by as f64,
            Step::Clamp { low } => input.max(*low),
        }
    }
}

fn main() {
    let n = std::hint::black_box(5usize);
    let layers: Vec<Box<dyn Layer>> =
        vec![Box::new(Scale(1.5)), Box::new(Step::Shift(0.25)), Box::new(Step::Clamp { low: 2.0 })];
    for i in 0..n {
        println!("{}", layers.iter().fold(i as f64, |value, layer| layer.apply(value)));
    }
    println!("é {} {:?}", (n as u128) << 100, (n as u8).checked_mul(60));
}
