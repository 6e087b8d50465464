// A short cut in the body of a linalg op, and one around a loop over memrefs.
#same = affine_map<(i) -> (i)>
#scalar = affine_map<(i) -> ()>

func.func @total(%a: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %x = memref.alloca() : memref<4xf64>
  %sum = memref.alloca() : memref<f64>
  linalg.fill ins(%zero : f64) outs(%x : memref<4xf64>)
  linalg.fill ins(%zero : f64) outs(%sum : memref<f64>)
  %matters = arith.cmpf une, %a, %zero : f64
  scf.if %matters {
    scf.for %i = %c0 to %c4 step %c1 {
      %old = memref.load %x[%i] : memref<4xf64>
      %new = arith.addf %old, %a : f64
      memref.store %new, %x[%i] : memref<4xf64>
    }
  }
  linalg.generic {indexing_maps = [#same, #scalar], iterator_types = ["reduction"]}
      ins(%x : memref<4xf64>) outs(%sum : memref<f64>) {
  ^bb0(%entry: f64, %so_far: f64):
    %is_zero = arith.cmpf oeq, %entry, %zero : f64
    %general = math.exp %entry : f64
    %term = arith.select %is_zero, %one, %general : f64
    %next = arith.addf %so_far, %term : f64
    linalg.yield %next : f64
  }
  %result = memref.load %sum[] : memref<f64>
  return %result : f64
}

func.func @main() -> i32 {
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %four = arith.constant 4.0 : f64
  %slope = enzyme.autodiff @total(%zero, %one)
      <{activity = [#enzyme.activity<enzyme_active>],
        ret_activity = [#enzyme.activity<enzyme_activenoneed>]}> : (f64, f64) -> f64
  %is_wrong = arith.cmpf une, %slope, %four : f64
  %status = arith.extui %is_wrong : i1 to i32
  return %status : i32
}
