// terminator of another op
// REFUSED: cannot end a block of 'func.func'
func.func @f(%x: f64) -> f64 {
  affine.yield %x : f64
}
// -----
// empty name
// REFUSED: cannot be the name of a symbol
func.func private @""() -> f64
// -----
// long array, which is no vector
llvm.mlir.global external @table() : !llvm.array<100000 x f64>
// -----
// terminator in a module
// REFUSED: cannot end a block of 'builtin.module'
gpu.terminator
// -----
// function with an intrinsic's name
// REFUSED: are LLVM's own
func.func @"llvm.x"() { return }
// -----
// reduction to another type
// REFUSED: the result must be an element
func.func @f(%v: vector<4xf64>) -> f32 {
  %sum = vector.reduction <add>, %v : vector<4xf64> into f32
  return %sum : f32
}
