// terminator of another op
// REFUSED: cannot end a block of 'func.func'
func.func @f(%x: f64) -> f64 {
  affine.yield %x : f64
}
// -----
// empty name
// REFUSED: cannot be the name of a symbol
func.func private @""() -> f64
