! OpenMP from flang: a workshared loop, reductions, critical, atomic, single, sections and tasks.
! FLAGS: -fopenmp
module model
  use iso_c_binding
  implicit none
  integer, parameter :: n = 403
contains
  subroutine energy(x, total) bind(c)
    real(c_double), intent(in) :: x(n)
    real(c_double), intent(out) :: total
    real(c_double) :: y(n), squares, most, product, counted, gain, left, right
    integer :: i
    squares = 0; most = -1; product = 1; counted = 0; gain = x(1) * x(2)
    !$omp parallel firstprivate(gain)
    !$omp do schedule(dynamic, 16)
    do i = 1, n
      y(i) = gain * sin(x(i)) * x(n + 1 - i)
    end do
    !$omp do reduction(+:squares) reduction(max:most)
    do i = 2, n
      squares = squares + y(i) * y(i - 1) / n
      most = max(most, x(i) - 0.05d0 * i)
      !$omp critical
      product = product * (1 + 0.001d0 * y(i))
      !$omp end critical
      !$omp atomic
      counted = counted + x(i) / n
    end do
    !$omp single
    !$omp task shared(left)
    left = squares * most
    !$omp end task
    !$omp task shared(right)
    right = product * counted
    !$omp end task
    !$omp taskwait
    total = left * right
    !$omp end single
    !$omp end parallel
  end subroutine
end module

program main
  use model
  implicit none
  interface
    subroutine gradient(f, x, dx, y, dy) bind(c, name="__enzyme_autodiff")
      import
      type(c_funptr), value :: f
      real(c_double) :: x(*), dx(*), y, dy
    end subroutine
    subroutine tangent(f, x, dx, y, dy) bind(c, name="__enzyme_fwddiff")
      import
      type(c_funptr), value :: f
      real(c_double) :: x(*), dx(*), y, dy
    end subroutine
  end interface
  real(c_double) :: x(n), dx(n), v(n), y, dy, above, below
  integer :: i
  x = [(0.9d0 + 0.6d0 * sin(1.7d0 * i), i = 1, n)]
  v = [(cos(1.3d0 * i), i = 1, n)]
  dx = 0; dy = 1
  call gradient(c_funloc(energy), x, dx, y, dy)
  call tangent(c_funloc(energy), x, v, y, dy)
  call energy(x + 1d-6 * v, above)
  call energy(x - 1d-6 * v, below)
  if (.not. abs(dy - (above - below) / 2d-6) < 1d-6 * (1 + abs(dy))) error stop "forward"
  if (.not. abs(dy - sum(dx * v)) < 1d-10 * (1 + abs(dy))) error stop "reverse"
end program
