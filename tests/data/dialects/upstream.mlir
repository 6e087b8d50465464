// The syntax and flags of func, arith, math, scf, cf, memref and ub.
module @m attributes {a.foo} {
memref.global "private" constant @g : memref<2xf64> = dense<[1.0, 0x7FF0000000000000]> {alignment = 8 : i64}
memref.global @u : memref<2xf64> = uninitialized
memref.global "private" @x : memref<f64>
func.func private @ext(f64 {a.b}) -> (f64 {a.c}, i32) attributes {no_inline}
func.func @f(%x: f64 {a.b} loc("a":1:2 to 3:4), %i: i32, %n: index, %m: memref<?x4xf64>, %c: i1, %v: vector<2xf64>, %vc: vector<2xi1>, %b: memref<?xi8>, %sh: memref<1xindex>) -> f64 {
 %0 = arith.constant {a.z} 1.0 : f64
 %1 = arith.addi %i, %i overflow<nsw, nuw> {a.z} : i32
 %2 = arith.divsi %i, %i exact : i32
 %shifted = arith.shrui %i, %i exact : i32
 %3 = arith.remf %x, %x fastmath<nnan,ninf> {a.z} : f64
 %4 = arith.cmpf olt, %x, %x fastmath<fast> : f64
 %5 = arith.truncf %x downward fastmath<fast> : f64 to f32
 %6 = arith.extf %5 fastmath<fast> : f32 to f64
 %7 = arith.trunci %i overflow<nsw> : i32 to i8
 %8 = arith.select %vc, %v, %v {a.z} : vector<2xi1>, vector<2xf64>
 %9:2 = arith.addui_extended %i, %i : i32, i1
 %10:2 = math.sincos %x fastmath<fast> : f64
 %11 = math.clampf %x to [%x, %x] fastmath<fast> : f64
 %12 = math.isnan %x {fastmath = #arith.fastmath<fast>} : f64
 %13 = math.fpowi %x, %i fastmath<fast> : f64, i32
 %14 = memref.alloca(%n) {alignment = 8 : i64} : memref<?xf64>
 %15 = memref.realloc %14(%n) {alignment = 8 : i64} : memref<?xf64> to memref<?xf64>
 memref.copy %14, %15 {a.z} : memref<?xf64> to memref<?xf64>
 %16 = memref.dim {a.z} %m, %n : memref<?x4xf64>
 %17 = memref.load %m[%n, %n] {alignment = 8 : i64, nontemporal = true} : memref<?x4xf64>
 %18 = memref.atomic_rmw addf %x, %14[%n] : (f64, memref<?xf64>) -> f64
 %19 = memref.generic_atomic_rmw %14[%n] : memref<?xf64> { ^bb0(%o: f64): memref.atomic_yield %o : f64 }
 %20 = memref.transpose %m (i, j) -> (j, i) : memref<?x4xf64> to memref<4x?xf64, strided<[1, 4]>>
 %21 = memref.reshape %m(%sh) : (memref<?x4xf64>, memref<1xindex>) -> memref<?xf64>
 memref.prefetch %14[%n], read, locality<3>, data : memref<?xf64>
 %22 = memref.assume_alignment %14, 8 : memref<?xf64>
 %23:2 = memref.distinct_objects %14, %15 : memref<?xf64>, memref<?xf64>
 %24 = memref.extract_aligned_pointer_as_index %m : memref<?x4xf64> -> index
 %25:4 = memref.extract_strided_metadata %14 : memref<?xf64> -> memref<f64>, index, index, index
 %26 = memref.subview %m[%n, 0][1, 4][1, 1] {a.z} : memref<?x4xf64> to memref<4xf64, strided<[1], offset: ?>>
 %27 = memref.collapse_shape %m [[0, 1]] : memref<?x4xf64> into memref<?xf64>
 %28 = memref.expand_shape %27 [[0, 1]] output_shape [%n, 4] : memref<?xf64> into memref<?x4xf64>
 %29 = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<?x4xf64> to memref<?xf64>
 %30 = memref.view %b[%n][%n] : memref<?xi8> to memref<?xf64>
 %31 = memref.rank %m : memref<?x4xf64>
 %32 = memref.alloca_scope -> (f64) { memref.alloca_scope.return %x : f64 }
 memref.alloca_scope { }
 %33 = func.constant @ext : (f64) -> (f64, i32)
 %34:2 = func.call_indirect %33(%x) : (f64) -> (f64, i32)
 %35:2 = func.call @ext(%x) {no_inline, arg_attrs = [{a.b}]} : (f64) -> (f64, i32)
 %36 = scf.for unsigned %j = %i to %i step %i iter_args(%a = %x) -> (f64) : i32 { scf.yield %a : f64 } {a.z}
 scf.for %j = %n to %n step %n { }
 %37 = scf.execute_region -> f64 no_inline { cf.br ^a
  ^a: scf.yield %x : f64 } {a.z}
 scf.execute_region { scf.yield }
 %38 = scf.parallel (%j, %k) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f64 { scf.reduce(%x : f64) { ^bb0(%p: f64, %q: f64): scf.reduce.return %p : f64 } } {a.z}
 scf.parallel (%j) = (%n) to (%n) step (%n) { }
 %39 = scf.index_switch %n {a.z} -> f64 case 1 { scf.yield %x : f64 } default { scf.yield %x : f64 }
 scf.index_switch %n case 1 { scf.yield } default { }
 scf.if %c { } else { } {a.z}
 scf.if %c { }
 %40 = scf.while (%a = %x) : (f64) -> f64 { scf.condition(%c) {a.z} %a : f64 } do { ^bb0(%a: f64): scf.yield {a.z} %a : f64 } attributes {a.z}
 scf.while : () -> () { scf.condition(%c) } do { scf.yield }
 %ints = memref.alloca() : memref<i32>
 %addi = memref.atomic_rmw addi %i, %ints[] : (i32, memref<i32>) -> i32
 %andi = memref.atomic_rmw andi %i, %ints[] : (i32, memref<i32>) -> i32
 %assign = memref.atomic_rmw assign %i, %ints[] : (i32, memref<i32>) -> i32
 %maxs = memref.atomic_rmw maxs %i, %ints[] : (i32, memref<i32>) -> i32
 %maxu = memref.atomic_rmw maxu %i, %ints[] : (i32, memref<i32>) -> i32
 %mins = memref.atomic_rmw mins %i, %ints[] : (i32, memref<i32>) -> i32
 %minu = memref.atomic_rmw minu %i, %ints[] : (i32, memref<i32>) -> i32
 %muli = memref.atomic_rmw muli %i, %ints[] : (i32, memref<i32>) -> i32
 %ori = memref.atomic_rmw ori %i, %ints[] : (i32, memref<i32>) -> i32
 %xori = memref.atomic_rmw xori %i, %ints[] : (i32, memref<i32>) -> i32
 %maximumf = memref.atomic_rmw maximumf %x, %14[%n] : (f64, memref<?xf64>) -> f64
 %maxnumf = memref.atomic_rmw maxnumf %x, %14[%n] : (f64, memref<?xf64>) -> f64
 %minimumf = memref.atomic_rmw minimumf %x, %14[%n] : (f64, memref<?xf64>) -> f64
 %minnumf = memref.atomic_rmw minnumf %x, %14[%n] : (f64, memref<?xf64>) -> f64
 %mulf = memref.atomic_rmw mulf %x, %14[%n] : (f64, memref<?xf64>) -> f64
 %41 = ub.poison : f64
 %42 = builtin.unrealized_conversion_cast %x : f64 to i64 {a.z}
 %43 = memref.get_global @g : memref<2xf64> {a.z}
 cf.assert %c, "no" {a.z}
 cf.cond_br %c weights([1, 2]), ^a(%x : f64), ^b {a.z}
^a(%y: f64):
 cf.switch %i : i32, [ default: ^b, 1: ^a(%y : f64), -1: ^c ] {a.z}
^b:
 return {a.z} %x : f64
^c:
 ub.unreachable
}}
