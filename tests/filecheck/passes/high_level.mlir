// RUN: xad-opt --lower-autodiff --split-input-file %s | filecheck %s

// tests/arrays/test_high_level.py takes each part through MLIR's own lowering, and runs it.

// A network's adjoint is matmuls and one elementwise op. The user's function stays as it was.
// CHECK-LABEL: func.func @f(%x: tensor<3x4xf64>
// CHECK:         %h = math.tanh %z : tensor<3x8xf64>
// CHECK-LABEL: func.func private @f_gradient(%x: tensor<3x4xf64>, %w1: tensor<4x8xf64>, %w2: tensor<8x2xf64>, %dy: tensor<3x2xf64>)
// CHECK:         %z = linalg.matmul ins(%x, %w1 :
// CHECK-NEXT:    %h = linalg.generic
// CHECK:         %dh = linalg.matmul {{.*}} ins(%dy, %w2 :
// CHECK-NEXT:    tensor.empty
// CHECK-NEXT:    linalg.fill
// CHECK-NEXT:    %dw2 = linalg.matmul {{.*}} ins(%h, %dy :
// CHECK-NEXT:    %dz = linalg.generic {{.*}} ins(%dh, %z, %h :
// CHECK:         %dx = linalg.matmul {{.*}} ins(%dz, %w1 :
// CHECK:         %dw1 = linalg.matmul {{.*}} ins(%x, %dz :
// CHECK-NEXT:    func.return %dx, %dw1, %dw2
!x = tensor<3x4xf64>
!w1 = tensor<4x8xf64>
!w2 = tensor<8x2xf64>
!h = tensor<3x8xf64>
!y = tensor<3x2xf64>
func.func @f(%x: !x, %w1: !w1, %w2: !w2) -> !y {
  %h0 = arith.constant dense<0.0> : !h
  %z = linalg.matmul ins(%x, %w1 : !x, !w1) outs(%h0 : !h) -> !h
  %h = math.tanh %z : !h
  %y0 = arith.constant dense<0.0> : !y
  %y = linalg.matmul ins(%h, %w2 : !h, !w2) outs(%y0 : !y) -> !y
  return %y : !y
}
func.func @pullback(%x: !x, %w1: !w1, %w2: !w2, %seed: !y) -> (!x, !w1, !w2) {
  %d:3 = ad.autodiff @f(%x, %w1, %w2, %seed) args [active, active, active] results [activenoneed]
      : (!x, !w1, !w2, !y) -> (!x, !w1, !w2)
  return %d#0, %d#1, %d#2 : !x, !w1, !w2
}

// -----

// A convolution's adjoint is a contraction for the image and one for the filter.
// CHECK-LABEL: func.func private @f_gradient(%image:
// CHECK-NEXT:    arith.constant
// CHECK-NEXT:    tensor.empty
// CHECK-NEXT:    linalg.fill
// CHECK-NEXT:    %dimage = linalg.generic {{.*}} ins(%dy, %filter :
// CHECK:         %dfilter = linalg.generic {{.*}} ins(%image, %dy :
// CHECK-NOT:     linalg.generic
// CHECK:         func.return %dimage, %dfilter
!image = tensor<1x6x6x2xf64>
!filter = tensor<3x3x2x4xf64>
!y = tensor<1x4x4x4xf64>
func.func @f(%image: !image, %filter: !filter) -> !y {
  %zero = arith.constant dense<0.0> : !y
  %y = linalg.conv_2d_nhwc_hwcf ins(%image, %filter : !image, !filter) outs(%zero : !y) -> !y
  return %y : !y
}
func.func @pullback(%image: !image, %filter: !filter, %seed: !y) -> (!image, !filter) {
  %d:2 = ad.autodiff @f(%image, %filter, %seed) args [active, active] results [activenoneed]
      : (!image, !filter, !y) -> (!image, !filter)
  return %d#0, %d#1 : !image, !filter
}

// -----

// A stencil stays affine, and tapes into a memref.
// CHECK-LABEL: func.func private @steps_gradient(%u: memref<8xf64>, %du: memref<8xf64>)
// CHECK-NOT:     {{scf\.|memref\.load}}
// CHECK:         %left_tape = memref.alloc() : memref<5x7xf64>
// CHECK:         affine.for %t = 0 to 5 {
// CHECK-NEXT:      affine.for %[[I:.*]] = 0 to 7 {
// CHECK:             affine.store %left, %left_tape[%t, %[[I]]]
// CHECK:         affine.for %{{.*}} = 0 to 5 {
// CHECK-NEXT:      affine.for %{{.*}} = 0 to 7 {
// CHECK-NOT:         {{scf\.|memref\.load}}
// CHECK:         memref.dealloc %left_tape
!u = memref<8xf64>
func.func @steps(%u: !u) {
  affine.for %t = 0 to 5 {
    affine.for %i = 1 to 8 {
      %left = affine.load %u[%i - 1] : !u
      %centre = affine.load %u[%i] : !u
      %sine = math.sin %left : f64
      %new = arith.addf %centre, %sine : f64
      affine.store %new, %u[%i] : !u
    }
  }
  return
}
func.func @f(%x: !u) -> !u {
  func.call @steps(%x) : (!u) -> ()
  return %x : !u
}
func.func @pullback(%x: !u, %seed: !u) -> !u {
  ad.autodiff @steps(%x, %seed) args [dup] results [] : (!u, !u) -> ()
  return %seed : !u
}

// -----

// A loop over tensors tapes into a tensor, and adds to the matrix's adjoint in place.
// CHECK-LABEL: func.func private @f_gradient(%a: tensor<?x?xf64>, %x: tensor<?xf64>
// CHECK:         tensor.empty(%{{.*}}) : tensor<6x?xf64>
// CHECK-NEXT:    scf.for %i = {{.*}} iter_args(%u = %x,
// CHECK-NEXT:      tensor.insert_slice %u into %u_tape{{.*}}[%i, 0]
// CHECK:           %y = linalg.matvec
// CHECK:         %dx, %da = scf.for
// CHECK:           %[[U:.*]] = tensor.extract_slice
// CHECK:           linalg.generic {{.*}} outs(%da_1 :
// CHECK:         func.return %da, %dx
!m = tensor<?x?xf64>
!v = tensor<?xf64>
func.func @f(%a: !m, %x: !v) -> !v {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  %last = scf.for %i = %c0 to %c6 step %c1 iter_args(%u = %x) -> !v {
    %y = linalg.matvec ins(%a, %u : !m, !v) outs(%u : !v) -> !v
    %z = math.sin %y : !v
    scf.yield %z : !v
  }
  return %last : !v
}
func.func @pullback(%a: !m, %x: !v, %seed: !v) -> (!m, !v) {
  %d:2 = ad.autodiff @f(%a, %x, %seed) args [active, active] results [activenoneed]
      : (!m, !v, !v) -> (!m, !v)
  return %d#0, %d#1 : !m, !v
}
