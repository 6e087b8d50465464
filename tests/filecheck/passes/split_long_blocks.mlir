// RUN: xad-opt --split-long-blocks %s | filecheck %s

// LLVM may inline a chain of calls only eleven deep.
func.func @f1() attributes {ad.derivative_id = 1} { func.return }
func.func @f2() attributes {ad.derivative_id = 1} { func.call @f1() : () -> () func.return }
func.func @f3() attributes {ad.derivative_id = 1} { func.call @f2() : () -> () func.return }
func.func @f4() attributes {ad.derivative_id = 1} { func.call @f3() : () -> () func.return }
func.func @f5() attributes {ad.derivative_id = 1} { func.call @f4() : () -> () func.return }
func.func @f6() attributes {ad.derivative_id = 1} { func.call @f5() : () -> () func.return }
func.func @f7() attributes {ad.derivative_id = 1} { func.call @f6() : () -> () func.return }
func.func @f8() attributes {ad.derivative_id = 1} { func.call @f7() : () -> () func.return }
func.func @f9() attributes {ad.derivative_id = 1} { func.call @f8() : () -> () func.return }
func.func @f10() attributes {ad.derivative_id = 1} { func.call @f9() : () -> () func.return }
func.func @f11() attributes {ad.derivative_id = 1} { func.call @f10() : () -> () func.return }
func.func @f12() attributes {ad.derivative_id = 1} { func.call @f11() : () -> () func.return }

// CHECK:      func.func @f11() attributes {ad.derivative_id = 1 : i64} {
// CHECK:      func.func @f12() {{.*}}noinline
