// With no comment that expects it, --verify-diagnostics prints an error in place of the part.
// RUN: xad-opt --split-input-file --verify-diagnostics %s | filecheck %s
// An error otherwise leaves the output file as it was.
// RUN: echo before > %t
// RUN: sh -c 'xad-opt --split-input-file %s -o %t 2>&1; echo status $?; cat %t' | filecheck %s --check-prefix FAILS

func.func private @fine()
// CHECK: func.func private @fine()

// -----

func.func @broken(%x: f64) {
  %y = arith.addf %x %x : f64
}
// CHECK:      errors.mlir:13:22: error: ',' expected
// CHECK-NEXT: %y = arith.addf %x %x : f64

// FAILS: errors.mlir:13:22: error: ',' expected
// FAILS: status 1
// FAILS-NEXT: before
