// A const memref that is scratch, and one that is also the output.
func.func @square_sum(%x: f64, %scratch: memref<?xf64>) -> f64 {
  %first = arith.constant 0 : index
  %square = arith.mulf %x, %x : f64
  memref.store %square, %scratch[%first] : memref<?xf64>
  %again = memref.load %scratch[%first] : memref<?xf64>
  %sum = arith.addf %again, %x : f64
  return %sum : f64
}

// out[i] = w * in[i - 1]
func.func @shift(%w: f64, %in: memref<?xf64>, %out: memref<?xf64>) -> f64 {
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  %four = arith.constant 4 : index
  scf.for %i = %one to %four step %one {
    %before = arith.subi %i, %one : index
    %value = memref.load %in[%before] : memref<?xf64>
    %product = arith.mulf %w, %value : f64
    memref.store %product, %out[%i] : memref<?xf64>
  }
  %last = memref.load %out[%three] : memref<?xf64>
  return %last : f64
}

func.func @main() -> i32 {
  %four = arith.constant 4 : index
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %two = arith.constant 2.0 : f64
  %signal = memref.alloca(%four) : memref<?xf64>
  %shadow = memref.alloca(%four) : memref<?xf64>
  %by_x = ad.autodiff @square_sum(%two, %signal, %one) args [active, const] results [activenoneed]
      : (f64, memref<?xf64>, f64) -> f64
  linalg.fill ins(%one : f64) outs(%signal : memref<?xf64>)
  linalg.fill ins(%zero : f64) outs(%shadow : memref<?xf64>)
  %by_w = ad.autodiff @shift(%two, %signal, %signal, %shadow, %one)
      args [active, const, dup] results [activenoneed]
      : (f64, memref<?xf64>, memref<?xf64>, memref<?xf64>, f64) -> f64
  %five = arith.constant 5.0 : f64
  %twelve = arith.constant 12.0 : f64
  %first_is_wrong = arith.cmpf une, %by_x, %five : f64
  %second_is_wrong = arith.cmpf une, %by_w, %twelve : f64
  %is_wrong = arith.ori %first_is_wrong, %second_is_wrong : i1
  %status = arith.extui %is_wrong : i1 to i32
  return %status : i32
}
