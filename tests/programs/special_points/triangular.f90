! Routines in the manner of BLAS and LAPACK, at a matrix that is triangular already.
module model
  use iso_c_binding
  implicit none
  integer(c_int), bind(C, name="enzyme_dup") :: enzyme_dup
  integer :: order = 3
  interface
    subroutine autodiff(f, dup, x, dx) bind(C, name="__enzyme_autodiff")
      import
      type(c_funptr), value :: f
      integer(c_int), value :: dup
      real(c_double) :: x(*), dx(*)
    end subroutine
  end interface
contains
  subroutine add_multiple(n, factor, x, y)
    integer :: n
    real(c_double) :: factor, x(n), y(n)
    if (n <= 0 .or. factor == 0) return
    y = y + factor*x
  end subroutine

  ! Solves by Householder reflections. The last column is the right-hand side.
  real(c_double) function solution(x) bind(C)
    real(c_double) :: x(12), a(3, 4), v(3), tau
    integer :: j, k
    a = reshape(x, shape(a))
    do k = 1, order - 1
      call dlarfg(order - k + 1, a(k, k), a(k + 1, k), 1, tau)
      v(k) = 1
      v(k + 1:) = a(k + 1:, k)
      do j = k + 1, 4
        call add_multiple(order - k + 1, -tau*dot_product(v(k:), a(k:, j)), v(k), a(k, j))
      end do
    end do
    do k = order, 1, -1
      if (a(k, 4) /= 0) then
        a(k, 4) = a(k, 4)/a(k, k)
        call add_multiple(k - 1, -a(k, 4), a(1, k), a(1, 4))
      end if
    end do
    solution = a(1, 4) + 2*a(2, 4) + sin(a(3, 4))
  end function

  ! A table has the value at each knot, and a formula gives it in between.
  real(c_double) function tabulated(x) bind(C)
    real(c_double) :: x(1)
    real(c_double), save :: knots(3) = [1, 2, 3]
    integer :: k, at(1)
    k = findloc(knots(:order), x(1), 1)
    if (k > 0) then
      tabulated = knots(k)**2
    else
      tabulated = x(1)**2
    end if
    at = findloc(knots(:order), x(1) + 1)
    if (at(1) > 0) then
      tabulated = tabulated + 3*knots(at(1))
    else
      tabulated = tabulated + 3*(x(1) + 1)
    end if
  end function

  ! Searches of other types and shapes must find what the library does.
  real(c_double) function places(x) bind(C)
    real(c_double) :: x(12), a(3, 4)
    character(2), save :: names(3) = ["b ", "aa", "b "]
    a = reshape(x, shape(a))
    places = sum(findloc(a, 1d0, 2, back=.true.)) + 10*sum(findloc(a, 0, 1, mask=a < 1, kind=2))
    places = places + 100*sum(findloc(a, 0.0, 1, mask=cshift(a, 1) > 0, kind=8))
    places = places + sum([3, 7]*findloc(a, 1d0, back=.true.)) + sum(findloc(a, 9d0)) + sum(findloc(names, "aa"))
    places = places + sum([11, 13]*findloc(a, 0d0, mask=cshift(a, 1) > 0, kind=2))
    places = x(1)*(places + 1000*findloc(names, "b", 1, mask=[.false., .true., .true.]))
  end function
end module

double precision function dnrm2(n, x, step)
  integer :: n, step
  double precision :: x(step, n)
  dnrm2 = sqrt(sum(x(1, :)**2))
end function

! This has the interface of LAPACK's, and like it makes no reflection for a tail of zeros.
subroutine dlarfg(n, head, tail, step, tau)
  integer :: n, step
  double precision :: head, tail(n - 1), tau, norm, beta, dnrm2
  norm = dnrm2(n - 1, tail, step)
  tau = 0
  if (norm == 0) return
  beta = -sign(hypot(head, norm), head)
  tau = 1 - head/beta
  tail = tail/(head - beta)
  head = beta
end subroutine

program main
  use model
  implicit none
  real(c_double), parameter :: h = 1d-6
  real(c_double) :: x(12), dx(12), step(12), want
  integer :: i

  x = [2, 0, 0, 1, -3, 0, 0, 0, 1, 1, 0, 0]
  dx = 0
  call autodiff(c_funloc(solution), enzyme_dup, x, dx)
  do i = 1, 12
    step = 0
    step(i) = h
    want = (solution(x + step) - solution(x - step))/(2*h)
    if (abs(dx(i) - want) <= 1d-7) cycle
    print *, "entry", i, "got", dx(i), "want", want
    error stop
  end do

  dx = 0
  call autodiff(c_funloc(tabulated), enzyme_dup, x, dx)
  if (abs(dx(1) - 7) > 1d-12) error stop "knot"
  dx = 0
  call autodiff(c_funloc(places), enzyme_dup, x, dx)
  if (dx(1) /= places(x)/x(1)) error stop "places"
end program
