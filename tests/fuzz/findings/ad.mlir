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
