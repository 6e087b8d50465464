// Leading dimensions of memrefs and tensors, in each mode and inside another derivative.

// The sum of the squares, by way of scratch memory.
func.func @squares(%x: memref<?xf64>) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %n = memref.dim %x, %c0 : memref<?xf64>
  %own = memref.alloc(%n) : memref<?xf64>
  memref.copy %x, %own : memref<?xf64> to memref<?xf64>
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %zero) -> f64 {
    %a = memref.load %own[%i] : memref<?xf64>
    %square = arith.mulf %a, %a : f64
    %next = arith.addf %so_far, %square : f64
    scf.yield %next : f64
  }
  memref.dealloc %own : memref<?xf64>
  return %sum : f64
}

func.func @same_squares(%x: memref<?xf64>) -> f64 {
  %sum = func.call @squares(%x) : (memref<?xf64>) -> f64
  return %sum : f64
}

// (t0 * t1, 3 * t0)
func.func @mix(%t: tensor<2xf64>) -> tensor<2xf64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %three = arith.constant 3.0 : f64
  %a = tensor.extract %t[%c0] : tensor<2xf64>
  %b = tensor.extract %t[%c1] : tensor<2xf64>
  %twice = tensor.from_elements %a, %a : tensor<2xf64>
  %none = tensor.empty() : tensor<2xf64>
  %half = tensor.insert %b into %none[%c0] : tensor<2xf64>
  %full = tensor.insert %three into %half[%c1] : tensor<2xf64>
  %product = arith.mulf %twice, %full : tensor<2xf64>
  return %product : tensor<2xf64>
}

// The product of the rows' sums of squares, and the slope of that sum at %x along the last row.
func.func @outer(%x: memref<?xf64>, %rows: memref<2x?xf64>) -> f64 {
  %a, %b = ad.batch @squares(%rows) args [buffer] results [vector] width 2 : (memref<2x?xf64>) -> (f64, f64)
  %s, %t = ad.fwddiff @same_squares(%x, %rows) args [dupv] results [dupnoneed] width 2
      : (memref<?xf64>, memref<2x?xf64>) -> (f64, f64)
  %product = arith.mulf %a, %b : f64
  %sum = arith.addf %product, %t : f64
  return %sum : f64
}

memref.global "private" @x : memref<2xf64> = dense<[1.0, 2.0]>
memref.global "private" @dx : memref<2xf64> = dense<0.0>
memref.global "private" @rows : memref<2x2xf64> = dense<[[1.0, 0.0], [3.0, 4.0]]>
memref.global "private" @drows : memref<2x2xf64> = dense<0.0>

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f64
  %two = arith.constant 2.0 : f64
  %x_ = memref.get_global @x : memref<2xf64>
  %dx_ = memref.get_global @dx : memref<2xf64>
  %rows_ = memref.get_global @rows : memref<2x2xf64>
  %drows_ = memref.get_global @drows : memref<2x2xf64>
  %x = memref.cast %x_ : memref<2xf64> to memref<?xf64>
  %dx = memref.cast %dx_ : memref<2xf64> to memref<?xf64>
  %rows = memref.cast %rows_ : memref<2x2xf64> to memref<2x?xf64>
  %drows = memref.cast %drows_ : memref<2x2xf64> to memref<2x?xf64>

  %s, %slope = ad.fwddiff @squares(%x, %rows) args [dupv] results [dupnoneed] width 2
      : (memref<?xf64>, memref<2x?xf64>) -> (f64, f64)
  %t, %apart = ad.fwddiff @squares(%x, %dx, %x) args [dup] results [dupnoneed] width 2
      : (memref<?xf64>, memref<?xf64>, memref<?xf64>) -> (f64, f64)
  %u, %value = ad.batch @squares(%rows) args [buffer] results [vector] width 2 : (memref<2x?xf64>) -> (f64, f64)
  ad.autodiff @squares(%x, %drows, %one, %two) args [dupv] results [activenoneed] width 2
      : (memref<?xf64>, memref<2x?xf64>, f64, f64) -> ()
  %adjoint = memref.load %drows[%c1, %c1] : memref<2x?xf64>
  ad.autodiff @outer(%x, %dx, %rows, %drows, %one) args [dup, dup] results [activenoneed]
      : (memref<?xf64>, memref<?xf64>, memref<2x?xf64>, memref<2x?xf64>, f64) -> ()
  %nested = memref.load %drows[%c1, %c1] : memref<2x?xf64>
  %nested_x = memref.load %dx[%c0] : memref<?xf64>

  %point = arith.constant dense<[2.0, 5.0]> : tensor<2xf64>
  %three_rows = arith.constant dense<[[1.0, 0.0], [0.0, 1.0], [4.0, 7.0]]> : tensor<3x2xf64>
  %tangents = ad.fwddiff @mix(%point, %three_rows) args [dupv] results [dupnoneedv] width 3
      : (tensor<2xf64>, tensor<3x2xf64>) -> tensor<3x2xf64>
  %mixed = ad.batch @mix(%three_rows) args [buffer] results [buffer] width 3 : (tensor<3x2xf64>) -> tensor<3x2xf64>
  %back = ad.autodiff @mix(%point, %point) args [active] results [activenoneed]
      : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
  %c2 = arith.constant 2 : index
  %tangent = tensor.extract %tangents[%c2, %c0] : tensor<3x2xf64>
  %lane = tensor.extract %mixed[%c2, %c1] : tensor<3x2xf64>
  %pulled = tensor.extract %back[%c0] : tensor<2xf64>

  %got = tensor.from_elements %slope, %apart, %value, %adjoint, %nested, %nested_x, %tangent, %lane, %pulled : tensor<9xf64>
  %want = arith.constant dense<[22.0, 10.0, 25.0, 8.0, 20.0, 6.0, 34.0, 12.0, 25.0]> : tensor<9xf64>
  %differs = arith.cmpf une, %got, %want : tensor<9xf64>
  %c9 = arith.constant 9 : index
  %fine = arith.constant 0 : i32
  %status = scf.for %i = %c0 to %c9 step %c1 iter_args(%so_far = %fine) -> i32 {
    %is_wrong = tensor.extract %differs[%i] : tensor<9xi1>
    %number = arith.addi %i, %c1 : index
    %code = arith.index_cast %number : index to i32
    %next = arith.select %is_wrong, %code, %so_far : i32
    scf.yield %next : i32
  }
  return %status : i32
}
