// The last bit of a dot product decides a branch. The derivative and the plain call must both take
// the branch of the sum in order.
func.func @charge(%price: f64, %shares: memref<?xf64>, %ones: memref<?xf64>) -> f64 {
  %zero = arith.constant 0.0 : f64
  %sum = memref.alloca() : memref<f64>
  memref.store %zero, %sum[] : memref<f64>
  linalg.dot ins(%shares, %ones : memref<?xf64>, memref<?xf64>) outs(%sum : memref<f64>)
  %total = memref.load %sum[] : memref<f64>
  %rate = func.call @rate(%total) : (f64) -> f64
  %charge = arith.mulf %price, %rate : f64
  return %charge : f64
}

func.func @rate(%total: f64) -> f64 {
  %one = arith.constant 1.0 : f64
  %low = arith.constant 2.0 : f64
  %high = arith.constant 5.0 : f64
  %is_over = arith.cmpf ogt, %total, %one : f64
  %rate = arith.select %is_over, %high, %low : f64
  return %rate : f64
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %false = arith.constant false
  %failed = scf.for %n = %c1 to %c100 step %c1 iter_args(%so_far = %false) -> i1 {
    %count = arith.index_cast %n : index to i64
    %parts = arith.sitofp %count : i64 to f64
    %share = arith.divf %one, %parts : f64
    %shares = memref.alloc(%n) : memref<?xf64>
    %ones = memref.alloc(%n) : memref<?xf64>
    %in_order = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> f64 {
      memref.store %share, %shares[%i] : memref<?xf64>
      memref.store %one, %ones[%i] : memref<?xf64>
      %next = arith.addf %sum, %share : f64
      scf.yield %next : f64
    }
    %want = func.call @rate(%in_order) : (f64) -> f64
    %plain = func.call @charge(%one, %shares, %ones) : (f64, memref<?xf64>, memref<?xf64>) -> f64
    %slope = ad.fwddiff @charge(%one, %one, %shares, %ones) args [dup, const, const] results [dupnoneed]
        : (f64, f64, memref<?xf64>, memref<?xf64>) -> f64
    memref.dealloc %shares : memref<?xf64>
    memref.dealloc %ones : memref<?xf64>
    %plain_differs = arith.cmpf une, %plain, %want : f64
    %slope_differs = arith.cmpf une, %slope, %want : f64
    %differs = arith.ori %plain_differs, %slope_differs : i1
    %either = arith.ori %so_far, %differs : i1
    scf.yield %either : i1
  }
  %status = arith.extui %failed : i1 to i32
  return %status : i32
}
