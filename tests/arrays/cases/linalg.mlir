!m = tensor<?x?xf64>
!v = tensor<?xf64>
!s = tensor<f64>
#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#column = affine_map<(i, j) -> (j)>
#same = affine_map<(i) -> (i)>
// -----
// network
// DEEP
func.func @f(%x: !m, %w: !m, %bias: !v) -> !m {
  %b = linalg.broadcast ins(%bias : !v) outs(%x : !m) dimensions = [0]
  %z = linalg.matmul ins(%x, %w : !m, !m) outs(%b : !m) -> !m
  %h = linalg.tanh ins(%z : !m) outs(%z : !m) -> !m
  %t = linalg.transpose ins(%w : !m) outs(%w : !m) permutation = [1, 0]
  %y = linalg.matmul ins(%h, %t : !m, !m) outs(%h : !m) -> !m
  %square = arith.mulf %y, %y : !m
  return %square : !m
}
// -----
// large_products
// REREAD
func.func @f(%a: tensor<2x33x17xf64>, %b: tensor<2x19x33xf64>, %c: tensor<2x17x19xf64>) -> tensor<19x2x17xf64> {
  %p = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<2x33x17xf64>, tensor<2x19x33xf64>) outs(%c : tensor<2x17x19xf64>) -> tensor<2x17x19xf64>
  %zero = arith.constant dense<0.0> : tensor<33x19xf64>
  %q = linalg.batch_reduce_matmul ins(%a, %p : tensor<2x33x17xf64>, tensor<2x17x19xf64>) outs(%zero : tensor<33x19xf64>) -> tensor<33x19xf64>
  %one = arith.constant dense<1.0> : tensor<19x2x17xf64>
  %r = linalg.contract indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (n, b, m)>]
      ins(%a, %q : tensor<2x33x17xf64>, tensor<33x19xf64>) outs(%one : tensor<19x2x17xf64>) -> tensor<19x2x17xf64>
  return %r : tensor<19x2x17xf64>
}
// -----
// small_products
func.func @f(%a: !m, %x: !v, %s: !s) -> !s {
  %y = linalg.matvec ins(%a, %x : !m, !v) outs(%x : !v) -> !v
  %z = linalg.vecmat ins(%y, %a : !v, !m) outs(%y : !v) -> !v
  %d = linalg.dot ins(%z, %z : !v, !v) outs(%s : !s) -> !s
  return %d : !s
}
// -----
// pointwise
func.func @f(%a: !m, %b: !m, %x: !v) -> !m {
  %0 = linalg.exp ins(%a : !m) outs(%a : !m) -> !m
  %1 = linalg.div ins(%b, %0 : !m, !m) outs(%a : !m) -> !m
  %2 = linalg.max ins(%1, %a : !m, !m) outs(%a : !m) -> !m
  %3 = linalg.powf ins(%0, %2 : !m, !m) outs(%a : !m) -> !m
  %4 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [#id, #row, #id] ins(%3, %x : !m, !v) outs(%a : !m) -> !m
  %5 = linalg.map { arith.mulf } ins(%4, %b : !m, !m) outs(%a : !m)
  %less = arith.cmpf olt, %a, %b : !m
  %6 = linalg.select ins(%less, %5, %3 : tensor<?x?xi1>, !m, !m) outs(%a : !m) -> !m
  %7 = linalg.square ins(%6 : !m) outs(%a : !m) -> !m
  %8 = linalg.reciprocal ins(%0 : !m) outs(%a : !m) -> !m
  %9 = linalg.add ins(%7, %8 : !m, !m) outs(%a : !m) -> !m
  return %9 : !m
}
// -----
// softmax
// DEEP
// VALUE: (e := exp(exp(a) / exp(a).sum(0))) / e.sum(1)[:, None]
func.func @f(%a: !m) -> !m {
  %p = linalg.softmax dimension(0) ins(%a : !m) outs(%a : !m) -> !m
  %m = bufferization.to_buffer %p : !m to memref<?x?xf64>
  linalg.softmax dimension(1) ins(%m : memref<?x?xf64>) outs(%m : memref<?x?xf64>)
  %q = bufferization.to_tensor %m restrict : memref<?x?xf64> to !m
  return %q : !m
}
// -----
// extremes_and_products
// DEEP
func.func @f(%a: !m, %x: !v) -> !v {
  %most = linalg.reduce { arith.maximumf } ins(%a : !m) outs(%x : !v) dimensions = [1]
  %least = linalg.generic {indexing_maps = [#id, #row, #column], iterator_types = ["reduction", "parallel"]}
      ins(%a, %most : !m, !v) outs(%x : !v) {
  ^bb0(%p: f64, %q: f64, %old: f64):
    %t = arith.mulf %p, %q : f64
    %new = arith.minnumf %t, %old : f64
    linalg.yield %new : f64
  } -> !v
  %product = linalg.reduce { arith.mulf } ins(%a : !m) outs(%least : !v) dimensions = [0]
  return %product : !v
}
// -----
// any_body
func.func @f(%a: !m, %x: !v, %s: !s) -> !v {
  %k = tensor.extract %s[] : !s
  %c4 = arith.constant 4 : index
  %pair:2 = linalg.generic {indexing_maps = [#id, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a : !m) outs(%x, %x : !v, !v) {
  ^bb0(%p: f64, %sum: f64, %squares: f64):
    %j = linalg.index 1 : index
    %whole = arith.index_cast %j : index to i32
    %weight = arith.sitofp %whole : i32 to f64
    %t = arith.mulf %p, %k : f64
    %u = arith.subf %sum, %t : f64
    %w = math.fma %p, %weight, %squares : f64
    linalg.yield %u, %w : f64, f64
  } -> (!v, !v)
  %linked:2 = linalg.generic {indexing_maps = [#id, #column, #column], iterator_types = ["reduction", "parallel"]}
      ins(%a : !m) outs(%pair#0, %pair#1 : !v, !v) {
  ^bb0(%p: f64, %u: f64, %w: f64):
    %i = linalg.index 0 : index
    %back = arith.subi %c4, %i : index
    %far = tensor.extract %x[%back] : !v
    %less = arith.cmpf olt, %p, %far : f64
    %t = scf.if %less -> f64 {
      %sine = math.sin %w : f64
      scf.yield %sine : f64
    } else {
      %product = arith.mulf %w, %far : f64
      scf.yield %product : f64
    }
    %next = arith.addf %u, %p : f64
    linalg.yield %t, %next : f64, f64
  } -> (!v, !v)
  %r = linalg.generic {indexing_maps = [#same, affine_map<(i) -> ()>, affine_map<(i) -> ((i * 2) mod 5)>, #same], iterator_types = ["parallel"]}
      ins(%linked#0, %k, %x : !v, f64, !v) outs(%linked#1 : !v) {
  ^bb0(%p: f64, %scalar: f64, %far: f64, %old: f64):
    %t = arith.mulf %p, %old : f64
    %u = math.fma %far, %scalar, %t : f64
    %e = math.exp %u : f64
    linalg.yield %e : f64
  } -> !v
  return %r : !v
}
// -----
// convolution_and_pooling
func.func @f(%image: tensor<2x12x35x8xf64>, %filter: tensor<2x3x8x32xf64>, %deep: tensor<2x2x32xf64>) -> tensor<2x2x7x32xf64> {
  %0 = arith.constant dense<0.0> : tensor<2x6x31x32xf64>
  %1 = linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
      ins(%image, %filter : tensor<2x12x35x8xf64>, tensor<2x3x8x32xf64>) outs(%0 : tensor<2x6x31x32xf64>) -> tensor<2x6x31x32xf64>
  %2 = arith.constant dense<0.0> : tensor<2x5x30x32xf64>
  %3 = linalg.depthwise_conv_2d_nhwc_hwc ins(%1, %deep : tensor<2x6x31x32xf64>, tensor<2x2x32xf64>) outs(%2 : tensor<2x5x30x32xf64>) -> tensor<2x5x30x32xf64>
  %window = tensor.empty() : tensor<3x3xf64>
  %4 = arith.constant dense<0xFFF0000000000000> : tensor<2x2x7x32xf64>
  %5 = linalg.pooling_nhwc_max {strides = dense<[2, 4]> : tensor<2xi64>} ins(%3, %window : tensor<2x5x30x32xf64>, tensor<3x3xf64>) outs(%4 : tensor<2x2x7x32xf64>) -> tensor<2x2x7x32xf64>
  %6 = linalg.pooling_nhwc_sum {strides = dense<2> : tensor<2xi64>} ins(%3, %window : tensor<2x5x30x32xf64>, tensor<3x3xf64>) outs(%5 : tensor<2x2x7x32xf64>) -> tensor<2x2x7x32xf64>
  return %6 : tensor<2x2x7x32xf64>
}
// -----
// in_place_on_views
// DEEP
!whole = memref<6x6xf64>
!corner = memref<3x3xf64, strided<[6, 1]>>
!spread = memref<3x3xf64, strided<[12, 2], offset: 7>>
!any = memref<3x3xf64, strided<[?, ?], offset: ?>>
func.func private @multiply(%x: !any, %y: !any, %z: !any) {
  linalg.mul ins(%x, %y : !any, !any) outs(%z : !any)
  return
}
func.func @f(%a: tensor<6x6xf64>, %b: tensor<3x3xf64>) -> tensor<6x6xf64> {
  %m = memref.alloc() : !whole
  %n = memref.alloca() : memref<3x3xf64>
  bufferization.materialize_in_destination %a in writable %m : (tensor<6x6xf64>, !whole) -> ()
  bufferization.materialize_in_destination %b in writable %n : (tensor<3x3xf64>, memref<3x3xf64>) -> ()
  %corner = memref.subview %m[0, 0] [3, 3] [1, 1] : !whole to !corner
  %spread = memref.subview %m[1, 1] [3, 3] [2, 2] : !whole to !spread
  linalg.matmul ins(%corner, %spread : !corner, !spread) outs(%n : memref<3x3xf64>)
  linalg.tanh ins(%corner : !corner) outs(%corner : !corner)
  %x = memref.cast %spread : !spread to !any
  %y = memref.cast %n : memref<3x3xf64> to !any
  func.call @multiply(%x, %y, %x) : (!any, !any, !any) -> ()
  func.call @multiply(%x, %x, %x) : (!any, !any, !any) -> ()
  %first = memref.subview %m[5, 0] [1, 5] [1, 1] : !whole to memref<5xf64, strided<[1], offset: 30>>
  %rest = memref.subview %m[5, 1] [1, 5] [1, 1] : !whole to memref<5xf64, strided<[1], offset: 31>>
  linalg.generic {indexing_maps = [#same, #same], iterator_types = ["reduction"]}
      ins(%first : memref<5xf64, strided<[1], offset: 30>>) outs(%rest : memref<5xf64, strided<[1], offset: 31>>) {
  ^bb0(%before: f64, %old: f64):
    %sum = arith.addf %old, %before : f64
    linalg.yield %sum : f64
  }
  %r = bufferization.to_tensor %m restrict : !whole to tensor<6x6xf64>
  %negated = arith.negf %r : tensor<6x6xf64>
  memref.dealloc %m : !whole
  return %negated : tensor<6x6xf64>
}
// -----
// classifier
func.func @f(%logits: tensor<5x4xf64>, %table: tensor<4x4xf64>) -> !s {
  %labels = arith.constant dense<[3, 0, 0, 2, 1]> : tensor<5xi32>
  %narrow = arith.constant dense<0.25> : tensor<4x4xf32>
  %rows = linalg.generic {indexing_maps = [#row, #id], iterator_types = ["parallel", "parallel"]}
      ins(%labels : tensor<5xi32>) outs(%logits : tensor<5x4xf64>) {
  ^bb0(%label: i32, %old: f64):
    %i = arith.index_cast %label : i32 to index
    %j = linalg.index 1 : index
    %e = tensor.extract %table[%i, %j] : tensor<4x4xf64>
    linalg.yield %e : f64
  } -> tensor<5x4xf64>
  %sum = linalg.matmul ins(%logits, %narrow : tensor<5x4xf64>, tensor<4x4xf32>) outs(%rows : tensor<5x4xf64>) -> tensor<5x4xf64>
  %low = arith.constant dense<-9.0> : tensor<5xf64>
  %best:2 = linalg.generic {indexing_maps = [#id, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%sum : tensor<5x4xf64>) outs(%low, %labels : tensor<5xf64>, tensor<5xi32>) {
  ^bb0(%x: f64, %most: f64, %at: i32):
    %j = linalg.index 1 : index
    %here = arith.index_cast %j : index to i32
    %wins = arith.cmpf ogt, %x, %most : f64
    %value = arith.select %wins, %x, %most : f64
    %place = arith.select %wins, %here, %at : i32
    linalg.yield %value, %place : f64, i32
  } -> (tensor<5xf64>, tensor<5xi32>)
  %zero = arith.constant dense<0.0> : !s
  %loss = linalg.generic {indexing_maps = [#id, #row, #row, affine_map<(i, j) -> ()>], iterator_types = ["reduction", "reduction"]}
      ins(%sum, %best#0, %best#1 : tensor<5x4xf64>, tensor<5xf64>, tensor<5xi32>) outs(%zero : !s) {
  ^bb0(%x: f64, %most: f64, %at: i32, %total: f64):
    %j = linalg.index 1 : index
    %here = arith.index_cast %j : index to i32
    %is_best = arith.cmpi eq, %here, %at : i32
    %gap = arith.subf %most, %x : f64
    %root = math.sqrt %gap : f64
    %term = arith.select %is_best, %x, %root : f64
    %next = arith.addf %term, %total : f64
    linalg.yield %next : f64
  } -> !s
  return %loss : !s
}
// -----
// parts_of_one_buffer_on_threads
// VALUE: tanh((m := concatenate([a[:4], a[4:] + a[:4] @ a[:4]])) + m @ b.T)
!part = memref<4xf64, strided<[1], offset: ?>>
!upper = memref<4x4xf64, strided<[4, 1]>>
!lower = memref<4x4xf64, strided<[4, 1], offset: 16>>
func.func @f(%a: tensor<8x4xf64>, %w: tensor<4x4xf64>) -> tensor<8x4xf64> {
  %m = memref.alloc() : memref<8x4xf64>
  %out = memref.alloc() : memref<8x4xf64>
  bufferization.materialize_in_destination %a in writable %m : (tensor<8x4xf64>, memref<8x4xf64>) -> ()
  %upper = memref.subview %m[0, 0] [4, 4] [1, 1] : memref<8x4xf64> to !upper
  %lower = memref.subview %m[4, 0] [4, 4] [1, 1] : memref<8x4xf64> to !lower
  linalg.matmul ins(%upper, %upper : !upper, !upper) outs(%lower : !lower)
  linalg.copy ins(%m : memref<8x4xf64>) outs(%out : memref<8x4xf64>)
  %weights = bufferization.to_buffer %w read_only : tensor<4x4xf64> to memref<4x4xf64>
  affine.parallel (%i) = (0) to (8) {
    %x = memref.subview %m[%i, 0] [1, 4] [1, 1] : memref<8x4xf64> to !part
    %y = memref.subview %out[%i, 0] [1, 4] [1, 1] : memref<8x4xf64> to !part
    linalg.matvec ins(%weights, %x : memref<4x4xf64>, !part) outs(%y : !part)
    linalg.tanh ins(%y : !part) outs(%y : !part)
  }
  memref.dealloc %m : memref<8x4xf64>
  %r = bufferization.to_tensor %out restrict : memref<8x4xf64> to tensor<8x4xf64>
  memref.dealloc %out : memref<8x4xf64>
  return %r : tensor<8x4xf64>
}
