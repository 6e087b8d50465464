! Enzyme's module for Fortran. xad-cc compiles it for a source that has `use enzyme`.
! It defines no procedure, and xad defines the markers, so there is no object to link.

module xad_enzyme_externals
  implicit none
  external :: f__enzyme_autodiff, f__enzyme_fwddiff, f__enzyme_function_like
end module

module enzyme
  use iso_c_binding, only: c_int
  use xad_enzyme_externals, only: enzyme_autodiff => f__enzyme_autodiff, &
    enzyme_fwddiff => f__enzyme_fwddiff, enzyme_function_like => f__enzyme_function_like
  implicit none
  private :: c_int
  integer(c_int), bind(C) :: enzyme_const, enzyme_dup, enzyme_dupnoneed, enzyme_out
  integer(c_int), bind(C) :: enzyme_width, enzyme_scalar, enzyme_vector
end module
