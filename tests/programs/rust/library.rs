// The standard library: collections, sorting, smart pointers, enums, closures and printing.

use std::cell::RefCell;
use std::collections::{BTreeMap, BinaryHeap, HashMap, VecDeque};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

include!("harness.inc");

fn weigh(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().enumerate().map(|(i, v)| (v * (i + 1) as f64).sin()).sum()
}

fn vectors(x: &[f64]) -> f64 {
    let mut rows: Vec<Vec<f64>> = x.chunks(3).map(|c| c.to_vec()).collect();
    rows.push(x.iter().filter(|v| **v > 1.0).map(|v| v.ln()).collect());
    rows[0].extend_from_slice(&x[4..]);
    rows[1].insert(1, x[0] * x[1]);
    rows[2].retain(|v| *v > 0.5);
    rows[0].rotate_left(2);
    rows[0].shrink_to_fit();
    let last = rows.clone().swap_remove(1);
    let mut queue: VecDeque<f64> = last.into_iter().collect();
    for pair in x.windows(2) {
        let front = queue.pop_front().unwrap();
        queue.push_back(front * pair[0]);
        queue.push_front(pair[1]);
    }
    weigh(rows.concat()) + weigh(queue)
}

fn sorting(x: &[f64]) -> f64 {
    let mut stable: Vec<f64> = (0..4 * x.len()).map(|i| x[i % x.len()] + 0.013 * i as f64).collect();
    stable.sort_by(|a, b| a.partial_cmp(b).unwrap());
    stable[5] * stable[20]
}

struct Ranked(u32, f64);
impl PartialEq for Ranked {
    fn eq(&self, other: &Self) -> bool { self.0 == other.0 }
}
impl Eq for Ranked {}
impl PartialOrd for Ranked {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> { Some(self.cmp(other)) }
}
impl Ord for Ranked {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering { self.0.cmp(&other.0) }
}

fn hashing(x: &[f64]) -> f64 {
    let (mut by_number, mut by_name) = (HashMap::new(), HashMap::new());
    for (i, v) in x.iter().enumerate() {
        *by_number.entry(i % 5).or_insert(1.0) *= v;
        by_name.insert(format!("x{i}"), v * v);
    }
    by_number.remove(&1);
    by_number.iter().map(|(k, v)| *k as f64 * v).sum::<f64>() * by_name["x7"]
}

fn ordering(x: &[f64]) -> f64 {
    let (mut tree, mut heap) = (BTreeMap::new(), BinaryHeap::new());
    for i in 0..3 * x.len() {
        *tree.entry(i * 7 % 29).or_insert(0.5) *= x[i % x.len()];
        heap.push(Ranked((i * 5 % 37) as u32, x[i % x.len()].exp()));
    }
    weigh(tree.values().copied()) + heap.pop().unwrap().1 * heap.pop().unwrap().1
}

enum Expression {
    Input(usize),
    Number(f64),
    Scaled(f32, Box<Expression>),
    Product(Rc<Expression>, Rc<Expression>),
}

fn evaluate(e: &Expression, x: &[f64]) -> Option<f64> {
    Some(match e {
        Expression::Input(i) => *x.get(*i)?,
        Expression::Number(v) => *v,
        Expression::Scaled(by, inner) => *by as f64 * evaluate(inner, x)?,
        Expression::Product(a, b) => evaluate(a, x)? * evaluate(b, x)?,
    })
}

fn trees(x: &[f64]) -> f64 {
    let mut e = Rc::new(Expression::Input(0));
    for v in &x[1..4] {
        let scaled = Expression::Scaled(0.5, Box::new(Expression::Number(*v)));
        e = Rc::new(Expression::Product(Rc::new(Expression::Product(e.clone(), e)), Rc::new(scaled)));
    }
    100.0 * evaluate(&e, x).unwrap_or(0.0)
}

fn root(v: f64) -> Result<f64, String> {
    if v > 0.5 { Ok(v.sqrt()) } else { Err(format!("{v:.3} is too small")) }
}

fn closures(x: &[f64]) -> f64 {
    let (total, shared) = (Rc::new(RefCell::new(0.0)), Arc::new(Mutex::new(x[0])));
    let mut steps: Vec<Box<dyn FnMut(f64) -> f64>> = Vec::new();
    for &v in x {
        let total = Rc::clone(&total);
        steps.push(Box::new(move |t| {
            *total.borrow_mut() += t * v;
            (t + v).sin()
        }));
        steps.push(Box::new(|t| t * *shared.lock().unwrap()));
    }
    let end = steps.iter_mut().fold(0.3, |t, step| step(t));
    let sum = *total.borrow();
    end * sum + x.iter().filter_map(|v| root(*v).ok()).product::<f64>()
}

#[derive(Debug, Clone, Copy)]
struct Particle { id: u8, at: [f64; 2], mass: f64 }

fn printing(x: &[f64]) -> f64 {
    let start = std::time::Instant::now();
    let p = Particle { id: 3, at: [x[0] * x[1], x[2].powi(3)], mass: x[3].powf(x[4]) };
    let squares: Vec<f64> = x.iter().map(|v| v * v).collect();
    println!("{p:?} {:8.3} {:e} {squares:?} {:?}", p.mass, x[0], start.elapsed());
    assert!(p.mass > 0.0, "the mass is {}", p.mass);
    assert_eq!(squares.len(), x.len());
    let digits: f64 = "2.5".parse().expect("a number");
    let length = p.mass.to_string().len().min(2) as f64;
    p.mass * p.at[0].hypot(p.at[1]) * digits * length + squares[p.id as usize].tanh().max(0.1)
}

fn main() {
    check!(vectors, sorting, hashing, ordering, trees, closures, printing)
}
