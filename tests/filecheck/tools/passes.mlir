// RUN: xad-opt --cse --dce %s | filecheck %s
// RUN: xad-opt -p 'builtin.module(cse, dce)' < %s -o %t && filecheck %s < %t
// RUN: xad-opt %s --cse -t llvm | filecheck %s --check-prefix LLVM
// RUN: xad-opt %s --mlir-print-debuginfo | filecheck %s --check-prefix LOCATED
// RUN: sh -c 'xad-opt %s --cse=depth=2 2>&1; echo status $?' | filecheck %s --check-prefix OPTION
// RUN: sh -c 'xad-opt %s -p nothing 2>&1; echo status $?' | filecheck %s --check-prefix UNKNOWN

func.func @f(%x: f64) -> f64 {
  %a = math.sin %x : f64
  %b = math.sin %x : f64
  %unused = math.cos %x : f64
  %r = arith.mulf %a, %b : f64
  return %r : f64
}
// CHECK:      %a = math.sin %x : f64
// CHECK-NEXT: %r = arith.mulf %a, %a : f64

// LLVM: define {{.*}}double @{{"?}}f{{"?}}(double
// LOCATED: math.sin %x : f64 loc("{{.*}}passes.mlir":9:3)
// OPTION:  error: in the pipeline 'cse{depth=2}': {{.*}}"depth"
// OPTION:  status 1
// UNKNOWN: there is no pass 'nothing'
// UNKNOWN: status 1
