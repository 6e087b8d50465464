"""Small programs that the tests of the commands share."""

CUBE = "double cube(double x) { return x * x * x; }\n"

# Prints 12, the slope of `cube` at 2.
SLOPE_OF_CUBE = """
#include <stdio.h>
double cube(double);
double __enzyme_autodiff(void *, ...);
int main(void) { printf("%g\\n", __enzyme_autodiff((void *)cube, 2.0)); }
"""

# Prints 8, and has no request.
VALUE_OF_CUBE = """
#include <stdio.h>
double cube(double);
int main(void) { printf("%g\\n", cube(2)); }
"""

# Prints 14, the slope of the sum of x, x^2 and x^3 at 2, less 3.
SLOPE_IN_CXX = """
#include <iostream>
#include <vector>
extern "C" double __enzyme_autodiff(void *, ...);
extern "C" double cube(double);
static double total(double x) {
  std::vector<double> terms{x, x * x, cube(x)};
  return terms[0] + terms[1] + terms[2];
}
int main() { std::cout << __enzyme_autodiff((void *)total, 2.0) - 3 << "\\n"; }
"""

# Exits with 12.
SLOPE_IN_MLIR = """
func.func private @cube(%x: f64) -> f64 {
  %square = arith.mulf %x, %x : f64
  %cube = arith.mulf %square, %x : f64
  return %cube : f64
}
func.func @main() -> i32 {
  %two = arith.constant 2.0 : f64
  %one = arith.constant 1.0 : f64
  %slope = ad.autodiff @cube(%two, %one) args [active] results [activenoneed] : (f64, f64) -> f64
  %status = arith.fptosi %slope : f64 to i32
  return %status : i32
}
"""

# Exits with 12.
SLOPE_IN_LLVM = """
declare double @__enzyme_autodiff(ptr, ...)
define double @cube(double %x) {
  %square = fmul double %x, %x
  %cube = fmul double %square, %x
  ret double %cube
}
define i32 @main() {
  %slope = call double (ptr, ...) @__enzyme_autodiff(ptr @cube, double 2.0)
  %status = fptosi double %slope to i32
  ret i32 %status
}
"""
