! Array intrinsics on arrays whose shape is known only at run time, with dim and mask.
! FLAGS: -cpp
#include "harness.inc"
module model
  use harness, only: dp, c_int
  implicit none
  real(dp) :: norms(2, 12)
contains
  pure real(dp) function weigh(a)
    real(dp), intent(in) :: a(:)
    integer :: i
    weigh = 0
    do i = 1, size(a)
      weigh = weigh + sin(i*a(i))/i
    end do
  end function

  OBJECTIVE(reductions)
    real(dp) :: a(3, n/3)
    integer :: at(2), along
    a = reshape(x, shape(a))
    along = n/6
    at = maxloc(a)
    y = sum(a, mask=a > 1) + product(x(::3)) + maxval(a)*minval(x, x > 0.5) + a(at(1), at(2))**2
    y = y + weigh(product(a, dim=1)) + weigh(maxval(a, 2)) + weigh(minval(a, 1, a > 0.4))
    y = y + weigh(sum(a, along)) + weigh(product(a, along, a < 1.2)) + weigh(maxval(a, along))
    y = y + norm2(a)*weigh(norm2(a, 1)) + x(minloc(x, 1))*count(x > 1) + weigh(x(maxloc(a, along)))
    y = y + x(findloc(x, x(3), 1))**2 + x(maxloc(x, 1, back=.true.))
  end function

  OBJECTIVE(products)
    real(dp) :: a(3, n/3), b(n/3, 3)
    a = reshape(x, shape(a))
    b = reshape(x**2, shape(b), order=[2, 1])
    y = weigh([matmul(a, b)]) + weigh(matmul(a, x(2:8:2))) + weigh(matmul(x(:3), a))
    y = y + weigh([matmul(transpose(a), a)]) + dot_product(x(1:4), b(:, 2))
    y = y + weigh(matmul(a, [1, 2, 3, 4]))
  end function

  OBJECTIVE(moves)
    real(dp) :: a(3, n/3), b(3, n/3)
    a = reshape(x, shape(a))
    y = weigh([spread(x(:3), 1, n/4)]) + weigh([spread(a, 3, 2)]) + weigh(spread(x(1), 1, n))
    y = y + weigh([cshift(a, [1, -1, 2], 2)]) + weigh(cshift(x, -5)) + weigh([cshift(a, 1, n/6)])
    y = y + weigh(eoshift(x, 2)) + weigh([eoshift(a, -1, x(:3), 2)]) + weigh([eoshift(a, 1, dim=n/6)])
    y = y + weigh(pack(a, a > 1)) + weigh(pack(x(:4), x(:4) > 1, x)) + weigh(pack(a, .true.))
    y = y + weigh(unpack(x, x < 1, 0.5_dp)) + weigh([unpack(x, a > 1, a**2)])
    y = y + weigh([reshape(x, [4, 4], pad=x(2:3))]) + weigh([transpose(a)])
    b = merge(a, a*a, a > 1)
    where (b > 1)
      b = sqrt(b)
    elsewhere (cshift(b, 1) > 0.5)
      b = b(3:1:-1, :)
    end where
    forall (integer :: i=1:3) b(i, i) = b(4 - i, 4 - i)**2
    y = y + weigh([b]) + weigh([(x(i)*x(:i), integer :: i=1, n/4)])
  end function

  OBJECTIVE(scalars)
    complex(dp) :: z(n/2), m(2, 2)
    z = cmplx(x(::2), x(2::2), dp)
    m = reshape(z(:4), [2, 2])
    y = mod(5*x(1), x(2)) + modulo(-5*x(3), x(4)) + sign(x(5), -x(6)) + dim(x(2), x(3)) + x(7)**n
    y = y + x(8)**(-int(n/4, 8)) + hypot(x(1), x(2)) + erfc_scaled(x(3)) + fraction(x(4))
    y = y + scale(x(5), 2) + gamma(x(6)) + sum(transfer(x, x)**2) + sind(x(7))
    y = y + abs(sum(z)*product(z)/dot_product(z, z(n/2:1:-1))) + real(sum(matmul(m, m)))
    y = y + aimag(z(1)**3 + z(2)**(n/4) + sqrt(z(3))*exp(z(4)) + sum(pack(z, real(z) > 1)))
  end function

  OBJECTIVE(single)
    real :: a(3, n/3)
    real, allocatable :: w(:)
    a = reshape(real(x), shape(a))
    w = [matmul(a, transpose(a))]/9
    y = norm2(w) + sum(pack(w, w > 0.25)) + sum(spread(w, 2, 2)**2) + sum(norm2(a, 2))
  end function

  ! Each norm ties with the one that the library gave, or else the slope is spoilt.
  OBJECTIVE(ties)
    integer :: i
    y = sum(x)
    do i = 1, n
      if (norm2(x(:i)) /= norms(1, i) .or. norm2(real(x(:i))) /= norms(2, i)) y = y + x(i)
    end do
  end function
end module

program main
  use harness
  use model
  integer :: i
  CHECK(reductions)
  CHECK(products)
  CHECK(moves)
  CHECK(scalars)
  CHECK_WITH_STEP(single, 2d-3)
  call start
  do i = 1, length
    norms(:, i) = [norm2(x(:i)), real(norm2(real(x(:i))), dp)]
  end do
  call reverse(c_funloc(ties), dup, x, dx, const, length)
  if (any(dx /= 1)) stop 2
  if (failures > 0) stop 1
end program
