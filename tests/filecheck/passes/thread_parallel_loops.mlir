// RUN: xad-opt --thread-parallel-loops %s | filecheck %s

// The program's own loop runs on threads, with the runtime linked in.
func.func @f(%v: memref<?xf64>, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %zero, %v[%i] : memref<?xf64>
    scf.reduce
  }
  return %zero : f64
}

// CHECK:     func.func @f(
// CHECK-NOT:   scf.parallel
// CHECK:       llvm.call @xad_threads_loop(
// CHECK:     llvm.func internal {{.*}}@xad_threads_loop(
