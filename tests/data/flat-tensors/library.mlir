// library.o is what `xad-cc -O2 -c library.mlir` made of this file at commit 1f4e399.
func.func private @weigh(tensor<2x3xf64>, tensor<3xi1>, i32) -> (tensor<f32>, tensor<2xindex>)

func.func private @cube(%x: f64) -> f64 {
  %square = arith.mulf %x, %x : f64
  %cube = arith.mulf %square, %x : f64
  return %cube : f64
}

func.func @slopes(%x: f64, %dx: tensor<3xf64>) -> tensor<3xf64> {
  %dy = ad.fwddiff @cube(%x, %dx) args [dupv] results [dupnoneedv] width 3
      : (f64, tensor<3xf64>) -> tensor<3xf64>
  return %dy : tensor<3xf64>
}

func.func @weigh_double(%a: tensor<2x3xf64>) -> (tensor<f32>, tensor<2xindex>) {
  %double = arith.addf %a, %a : tensor<2x3xf64>
  %mask = arith.constant dense<[true, false, true]> : tensor<3xi1>
  %seven = arith.constant 7 : i32
  %sum, %pair = func.call @weigh(%double, %mask, %seven)
      : (tensor<2x3xf64>, tensor<3xi1>, i32) -> (tensor<f32>, tensor<2xindex>)
  return %sum, %pair : tensor<f32>, tensor<2xindex>
}

func.func @twice(%f: (tensor<3xf64>) -> tensor<3xf64>, %x: tensor<3xf64>) -> tensor<3xf64> {
  %y = func.call_indirect %f(%x) : (tensor<3xf64>) -> tensor<3xf64>
  %z = func.call_indirect %f(%y) : (tensor<3xf64>) -> tensor<3xf64>
  return %z : tensor<3xf64>
}
