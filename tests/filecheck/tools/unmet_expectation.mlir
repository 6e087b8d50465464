// RUN: sh -c 'xad-opt --verify-diagnostics %s 2>&1; echo status $?' | filecheck %s

// expected-error @+1 {{something else}}
%x = arith.constant 1.0 : i32

// CHECK: unmet_expectation.mlir:4:{{[0-9]+}}: error: unexpected error:
// CHECK: unmet_expectation.mlir:3: error: expected error "something else" was not produced
// CHECK: status 1
