; RUN: xad-opt %s | filecheck %s
; RUN: xad-opt < %s | filecheck %s

define double @square(double %x) {
  %y = fmul double %x, %x
  ret double %y
}
; CHECK: llvm.func {{.*}}@square(%[[X:.*]]: f64
; CHECK:   llvm.fmul %[[X]], %[[X]]
