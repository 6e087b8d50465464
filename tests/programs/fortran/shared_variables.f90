! Variables that a routine reaches by name while the request passes them with a shadow.
module model
  implicit none
  type :: settings
    integer :: order = 2
    real(8) :: gain = 3
  end type
  real(8) :: rates(2) = [0.5d0, 2d0]
  real(8), allocatable :: weights(:)
  type(settings) :: current
  integer :: failures = 0
contains
  subroutine near(what, got, want)
    character(*) :: what
    real(8) :: got(:), want(:)
    if (all(abs(got - want) < 1d-12)) return
    print *, what, ": got", got, "want", want
    failures = failures + 1
  end subroutine

  subroutine cost(k, y)
    real(8) :: k(2), y
    y = rates(2)*exp(-2*rates(1)) + 0.5d0*k(2)**2
  end subroutine

  subroutine weighted(w, y)
    real(8) :: w(3), y
    y = w(1)*sum(weights**2)
  end subroutine

  subroutine amplified(gain, y)
    real(8) :: gain, y
    y = gain*current%gain**current%order
  end subroutine

  subroutine in_common(b, y)
    real(8) :: b, y, first, second
    common /block/ first, second
    y = b*first*second
  end subroutine

  subroutine saved(x, y)
    real(8) :: x, y
    real(8), save :: table(3)
    real(8), allocatable, save :: work(:)
    if (.not. allocated(work)) allocate (work(3))
    table = [x, x*x, x**3]
    work = table*x
    y = sum(work)
  end subroutine

  subroutine hosting(y, dy)
    real(8) :: y, dy, p, dp
    external :: host__enzyme_autodiff
    p = 3; dp = 0; dy = 1
    call host__enzyme_autodiff(hosted, p, dp, y, dy)
    call near("a host's variable", [dp], [27d0])
  contains
    subroutine hosted(q, z)
      real(8) :: q, z
      z = q*p*p
    end subroutine
  end subroutine
end module

program main
  use model
  implicit none
  external :: array__enzyme_autodiff, array__enzyme_fwddiff, scalar__enzyme_autodiff
  real(8) :: drates(2) = 0, dweights(3) = 0, x = 2, dx, y, dy, first, second
  common /block/ first, second
  integer :: round

  dy = 1
  call array__enzyme_autodiff(cost, rates, drates, y, dy)
  call near("a module's array", drates, [-4*exp(-1d0), exp(-1d0) + 2])
  drates = [1, 0]
  call array__enzyme_fwddiff(cost, rates, drates, y, dy)
  call near("a module's array, forward", [dy], [-4*exp(-1d0)])

  weights = [1, 2, 3]; dy = 1
  call array__enzyme_autodiff(weighted, weights, dweights, y, dy)
  call near("a module's allocatable", dweights, [16d0, 4d0, 6d0])

  dx = 0; dy = 1
  call scalar__enzyme_autodiff(amplified, current%gain, dx, y, dy)
  call near("a component", [dx], [27d0])

  first = 2; second = 5; dx = 0; dy = 1
  call scalar__enzyme_autodiff(in_common, second, dx, y, dy)
  call near("a common block", [dx], [20d0])

  do round = 1, 2
    dx = 0; dy = 1
    call scalar__enzyme_autodiff(saved, x, dx, y, dy)
    call near("saved scratch", [dx], [48d0])
  end do
  call hosting(y, dy)
  if (failures > 0) stop 1
end program
