// RUN: xad-opt --split-input-file --verify-diagnostics %s

func.func @f() -> f64 {
  // expected-error @+1 {{'arith.negf' uses %y before it is defined}}
  %x = arith.negf %y : f64
  %y = arith.constant 1.0 : f64
  return %x : f64
}

// -----

func.func @f(%c: i1) -> f64 {
  cf.cond_br %c, ^set, ^join
^set:
  %x = arith.constant 1.0 : f64
  cf.br ^join
^join:
  return %x : f64 // expected-error {{uses %x before it is defined}}
}

// -----

func.func @f() -> f64 {
  return %nowhere : f64
  // expected-error @above {{%nowhere is not defined here}}
}

// -----

func.func @f() {
  // expected-error @below {{missing block declarations}}
  cf.br ^nowhere
}

// -----

func.func @f(%x: f64) {
  cf.br ^next(%x : f64) // expected-error {{do not match the arguments of the block}}
^next(%n: i32):
  return
}

// -----

func.func @f(%x: i32) {
  %y = math.sin %x : i32 // expected-error {{invalid 'math.sin': expected a float, not i32}}
  return
}

// -----

func.func @f(%n: index, %x: f64) {
  // expected-error @+1 {{its scf.yield must have the types (f64)}}
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f64 {}
  return
}

// -----

func.func @f(%m: memref<4x4xf64>, %i: index) {
  %x = memref.load %m[%i] : memref<4x4xf64> // expected-error {{expected 2 indices}}
  return
}

// -----

func.func @f() {
  func.call @g() : () -> () // expected-error {{@g is not a func.func of this module}}
  return
}

// -----

llvm.func @g(f64)
llvm.func @f(%x: f32) {
  llvm.call @g(%x) : (f32) -> () // expected-error-re {{declared type {{.*}}(f64)}}
  llvm.return
}

// -----

func.func private @f()
func.func private @f() // expected-error {{@f is defined twice}}

// -----

func.func @f() {
  %x = arith.constant 1.0 : f64 // expected-error {{it ends a block, but is not a terminator}}
}

// -----

%x = arith.constant 256 : i8 // expected-error {{out of range}}

// -----

"async.yield"() : () -> () // expected-error {{async.yield is not registered}}

// -----

// expected-error @+1 {{before closing string literal}}
func.func private @f() attributes {note = "a string that is long enough to hang a careless lexer}
