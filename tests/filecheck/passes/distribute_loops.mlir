// RUN: xad-opt --distribute-loops %s | filecheck %s

// The recurrence keeps the loop scalar, so its exponentials get a loop of their own.
func.func @grow(%x: memref<?xf64>, %n: index, %start: f64) -> f64 attributes {ad.derivative_id = 1 : i64} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %end = scf.for %i = %c0 to %n step %c1 iter_args(%level = %start) -> f64 {
    %v = memref.load %x[%i] {xad_alias_scope = ["xad1", "primal 1"]} : memref<?xf64>
    %e = math.exp %v fastmath<afn> : f64
    %next = arith.mulf %level, %e : f64
    scf.yield %next : f64
  }
  return %end : f64
}

// CHECK:     math.exp
// CHECK-NOT: arith.mulf
// CHECK:     scf.for
// CHECK:       arith.mulf
