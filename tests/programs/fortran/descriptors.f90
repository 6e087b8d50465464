! Arguments that are passed by descriptor, with shadows that are built like them, and BLAS.
! FLAGS: -lopenblas
module model
  use iso_c_binding
  implicit none
  type :: state
    integer :: n
    real(8) :: k
    real(8), allocatable :: u(:), w(:)
  end type
  abstract interface
    subroutine of_matrix(a, y)
      real(8), intent(in) :: a(:, :)
      real(8), intent(out) :: y
    end subroutine
  end interface
  interface
    subroutine state__enzyme_autodiff(f, s, ds, y, dy)
      import
      external :: f
      type(state) :: s, ds
      real(8) :: y, dy
    end subroutine
    subroutine matrix__enzyme_autodiff(f, a, da, y, dy)
      import
      procedure(of_matrix) :: f
      real(8) :: a(:, :), da(:, :), y, dy
    end subroutine
  end interface
contains
  subroutine step(s, y)
    type(state), intent(inout) :: s
    real(8), intent(out) :: y
    s%w = s%k*s%u**2
    s%u = s%w(s%n:1:-1)
    y = sum(s%u**2)
  end subroutine

  ! The sum of the fourth powers, as the trace of a product.
  subroutine quartic(a, y)
    real(8), intent(in) :: a(:, :)
    real(8), intent(out) :: y
    real(8), allocatable :: squares(:, :)
    real(8) :: gram(2, 2)
    external :: dgemm
    squares = a*a
    call dgemm("N", "T", 2, 2, 2, 1d0, squares, 2, squares, 2, 0d0, gram, 2)
    y = gram(1, 1) + gram(2, 2)
  end subroutine
end module

program main
  use model
  implicit none
  type(state) :: s, ds
  real(8) :: y, dy, a(4, 2), da(4, 2)
  integer :: i

  s = state(3, 2d0, [1d0, 2d0, 3d0])
  ds = state(3, 0d0, [0d0, 0d0, 0d0])
  dy = 1
  call state__enzyme_autodiff(step, s, ds, y, dy)
  if (any(ds%u /= [16, 128, 432]) .or. ds%k /= 392) stop 1

  a = reshape([(i, i=1, 8)], [4, 2])
  da = 0
  dy = 1
  call matrix__enzyme_autodiff(quartic, a(::2, :), da(::2, :), y, dy)
  if (any(da(::2, :) /= 4*a(::2, :)**3) .or. any(da(2::2, :) /= 0)) stop 2
end program
