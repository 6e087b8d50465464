// RUN: xad-opt --split-input-file --verify-diagnostics %s

func.func @f(%x: f64, %y: f32) {
  // expected-error @+1 {{must have one type}}
  %z = ad.strong_zero_mul %x, %y : (f64, f32) -> f64
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  // expected-error @+1 {{must have one type}}
  %z = ad.surrogate %x, %y : (f64, f32) -> f64
  return
}

// -----

func.func @f(%x: f64) {
  // expected-error @+1 {{needs two parts}}
  %z = ad.complex_part %x, %x {function = "exp", part = 0} : (f64, f64) -> f64
  return
}

// -----

func.func @f(%m: memref<2x3xf64>, %i: index) {
  // expected-error @+1 {{is not a row of}}
  %r = ad.row %m[%i] : memref<2x3xf64> to memref<3xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{no 'ad.try' comes before it}}
  ad.end_try
  return
}

// -----

func.func @f(%tape: !llvm.ptr, %n: i64) {
  // expected-error @+1 {{power of 2}}
  %p = ad.tape_alloc %tape(%n) align 24 : (i64) -> !llvm.ptr
  return
}

// -----

func.func @f(%tape: !llvm.ptr) {
  // expected-error @+1 {{no 'ad.push' saves a value of type f64}}
  %x = ad.pop %tape[1, 0] : f64
  return
}

// -----

func.func @f(%tape: !llvm.ptr, %x: f64) {
  ad.push %tape[1, 0] %x : f64
  // expected-error @+1 {{this slot has another 'ad.push'}}
  ad.push %tape[1, 0] %x : f64
  return
}

// -----

func.func @f(%x: f64) {
  // expected-error @+1 {{'ad.unobserved' must be of the kind}}
  %y = arith.negf %x {ad.unobserved = 1} : f64
  return
}

// -----

func.func private @f()
// expected-error @+1 {{@missing is not a symbol of this module}}
ad.derivative 1 of @f after "emit-derivatives"
    attributes {options = #ad.options<>, entries = {ad.autodiff = @missing}} {
  func.func private @f() {
    return
  }
}

// -----

func.func @f(%x: tensor<1x1x8x1xf64>, %y: tensor<1x2x8x1xf64>) {
  // expected-error @+1 {{does not have the shape that goes with its signal}}
  %z = ad.fourier %x, %y : (tensor<1x1x8x1xf64>, tensor<1x2x8x1xf64>) -> tensor<1x2x8x1xf64>
  return
}
