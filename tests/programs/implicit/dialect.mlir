// The square root of x as a fixed point, and then its square root as the root of z z - y.
func.func private @heron(%z: memref<1xf64>, %x: f64) -> i1 {
  %c0 = arith.constant 0 : index
  %half = arith.constant 0.5 : f64
  %tolerance = arith.constant 1.0e-14 : f64
  %old = memref.load %z[%c0] : memref<1xf64>
  %ratio = arith.divf %x, %old : f64
  %sum = arith.addf %old, %ratio : f64
  %new = arith.mulf %half, %sum : f64
  memref.store %new, %z[%c0] : memref<1xf64>
  %change = arith.subf %new, %old : f64
  %size = math.absf %change : f64
  %again = arith.cmpf ogt, %size, %tolerance : f64
  return %again : i1
}

func.func private @solve(%z: memref<1xf64>, %y: f64) {
  ad.fixed_point @heron(%z, %y) : memref<1xf64>, f64
  return
}

func.func private @residual(%r: memref<1xf64>, %z: memref<1xf64>, %y: f64) {
  %c0 = arith.constant 0 : index
  %value = memref.load %z[%c0] : memref<1xf64>
  %square = arith.mulf %value, %value : f64
  %excess = arith.subf %square, %y : f64
  memref.store %excess, %r[%c0] : memref<1xf64>
  return
}

func.func private @fourth_root(%x: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %z = memref.alloca() : memref<1xf64>
  memref.store %x, %z[%c0] : memref<1xf64>
  ad.fixed_point @heron(%z, %x) : memref<1xf64>, f64
  %y = memref.load %z[%c0] : memref<1xf64>
  ad.root @solve, @residual(%z, %y) : memref<1xf64>, f64
  %result = memref.load %z[%c0] : memref<1xf64>
  return %result : f64
}

func.func @main() -> i32 {
  %x = arith.constant 16.0 : f64
  %one = arith.constant 1.0 : f64
  %adjoint = ad.autodiff @fourth_root(%x, %one) args [active] results [activenoneed] : (f64, f64) -> f64
  %tangent = ad.fwddiff @fourth_root(%x, %one) args [dup] results [dupnoneed] : (f64, f64) -> f64
  %want = arith.constant 0.0625 : f64
  %tolerance = arith.constant 1.0e-12 : f64
  %sum = arith.addf %adjoint, %tangent : f64
  %gap = arith.subf %sum, %want : f64
  %size = math.absf %gap : f64
  %differs = arith.cmpf ugt, %size, %tolerance : f64
  %status = arith.extui %differs : i1 to i32
  return %status : i32
}
