// REQUIRES: mlir-opt
// RUN: xad-opt %s | mlir-opt-22 | xad-opt | filecheck %s

%tenth = arith.constant 0.1 : f80
// CHECK: 0x3FFBCCCCCCCCCCCCCCCD : f80
%infinity = arith.constant 0x7FFF8000000000000000 : f80
// CHECK: 0x7FFF8000000000000000 : f80
%signalling = arith.constant 0x7FA00001 : f32
// CHECK: 0x7FA00001 : f32
%lanes = arith.constant dense<[0xFFF0000000000000, -0.0]> : vector<2xf64>
// CHECK: dense<[0xfff0000000000000, -0.000000e+00]>
