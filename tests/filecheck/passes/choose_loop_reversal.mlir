// RUN: xad-opt --choose-loop-reversal %s | filecheck %s

// The iterations of a sum can be reversed one by one. Those of a product need a tape.
ad.derivative 1 of @f after "mark-unobserved" attributes {options = #ad.options<>} {
  func.func private @f(%v: memref<?xf64>, %n: index) -> f64 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0.0 : f64
    %sum = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %zero) -> f64 {
      %x = memref.load %v[%i] : memref<?xf64>
      %next = arith.addf %so_far, %x : f64
      scf.yield %next : f64
    }
    %product = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %zero) -> f64 {
      %x = memref.load %v[%i] : memref<?xf64>
      %next = arith.mulf %so_far, %x : f64
      scf.yield %next : f64
    }
    %r = arith.addf %sum, %product : f64
    return %r : f64
  }
}

func.func private @f(memref<?xf64>, index) -> f64
func.func @gradient(%v: memref<?xf64>, %dv: memref<?xf64>, %n: index, %seed: f64) {
  ad.autodiff @f(%v, %dv, %n, %seed) args [dup, const] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (memref<?xf64>, memref<?xf64>, index, f64) -> ()
  return
}

// CHECK: #ad.reversal<fused>
// CHECK: #ad.reversal<taped>
