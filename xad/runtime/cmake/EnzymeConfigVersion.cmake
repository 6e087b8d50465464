# xad stands in for any version of Enzyme, but only where it is the compiler. In any other project
# CMake passes over this folder, and goes on to look for Enzyme itself.

set(PACKAGE_VERSION 0.0.79)
set(PACKAGE_VERSION_COMPATIBLE TRUE)
set(PACKAGE_VERSION_UNSUITABLE TRUE)
foreach(compiler IN ITEMS ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER} ${CMAKE_Fortran_COMPILER})
  # The compiler is asked, because it may be a wrapper such as mpicc.
  execute_process(COMMAND "${compiler}" --version OUTPUT_VARIABLE answer ERROR_QUIET)
  if(answer MATCHES "^xad-")
    set(PACKAGE_VERSION_UNSUITABLE FALSE)
  endif()
endforeach()
