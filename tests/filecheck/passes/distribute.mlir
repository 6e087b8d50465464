// RUN: xad-opt --lower-autodiff=native=true %s | filecheck %s

// The recurrence keeps the loop scalar, so its exponentials get a loop of their own.
func.func @grow(%x: memref<?xf64>, %n: index, %start: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %end = scf.for %i = %c0 to %n step %c1 iter_args(%level = %start) -> f64 {
    %v = memref.load %x[%i] : memref<?xf64>
    %e = math.exp %v : f64
    %next = arith.mulf %level, %e : f64
    scf.yield %next : f64
  }
  return %end : f64
}

func.func @slope(%x: memref<?xf64>, %n: index, %start: f64, %d: f64) -> f64 {
  %t = ad.fwddiff @grow(%x, %n, %start, %d) args [const, const, dup] results [dupnoneed] : (memref<?xf64>, index, f64, f64) -> f64
  return %t : f64
}

// CHECK-LABEL: func.func private @grow_jvp
// CHECK:         math.exp {{.*}}afn
// CHECK-NOT:     arith.mulf
// CHECK:         scf.for
// CHECK:           arith.mulf
