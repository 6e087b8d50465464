// Enzyme's three requests, in both spellings, with widths and with batches of one and two dimensions.
!view = memref<2xf64, strided<[2], offset: 1>>

func.func @cube_times(%x: f64, %y: f64) -> f64 {
  %square = arith.mulf %x, %x : f64
  %cube = arith.mulf %square, %x : f64
  %product = arith.mulf %cube, %y : f64
  return %product : f64
}

func.func @squares(%x: tensor<?xf64>) -> tensor<?xf64> {
  %y = arith.mulf %x, %x : tensor<?xf64>
  return %y : tensor<?xf64>
}

func.func @norm(%x: !view) -> f64 {
  %zero = arith.constant 0.0 : f64
  %sum = memref.alloca() : memref<f64>
  linalg.fill ins(%zero : f64) outs(%sum : memref<f64>)
  linalg.dot ins(%x, %x : !view, !view) outs(%sum : memref<f64>)
  %total = affine.load %sum[] : memref<f64>
  return %total : f64
}

func.func @complex_square(%z: complex<f64>) -> complex<f64> {
  %square = complex.mul %z, %z : complex<f64>
  return %square : complex<f64>
}

func.func private @cexp(complex<f64>) -> complex<f64>

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %two = arith.constant 2.0 : f64
  %pair = arith.constant dense<[1.0, 3.0]> : tensor<2xf64>
  %square = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf64>

  %y, %dx = enzyme.autodiff @cube_times(%two, %two, %one)
      <{activity = [#enzyme.activity<enzyme_active>, #enzyme.activity<enzyme_const>],
        ret_activity = [#enzyme.activity<enzyme_active>]}> : (f64, f64, f64) -> (f64, f64)
  %slopes = enzyme.fwddiff @cube_times(%two, %pair, %one)
      {activity = [#enzyme<activity enzyme_dup>, #enzyme<activity enzyme_const>],
       ret_activity = [#enzyme<activity enzyme_dupnoneed>], width = 2} : (f64, tensor<2xf64>, f64) -> tensor<2xf64>
  %slope = tensor.extract %slopes[%c1] : tensor<2xf64>

  %x = tensor.cast %pair : tensor<2xf64> to tensor<?xf64>
  %seeds = tensor.cast %square : tensor<2x2xf64> to tensor<2x?xf64>
  %adjoints = "enzyme.autodiff"(%x, %seeds) <{fn = @squares, width = 2, activity = [#enzyme.activity<enzyme_active>],
      ret_activity = [#enzyme<activity enzyme_activenoneed>]}> : (tensor<?xf64>, tensor<2x?xf64>) -> tensor<2x?xf64>
  %adjoint = tensor.extract %adjoints[%c1, %c1] : tensor<2x?xf64>

  %cubes = enzyme.batch @cube_times(%pair, %two) <{batch_shape = array<i64: 2>}> : (tensor<2xf64>, f64) -> tensor<2xf64>
  %cube = tensor.extract %cubes[%c1] : tensor<2xf64>
  %grid = enzyme.batch @cube_times(%two, %square) {batch_shape = array<i64: 2, 2>} : (f64, tensor<2x2xf64>) -> tensor<2x2xf64>
  %cell = tensor.extract %grid[%c1, %c0] : tensor<2x2xf64>
  %rows = enzyme.batch @squares(%seeds) {batch_shape = array<i64: 2>} : (tensor<2x?xf64>) -> tensor<2x?xf64>
  %entry = tensor.extract %rows[%c1, %c1] : tensor<2x?xf64>

  %flat = tensor.collapse_shape %square [[0, 1]] : tensor<2x2xf64> into tensor<4xf64>
  %memory = bufferization.to_buffer %flat : tensor<4xf64> to memref<4xf64>
  %shadow = memref.alloca() : memref<4xf64>
  linalg.fill ins(%one : f64) outs(%shadow : memref<4xf64>)
  %view = memref.subview %memory[1] [2] [2] : memref<4xf64> to !view
  %dview = memref.subview %shadow[1] [2] [2] : memref<4xf64> to !view
  enzyme.autodiff @norm(%view, %dview, %one) {activity = [#enzyme<activity enzyme_dup>],
      ret_activity = [#enzyme<activity enzyme_activenoneed>]} : (!view, !view, f64) -> ()
  %added = memref.load %shadow[%c3] : memref<4xf64>
  %untouched = memref.load %shadow[%c0] : memref<4xf64>

  // The adjoint of a complex function is the seed times the conjugate of its derivative.
  %z = complex.constant [1.0, 3.0] : complex<f64>
  %unit = complex.create %one, %zero : complex<f64>
  %dz = ad.autodiff @complex_square(%z, %unit) args [active] results [activenoneed] : (complex<f64>, complex<f64>) -> complex<f64>
  %imaginary = complex.im %dz : complex<f64>
  %from_c = func.call @cexp(%z) : (complex<f64>) -> complex<f64>
  %angle = complex.angle %from_c : complex<f64>

  %got = vector.from_elements %y, %dx, %slope, %adjoint, %cube, %cell, %entry, %added, %untouched, %imaginary, %angle : vector<11xf64>
  %wanted = arith.constant dense<[16.0, 24.0, 36.0, 24.0, 54.0, 24.0, 16.0, 9.0, 1.0, -6.0, 3.0]> : vector<11xf64>
  vector.print %got : vector<11xf64>
  %gap = arith.subf %got, %wanted : vector<11xf64>
  %size = math.absf %gap : vector<11xf64>
  %tolerance = arith.constant dense<1.0e-12> : vector<11xf64>
  %differs = arith.cmpf ugt, %size, %tolerance : vector<11xf64>
  %counts = arith.extui %differs : vector<11xi1> to vector<11xi32>
  %failures = vector.reduction <add>, %counts : vector<11xi32> into i32
  return %failures : i32
}
