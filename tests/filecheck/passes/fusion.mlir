// RUN: xad-opt --lower-autodiff=native=true %s | filecheck %s

// The result is linear in the sum, so one loop does both sweeps, and there is no tape.
func.func @energy(%x: memref<?xf64>, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %zero) -> f64 {
    %v = memref.load %x[%i] : memref<?xf64>
    %e = math.exp %v : f64
    %more = arith.addf %so_far, %e : f64
    scf.yield %more : f64
  }
  return %sum : f64
}

func.func @both(%x: memref<?xf64>, %dx: memref<?xf64>, %n: index, %seed: f64) -> f64 {
  %y = ad.autodiff @energy(%x, %dx, %n, %seed) args [dup, const] results [active] : (memref<?xf64>, memref<?xf64>, index, f64) -> f64
  return %y : f64
}

// CHECK-LABEL: func.func private @energy_sweeps
// CHECK-NOT:     tape
// CHECK:         scf.for
// CHECK:           math.exp
// CHECK:           memref.store
// CHECK-NOT:     scf.for
// CHECK:         return
