// RUN: xad-opt --lower-batches %s | filecheck %s

// Lanes that write the caller's memory run in order. Those that only compute run as vectors.
func.func @square(%x: f64) -> f64 {
  %y = arith.mulf %x, %x : f64
  return %y : f64
}

func.func @keep(%x: f64, %last: memref<f64>) {
  memref.store %x, %last[] : memref<f64>
  return
}

// CHECK-LABEL: func.func @both
// CHECK: call @square_lanes
// CHECK: scf.for
// CHECK: call @keep
func.func @both(%xs: tensor<4xf64>, %last: memref<f64>) {
  %ys = ad.batch @square(%xs) args [buffer] results [buffer] width 4 : (tensor<4xf64>) -> tensor<4xf64>
  ad.batch @keep(%ys, %last) args [buffer, scalar] results [] width 4 : (tensor<4xf64>, memref<f64>) -> ()
  return
}

// CHECK-LABEL: func.func private @square_x4
// CHECK: arith.mulf {{.*}} : vector<4xf64>
