real(8) function noisy(x)
  real(8) :: x
  if (x > 14) stop "too dense"
  noisy = x
end function

real(8) function cube(x)
  real(8), value :: x
  real(8), external :: noisy
  real(8), allocatable :: powers(:)
  integer :: count
  character(4) :: word
  if (x > 14) print *, noisy(x)
  if (x > 13) error stop 7
  if (x > 12) open (10, file="there/is/no/such/file", status="old")
  word = "many"
  if (x > 11) read (word, *) count
  if (x > 10) call require_positive(-1)
  powers = [x, x**2]
  cube = product(powers)
end function

subroutine require_positive(copies)
  integer :: copies
  character(:), allocatable :: line
  line = repeat("-", copies)
  print *, line
end subroutine

subroutine greet()
  print *, "still open"
  flush (6)
end subroutine
