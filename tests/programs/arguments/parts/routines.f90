! Routines for C to differentiate, and a forward rule for a cube root by bisection.
module routines
  use iso_c_binding
  implicit none
  type, bind(C) :: point
    real(c_double) :: x, y
  end type
contains
  subroutine drag(speed, force) bind(C)
    real(c_double), intent(in) :: speed(3)
    real(c_double), intent(out) :: force(3)
    force = -0.4d0*speed*sqrt(sum(speed**2))
  end subroutine

  real(c_double) function by_value(a, b, z, p) bind(C)
    real(c_double), value :: a, b
    complex(c_double_complex), value :: z
    type(point), value :: p
    by_value = a + 2*b + 3*real(z) + 4*aimag(z) + 5*p%x + 6*p%y
  end function

  subroutine cube_root(a, r) bind(C)
    real(c_double), intent(in) :: a
    real(c_double), intent(out) :: r
    real(c_double) :: width
    integer :: i
    r = 0
    width = 2
    do i = 1, 56
      if ((r + width)**3 <= a) r = r + width
      width = width/2
    end do
  end subroutine

  subroutine cube_root_forward(a, da, r, dr) bind(C)
    real(c_double), intent(in) :: a, da
    real(c_double), intent(out) :: r, dr
    call cube_root(a, r)
    dr = da/(3*r*r)
  end subroutine
end module

function fortran_floats(r, s) bind(C) result(y)
  use iso_c_binding
  type, bind(C) :: term
    real(c_float) :: a, b
    integer(c_int) :: n
  end type
  type(term), value :: r
  real(c_double), value :: s
  real(c_double) :: y
  y = r%a*r%b**r%n*s
end function
