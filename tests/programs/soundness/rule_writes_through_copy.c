// A function with a rule of its own writes through a pointer that it finds in a copy of a struct.
#include "../check.h"

typedef struct { double *data; long sizes[12]; } Field;

NOINLINE void square_last(Field *field, double x) {
  field->sizes[0]--;
  field->data[field->sizes[field->sizes[1]]] = x * x;
}

NOINLINE void fill_field(const Field *field, double x) {
  Field copy = *field;
  square_last(&copy, x);
}

void fill_field_forward(const Field *field, const Field *dfield, double x, double dx) {
  fill_field(field, x);
  dfield->data[0] = 2 * x * dx;
}

void *__enzyme_register_derivative_fill[] = {(void *)fill_field, (void *)fill_field_forward};

static double cube(double x) {
  double cell = 0;
  Field field = {&cell, {1}};
  fill_field(&field, x);
  return cell * x;
}

int main(void) {
  near("slope", 0, __enzyme_fwddiff((void *)cube, input(2), 1.0), 12, 1e-13);
  return verdict();
}
