!m = tensor<?x?xf64>
!b = memref<?x?xf64>
!v = vector<4xf64>
!w = vector<4x4xf64>
!z = complex<f64>
// -----
// affine
func.func @f(%a: !m) -> !m {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : !m
  %m = memref.alloc(%n, %n) : !b
  bufferization.materialize_in_destination %a in writable %m : (!m, !b) -> ()
  %one = arith.constant 1.0 : f64
  %total = affine.for %i = 1 to %n iter_args(%sum = %one) -> f64 {
    affine.for %j = max affine_map<(d) -> (0, d - 3)>(%i) to min affine_map<(d)[s] -> (d + 2, s)>(%i)[%n] step 2 {
      %p = affine.load %m[%i - 1, symbol(%n) - 1 - %j] : !b
      %q = affine.load %m[%i ceildiv 2, (%j - 7) mod 3] : !b
      %t = arith.mulf %p, %q : f64
      affine.if affine_set<(i, j) : (i - j - 1 >= 0)>(%i, %j) {
        affine.store %t, %m[%i, %j] : !b
      }
    }
    %k = affine.apply affine_map<(d)[s] -> (d * s + (d - 9) floordiv 4)>(%i)[%n]
    %l = affine.min affine_map<(d) -> (d, 13)>(%k)
    %at:2 = affine.delinearize_index %l into (%n, %n) : index, index
    %e = memref.load %m[%at#0, %at#1] : !b
    %next = affine.if affine_set<(i) : (i - 2 == 0)>(%i) -> f64 {
      %product = arith.mulf %sum, %e : f64
      affine.yield %product : f64
    } else {
      %more = arith.addf %sum, %e : f64
      affine.yield %more : f64
    }
    affine.yield %next : f64
  }
  %both:2 = affine.parallel (%i, %j) = (0, 1) to (symbol(%n), 5) step (1, 2) reduce ("addf", "maximumf") -> (f64, f64) {
    %e = affine.load %m[%i, %j] : !b
    %t = arith.mulf %e, %total : f64
    affine.yield %t, %e : f64, f64
  }
  affine.store %both#0, %m[0, 0] : !b
  affine.store %both#1, %m[0, 1] : !b
  %r = bufferization.to_tensor %m restrict : !b to !m
  %negated = arith.negf %r : !m
  memref.dealloc %m : !b
  return %negated : !m
}
// -----
// vector_arithmetic
// DEEP
func.func @f(%a: tensor<4x4xf64>) -> tensor<4x4xf64> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0.0 : f64
  %w = vector.transfer_read %a[%c0, %c0], %zero {in_bounds = [true, true]} : tensor<4x4xf64>, !w
  %t = vector.transpose %w, [1, 0] : !w to !w
  %row = vector.extract %t[1] : !v from !w
  %x = vector.extract %w[1, %c2] : f64 from !w
  %all = vector.broadcast %x : f64 to !v
  %most = vector.multi_reduction <maximumf>, %w, %all [0] : !w to !v
  %fused = vector.fma %row, %most, %all : !v
  %mixed = vector.shuffle %fused, %row [7, 0, 0, 2] : !v, !v
  %outer = vector.outerproduct %mixed, %row, %t : !v, !v
  %product = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %outer, %w, %t : !w, !w into !w
  %flat = vector.shape_cast %product : !w to vector<16xf64>
  %sum = vector.reduction <add>, %flat, %x : vector<16xf64> into f64
  %all_times = vector.reduction <mul>, %row : !v into f64
  %0 = vector.insert %sum, %product [2, %c2] : f64 into !w
  %pair = vector.from_elements %all_times, %x : vector<2xf64>
  %1 = vector.insert_strided_slice %pair, %0 {offsets = [0, 1], strides = [1]} : vector<2xf64> into !w
  %2 = vector.insert %fused, %1 [3] : !v into !w
  %r = vector.transfer_write %2, %a[%c0, %c0] {in_bounds = [true, true]} : !w, tensor<4x4xf64>
  return %r : tensor<4x4xf64>
}
// -----
// vector_memory
func.func @f(%a: !m) -> !m {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %n = tensor.dim %a, %c0 : !m
  %m = memref.alloc(%n, %n) : !b
  bufferization.materialize_in_destination %a in writable %m : (!m, !b) -> ()
  %x = memref.load %m[%c1, %c1] : !b
  %mask = vector.create_mask %c3 : vector<4xi1>
  %v = vector.load %m[%c1, %c1] : !b, !v
  %edge = vector.transfer_read %m[%c2, %c3], %x : !b, !v
  %column = vector.transfer_read %m[%c1, %c2], %x, %mask {permutation_map = affine_map<(i, j) -> (i)>} : !b, !v
  %0 = arith.mulf %edge, %column : !v
  %1 = vector.maskedload %m[%c3, %c2], %mask, %0 : !b, vector<4xi1>, !v into !v
  %steps = vector.step : vector<4xindex>
  %at = arith.constant dense<[3, 0, 3, 1]> : vector<4xi32>
  %2 = vector.gather %m[%c0, %c1] [%at], %mask, %v : !b, vector<4xi32>, vector<4xi1>, !v into !v
  %3 = arith.mulf %1, %2 : !v
  vector.scatter %m[%c2, %c0] [%steps], %mask, %3 : !b, vector<4xindex>, vector<4xi1>, !v
  %some = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %4 = vector.expandload %m[%c2, %c1], %some, %0 : !b, vector<4xi1>, !v into !v
  vector.compressstore %m[%c0, %c0], %some, %4 : !b, vector<4xi1>, !v
  %sum = vector.mask %some { vector.reduction <add>, %3 : !v into f64 } : vector<4xi1> -> f64
  %5 = vector.broadcast %sum : f64 to !v
  vector.maskedstore %m[%c1, %c0], %mask, %5 : !b, vector<4xi1>, !v
  %square = vector.broadcast %4 : !v to vector<2x4xf64>
  %corner = vector.constant_mask [2, 3] : vector<2x4xi1>
  vector.transfer_write %square, %m[%c3, %c3], %corner : vector<2x4xf64>, !b
  %r = bufferization.to_tensor %m restrict : !b to !m
  %negated = arith.negf %r : !m
  memref.dealloc %m : !b
  return %negated : !m
}
// -----
// complex_functions
func.func @f(%a: tensor<6xf64>, %b: tensor<6xf64>) -> tensor<6xf64> {
  %r = linalg.map ins(%a, %b : tensor<6xf64>, tensor<6xf64>) outs(%a : tensor<6xf64>) (%x: f64, %y: f64, %old: f64) {
    %z = complex.create %x, %y : !z
    %c = complex.constant [0.5, -0.25] : !z
    %0 = complex.exp %z : !z
    %1 = complex.div %0, %z : !z
    %2 = complex.sqrt %1 : !z
    %3 = complex.pow %2, %z : !z
    %4 = complex.log %3 : !z
    %5 = complex.mul %4, %c : !z
    %6 = complex.tanh %5 : !z
    %7 = complex.conj %6 : !z
    %8 = complex.sub %7, %z : !z
    %9 = complex.sin %8 : !z
    %10 = complex.log1p %9 : !z
    %11 = complex.rsqrt %10 : !z
    %12 = complex.expm1 %11 : !z
    %13 = complex.sign %12 : !z
    %14 = complex.atan2 %13, %z : !z
    %size = complex.abs %14 : !z
    %angle = complex.angle %9 : !z
    %sum = arith.addf %size, %angle : f64
    linalg.yield %sum : f64
  }
  return %r : tensor<6xf64>
}
// -----
// complex_arrays
// DEEP
// VALUE: ((z := a + 1j * b) @ array([[1 + 2j, 3j], [-1, 0.5 - 1j]]) @ z + z).imag
!t = tensor<2x2xf64>
!c = tensor<2x2xcomplex<f64>>
func.func @f(%a: !t, %b: !t) -> !t {
  %empty = tensor.empty() : !c
  %z = linalg.map { complex.create } ins(%a, %b : !t, !t) outs(%empty : !c)
  %k = arith.constant dense<[[(1.0, 2.0), (0.0, 3.0)], [(-1.0, 0.0), (0.5, -1.0)]]> : !c
  %zero = arith.constant dense<(0.0, 0.0)> : !c
  %p = linalg.matmul ins(%z, %k : !c, !c) outs(%zero : !c) -> !c
  %q = linalg.matmul ins(%p, %z : !c, !c) outs(%z : !c) -> !c
  %r = linalg.map { complex.im } ins(%q : !c) outs(%a : !t)
  return %r : !t
}
// -----
// vector_rearrangements
// VALUE: concatenate([cumsum(a, 1)[1:3].ravel(), a[0, ::2] * a[1, 1::2], [(a[2] * a[3])[:3].sum()]])
func.func @f(%a: tensor<4x4xf64>) -> tensor<11xf64> {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c10 = arith.constant 10 : index
  %zero = arith.constant 0.0 : f64
  %zeros = arith.constant dense<0.0> : !v
  %w = vector.transfer_read %a[%c0, %c0], %zero : tensor<4x4xf64>, !w
  %sums:2 = vector.scan <add>, %w, %zeros {inclusive = true, reduction_dim = 1} : !w, !v
  %middle = vector.extract_strided_slice %sums#0 {offsets = [1], sizes = [2], strides = [1]} : !w to vector<2x4xf64>
  %flat = vector.shape_cast %middle : vector<2x4xf64> to vector<8xf64>
  %halves:2 = vector.deinterleave %w : !w -> vector<4x2xf64>
  %even = vector.extract %halves#0[0] : vector<2xf64> from vector<4x2xf64>
  %odd = vector.extract %halves#1[1] : vector<2xf64> from vector<4x2xf64>
  %products = arith.mulf %even, %odd : vector<2xf64>
  %third = vector.extract %w[2] : !v from !w
  %fourth = vector.extract %w[3] : !v from !w
  %mask = vector.constant_mask [3] : vector<4xi1>
  %dot = vector.mask %mask {
    vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
        %third, %fourth, %zero : !v, !v into f64
  } : vector<4xi1> -> f64
  %single = vector.broadcast %dot : f64 to vector<f64>
  %0 = tensor.empty() : tensor<11xf64>
  %1 = vector.transfer_write %flat, %0[%c0] : vector<8xf64>, tensor<11xf64>
  %2 = vector.transfer_write %products, %1[%c8] : vector<2xf64>, tensor<11xf64>
  %3 = vector.transfer_write %single, %2[%c10] : vector<f64>, tensor<11xf64>
  return %3 : tensor<11xf64>
}
// -----
// index_and_packing
// VALUE: sin(a) * a + a[1, 1]
func.func @f(%a: tensor<5x6xf64>) -> tensor<5x6xf64> {
  %five = index.constant 5
  %four = index.constant 4
  %one = index.remu %five, %four
  %is_less = index.cmp ult(%one, %four)
  %at = arith.select %is_less, %one, %four : index
  %e = tensor.extract %a[%at, %at] : tensor<5x6xf64>
  %empty = tensor.empty() : tensor<2x3x3x2xf64>
  %tiles = linalg.pack %a padding_value(%e : f64) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0]
      inner_tiles = [3, 2] into %empty : tensor<5x6xf64> -> tensor<2x3x3x2xf64>
  %sines = math.sin %tiles : tensor<2x3x3x2xf64>
  %back = linalg.unpack %sines outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 2]
      into %a : tensor<2x3x3x2xf64> -> tensor<5x6xf64>
  %splat = tensor.splat %e : tensor<5x6xf64>
  %r = math.fma %back, %a, %splat : tensor<5x6xf64>
  return %r : tensor<5x6xf64>
}
// -----
// omp_reduction
// VALUE: array((sin(a) * a[0]).sum() + a[0])
omp.declare_reduction @add : f64 init {
^bb0(%old: f64):
  %zero = arith.constant 0.0 : f64
  omp.yield(%zero : f64)
} combiner {
^bb0(%x: f64, %y: f64):
  %sum = arith.addf %x, %y : f64
  omp.yield(%sum : f64)
}
func.func @f(%a: tensor<5xf64>) -> tensor<f64> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %four = arith.constant 4 : i32
  %first = tensor.extract %a[%c0] : tensor<5xf64>
  %total = llvm.alloca %one x f64 : (i32) -> !llvm.ptr
  llvm.store %first, %total : f64, !llvm.ptr
  omp.parallel num_threads(%four : i32) {
    omp.wsloop nowait schedule(static) reduction(@add %total -> %own : !llvm.ptr) {
      omp.loop_nest (%k) : i32 = (%zero) to (%four) inclusive step (%one) {
        %i = arith.index_cast %k : i32 to index
        %x = tensor.extract %a[%i] : tensor<5xf64>
        %sine = math.sin %x : f64
        %old = llvm.load %own : !llvm.ptr -> f64
        %new = math.fma %sine, %first, %old : f64
        llvm.store %new, %own : f64, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  %sum = llvm.load %total : !llvm.ptr -> f64
  %r = tensor.from_elements %sum : tensor<f64>
  return %r : tensor<f64>
}
