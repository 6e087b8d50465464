// RUN: xad-opt --lower-autodiff %s | filecheck %s

// Code that no input reaches is called as it is, once, and nothing of it goes on a tape.
func.func private @noise() -> f64

func.func @settle(%c: f64) -> f64 {
  %r = scf.while (%v = %c) : (f64) -> f64 {
    %more = arith.cmpf ogt, %v, %c : f64
    scf.condition(%more) %v : f64
  } do {
  ^bb0(%w: f64):
    %next = math.sin %w : f64
    scf.yield %next : f64
  }
  return %r : f64
}

func.func @f(%x: f64) -> f64 {
  %c = func.call @noise() : () -> f64
  %gain = func.call @settle(%c) : (f64) -> f64
  %y = arith.mulf %gain, %x : f64
  return %y : f64
}

func.func @slope(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed] : (f64, f64) -> f64
  return %dx : f64
}

// CHECK-LABEL: func.func private @f_sweeps
// CHECK-NEXT:    call @noise()
// CHECK-NEXT:    call @settle(
// CHECK-NEXT:    arith.mulf
// CHECK-NEXT:    return
// CHECK-NOT:   {{settle_|tape}}
