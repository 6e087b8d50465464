// RUN: xad-opt --lower-autodiff --split-input-file --verify-diagnostics %s

func.func private @f(f64) -> f64
func.func @shadow_missing(%x: f64) {
  // expected-error @+1 {{expected 2 operands (argument 1, the shadow of argument 1), but got 1}}
  %t = ad.fwddiff @f(%x) args [dup] results [dupnoneed] : (f64) -> f64
  return
}

// -----

func.func private @f(memref<f64>)
func.func @memory_by_value(%m: memref<f64>) {
  // expected-error @+1 {{memory needs 'dup' and a shadow}}
  %d = ad.autodiff @f(%m) args [active] results [] : (memref<f64>) -> memref<f64>
  return
}

// -----

func.func private @mystery(f64) -> f64
func.func @f(%x: f64) -> f64 {
  // expected-error @+1 {{an active value reaches 'mystery', which has no body}}
  %y = func.call @mystery(%x) : (f64) -> f64
  return %y : f64
}
func.func @no_rule(%x: f64) {
  %t = ad.fwddiff @f(%x, %x) args [dup] results [dupnoneed] : (f64, f64) -> f64
  return
}

// -----

func.func @f(%x: f64, %table: memref<memref<f64>>) -> f64 {
  %scratch = memref.load %table[] : memref<memref<f64>>
  // expected-error @+1 {{stored in memory that has no shadow, and is read back}}
  memref.store %x, %scratch[] : memref<f64>
  %y = memref.load %scratch[] : memref<f64>
  return %y : f64
}
func.func @constant_scratch(%x: f64, %m: memref<memref<f64>>) {
  %t = ad.fwddiff @f(%x, %x, %m) args [dup, const] results [dupnoneed]
      : (f64, f64, memref<memref<f64>>) -> f64
  return
}
