// RUN: xad-opt %s -t llvm | filecheck %s
// Stack memory moves to the entry block unless a loop needs more of it each time round.

func.func @f(%again: i1) {
  cf.br ^once
^once:
  %a = memref.alloca() : memref<2xf32>
  cf.br ^loop
^loop:
  %b = memref.alloca() : memref<3xf64>
  cf.cond_br %again, ^loop, ^end
^end:
  return
}

// CHECK:      entry:
// CHECK-NEXT: alloca float, i64 2
// CHECK-NEXT: br label
// CHECK:      alloca double, i64 3
