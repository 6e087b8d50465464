// scf.parallel on threads: a stencil with a shared scalar, then a reduction in two dimensions.
// With all of x equal to 2, y = 4 g, and f = 16 g^2 (n - 1).
func.func @f(%x: memref<?xf64>, %g: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  %m = arith.subi %n, %c1 : index
  %y = memref.alloc(%m) : memref<?xf64>
  scf.parallel (%i) = (%c0) to (%m) step (%c1) {
    %j = arith.addi %i, %c1 : index
    %a = memref.load %x[%i] : memref<?xf64>
    %b = memref.load %x[%j] : memref<?xf64>
    %ab = arith.mulf %a, %b : f64
    %v = arith.mulf %ab, %g : f64
    memref.store %v, %y[%i] : memref<?xf64>
    scf.reduce
  }
  %zero = arith.constant 0.0 : f64
  %sum = scf.parallel (%i, %k) = (%c0, %c0) to (%m, %c4) step (%c4, %c1) init (%zero) -> f64 {
    %at = arith.addi %i, %k : index
    %v = memref.load %y[%at] : memref<?xf64>
    %square = arith.mulf %v, %v : f64
    scf.reduce(%square : f64) {
    ^bb0(%p: f64, %q: f64):
      %s = arith.addf %p, %q : f64
      scf.reduce.return %s : f64
    }
  }
  memref.dealloc %y : memref<?xf64>
  return %sum : f64
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 400001 : index
  %last = arith.constant 400000 : index
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %two = arith.constant 2.0 : f64
  %g = arith.constant 0.5 : f64
  %x = memref.alloc(%n) : memref<?xf64>
  %dx = memref.alloc(%n) : memref<?xf64>
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %two, %x[%i] : memref<?xf64>
    memref.store %zero, %dx[%i] : memref<?xf64>
    scf.reduce
  }
  %y, %dg = ad.autodiff @f(%x, %dx, %g, %one) args [dup, active] results [active]
      : (memref<?xf64>, memref<?xf64>, f64, f64) -> (f64, f64)
  %t = ad.fwddiff @f(%x, %x, %g, %one) args [dup, dup] results [dupnoneed]
      : (memref<?xf64>, memref<?xf64>, f64, f64) -> f64
  %plain = func.call @f(%x, %g) : (memref<?xf64>, f64) -> f64

  %want_y = arith.constant 1600000.0 : f64
  %want_dg = arith.constant 6400000.0 : f64
  %want_t = arith.constant 12800000.0 : f64
  %want_dx = arith.constant 8.0 : f64
  %0 = arith.cmpf une, %y, %want_y : f64
  %1 = arith.cmpf une, %plain, %want_y : f64
  %2 = arith.cmpf une, %dg, %want_dg : f64
  %3 = arith.cmpf une, %t, %want_t : f64
  %4 = arith.ori %0, %1 : i1
  %5 = arith.ori %2, %3 : i1
  %6 = arith.ori %4, %5 : i1
  %wrong = scf.for %i = %c1 to %last step %c1 iter_args(%so_far = %6) -> i1 {
    %d = memref.load %dx[%i] : memref<?xf64>
    %differs = arith.cmpf une, %d, %want_dx : f64
    %any = arith.ori %so_far, %differs : i1
    scf.yield %any : i1
  }
  %status = arith.extui %wrong : i1 to i32
  return %status : i32
}
