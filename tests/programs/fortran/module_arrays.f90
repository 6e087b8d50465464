! Work arrays that a module allocated before the derivative was asked for.
! FLAGS: -cpp
#include "harness.inc"
module model
  use harness, only: dp, c_int
  implicit none
  type :: workspace
    integer :: calls = 0
    real(dp), allocatable :: flux(:)
  end type
  type(workspace) :: state
  real(dp), allocatable :: u(:), weights(:), history(:)
contains
  OBJECTIVE(diffuse)
    u(:) = x*weights
    state%calls = state%calls + 1
    state%flux(:) = u(2:)*u(:n - 1)
    u(2:) = u(2:) + sin(state%flux)
    y = sum(u**2)
  end function

  OBJECTIVE(regrow)
    history = x(:3)**2
    history = [history, sum(history)*x(4)]
    y = product(history)
  end function
end module

program main
  use harness
  use model
  integer :: round
  allocate (u(12), state%flux(11))
  allocate (weights(12), source=0.5_dp)
  do round = 1, 2
    CHECK(diffuse)
    CHECK(regrow)
  end do
  if (failures > 0) stop 1
end program
