// Constants that must keep every bit, and rare spellings.
func.func @f(%m: memref<?x4xf64>, %n: index, %t: memref<1xi32>, %u: memref<*xf32>, %b: memref<64xi8>) {
 %a = arith.constant dense<[0x7FC00000, 0xFF800000, -0.0, 1.0e-45]> : vector<4xf32>
 %a1 = arith.constant dense<[0x7C00, 6.0e-8, -0.0, 0.1]> : vector<4xf16>
 %a2 = arith.constant dense<0x7FF0000000000000> : vector<4xf64>
 %a3 = arith.constant dense<[true, false]> : vector<2xi1>
 %a5 = arith.constant dense<[1, 2]> : vector<2xindex>
 %a6 = arith.constant dense<[1, 2]> : vector<2xi24>
 %c = arith.constant 0x7FFF8000000000000000 : f80
 %c1 = arith.constant 0x3FFBCCCCCCCCCCCCCCCD : f80
 %c2 = arith.constant 0x3FFB999999999999999999999999999A : f128
 %c3 = arith.constant 0.1 : bf16
 %c4 = arith.constant 0x7FF4000000000001 : f64
 %c5 = arith.constant 0x7FA00001 : f32
 %c6 = arith.constant 4.9e-324 : f64
 %c7 = arith.constant 1.7976931348623157e308 : f64
 %c8 = arith.constant 3.4028235e38 : f32
 %c9 = arith.constant -0.0 : f80
 %d = arith.constant 123456789012345678.0 : f64
 %d1 = arith.constant 18446744073709551615 : i64
 %d2 = arith.constant -170141183460469231731687303715884105728 : i128
 %d3 = arith.constant true
 %d4 = llvm.mlir.constant(true) : i1
 %d5 = llvm.mlir.constant(1 : index) : i64
 %d6 = llvm.mlir.constant([1.0, 2.0]) : !llvm.struct<(f64, f64)>
 %d7 = llvm.mlir.constant("é\00") : !llvm.array<3 x i8>
 %p = ub.poison : i32
 %s = memref.subview %m[0, 0][%n, 1][1, %n] : memref<?x4xf64> to memref<?xf64, strided<[4]>>
 %v = memref.view %b[%n][] : memref<64xi8> to memref<2xf64>
 %w = memref.cast %u : memref<*xf32> to memref<f32>
 %x = memref.load %w[] : memref<f32>
 %y = memref.expand_shape %w [] output_shape [1] : memref<f32> into memref<1xf32>
 %z = memref.reinterpret_cast %u to offset: [%n], sizes: [], strides: [] {a.b} : memref<*xf32> to memref<f32, strided<[], offset: ?>>
 %e:3 = memref.alloca_scope -> (index, index, index) { memref.alloca_scope.return %n, %n, %n : index, index, index }
 memref.dma_wait %t[%n], %n : memref<1xi32>
 cf.br ^1
^1:
 cf.switch %p : i32, [default: ^bb-2]
^bb-2:
 llvm.switch %p : i32, ^x []
^x:
 return
}
func.func private @"é x"(index) -> ((f64) -> f64)
memref.global @big : memref<2xi1> = dense<true>
