// v[i] *= 1.5, ten times in each of three loops, so each element's derivative is 1.5^30.
func.func @grow(%v: memref<?xf64>, %rate: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %v, %c0 : memref<?xf64>
  scf.for %i = %c0 to %n step %c1 {
    %old = memref.load %v[%i] : memref<?xf64>
    %new = arith.mulf %old, %rate : f64
    memref.store %new, %v[%i] : memref<?xf64>
  }
  return
}

func.func @f(%v: memref<?xf64>, %rate: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  scf.for %t = %c0 to %c10 step %c1 {  // LOOP: checkpointed
    func.call @grow(%v, %rate) : (memref<?xf64>, f64) -> ()
  } {ad.checkpoint = 3}
  scf.for %t = %c0 to %c10 step %c1 {  // LOOP: checkpointed
    func.call @grow(%v, %rate) : (memref<?xf64>, f64) -> ()
  } {enzyme.enable_checkpointing = true, enzyme.checkpoint_period = 4}
  scf.for %t = %c0 to %c10 step %c1 {  // LOOP: checkpointed
    func.call @grow(%v, %rate) : (memref<?xf64>, f64) -> ()
  } {enzyme.enable_checkpointing = true, enzyme.binomial_checkpointing, enzyme.checkpoint_period = 2}
  return
}

func.func private @xad_trim()

memref.global "private" @values : memref<2xf64> = dense<[2.0, 4.0]>
memref.global "private" @shadow : memref<2xf64> = dense<1.0>

func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %rate = arith.constant 1.5 : f64
  %a = memref.get_global @values : memref<2xf64>
  %b = memref.get_global @shadow : memref<2xf64>
  %v = memref.cast %a : memref<2xf64> to memref<?xf64>
  %dv = memref.cast %b : memref<2xf64> to memref<?xf64>
  %drate = ad.autodiff @f(%v, %dv, %rate) args [dup, active] results [] : (memref<?xf64>, memref<?xf64>, f64) -> f64
  func.call @xad_trim() : () -> ()

  // The output is 4 * 1.5^30, and the rate's adjoint is (2 + 4) * 30 / 1.5 * 1.5^30.
  %power = arith.constant 191751.05923288408666849136352539062 : f64
  %four = arith.constant 4.0 : f64
  %many = arith.constant 120.0 : f64
  %small = arith.constant 1.0e-6 : f64
  %y = memref.load %v[%c1] : memref<?xf64>
  %dx = memref.load %dv[%c1] : memref<?xf64>
  %y1 = arith.divf %y, %four : f64
  %r1 = arith.divf %drate, %many : f64
  %high0 = arith.maximumf %y1, %r1 : f64
  %high = arith.maximumf %high0, %dx : f64
  %low0 = arith.minimumf %y1, %r1 : f64
  %low = arith.minimumf %low0, %dx : f64
  %over = arith.subf %high, %power : f64
  %under = arith.subf %power, %low : f64
  %error = arith.maximumf %over, %under : f64
  %wrong = arith.cmpf ugt, %error, %small : f64
  %status = arith.extui %wrong : i1 to i32
  return %status : i32
}
