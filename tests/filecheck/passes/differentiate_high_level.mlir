// RUN: xad-opt --differentiate-high-level %s | filecheck %s

// The derivative of a function on tensors is a function on tensors, with no buffer and no tape.
func.func @square(%x: tensor<4xf64>) -> tensor<4xf64> {
  %y = arith.mulf %x, %x : tensor<4xf64>
  return %y : tensor<4xf64>
}

func.func @gradient(%x: tensor<4xf64>, %seed: tensor<4xf64>) -> tensor<4xf64> {
  %dx = ad.autodiff @square(%x, %seed) args [active] results [activenoneed]
      : (tensor<4xf64>, tensor<4xf64>) -> tensor<4xf64>
  return %dx : tensor<4xf64>
}

// CHECK:      call @square_gradient(%x, %seed)
// CHECK:      func.func private @square_gradient({{.*}}) -> tensor<4xf64>
// CHECK-NEXT:   tensor.empty
// CHECK-NEXT:   linalg.generic
// CHECK-NOT:    memref
// CHECK:        return
