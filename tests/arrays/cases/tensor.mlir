!m = tensor<?x?xf64>
!v = tensor<?xf64>
// -----
// rearrangements
func.func @f(%a: tensor<4x6xf64>, %x: !v) -> !m {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = tensor.dim %x, %c0 : !v
  %p = tensor.extract %x[%c1] : !v
  %q = tensor.extract %a[%c2, %c1] : tensor<4x6xf64>
  %table = arith.constant dense<[1.0, -2.0, 3.0]> : tensor<3xf64>
  %three = tensor.from_elements %p, %q, %p : tensor<3xf64>
  %scaled = arith.mulf %three, %table : tensor<3xf64>
  %row = tensor.extract_slice %a[%c1, 0] [1, 3] [1, 2] : tensor<4x6xf64> to tensor<3xf64>
  %product = arith.mulf %row, %scaled : tensor<3xf64>
  %b = tensor.insert_slice %product into %a[0, 4] [3, 1] [1, 1] : tensor<3xf64> into tensor<4x6xf64>
  %c = tensor.insert %p into %b[%c0, %c0] : tensor<4x6xf64>
  %d = arith.mulf %c, %b : tensor<4x6xf64>
  %flat = tensor.collapse_shape %d [[0, 1]] : tensor<4x6xf64> into tensor<24xf64>
  %splat = tensor.splat %q[%n] : !v
  %made = tensor.generate %n {
  ^bb0(%i: index):
    %half = arith.divui %i, %c2 : index
    %e = tensor.extract %x[%half] : !v
    %sine = math.sin %e : f64
    tensor.yield %sine : f64
  } : !v
  %long = tensor.concat dim(0) %flat, %splat, %made : (tensor<24xf64>, !v, !v) -> !v
  %c17 = arith.constant 17 : index
  %folded = tensor.expand_shape %long [[0, 1]] output_shape [%c17, 2] : !v into tensor<?x2xf64>
  %shape = tensor.from_elements %c2, %c17 : tensor<2xindex>
  %turned = tensor.reshape %folded(%shape) : (tensor<?x2xf64>, tensor<2xindex>) -> !m
  %padded = tensor.pad %turned low[1, %c2] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %q : f64
  } : !m to !m
  %r = math.cos %padded : !m
  return %r : !m
}
// -----
// loops_and_branches
// DEEP
func.func private @step(%a: !m, %x: !v) -> (!v, !v) {
  %y = linalg.matvec ins(%a, %x : !m, !v) outs(%x : !v) -> !v
  %z = math.sin %y : !v
  return %z, %x : !v, !v
}
func.func @f(%a: !m, %x: !v) -> !v {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0.0 : f64
  %r:3 = scf.for %i = %c0 to %c4 step %c1 iter_args(%u = %x, %w = %x, %kept = %x) -> (!v, !v, !v) {
    %next:2 = func.call @step(%a, %u) : (!m, !v) -> (!v, !v)
    %e = tensor.extract %w[%i] : !v
    %positive = arith.cmpf ogt, %e, %zero : f64
    %chosen = scf.if %positive -> !v {
      %square = arith.mulf %e, %e : f64
      %changed = tensor.insert %square into %kept[%i] : !v
      scf.yield %changed : !v
    } else {
      scf.yield %kept : !v
    }
    scf.yield %w, %next#0, %chosen : !v, !v, !v
  }
  %sum = arith.addf %r#0, %r#1 : !v
  %product = arith.mulf %sum, %r#2 : !v
  return %product : !v
}
// -----
// growing
// VALUE: concatenate([b := concatenate([a, sin(a)]), sin(b)]) * (1 if a[0] > 0 else -1)
func.func @f(%x: !v) -> !v {
  %c0 = arith.constant 0 : index
  %limit = arith.constant 12 : index
  %grown = scf.while (%u = %x) : (!v) -> !v {
    %n = tensor.dim %u, %c0 : !v
    %short = arith.cmpi slt, %n, %limit : index
    scf.condition(%short) %u : !v
  } do {
  ^bb0(%u: !v):
    %sine = math.sin %u : !v
    %both = tensor.concat dim(0) %u, %sine : (!v, !v) -> !v
    scf.yield %both : !v
  }
  %zero = arith.constant 0.0 : f64
  %first = tensor.extract %x[%c0] : !v
  %positive = arith.cmpf ogt, %first, %zero : f64
  %negated = arith.negf %grown : !v
  %r = arith.select %positive, %grown, %negated : !v
  return %r : !v
}
// -----
// blocks
// VALUE: sin(sin(sin(a) * a) * a) * a
func.func @f(%x: !v) -> !v {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  cf.br ^head(%c0, %x : index, !v)
^head(%i: index, %u: !v):
  %more = arith.cmpi slt, %i, %c3 : index
  cf.cond_br %more, ^body, ^done
^body:
  %sine = math.sin %u : !v
  %next = arith.mulf %sine, %x : !v
  %j = arith.addi %i, %c1 : index
  cf.br ^head(%j, %next : index, !v)
^done:
  return %u : !v
}
// -----
// checkpointed
func.func @f(%a: !m, %x: !v) -> !v {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %steps = arith.constant 20 : index
  %r = scf.for %i = %c0 to %steps step %c1 iter_args(%u = %x) -> !v {
    %y = linalg.matvec ins(%a, %u : !m, !v) outs(%u : !v) -> !v
    %z = math.tanh %y : !v
    scf.yield %z : !v
  } {ad.checkpoint = 3}
  %last = linalg.matvec ins(%a, %x : !m, !v) outs(%r : !v) -> !v
  return %last : !v
}
// -----
// sum_over_rows
func.func @f(%a: tensor<20x4xf64>, %w: tensor<4x4xf64>) -> tensor<f64> {
  %zero = arith.constant 0.0 : f64
  %total = affine.for %i = 0 to 20 iter_args(%sum = %zero) -> f64 {
    %row = tensor.extract_slice %a[%i, 0] [1, 4] [1, 1] : tensor<20x4xf64> to tensor<4xf64>
    %y = linalg.matvec ins(%w, %row : tensor<4x4xf64>, tensor<4xf64>) outs(%row : tensor<4xf64>) -> tensor<4xf64>
    %z = math.tanh %y : tensor<4xf64>
    %start = arith.constant dense<0.0> : tensor<f64>
    %dot = linalg.dot ins(%z, %y : tensor<4xf64>, tensor<4xf64>) outs(%start : tensor<f64>) -> tensor<f64>
    %term = tensor.extract %dot[] : tensor<f64>
    %next = arith.addf %sum, %term : f64
    affine.yield %next : f64
  }
  %r = tensor.from_elements %total : tensor<f64>
  return %r : tensor<f64>
}
// -----
// forall_in_tiles
// VALUE: b + a * b.T * (a + 1)
// DEEP
func.func @f(%a: !m, %b: !m) -> !m {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : !m
  %tiles:2 = scf.forall (%i, %j) = (0, 0) to (%n, 5) step (2, 1)
      shared_outs(%first = %b, %second = %b) -> (!m, !m) {
    %rows = affine.min affine_map<(i)[n] -> (2, n - i)>(%i)[%n]
    %x = tensor.extract_slice %a[%i, %j] [%rows, 1] [1, 1] : !m to !v
    %y = tensor.extract_slice %b[%j, %i] [1, %rows] [1, 1] : !m to !v
    %old = tensor.extract_slice %first[%i, %j] [%rows, 1] [1, 1] : !m to !v
    %product = arith.mulf %x, %y : !v
    %sum = arith.addf %old, %product : !v
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %product into %second[%i, %j] [%rows, 1] [1, 1] : !v into !m
      tensor.parallel_insert_slice %sum into %first[%i, %j] [%rows, 1] [1, 1] : !v into !m
    }
  }
  %all = math.fma %tiles#1, %a, %tiles#0 : !m
  return %all : !m
}
// -----
// forall_on_memory
// VALUE: outer(a, a)
func.func @f(%a: !v) -> !m {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : !v
  %memory = memref.alloc(%n, %n) : memref<?x?xf64>
  scf.forall (%i, %j) in (%n, 5) {
    %x = tensor.extract %a[%i] : !v
    %y = tensor.extract %a[%j] : !v
    %product = arith.mulf %x, %y : f64
    memref.store %product, %memory[%i, %j] : memref<?x?xf64>
  }
  %all = bufferization.to_tensor %memory restrict : memref<?x?xf64> to !m
  memref.dealloc %memory : memref<?x?xf64>
  return %all : !m
}
// -----
// transfer_to_a_higher_rank
// VALUE: broadcast_to(a[1:4] ** 2, (2, 3))
func.func @f(%a: !v) -> tensor<2x3xf64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %padding = ub.poison : f64
  %mask = vector.constant_mask [3] : vector<3xi1>
  %rows = vector.mask %mask {
    vector.transfer_read %a[%c1], %padding
        {in_bounds = [true, true], permutation_map = affine_map<(i) -> (0, i)>} : !v, vector<2x3xf64>
  } : vector<3xi1> -> vector<2x3xf64>
  %squares = arith.mulf %rows, %rows : vector<2x3xf64>
  %empty = tensor.empty() : tensor<2x3xf64>
  %all = vector.transfer_write %squares, %empty[%c0, %c0] : vector<2x3xf64>, tensor<2x3xf64>
  return %all : tensor<2x3xf64>
}
// -----
// slices_in_nested_loops
// DEEP
func.func @f(%a: tensor<4x6xf64>, %x: !v) -> tensor<4x6xf64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r = scf.for %t = %c0 to %c3 step %c1 iter_args(%u = %a) -> tensor<4x6xf64> {
    %swept = scf.for %i = %c0 to %t step %c1 iter_args(%w = %u) -> tensor<4x6xf64> {
      %left = tensor.extract_slice %w[%i, 0] [1, 5] [1, 1] : tensor<4x6xf64> to tensor<5xf64>
      %right = tensor.extract_slice %w[%i, 1] [1, 5] [1, 1] : tensor<4x6xf64> to tensor<5xf64>
      %new = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
          iterator_types = ["parallel"]} ins(%left, %x : tensor<5xf64>, !v) outs(%right : tensor<5xf64>) {
      ^bb0(%p: f64, %q: f64, %old: f64):
        %sine = math.sin %old : f64
        %sum = math.fma %p, %q, %sine : f64
        linalg.yield %sum : f64
      } -> tensor<5xf64>
      %next = tensor.insert_slice %new into %w[%i, 1] [1, 5] [1, 1] : tensor<5xf64> into tensor<4x6xf64>
      scf.yield %next : tensor<4x6xf64>
    }
    %row = tensor.extract_slice %swept[0, 0] [1, 6] [1, 1] : tensor<4x6xf64> to tensor<6xf64>
    %cosines = math.cos %swept : tensor<4x6xf64>
    %moved = tensor.insert_slice %row into %cosines[3, 0] [1, 6] [1, 1] : tensor<6xf64> into tensor<4x6xf64>
    scf.yield %moved : tensor<4x6xf64>
  }
  return %r : tensor<4x6xf64>
}
