// RUN: xad-opt --lower-arrays %s | filecheck %s

// A chain of insertions becomes one pass over the interior, and one for each border.
// CHECK-LABEL: func.func @stencil
// CHECK:       memref.alloc() : memref<100xf64>
// CHECK-NOT:   memref.alloc
// CHECK:       outs(%{{.*}} : memref<98xf64
// CHECK:       arith.mulf
// CHECK:       arith.addf
// CHECK-NOT:   memref.alloc
// CHECK:       outs(%{{.*}} : memref<1xf64
// CHECK:       outs(%{{.*}} : memref<1xf64
// CHECK-NOT:   linalg.generic
// CHECK:       func.return
func.func @stencil(%p: tensor<99xf64>, %q: tensor<99xf64>, %fill: f64) -> tensor<100xf64> {
  %base = tensor.splat %fill : tensor<100xf64>
  %square = arith.mulf %p, %p : tensor<99xf64>
  %a = tensor.insert_slice %square into %base[0] [99] [1] : tensor<99xf64> into tensor<100xf64>
  %old = tensor.extract_slice %a[1] [99] [1] : tensor<100xf64> to tensor<99xf64>
  %sum = arith.addf %old, %q : tensor<99xf64>
  %b = tensor.insert_slice %sum into %a[1] [99] [1] : tensor<99xf64> into tensor<100xf64>
  return %b : tensor<100xf64>
}
