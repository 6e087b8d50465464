! `where` and masks spread one short cut over several loops, none of which is a short cut alone.
! FLAGS: -w
module model
  implicit none
  integer :: n = 4
contains
  subroutine scaled(x, y)
    real(8) :: x(n), y(n)
    where (x /= 0) y = y*exp(x)
  end subroutine

  subroutine unrolled(x, y)
    real(8) :: x(4), y(4)
    where (x /= 0) y = y*exp(x)
  end subroutine

  subroutine otherwise(x, y)
    real(8) :: x(n/2, n/2), y(n/2, n/2)
    where (x /= 0)
      y = 3*x
    elsewhere
      y = 0
    end where
  end subroutine

  subroutine masked(x, y)
    real(8) :: x(n), y(n)
    logical :: is_used(n)
    integer :: step
    do step = 1, n - 2
      is_used = x /= 0
      where (is_used) y = y + sin(x)*y(n:1:-1)
      y = merge(y*cos(x + x*x), y, is_used)
    end do
  end subroutine

  subroutine in_place(x, y)
    real(8) :: x(n), y(n), z(n)
    z = x
    where (z /= 0)
      z = 2*z
      y = y + z
    end where
  end subroutine

  ! The limit has no slope, so the branch's derivative is right.
  subroutine sinc(x, y)
    real(8) :: x(n), y(n)
    where (x /= 0)
      y = sin(x)/x
    elsewhere
      y = 1
    end where
  end subroutine

  ! This jumps, so the derivative is the branch's.
  subroutine jump(x, y)
    real(8) :: x(n), y(n)
    where (x /= 0) y = y*exp(x) + 1
  end subroutine

  subroutine packed(x, y)
    real(8) :: x(4), y(4)
    y(1) = sum(pack(x, x /= 0)*pack(x + [1, 2, 3, 4], x /= 0))
  end subroutine

  subroutine extremes(x, y)
    real(8) :: x(4), y(4)
    y(1) = maxval(x(2::2)) + minval(x(2::2))
    y(2) = dim(x(2), x(4)) - dim(x(4), x(2))
  end subroutine

  subroutine check(name, f, gradient, left)
    character(*) :: name
    external :: f
    real(8) :: gradient(4), left(4), x(4), above(4), below(4), y(4)
    integer :: i
    do i = 1, 4
      call start(x, above); x(i) = x(i) + 1d-5; call f(x, above)
      call start(x, below); x(i) = x(i) - 1d-5; call f(x, below)
      if (abs(gradient(i) - sum(above - below)/2d-5) < 1d-7) cycle
      print *, name, i, gradient(i), sum(above - below)/2d-5
      error stop
    end do
    call start(x, y); call f(x, y)
    if (any(y /= left)) error stop name
  end subroutine

  subroutine start(x, y)
    real(8) :: x(4), y(4)
    x = [0.5, 0.0, -1.0, 0.0]
    y = [1, 2, 3, 4]
  end subroutine
end module

program main
  use model
  real(8) :: x(4), dx(4), y(4), dy(4)
  call reset; call r__enzyme_autodiff(scaled, x, dx, y, dy); call check("scaled", scaled, dx, y)
  call reset; call r__enzyme_autodiff(unrolled, x, dx, y, dy); call check("unrolled", unrolled, dx, y)
  call reset; call r__enzyme_autodiff(otherwise, x, dx, y, dy); call check("otherwise", otherwise, dx, y)
  call reset; call r__enzyme_autodiff(masked, x, dx, y, dy); call check("masked", masked, dx, y)
  call reset; call r__enzyme_autodiff(in_place, x, dx, y, dy); call check("in_place", in_place, dx, y)
  call reset; call r__enzyme_autodiff(sinc, x, dx, y, dy); call check("sinc", sinc, dx, y)
  call reset; call r__enzyme_autodiff(extremes, x, dx, y, dy); call check("extremes", extremes, dx, y)
  call reset; call r__enzyme_autodiff(packed, x, dx, y, dy); call check("packed", packed, dx, y)
  call reset; dx = 1; dy = 0; call f__enzyme_fwddiff(scaled, x, dx, y, dy)
  if (dy(2) /= 2) error stop "forward"
  call reset; call r__enzyme_autodiff(jump, x, dx, y, dy)
  if (dx(2) /= 0 .or. y(2) /= 2) error stop "jump"
contains
  subroutine reset
    call start(x, y)
    dx = 0; dy = 1
  end subroutine
end program
