// RUN: xad-opt --track-argminmax %s | filecheck %s

// The loop carries the winner's index, and the derivative goes through one load after it.
ad.derivative 1 of @f after "lower-nested-requests" attributes {options = #ad.options<>} {
  func.func private @f(%v: memref<?xf64>, %n: index) -> f64 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %start = arith.constant 0.0 : f64
    %r = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %start) -> f64 {
      %x = memref.load %v[%i] : memref<?xf64>
      %next = arith.maximumf %so_far, %x : f64
      scf.yield %next : f64
    }
    return %r : f64
  }
}

func.func private @f(memref<?xf64>, index) -> f64
func.func @gradient(%v: memref<?xf64>, %dv: memref<?xf64>, %n: index, %seed: f64) {
  ad.autodiff @f(%v, %dv, %n, %seed) args [dup, const] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (memref<?xf64>, memref<?xf64>, index, f64) -> ()
  return
}

// CHECK: scf.for {{.*}} -> (f64, index)
// CHECK:   arith.select {{.*}}ad.picks_winner
// CHECK: scf.if
// CHECK:   memref.load
// CHECK: ad.surrogate
