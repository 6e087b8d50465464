// The loss of a two-layer network on a batch: the squared error of tanh(x w1 + b1) w2 + b2.
!m = tensor<?x?xf32>
!v = tensor<?xf32>

func.func private @layer(%x: !m, %w: !m, %bias: !v) -> !m {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %x, %c0 : !m
  %columns = tensor.dim %w, %c1 : !m
  %empty = tensor.empty(%rows, %columns) : !m
  %start = linalg.broadcast ins(%bias : !v) outs(%empty : !m) dimensions = [0]
  %sum = linalg.matmul ins(%x, %w : !m, !m) outs(%start : !m) -> !m
  return %sum : !m
}

func.func @loss(%w1: !m, %b1: !v, %w2: !m, %b2: !v, %x: !m, %wanted: !m) -> f32 {
  %first = func.call @layer(%x, %w1, %b1) : (!m, !m, !v) -> !m
  %hidden = math.tanh %first : !m
  %second = func.call @layer(%hidden, %w2, %b2) : (!m, !m, !v) -> !m
  %error = arith.subf %second, %wanted : !m
  %square = arith.mulf %error, %error : !m
  %zero = arith.constant dense<0.0> : tensor<f32>
  %total = linalg.reduce { arith.addf } ins(%square : !m) outs(%zero : tensor<f32>) dimensions = [0, 1]
  %loss = tensor.extract %total[] : tensor<f32>
  return %loss : f32
}
