! Checks the gradient and a directional derivative of f(x, n) against central differences.
module harness
  use iso_c_binding
  implicit none
  integer, parameter :: dp = c_double
  integer(c_int), bind(C, name="enzyme_dup") :: dup
  integer(c_int), bind(C, name="enzyme_const") :: const
  integer :: failures = 0
  integer, volatile :: length = 12
  real(dp) :: x(12), dx(12), v(12), slope
  abstract interface
    real(dp) function objective(x, n) bind(C)
      import
      integer(c_int), value :: n
      real(dp), intent(in) :: x(n)
    end function
  end interface
  interface
    subroutine reverse(f, dup, x, dx, const, n) bind(C, name="__enzyme_autodiff")
      import
      type(c_funptr), value :: f
      integer(c_int), value :: dup, const, n
      real(dp) :: x(*), dx(*)
    end subroutine
    real(dp) function forward(f, dup, x, dx, const, n) bind(C, name="__enzyme_fwddiff")
      import
      type(c_funptr), value :: f
      integer(c_int), value :: dup, const, n
      real(dp) :: x(*), dx(*)
    end function
  end interface
contains
  subroutine start
    integer :: i
    x = [(0.9_dp + 0.6_dp*sin(1.7_dp*i + 0.4_dp), i=0, 11)]
    v = [(cos(1.0_dp*i), i=1, 12)]
    dx = 0
  end subroutine

  subroutine compare(name, f, h)
    character(*), intent(in) :: name
    procedure(objective) :: f
    real(dp), intent(in) :: h
    real(dp) :: step(12), want(12)
    integer :: i
    do i = 1, 12
      step = 0
      step(i) = h
      want(i) = (f(x + step, length) - f(x - step, length))/(2*h)
    end do
    if (all(abs([dx - want, slope - dot_product(dx, v)]) <= 2*h*(1 + maxval(abs(want))))) return
    print *, name, ": got", dx, "and", slope, "want", want, "and", dot_product(want, v)
    failures = failures + 1
  end subroutine
end module

#define CHECK_WITH_STEP(f, h) call start; call reverse(c_funloc(f), dup, x, dx, const, length); \
  slope = forward(c_funloc(f), dup, x, v, const, length); call compare(#f, f, h)
#define CHECK(f) CHECK_WITH_STEP(f, 1d-6)
#define OBJECTIVE(f) function f(x, n) result(y) bind(C); integer(c_int), value :: n; \
  real(dp), intent(in) :: x(n); real(dp) :: y
