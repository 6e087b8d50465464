// RUN: xad-opt --outline-parallel-loops %s | filecheck %s

// A parallel loop becomes a fork call, though a function that the request never reaches asks for
// checkpoints.
ad.derivative 1 of @f after "clone-callees" attributes {options = #ad.options<>} {
  func.func private @f(%v: memref<?xf64>, %n: index) -> f64 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0.0 : f64
    scf.parallel (%i) = (%c0) to (%n) step (%c1) {
      memref.store %zero, %v[%i] : memref<?xf64>
      scf.reduce
    }
    return %zero : f64
  }
}

func.func @elsewhere(%n: index) {
  scf.for %i = %n to %n step %n {
  } {ad.checkpoint}
  return
}

func.func private @f(memref<?xf64>, index) -> f64
func.func @gradient(%v: memref<?xf64>, %dv: memref<?xf64>, %n: index, %seed: f64) {
  ad.autodiff @f(%v, %dv, %n, %seed) args [dup, const] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (memref<?xf64>, memref<?xf64>, index, f64) -> ()
  return
}

// CHECK: func.func private @f_part(
// CHECK:   scf.parallel
// CHECK: ad.derivative
// CHECK:   call @f_part({{.*}}ad.fork_call = ["xad_threads_loop"
