// RUN: xad-opt --canonicalize %s | filecheck %s

// From 1 to -1 is no iteration when signed, and 254 when unsigned.
func.func private @step()
func.func @f() {
  %one = arith.constant 1 : i8
  %last = arith.constant -1 : i8
  scf.for %i = %one to %last step %one : i8 { func.call @step() : () -> () }
  scf.for unsigned %j = %one to %last step %one : i8 { func.call @step() : () -> () }
  return
}
// CHECK-NOT: scf.for %i
// CHECK:     scf.for unsigned %j
