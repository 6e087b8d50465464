// caller.o is what `xad-cc -O2 -c caller.mlir` made of this file when tensors passed as vectors.
!three = tensor<3xf64>
func.func private @slopes(f64, !three) -> !three
func.func private @weigh_double(tensor<2x3xf64>) -> (tensor<f32>, tensor<2xindex>)
func.func private @twice((!three) -> !three, !three) -> !three

func.func @weigh(%a: tensor<2x3xf64>, %mask: tensor<3xi1>, %n: i32)
    -> (tensor<f32>, tensor<2xindex>) {
  %weights = arith.uitofp %mask : tensor<3xi1> to !three
  %start = arith.constant dense<0.0> : tensor<2xf64>
  %rows = linalg.matvec ins(%a, %weights : tensor<2x3xf64>, !three) outs(%start : tensor<2xf64>)
      -> tensor<2xf64>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %sum = linalg.dot ins(%rows, %rows : tensor<2xf64>, tensor<2xf64>) outs(%zero : tensor<f32>)
      -> tensor<f32>
  %c1 = arith.constant 1 : index
  %index = arith.index_cast %n : i32 to index
  %pair = tensor.from_elements %c1, %index : tensor<2xindex>
  return %sum, %pair : tensor<f32>, tensor<2xindex>
}

func.func private @square(%x: !three) -> !three {
  %y = arith.mulf %x, %x : !three
  return %y : !three
}

func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %x = arith.constant 2.0 : f64
  %dx = arith.constant dense<[1.0, 2.0, 3.0]> : !three
  %dy = func.call @slopes(%x, %dx) : (f64, !three) -> !three
  %slope = tensor.extract %dy[%c2] : !three
  vector.print %slope : f64
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  %sum, %pair = func.call @weigh_double(%a) : (tensor<2x3xf64>) -> (tensor<f32>, tensor<2xindex>)
  %total = tensor.extract %sum[] : tensor<f32>
  vector.print %total : f32
  %seven = tensor.extract %pair[%c1] : tensor<2xindex>
  vector.print %seven : index
  %f = func.constant @square : (!three) -> !three
  %powers = func.call @twice(%f, %dx) : ((!three) -> !three, !three) -> !three
  %power = tensor.extract %powers[%c2] : !three
  vector.print %power : f64
  %status = arith.constant 0 : i32
  return %status : i32
}
