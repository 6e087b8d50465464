// Gives derivatives to the results of Eigen's and LAPACK's eigensolvers and SVDs.
//
// frontend/prepare/libraries/decompositions.py makes the solver itself inactive, and puts calls to
// these functions around it. spectra.h has the mathematics.

#include <float.h>

#include "models.h"
#include "spectra.h"

#define EXPORT __attribute__((always_inline))

// The template arguments of an `Eigen::Matrix`. A size is -1 if it is dynamic.
#define SHAPE long rows, long columns, long storage, long most_rows, long most_columns
#define WHOLE rows, columns, storage, most_rows, most_columns
#define SQUARE(side) side, side, storage, most_##side, most_##side

enum { ROW_MAJOR = 1, FULL_U = 4, THIN_U = 8, FULL_V = 16, THIN_V = 32 };

INLINE void *eigen_data(void *matrix, bool is_inline) {
  return is_inline ? matrix : *(void **)matrix;
}

// A matrix holds its entries or their address, and then each size that is dynamic.
INLINE View eigen_view(void *matrix, long width, SHAPE) {
  bool is_inline = most_rows > 0 && most_columns > 0;
  long *sizes = (long *)matrix + (is_inline ? (most_rows * most_columns * width + 7) / 8 : 1);
  if (rows < 0) rows = *sizes++;
  if (columns < 0) columns = *sizes;
  View view = {eigen_data(matrix, is_inline), rows, columns, 1, rows};
  return storage & ROW_MAJOR ? (View){view.data, rows, columns, columns, 1} : view;
}

// GAP is about the square root of the type's epsilon: how far repeated eigenvalues are set apart.
#define Real double
#define NAME(stem) stem##_double
#define GAP 0x1p-26
#define SMALLEST DBL_MIN
#include "decompositions.h"
#undef Real
#undef NAME
#undef GAP
#undef SMALLEST

#define Real float
#define NAME(stem) stem##_float
#define GAP 0x1p-12
#define SMALLEST FLT_MIN
#include "decompositions.h"
