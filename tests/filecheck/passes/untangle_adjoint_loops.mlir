// RUN: xad-opt --untangle-adjoint-loops %s | filecheck %s

// Every iteration adds to dv[0]. The sum stays in a register, and is stored once if the loop ran.
func.func @reverse(%v: memref<?xf64>, %dv: memref<?xf64>, %n: index) attributes {ad.derivative_id = 1 : i64} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %term = memref.load %v[%i] {xad_alias_scope = ["xad1", "primal 1"]} : memref<?xf64>
    %old = memref.load %dv[%c0] {xad_alias_scope = ["xad1", "shadow 1"]} : memref<?xf64>
    %new = arith.addf %old, %term fastmath<reassoc,nsz,contract> : f64
    memref.store %new, %dv[%c0] {xad_alias_scope = ["xad1", "shadow 1"]} : memref<?xf64>
  } {ad.reverse_loop}
  return
}

// CHECK:      %[[SUM:.*]] = scf.for {{.*}} iter_args
// CHECK-NOT:    %dv
// CHECK:        scf.yield
// CHECK:      scf.if
// CHECK-NEXT:   memref.load %dv[%c0]
// CHECK-NEXT:   arith.addf %{{.*}}, %[[SUM]]
// CHECK-NEXT:   memref.store
