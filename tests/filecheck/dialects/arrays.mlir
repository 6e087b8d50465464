// Both forms that MLIR prints are read, and both that xad prints mean the same to MLIR.
// REQUIRES: mlir-opt
// RUN: mlir-opt-22 %s > %t
// RUN: xad-opt %s | mlir-opt-22 | cmp %t -
// RUN: xad-opt %t --print-op-generic | mlir-opt-22 | cmp %t -
// RUN: mlir-opt-22 %s --mlir-print-op-generic | xad-opt | mlir-opt-22 | cmp %t -

!t = tensor<4x4xf64>
!v = vector<4xf64>
!m = memref<?x?xf64>

func.func @tensors(%t: !t, %d: tensor<?x?xf64>, %x: f64, %i: index, %shape: tensor<1xindex>, %m: !m) {
  %0 = tensor.extract_slice %t[%i, 0] [1, 2] [1, 2] : !t to tensor<2xf64>
  %1 = tensor.insert_slice %0 into %t[%i, 0] [1, 2] [1, 1] : tensor<2xf64> into !t
  %2 = tensor.collapse_shape %d [[0, 1]] : tensor<?x?xf64> into tensor<?xf64>
  %3 = tensor.expand_shape %2 [[0, 1]] output_shape [%i, 2] : tensor<?xf64> into tensor<?x2xf64>
  %4 = tensor.pad %t nofold low[1, %i] high[0, 2] {
  ^bb0(%a: index, %b: index):
    tensor.yield %x : f64
  } : !t to tensor<5x?xf64>
  %5 = tensor.concat dim(1) %t, %t : (!t, !t) -> tensor<4x8xf64>
  %6 = tensor.generate %i {
  ^bb0(%a: index):
    tensor.yield %x : f64
  } : tensor<?xf64>
  %7 = tensor.splat %x[%i] : tensor<?x2xf64>
  %8 = tensor.reshape %t(%shape) : (!t, tensor<1xindex>) -> tensor<16xf64>
  %9 = tensor.cast %t : !t to tensor<?x4xf64>
  %10 = tensor.dim %d, %i : tensor<?x?xf64>
  %11 = tensor.rank %d : tensor<?x?xf64>
  %12 = bufferization.to_tensor %m restrict writable : !m to tensor<?x?xf64>
  %13 = bufferization.to_buffer %d read_only : tensor<?x?xf64> to !m
  bufferization.materialize_in_destination %d in restrict writable %m : (tensor<?x?xf64>, !m) -> ()
  %14 = bufferization.alloc_tensor(%i) : tensor<?xf64>
  %15 = bufferization.alloc_tensor() copy(%t) : !t
  %16 = bufferization.clone %m : !m to !m
  return
}

func.func @linalg(%t: !t, %u: tensor<4xf64>, %x: f64, %m: !m, %image: tensor<1x5x5x1xf64>, %window: tensor<2x2xf64>, %small: tensor<1x2x2x1xf64>, %h: tensor<4x4xf32>) {
  %0 = linalg.matmul ins(%h, %t : tensor<4x4xf32>, !t) outs(%t : !t) -> !t
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>] ins(%m, %m : !m, !m) outs(%m : !m)
  %1 = linalg.contract indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>] ins(%t, %u : !t, tensor<4xf64>) outs(%u : tensor<4xf64>) -> tensor<4xf64>
  %2 = linalg.transpose ins(%t : !t) outs(%t : !t) permutation = [1, 0]
  %3 = linalg.broadcast ins(%u : tensor<4xf64>) outs(%t : !t) dimensions = [0]
  %4 = linalg.reduce { arith.subf } ins(%t : !t) outs(%u : tensor<4xf64>) dimensions = [1]
  %5 = linalg.reduce ins(%t : !t) outs(%u : tensor<4xf64>) dimensions = [0] (%a: f64, %b: f64) {
    %c = arith.subf %a, %b : f64
    linalg.yield %c : f64
  }
  %6 = linalg.map { arith.subf {fastmath = #arith.fastmath<fast>} } ins(%t, %t : !t, !t) outs(%t : !t)
  %7 = linalg.map ins(%t : !t) outs(%t : !t) (%a: f64, %init: f64) {
    %c = arith.mulf %a, %x : f64
    linalg.yield %c : f64
  }
  %8 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> ins(%t, %t : !t, !t) outs(%t : !t) -> !t
  %9 = linalg.elementwise kind=#linalg.elementwise_kind<erf> indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] ins(%u : tensor<4xf64>) outs(%t : !t) -> !t
  %10 = linalg.softmax dimension(1) ins(%t : !t) outs(%t : !t) -> !t
  %11 = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%image, %window : tensor<1x5x5x1xf64>, tensor<2x2xf64>) outs(%small : tensor<1x2x2x1xf64>) -> tensor<1x2x2x1xf64>
  linalg.fill ins(%x : f64) outs(%m : !m)
  %12 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%h : tensor<4x4xf32>) outs(%t : !t) -> !t
  %13 = linalg.reciprocal ins(%t : !t) outs(%t : !t) -> !t
  %14 = linalg.generic {indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], doc = "reversed"} ins(%u : tensor<4xf64>) outs(%u : tensor<4xf64>) attrs = {note} {
  ^bb0(%a: f64, %b: f64):
    %i = linalg.index 0 : index
    linalg.yield %a : f64
  } -> tensor<4xf64>
  return
}

