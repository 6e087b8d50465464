// RUN: xad-opt --lower-autodiff=without=fuse %s | filecheck %s
// RUN: xad-opt --lower-autodiff=without=elementwise %s | filecheck %s --check-prefix=APART

// `fuse` is about loops. Elementwise ops on tensors, which `elementwise` governs, still share one.
func.func @f(%x: tensor<?xf64>) -> tensor<?xf64> {
  %y = arith.negf %x : tensor<?xf64>
  %z = arith.addf %y, %y : tensor<?xf64>
  return %z : tensor<?xf64>
}

func.func @tangent(%x: tensor<?xf64>, %dx: tensor<?xf64>) -> tensor<?xf64> {
  %dz = ad.fwddiff @f(%x, %dx) args [dup] results [dupnoneed]
      : (tensor<?xf64>, tensor<?xf64>) -> tensor<?xf64>
  return %dz : tensor<?xf64>
}

// CHECK:      private @f_jvp
// CHECK:      arith.negf
// CHECK-NEXT: arith.addf

// APART:      private @f_jvp
// APART:      arith.negf
// APART-NEXT: linalg.yield
