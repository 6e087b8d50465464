module assumed
  implicit none
contains
  real(8) function misfit(x, observed)
    real(8), intent(in) :: x(:), observed(0:)
    misfit = sum((sin(x) - observed)**2)/size(x) + observed(0)
  end function

  subroutine apply(a, counts, y)
    real(8), intent(in) :: a(:, :)
    integer, intent(in) :: counts(:)
    real(8), intent(out) :: y(:)
    integer :: i
    do i = 1, size(a, 1)
      y(i) = sum(a(i, :)**2*counts)
    end do
  end subroutine

  subroutine grow(x)
    real(8), allocatable :: x(:)
    x = [x, x]
  end subroutine
end module
