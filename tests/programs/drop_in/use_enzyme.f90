! Enzyme's Fortran module: arguments by reference, a width, and registrations.
module model
  use enzyme
  implicit none
  type :: rules
    procedure(), pointer, nopass :: f, forward
  end type
  type(rules) :: stairs__enzyme_register_derivative = rules(stairs, stairs_forward)
  procedure(coarse), pointer :: coarse__enzyme_function_like__log1p => coarse
  integer, bind(C) :: enzyme_math_sin
contains
  subroutine stairs(x, y)
    real(8) :: x, y
    y = floor(x)
  end subroutine
  subroutine stairs_forward(x, dx, y, dy)
    real(8) :: x, dx, y, dy
    y = floor(x)
    dy = 10*dx
  end subroutine
  real(8) function coarse(x)
    real(8), value :: x
    coarse = nint(log(1 + x))
  end function
  real(8) function rough(x)
    real(8), value :: x
    rough = nint(sin(x))
  end function
  real(8) function total(n, x, k)
    integer, value :: n
    real(8) :: x(n)
    real(8), value :: k
    total = k*sum(x**2) + coarse(x(1)) + rough(x(2))
  end function
end module

program main
  use model
  implicit none
  real(8) :: x(2) = [1, 3], dx(2) = 0, y, first, second
  call enzyme_function_like(rough, enzyme_math_sin)
  call enzyme_autodiff(total, enzyme_const, 2, enzyme_dup, x, dx, enzyme_const, 0.5d0)
  if (any(abs(dx - [1.5d0, 3 + cos(3d0)]) > 1d-14)) stop 1
  call enzyme_fwddiff(stairs, enzyme_width, 2, 1.5d0, 1d0, 2d0, y, first, second)
  if (any([y, first, second] /= [1, 10, 20])) stop 2
end program
