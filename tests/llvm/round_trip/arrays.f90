! Fortran with allocatables, sections, derived types and calls of the runtime.
module shapes
  implicit none
  type :: cloud
    real(8), allocatable :: x(:)
    complex(8) :: centre = (1d0, -2d0)
  end type
contains
  function blend(a, b) result(mean)
    real(8), intent(in) :: a(:), b(:)
    real(8), allocatable :: mean(:)
    mean = sqrt(a*b)
  end function
end module

program main
  use shapes
  implicit none
  type(cloud) :: c
  real(8) :: m(2, 2)
  integer :: i
  c%x = [(dble(i), i=1, 8)]
  c%x = blend(c%x(1:7:2), c%x(2::2))
  m = reshape(c%x, [2, 2])
  print "(4f12.6)", matmul(m, transpose(m))
  print "(3f12.6)", maxval(c%x), c%centre**2
end program
