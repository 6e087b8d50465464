// RUN: xad-opt --split-input-file --verify-diagnostics %s

func.func private @f(memref<12xf32>)
func.func @shape(%x: memref<12xf32>, %dx: memref<3x12xf32>) {
  // expected-error @below {{must be memref<4x12xf32>, not memref<3x12xf32>}}
  ad.fwddiff @f(%x, %dx) args [dupv] results [] width 4 : (memref<12xf32>, memref<3x12xf32>) -> ()
  return
}

// -----

func.func private @f(f64)
func.func @count(%x: f64) {
  // expected-error @below {{expected 3 operands}}
  ad.fwddiff @f(%x, %x) args [dup] results [] width 2 : (f64, f64) -> ()
  return
}

// -----

func.func private @f(f64)
func.func @width(%x: f64) {
  // expected-error @below {{the width must be from 1 to 1024, not 0}}
  ad.batch @f(%x) args [scalar] results [] width 0 : (f64) -> ()
  return
}

// -----

func.func private @f(f64)
func.func @word(%x: f64) {
  // expected-error @below {{ad.batch takes scalar, vector, buffer}}
  ad.batch @f(%x) args [const] results [] width 2 : (f64) -> ()
  return
}
