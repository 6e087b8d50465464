// RUN: xad-opt --lower-autodiff=native=true %s | filecheck %s
// RUN: xad-opt --lower-autodiff='native=true strict_fp=true' %s | filecheck %s --check-prefix=STRICT

// Nobody sees the value of this sum, so its exponentials may be vectorised, unless that is refused.
func.func @f(%v: memref<?xf64>, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> f64 {
    %x = memref.load %v[%i] : memref<?xf64>
    %e = math.exp %x : f64
    %next = arith.addf %sum, %e : f64
    scf.yield %next : f64
  }
  return %total : f64
}

func.func @gradient(%v: memref<?xf64>, %dv: memref<?xf64>, %n: index, %seed: f64) {
  ad.autodiff @f(%v, %dv, %n, %seed) args [dup, const] results [activenoneed]
      : (memref<?xf64>, memref<?xf64>, index, f64) -> ()
  return
}

// CHECK: math.exp {{.*}} fastmath<afn>

// STRICT-NOT: afn
