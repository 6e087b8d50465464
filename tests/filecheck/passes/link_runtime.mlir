// RUN: xad-opt --link-runtime %s | filecheck %s

// A function of the runtime gets its body.
llvm.func @xad_threads_enter()

// CHECK: llvm.func internal {{.*}}@xad_threads_enter()
