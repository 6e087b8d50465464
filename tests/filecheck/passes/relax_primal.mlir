// RUN: xad-opt --relax-primal %s | filecheck %s

// Two sums of exponentials. Only the one that nobody observes may round differently.
func.func @sums(%x: memref<?xf64>, %n: index, %start: f64) -> (f64, f64) attributes {ad.derivative_id = 1 : i64} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%hidden = %start, %seen = %start) -> (f64, f64) {
    %v = memref.load %x[%i] : memref<?xf64>
    %a = math.exp %v {ad.unobserved} : f64
    %next_hidden = arith.addf %hidden, %a {ad.unobserved} : f64
    %b = math.exp %v : f64
    %next_seen = arith.addf %seen, %b : f64
    scf.yield %next_hidden, %next_seen : f64, f64
  }
  return %r#0, %r#1 : f64, f64
}

// CHECK:      math.exp %v fastmath<afn>
// CHECK-NEXT: arith.addf %hidden, %a fastmath<reassoc>
// CHECK-NEXT: math.exp %v : f64
// CHECK-NEXT: arith.addf %seen, %b : f64
