// RUN: xad-opt %s --enzyme-wrap="infn=area outfn=slopes argTys=enzyme_active,enzyme_const retTys=enzyme_active mode=ReverseModeCombined" --canonicalize --remove-unnecessary-enzyme-ops --enzyme-simplify-math | filecheck %s
// RUN: xad-opt %s --enzyme-wrap="infn=area outfn= argTys=enzyme_dup,enzyme_const retTys=enzyme_dup" | filecheck %s --check-prefix=REPLACED

func.func @area(%x: f64, %y: f64) -> f64 {
  %area = arith.mulf %x, %y : f64
  return %area : f64
}

func.func @square(%x: f64) -> f64 {
  %area = func.call @area(%x, %x) : (f64, f64) -> f64
  return %area : f64
}

// CHECK:     func.func @area(
// CHECK:     func.func private @slopes(%{{.*}}: f64, %{{.*}}: f64, %{{.*}}: f64) -> f64
// CHECK-NOT: ad.autodiff

// The derivative takes the name, and other callers keep the function.
// REPLACED: func.func private @area_primal(
// REPLACED: call @area_primal(
// REPLACED: func.func @area(%{{.*}}: f64, %{{.*}}: f64, %{{.*}}: f64) -> (f64, f64)
