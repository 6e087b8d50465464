// RUN: xad-opt --structure-control-flow --split-input-file %s | filecheck %s

// A loop that steps evenly to a bound is counted, and a way out that never returns is a guard.
func.func @counted(%n: i64, %x: f64) -> f64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  cf.br ^loop(%zero, %x : i64, f64)
^loop(%i: i64, %v: f64):
  %bad = arith.cmpf uno, %v, %v : f64
  cf.cond_br %bad, ^panic, ^body
^body:
  %w = math.sin %v : f64
  %j = arith.addi %i, %one : i64
  %done = arith.cmpi eq, %j, %n : i64
  cf.cond_br %done, ^exit, ^loop(%j, %w : i64, f64)
^panic:
  llvm.unreachable
^exit:
  return %w : f64
}

// CHECK-LABEL: @counted
// CHECK:         %[[LAST:.*]] = scf.for
// CHECK:           scf.if %bad
// CHECK-NEXT:        ad.leave
// CHECK:           %w = math.sin
// CHECK-NEXT:      scf.yield %w
// CHECK:         return %[[LAST]]

// -----

// A cycle with two entries becomes one loop that carries where it is, and no code is copied.
func.func @irreducible(%c: i1, %x: f64) -> f64 {
  cf.cond_br %c, ^a(%x : f64), ^b(%x : f64)
^a(%u: f64):
  %s = math.sin %u : f64
  cf.br ^b(%s : f64)
^b(%v: f64):
  %t = math.cos %v : f64
  %more = arith.cmpf olt, %t, %x : f64
  cf.cond_br %more, ^a(%t : f64), ^exit
^exit:
  return %t : f64
}

// CHECK-LABEL: @irreducible
// CHECK:         scf.while
// CHECK-NOT:     scf.while
// CHECK-DAG:       math.sin
// CHECK-DAG:       math.cos
// CHECK-NOT:     {{math|cf.br|cf.cond_br}}
