; RUN: xad-opt %s | filecheck %s
; Initialisers that hold pointers are regions, and constants are exact.

; CHECK: llvm.mlir.global {{.*}}@numbers(dense<[1.500000e+00, -2.000000e+00]> : tensor<2xf64>)
@numbers = global [2 x double] [double 1.5, double -2.0]

; CHECK: llvm.mlir.global internal @count(0 : i32) {{.*}}xad_local
@count = internal global i32 0

; CHECK-LABEL: llvm.mlir.global {{.*}}@table()
; CHECK: llvm.mlir.addressof @numbers
; CHECK-NEXT: llvm.getelementptr
; CHECK-NEXT: llvm.mlir.addressof @count
; CHECK: llvm.insertvalue
; CHECK-NEXT: llvm.insertvalue
; CHECK-NEXT: llvm.return
@table = constant { ptr, ptr } { ptr getelementptr (i8, ptr @numbers, i64 8), ptr @count }

; No double equals a third in this type.
; CHECK-LABEL: llvm.func {{.*}}@third(
; CHECK-NEXT: [[BITS:%.*]] = llvm.mlir.constant(302188412500818638056107 : i80)
; CHECK-NEXT: llvm.bitcast [[BITS]] : i80 to f80
define x86_fp80 @third() {
  ret x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB
}
