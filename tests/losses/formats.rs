// Active values that go through Rust's strings and files.
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{Read, Write};

extern "C" {
    static enzyme_dup: i32;
    fn __enzyme_autodiff(f: extern "C" fn(f64) -> f64, ...) -> f64;
    fn __enzyme_fwddiff(f: extern "C" fn(&mut Spring, f64) -> f64, ...) -> f64;
}

extern "C" fn formatted(x: f64) -> f64 {
    let text = format!("radius = {}", x * x);
    x * text.split('=').nth(1).unwrap().trim().parse::<f64>().unwrap() // LOST: formatted
}

extern "C" fn written(x: f64) -> f64 {
    let mut text = String::new();
    write!(text, "{x:.4}").unwrap();
    x * text.clone().parse::<f32>().unwrap() as f64 // LOST: written
}

extern "C" fn text_file(x: f64) -> f64 {
    writeln!(File::create("state.txt").unwrap(), "{}", x * x).unwrap();
    x * fs::read_to_string("state.txt").unwrap().trim().parse::<f64>().unwrap() // LOST: text_file
}

extern "C" fn raw_file(x: f64) -> f64 {
    fs::write("state.bin", (x * x).to_le_bytes()).unwrap();
    let mut bytes = [0; 8];
    File::open("state.bin").unwrap().read_exact(&mut bytes).unwrap(); // LOST: raw_file
    x * f64::from_le_bytes(bytes)
}

extern "C" fn logs_and_reads(x: f64) -> f64 {
    let (mut file, mut log, mut sum) = (File::create("log.txt").unwrap(), String::new(), 0.0);
    for _ in 0..3 {
        let gain: f64 = fs::read_to_string("settings.txt").unwrap().trim().parse().unwrap();
        let scale: f64 = std::env::var("SCALE").unwrap().parse().unwrap();
        sum += gain * scale * x * x;
        log += &format!("{x} {sum}");
        writeln!(file, "{x} {log}").unwrap();
        file.write_all(&sum.to_le_bytes()).unwrap();
    }
    sum
}

#[repr(C)]
struct Spring {
    stiffness: f64,
    name: String,
    history: String,
}

extern "C" fn energy(spring: &mut Spring, x: f64) -> f64 {
    spring.name = format!("stretched by {x}");
    write!(spring.history, "evaluated at {x}").unwrap();
    spring.history.push_str(", and then a good deal more");
    spring.stiffness * x * x
}

unsafe fn check_duplicated_strings(x: f64) {
    let spring = |stiffness| Spring { stiffness, name: String::new(), history: String::new() };
    let (mut primal, mut tangent) = (spring(3.0), spring(1.0));
    assert_eq!(__enzyme_fwddiff(energy, enzyme_dup, &mut primal, &mut tangent, x, 1.0), 11.25);
    assert_eq!(primal.history, "evaluated at 1.5, and then a good deal more");
    assert_eq!(primal.name, "stretched by 1.5");
    assert_ne!(primal.name.as_ptr(), tangent.name.as_ptr());
}

fn main() {
    let x = std::hint::black_box(1.5);
    fs::write("settings.txt", "1.5\n").unwrap();
    std::env::set_var("SCALE", "2");
    unsafe {
        check_duplicated_strings(x);
        match std::env::args().nth(1).as_deref() {
            Some("formatted") => println!("{}", __enzyme_autodiff(formatted, x)),
            Some("written") => println!("{}", __enzyme_autodiff(written, x)),
            Some("text_file") => println!("{}", __enzyme_autodiff(text_file, x)),
            Some("raw_file") => println!("{}", __enzyme_autodiff(raw_file, x)),
            _ => assert_eq!(__enzyme_autodiff(logs_and_reads, x), 27.0),
        }
    }
}