func.func @affine(%m: !m, %n: index, %x: f64) {
  %0 = affine.for %i = max affine_map<()[s] -> (0, s - 4)>()[%n] to %n step 2 iter_args(%sum = %x) -> f64 {
    affine.for %j = 0 to min affine_map<(d)[s] -> (d + 1, s)>(%i)[%n] {
      %a = affine.load %m[%i floordiv 2, symbol(%n) - %j - 1] : !m
      affine.store %a, %m[%j, %j mod 3] : !m
      %v = affine.vector_load %m[%i, 0] : !m, !v
      affine.vector_store %v, %m[0, %j] : !m, !v
    } {note}
    %k = affine.apply affine_map<(d)[s] -> (d * s + d ceildiv s)>(%i)[%n]
    %l = affine.min affine_map<(d) -> (d, 3)>(%i)
    %y = affine.if affine_set<(d)[s] : (d - 2 >= 0, s - d == 0)>(%i)[%n] -> f64 {
      affine.yield %x : f64
    } else {
      affine.yield %sum : f64
    }
    affine.if affine_set<(d) : (d >= 0)>(%i) {
    }
    affine.yield %y : f64
  }
  %1 = affine.parallel (%i, %j) = (0, max(0, symbol(%n) - 2)) to (symbol(%n), 8) step (1, 2) reduce ("addf") -> f64 {
    affine.yield %x : f64
  }
  %2:2 = affine.delinearize_index %n into (%n, 4) : index, index
  %3 = affine.linearize_index disjoint [%n, %n] by (2, %n) : index
  return
}

func.func @vectors(%v: !v, %w: vector<4x4xf64>, %x: f64, %i: index, %m: !m, %t: !t, %at: vector<4xi32>) {
  %0 = vector.broadcast %x : f64 to !v
  %1 = vector.extract %w[%i, 1] : f64 from vector<4x4xf64>
  %2 = vector.insert %v, %w [1] : !v into vector<4x4xf64>
  %3 = vector.reduction <add>, %v, %x fastmath<reassoc> : !v into f64
  %4 = vector.multi_reduction <maximumf>, %w, %v [1] : vector<4x4xf64> to !v
  %5 = vector.fma %v, %v, %v : !v
  %6 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %w, %v, %v : vector<4x4xf64>, !v into !v
  %7 = vector.outerproduct %v, %v, %w {kind = #vector.kind<mul>} : !v, !v
  %8 = vector.outerproduct %v, %x : !v, f64
  %9 = vector.shuffle %v, %v [0, 5] : !v, !v
  %10 = vector.transpose %w, [1, 0] : vector<4x4xf64> to vector<4x4xf64>
  %11 = vector.shape_cast %w : vector<4x4xf64> to vector<16xf64>
  %12 = vector.load %m[%i, %i] : !m, !v
  vector.store %v, %m[%i, %i] {alignment = 8} : !m, !v
  %mask = vector.create_mask %i : vector<4xi1>
  %13 = vector.constant_mask [2, 3] : vector<4x4xi1>
  %14 = vector.transfer_read %m[%i, %i], %x, %mask {permutation_map = affine_map<(i, j) -> (i)>} : !m, !v
  %15 = vector.transfer_write %w, %t[%i, %i] {in_bounds = [true, false]} : vector<4x4xf64>, !t
  vector.transfer_write %v, %m[%i, %i], %mask : !v, !m
  %16 = vector.maskedload %m[%i, %i], %mask, %v : !m, vector<4xi1>, !v into !v
  vector.maskedstore %m[%i, %i], %mask, %v : !m, vector<4xi1>, !v
  %17 = vector.gather %m[%i, %i] [%at], %mask, %v : !m, vector<4xi32>, vector<4xi1>, !v into !v
  vector.scatter %m[%i, %i] [%at], %mask, %v : !m, vector<4xi32>, vector<4xi1>, !v
  %18 = vector.expandload %m[%i, %i], %mask, %v : !m, vector<4xi1>, !v into !v
  vector.compressstore %m[%i, %i], %mask, %v : !m, vector<4xi1>, !v
  %19 = vector.mask %mask { vector.reduction <add>, %v : !v into f64 } : vector<4xi1> -> f64
  %20 = vector.extract_strided_slice %w {offsets = [1], sizes = [2], strides = [1]} : vector<4x4xf64> to vector<2x4xf64>
  %21 = vector.insert_strided_slice %9, %w {offsets = [1, 1], strides = [1]} : vector<2xf64> into vector<4x4xf64>
  %22 = vector.from_elements %x, %x : vector<2xf64>
  %23:2 = vector.to_elements %22 : vector<2xf64>
  %24 = vector.step : vector<4xindex>
  %25 = vector.interleave %v, %v : !v -> vector<8xf64>
  %26:2 = vector.deinterleave %25 : vector<8xf64> -> !v
  %27:2 = vector.scan <add>, %w, %v {inclusive = true, reduction_dim = 1} : vector<4x4xf64>, !v
  %28 = vector.bitcast %v : !v to vector<8xi32>
  vector.print %v : !v
  vector.print str "text"
  vector.print %x : f64 punctuation <comma>
  return
}

func.func @complex(%x: f64, %n: i32) {
  %z = complex.create %x, %x : complex<f64>
  %c = complex.constant [1.0, -2.0] : complex<f64>
  %0 = complex.mul %z, %c fastmath<fast> : complex<f64>
  %1 = complex.abs %z : complex<f64>
  %2 = complex.exp %z : complex<f64>
  %3 = complex.eq %z, %c : complex<f64>
  %4 = complex.powi %z, %n : complex<f64>, i32
  %5 = arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f64>>
  return
}
