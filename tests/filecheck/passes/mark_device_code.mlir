// RUN: xad-opt --mark-device-code --verify-diagnostics %s

// A thread's tape cannot outlast its call.
func.func private @f(f64) -> f64
func.func @kernel(%x: f64) {
  // expected-error @+1 {{device code has no split mode}}
  %tape = ad.augment @f(%x) args [active] results [activenoneed] : (f64) -> !llvm.ptr
  return
}
