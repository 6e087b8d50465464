// Active values that pass through thread-locals and statics, before and after their first use.
use std::cell::{Cell, RefCell};
use std::sync::Mutex;
use xad::{autodiff_forward, autodiff_reverse};

thread_local! {
    static LAZY: RefCell<Vec<f64>> = RefCell::new(Vec::new());
    static EAGER: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
    static SIZED: RefCell<Box<[f64]>> = RefCell::new(vec![0.0; 8].into_boxed_slice());
    static LAST: Cell<f64> = Cell::new(0.0);
}
static LOCKED: Mutex<Vec<f64>> = Mutex::new(Vec::new());

fn through(scratch: &mut Vec<f64>, x: &[f64]) -> f64 {
    scratch.clear();
    scratch.extend(x.iter().map(|a| a * a));
    scratch.iter().map(|s| s * s).sum()
}

#[autodiff_reverse(gradient, Duplicated, Active)]
#[autodiff_forward(slope, Dual, DualOnly)]
fn quartics(x: &[f64]) -> f64 {
    LAST.set(LAZY.with_borrow_mut(|scratch| through(scratch, x)));
    SIZED.with_borrow_mut(|scratch| scratch[x.len()] = EAGER.with(|cell| through(&mut cell.borrow_mut(), x)));
    // Libraries such as matrixmultiply choose a kernel like this, with active values in their scratch.
    #[cfg(target_arch = "x86_64")]
    if !is_x86_feature_detected!("cmpxchg16b") {
        LAST.set(0.0);
    }
    let locked = through(&mut LOCKED.lock().unwrap(), x);
    LAST.get() + SIZED.with_borrow(|scratch| scratch[x.len()]) + locked
}

fn main() {
    for length in [3, 3, 7, 2] {
        let x: Vec<f64> = (1..=length).map(f64::from).collect();
        let (mut dx, want) = (vec![0.0; x.len()], x.iter().map(|a| 12.0 * a * a * a).collect::<Vec<_>>());
        let value = gradient(&x, &mut dx, 1.0);
        assert_eq!((value, &dx), (quartics(&x), &want));
        assert_eq!(slope(&x, &vec![1.0; x.len()]), want.iter().sum::<f64>());
    }
}
