! The last bit of an intrinsic's result decides a branch, and the derivative must take the same one.
module pricing
  use iso_c_binding
  implicit none
  integer(c_int), bind(C, name="enzyme_const") :: enzyme_const
  interface
    real(c_double) function slope(f, price, c1, shares, c2, n, c3, which) bind(C, name="__enzyme_autodiff")
      import
      type(c_funptr), value :: f
      real(c_double), value :: price
      integer(c_int), value :: c1, c2, n, c3, which
      real(c_double) :: shares(*)
    end function
  end interface
contains
  real(c_double) function charge(price, shares, n, which) bind(C)
    real(c_double), value :: price
    integer(c_int), value :: n, which
    real(c_double), intent(in) :: shares(n)
    real(c_double) :: total, rows(2, n), pair(2), square(2, 2)
    rows = spread(shares, 1, 2)
    select case (which)
    case (1); total = sum(shares)
    case (2); total = sum(shares, mask=shares > 0)
    case (3); pair = sum(rows, dim=2); total = pair(2)
    case (4); total = sum(real(shares))
    case (5); total = n*dot_product(shares, shares)
    case (6); pair = matmul(rows, shares); total = n*pair(1)
    case (7); square = matmul(rows, transpose(rows)); total = n*square(1, 2)
    case (8); total = n*dot_product(real(shares), real(shares))
    case default; total = product(shares**(1d0/n))*n
    end select
    charge = price*merge(5, merge(3, 2, total == 1), total > 1)
  end function
end module

program main
  use pricing
  implicit none
  real(c_double) :: shares(60), got
  integer(c_int), volatile :: n, which
  integer :: failures
  failures = 0
  do which = 1, 9
    do n = 1, 60
      shares = 1d0/n
      got = slope(c_funloc(charge), 2d0, enzyme_const, shares, enzyme_const, n, enzyme_const, which)
      if (got /= charge(1d0, shares, n, which)) then
        print *, "intrinsic", which, "of", n, "gives", got
        failures = failures + 1
        exit
      end if
    end do
  end do
  if (failures > 0) stop 1
end program
