! Active values that go through Fortran's internal and external files.
module cases
  implicit none
contains
  real(8) function internal(x)
    real(8), intent(in) :: x
    character(40) :: text
    real(8) :: y
    write (text, '(f12.5)') x * x
    text = adjustl(text)
    read (text, *) y ! LOST: internal
    internal = x * y
  end function

  real(8) function scratch(x)
    real(8), intent(in) :: x
    real(8) :: state(3), again(3)
    integer :: unit
    state = [x, x * x, 1d0]
    open (newunit=unit, status='scratch', form='unformatted')
    write (unit) state
    rewind (unit)
    read (unit) again ! LOST: scratch
    close (unit)
    scratch = x * sum(again)
  end function

  real(8) function named(x)
    real(8), intent(in) :: x
    real(8) :: y
    open (10, file='state.txt')
    write (10, *) x * x
    close (10)
    open (11, file='state.txt')
    read (11, *) y ! LOST: named
    close (11)
    named = x * y
  end function

  ! One unit serves for both files, and the number that is logged is the one that is read.
  real(8) function logs_and_reads(x)
    real(8), intent(in) :: x
    character(40) :: line, option
    real(8) :: gain, scale
    integer :: i, status
    logs_and_reads = 0
    option = '1.5'
    do i = 1, 3
      open (10, file='settings.txt')
      read (10, *, iostat=status) gain
      close (10)
      read (option, *) scale
      logs_and_reads = logs_and_reads + gain * scale * x * x
      write (line, '(f8.3)') x
      open (10, file='log.txt')
      write (10, *, iostat=status) trim(line), x, [x, logs_and_reads]
      close (10)
      print *, x
    end do
  end function
end module

program main
  use cases
  implicit none
  external :: f__enzyme_autodiff
  character(20) :: name
  real(8) :: x, dx
  x = 1.5d0
  dx = 0
  call get_command_argument(1, name)
  select case (name)
  case ('internal')
    call f__enzyme_autodiff(internal, x, dx)
  case ('scratch')
    call f__enzyme_autodiff(scratch, x, dx)
  case ('named')
    call f__enzyme_autodiff(named, x, dx)
  case default
    open (10, file='settings.txt')
    write (10, *) 1.5d0
    close (10)
    call f__enzyme_autodiff(logs_and_reads, x, dx)
    if (abs(dx - 6 * 1.5d0**3) > 1d-12) error stop 2
  end select
end program
