! A halo exchange and collectives through mpif.h, in both modes.
module model
  use iso_c_binding
  implicit none
  include "mpif.h"
  integer(c_int), bind(C, name="enzyme_dup") :: enzyme_dup
  integer, parameter :: n = 6
  interface
    subroutine autodiff(f, dup, x, dx) bind(C, name="__enzyme_autodiff")
      import
      type(c_funptr), value :: f
      integer(c_int), value :: dup
      real(c_double) :: x(*), dx(*)
    end subroutine
    real(c_double) function fwddiff(f, dup, x, dx) bind(C, name="__enzyme_fwddiff")
      import
      type(c_funptr), value :: f
      integer(c_int), value :: dup
      real(c_double) :: x(*), dx(*)
    end function
  end interface
contains
  real(c_double) function energy(x) bind(C)
    real(c_double), intent(in) :: x(n)
    real(c_double), asynchronous :: u(0:n + 1)
    real(c_double) :: peak, total
    integer :: rank, ranks, left, right, step, requests(2), which, status(MPI_STATUS_SIZE), e
    call MPI_Comm_rank(MPI_COMM_WORLD, rank, e)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks, e)
    left = modulo(rank - 1, ranks)
    right = modulo(rank + 1, ranks)
    u(1:n) = x
    do step = 1, 3
      call MPI_Irecv(u(0), 1, MPI_DOUBLE_PRECISION, left, 0, MPI_COMM_WORLD, requests(1), e)
      call MPI_Isend(u(n), 1, MPI_DOUBLE_PRECISION, right, 0, MPI_COMM_WORLD, requests(2), e)
      call MPI_Sendrecv(u(1), 1, MPI_DOUBLE_PRECISION, left, 1, u(n + 1), 1, &
                        MPI_DOUBLE_PRECISION, right, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE, e)
      call MPI_Waitany(2, requests, which, status, e)
      call MPI_Waitall(1, requests(3 - which), MPI_STATUSES_IGNORE, e)
      u(1:n) = u(1:n) + 0.2d0*u(0:n - 1)*u(2:n + 1)
    end do
    call MPI_Allreduce(maxval(u(1:n)), peak, 1, MPI_DOUBLE_PRECISION, MPI_MAX, MPI_COMM_WORLD, e)
    total = peak*sum(u(1:n)**2)
    call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD, e)
    energy = total
  end function
end module

program main
  use model
  implicit none
  real(c_double), parameter :: h = 1d-6
  real(c_double) :: x(n), dx(n), v(n), want, tangent, slope
  integer :: i, rank, ranks, e

  call MPI_Init(e)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, e)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, e)
  x = [(sin(1.7d0*i + rank), i=1, n)]
  v = [(cos(0.9d0*i - rank), i=1, n)]
  want = energy(x + h*v)
  want = (want - energy(x - h*v))/(2*h)
  tangent = fwddiff(c_funloc(energy), enzyme_dup, x, v)
  dx = 0
  call autodiff(c_funloc(energy), enzyme_dup, x, dx)
  call MPI_Allreduce(dot_product(dx, v)/ranks, slope, 1, MPI_DOUBLE_PRECISION, MPI_SUM, &
                     MPI_COMM_WORLD, e)
  call MPI_Finalize(e)
  if (abs(tangent/want - 1) < 1d-6 .and. abs(slope/want - 1) < 1d-6) stop
  print *, "tangent", tangent, "adjoint", slope, "want", want
  stop 1
end program
