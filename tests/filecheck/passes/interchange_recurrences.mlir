// RUN: xad-opt --interchange-recurrences %s | filecheck %s

// Each item of the sum is squared many times over. The loop over items moves inside that
// recurrence.
ad.derivative 1 of @f after "rewrite-idioms" attributes {options = #ad.options<>} {
  func.func private @f(%v: memref<?xf64>, %n: index) -> f64 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %start = arith.constant 0.0 : f64
    %r = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %start) -> f64 {
      %x = memref.load %v[%i] : memref<?xf64>
      %term = scf.for %step = %c0 to %n step %c1 iter_args(%y = %x) -> f64 {
        %square = arith.mulf %y, %y : f64
        scf.yield %square : f64
      }
      %next = arith.addf %so_far, %term : f64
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

// CHECK: scf.for {{.*}} to %n step
// CHECK:   scf.for
// CHECK:     arith.mulf
// CHECK: arith.addf
