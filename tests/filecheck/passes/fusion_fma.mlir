// RUN: xad-opt --lower-autodiff=native=true %s | filecheck %s

// A sum through a fused multiply-add is a sum too, so one loop does both sweeps.
func.func @energy(%x: memref<?xf64>, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %zero) -> f64 {
    %v = memref.load %x[%i] : memref<?xf64>
    %e = math.exp %v : f64
    %more = math.fma %e, %v, %so_far : f64
    scf.yield %more : f64
  }
  return %sum : f64
}

func.func @both(%x: memref<?xf64>, %dx: memref<?xf64>, %n: index, %seed: f64) -> f64 {
  %y = ad.autodiff @energy(%x, %dx, %n, %seed) args [dup, const] results [active] : (memref<?xf64>, memref<?xf64>, index, f64) -> f64
  return %y : f64
}

// The caller sees the sum, so it keeps its single rounding.
// CHECK-LABEL: func.func private @energy_sweeps
// CHECK-NOT:     tape
// CHECK:         scf.for
// CHECK:           math.fma
// CHECK:           memref.store
// CHECK-NOT:     scf.for
// CHECK:         return

// Here nobody sees it, so it is split into a form that LLVM vectorises.
func.func @squared(%x: memref<?xf64>, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %zero) -> f64 {
    %v = memref.load %x[%i] : memref<?xf64>
    %more = math.fma %v, %v, %so_far : f64
    scf.yield %more : f64
  }
  %square = arith.mulf %sum, %sum : f64
  return %square : f64
}

func.func @gradient(%x: memref<?xf64>, %dx: memref<?xf64>, %n: index, %seed: f64) {
  ad.autodiff @squared(%x, %dx, %n, %seed) args [dup, const] results [activenoneed] : (memref<?xf64>, memref<?xf64>, index, f64) -> ()
  return
}

// CHECK-LABEL: func.func private @squared_sweeps
// CHECK-NOT:     math.fma
// CHECK:         arith.addf {{.*}}reassoc
// CHECK-NOT:     math.fma
// CHECK:         return
