// REQUIRES: mlir-opt
// RUN: xad-opt --lower-autodiff %s | mlir-opt-22 | filecheck %s

// A loop of unknown length over heap scratch needs the whole run-time part of the tape.
func.func @f(%x: f64) -> f64 {
  %r = scf.while (%v = %x) : (f64) -> f64 {
    %more = arith.cmpf ole, %v, %x : f64
    scf.condition(%more) %v : f64
  } do {
  ^bb0(%w: f64):
    %m = memref.alloc() : memref<f64>
    memref.store %w, %m[] : memref<f64>
    %a = memref.load %m[] : memref<f64>
    %next = arith.mulf %a, %a : f64
    memref.dealloc %m : memref<f64>
    scf.yield %next : f64
  }
  return %r : f64
}

func.func @slope(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed] : (f64, f64) -> f64
  return %dx : f64
}

// CHECK: func.func @slope
// CHECK: func.func private @xad_tape_free
