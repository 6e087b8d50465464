// RUN: xad-opt --lower-autodiff --lower-linalg --split-input-file --verify-diagnostics --allow-unregistered-dialect %s

func.func @sizes(%a: tensor<2x3xf64>, %c: tensor<2x2xf64>) {
  // expected-error @below {{the operands give loop}}
  %0 = linalg.matmul ins(%a, %a : tensor<2x3xf64>, tensor<2x3xf64>) outs(%c : tensor<2x2xf64>) -> tensor<2x2xf64>
  return
}

// -----

func.func @window(%a: memref<4xf64>, %w: memref<2xf64>) {
  // expected-error @below {{an indexing map leads outside its operand}}
  linalg.conv_1d ins(%a, %w : memref<4xf64>, memref<2xf64>) outs(%a : memref<4xf64>)
  return
}

// -----

func.func @slice(%a: tensor<4xf64>) {
  // expected-error @below {{the slice runs out of bounds}}
  %0 = tensor.extract_slice %a[2] [2] [2] : tensor<4xf64> to tensor<2xf64>
  return
}

// -----

func.func @lanes(%v: vector<2x3xf64>) {
  // expected-error @below {{invalid 'vector.transpose'}}
  %0 = vector.transpose %v, [1, 0] : vector<2x3xf64> to vector<2x3xf64>
  return
}

// -----

func.func @scalable(%x: f64) {
  // expected-error @below {{scalable vectors are not supported}}
  %0 = vector.broadcast %x : f64 to vector<[4]xf64>
  return
}

// -----

func.func @f(%x: f64) -> f64 {
  return %x : f64
}
func.func @wide(%x: f64) {
  // expected-error @below {{so it must be tensor<2xf64>, not f64}}
  %0 = enzyme.fwddiff @f(%x, %x) {activity = [#enzyme<activity enzyme_dup>], ret_activity = [#enzyme<activity enzyme_dupnoneed>], width = 2} : (f64, f64) -> f64
  return
}

// -----

func.func @takes(%x: tensor<2xf64>) -> f64 {
  // expected-error @below {{an active value reaches 'other.sum', which has no derivative rule}}
  %0 = "other.sum"(%x) : (tensor<2xf64>) -> f64
  return %0 : f64
}
func.func @g(%x: tensor<2xf64>) {
  %0 = ad.fwddiff @takes(%x, %x) args [dup] results [dupnoneed] : (tensor<2xf64>, tensor<2xf64>) -> f64
  return
}

// -----

func.func @gives(%x: f64) -> tensor<2xf64> {
  // expected-error @below {{an active value reaches 'other.spread', which has no derivative rule}}
  %0 = "other.spread"(%x) : (f64) -> tensor<2xf64>
  return %0 : tensor<2xf64>
}
func.func @g(%x: f64) {
  %0 = ad.fwddiff @gives(%x, %x) args [dup] results [dupnoneed] : (f64, f64) -> tensor<2xf64>
  return
}
