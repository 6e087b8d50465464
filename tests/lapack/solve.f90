! Fortran's calls pass the lengths of their strings.
module model
  use iso_c_binding
contains
  subroutine energy(x, y) bind(c)
    real(c_double) :: x(4), y, a(2, 2), b(2), c(2)
    integer :: info
    a = reshape(x, [2, 2])
    b = 1
    call dposv('Upper', 2, 1, a, 2, b, 2, info)
    call dsymv('Upper', 2, 1d0, x, 2, b, 1, 0d0, c, 1)
    y = dot_product(b, c)
  end subroutine
end module

program solve
  use model
  interface
    subroutine autodiff(f, x, dx, y, dy) bind(c, name="__enzyme_autodiff")
      import
      type(c_funptr), value :: f
      real(c_double) :: x(4), dx(4), y, dy
    end subroutine
  end interface
  real(c_double) :: x(4) = [2, 7, 0, 4], dx(4) = 0, y, dy = 1
  call autodiff(c_funloc(energy), x, dx, y, dy)
  if (any(abs(dx + [0.25d0, 0d0, 0.25d0, 0.0625d0]) > 1d-14)) error stop
end program
