! Internal procedures, optional and value arguments, and a body that is one parallel loop.
! FLAGS: -fopenmp
module model
  use iso_c_binding
  implicit none
  integer(c_int), bind(C) :: enzyme_const
  integer :: failures = 0
  abstract interface
    real(8) function curve(t)
      real(8), intent(in) :: t
    end function
  end interface
contains
  subroutine near(what, got, want)
    character(*) :: what
    real(8) :: got, want
    if (abs(got - want) < 1d-12*(1 + abs(want))) return
    print *, what, ": got", got, "want", want
    failures = failures + 1
  end subroutine

  recursive real(8) function simpson(g, a, b) result(total)
    procedure(curve) :: g
    real(8), intent(in) :: a, b
    total = (b - a)/6*(g(a) + 4*g((a + b)/2) + g(b))
    if (b - a > 0.5d0) total = simpson(g, a, (a + b)/2) + simpson(g, (a + b)/2, b)
  end function

  real(8) function square(t)
    real(8), intent(in) :: t
    square = t*t
  end function

  ! 9 p**2 + 4.5 p, then p**3 / 3, then p**2 for each of the calls that are counted.
  subroutine areas(p, y)
    real(8), intent(in) :: p
    real(8), intent(out) :: y
    real(8) :: total
    procedure(curve), pointer :: chosen
    total = 0
    chosen => counted
    y = simpson(integrand, 0d0, 3d0) + simpson(square, 0d0, p) + simpson(chosen, 0d0, 0.25d0)
    y = y + total
  contains
    real(8) function integrand(t)
      real(8), intent(in) :: t
      integrand = (p*t)**2 + p*t
    end function
    real(8) function counted(t)
      real(8), intent(in) :: t
      total = total + p*p
      counted = t
    end function
  end subroutine

  subroutine area_of(g, b, y)
    procedure(curve) :: g
    real(8) :: b, y
    y = simpson(g, 0d0, b)
  end subroutine

  subroutine damped(x, rate, shift, y)
    real(8), value :: x
    real(8), optional :: rate, shift
    real(8) :: y
    x = x*x
    if (present(rate)) x = x*rate
    if (present(shift)) x = x + shift
    y = x
  end subroutine

  subroutine both(x, y)
    real(8) :: x, y, other
    call damped(x, y=y, shift=x)
    call damped(x, x, y=other)
    y = y + other
  end subroutine

  subroutine activate(x, y)
    real(8) :: x(64), y(64)
    integer :: i
    !$omp parallel do
    do i = 1, 64
      y(i) = x(i)*sin(x(i))
    end do
  end subroutine

  subroutine from_a_host(gain)
    real(8) :: gain, x, dx, y, dy, k(3), dk(3), work(3)
    external :: g__enzyme_autodiff, h__enzyme_autodiff, k__enzyme_autodiff, k__enzyme_fwddiff
    x = 2; dx = 0; dy = 1
    call g__enzyme_autodiff(amplified, x, dx, y, dy)
    call near("a request for an internal procedure", dx, 4*gain)
    dx = 0; dy = 1
    call h__enzyme_autodiff(area_of, enzyme_const, line, x, dx, y, dy)
    call near("an internal procedure from outside", dx, 2*gain)
    k = [1, 2, 3]; dk = 0; dy = 1
    call k__enzyme_autodiff(by_both_names, k, dk, y, dy)
    call near("an argument that is also the host's", sum(dk*[1, 10, 100]), gain*(16 + 40 + 600))
    dk = [0, 0, 1]
    call k__enzyme_fwddiff(by_both_names, k, dk, y, dy)
    call near("the same, forward", dy, 6*gain)
  contains
    subroutine by_both_names(u, v)
      real(8) :: u(3), v
      work = gain*k**2
      v = u(1)*sum(work)
    end subroutine
    subroutine amplified(u, v)
      real(8) :: u, v
      v = gain*u*u
    end subroutine
    real(8) function line(t)
      real(8), intent(in) :: t
      line = gain*t
    end function
  end subroutine
end module

program main
  use model
  implicit none
  external :: f__enzyme_autodiff, f__enzyme_fwddiff, array__enzyme_autodiff
  interface
    subroutine damped__enzyme_fwddiff(f, x, dx, rate, drate, shift, dshift, y, dy)
      import
      procedure(damped) :: f
      real(8), value :: x, dx
      real(8), optional :: rate, drate, shift, dshift
      real(8) :: y, dy
    end subroutine
  end interface
  real(8) :: p = 2, dp = 0, y, dy = 1, x(64), dx(64), z(64), dz(64)
  integer :: i

  call f__enzyme_autodiff(areas, p, dp, y, dy)
  call near("internal procedures, in reverse", dp, 56.5d0)
  dp = 1
  call f__enzyme_fwddiff(areas, p, dp, y, dy)
  call near("internal procedures, forward", dy, 56.5d0)
  call from_a_host(3d0)

  dp = 0; dy = 1
  call f__enzyme_autodiff(both, p, dp, y, dy)
  call near("optional arguments inside", dp, 17d0)
  call damped__enzyme_fwddiff(damped, 2d0, 1d0, 3d0, 10d0, y=y, dy=dy)
  call near("optional arguments of a request", dy, 52d0)

  x = [(0.9d0 + 0.6d0*sin(1.7d0*i), i=1, 64)]
  dx = 0; dz = 1
  call array__enzyme_autodiff(activate, x, dx, z, dz)
  call near("parallel do", sum(abs(dx - (sin(x) + x*cos(x)))), 0d0)
  if (failures > 0) stop 1
end program
