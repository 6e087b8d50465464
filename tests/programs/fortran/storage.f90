! Allocatables, pointers, derived types, copy-in and copy-out, and input and output.
! FLAGS: -cpp
#include "harness.inc"
module model
  use harness, only: dp, c_int
  implicit none
  type :: point
    integer :: id = 7
    real(dp) :: at(2) = 0.5
  end type
  type :: field
    integer :: steps = 2
    real(dp) :: rate = 0.25
    real(dp), allocatable :: u(:)
  contains
    procedure :: advance
  end type
  type :: node
    real(dp) :: value
    type(node), pointer :: next => null()
  end type
  type, abstract :: layer
  contains
    procedure(mapping), deferred :: apply
  end type
  type, extends(layer) :: affine
    real(dp), allocatable :: w(:)
  contains
    procedure :: apply => apply_affine
  end type
  type, extends(layer) :: squash
    real(dp) :: gain
  contains
    procedure :: apply => apply_squash
  end type
  type :: slot
    class(layer), allocatable :: it
  end type
  abstract interface
    real(dp) function mapping(self, t)
      import
      class(layer), intent(in) :: self
      real(dp), intent(in) :: t
    end function
  end interface
contains
  real(dp) function apply_affine(self, t)
    class(affine), intent(in) :: self
    real(dp), intent(in) :: t
    apply_affine = self%w(1)*t + self%w(2)
  end function

  real(dp) function apply_squash(self, t)
    class(squash), intent(in) :: self
    real(dp), intent(in) :: t
    apply_squash = sin(self%gain*t)
  end function

  subroutine advance(self)
    class(field), intent(inout) :: self
    self%u = self%u + self%rate*sin(cshift(self%u, 1))
  end subroutine

  subroutine square(a, n)
    integer, intent(in) :: n
    real(dp), intent(inout) :: a(n)
    a = a*a(n:1:-1)
  end subroutine

  function doubled(f) result(g)
    type(field), intent(in) :: f
    type(field) :: g
    g = f
    g%u = [f%u, f%u**2]
  end function

  OBJECTIVE(allocatables)
    real(dp), allocatable :: a(:), b(:), m(:, :), s
    integer, allocatable :: order(:)
    integer :: i, status
    allocate (a(0:2), source=x(:3))
    allocate (b, mold=x, stat=status)
    allocate (m(2, n/2), source=x(1))
    order = [(n + 1 - i, i=1, n)]
    b = x(order)
    do i = 1, 3
      a = [a, a(i)*b(i)]
    end do
    a = a(2:)
    call move_alloc(a, b)
    m = m*reshape(x, shape(m))
    m = transpose(m)
    s = sum(m(:, 1))
    b(order(n - 2:)) = b(:3)*s
    y = sum(b**2) + size(m, 1)*s
    deallocate (b, m)
  end function

  OBJECTIVE(pointers)
    real(dp), target :: a(n)
    real(dp), pointer :: p(:), q(:, :), own(:)
    type(node), pointer :: head, new
    integer :: i
    a = x
    p => a(1::2)
    q(1:3, 1:n/3) => a
    allocate (own(n/2))
    own = p*a(2::2)
    p = own(n/2:1:-1)
    call square(q(2, :), n/3)
    call square(p, n/2)
    head => null()
    do i = 1, n
      allocate (new)
      new%value = a(i)
      new%next => head
      head => new
    end do
    y = 0
    do while (associated(head))
      y = sin(y) + head%value
      new => head
      head => head%next
      deallocate (new)
    end do
    if (associated(p, a(1::2))) y = y*own(1)
    deallocate (own)
  end function

  OBJECTIVE(derived)
    type(field) :: f, g
    type(field), allocatable :: many(:)
    type(point), allocatable :: cloud(:)
    integer :: i
    f%u = x
    f%rate = f%rate*x(1)
    do i = 1, f%steps
      call f%advance
    end do
    g = doubled(f)
    allocate (many(2), cloud(n/2))
    many(1) = g
    many(2) = field(3, x(2), x(4:))
    many = many(2:1:-1)
    cloud%at(1) = x(::2)
    cloud = [cloud, point(2, x(:2))]
    y = sum(many(1)%u)*many(1)%rate + sum(many(2)%u**2) + sum(cloud%at(1)*cloud%at(2)*cloud%id)
  end function

  OBJECTIVE(classes)
    type(slot) :: layers(3)
    integer :: i
    allocate (layers(1)%it, source=affine(x(:2)))
    layers(2)%it = squash(x(3))
    allocate (affine :: layers(3)%it)
    select type (it => layers(3)%it)
    type is (affine)
      it%w = x(4:5)**2
    end select
    y = x(n)
    do i = 1, 3
      y = layers(i)%it%apply(y)
    end do
  end function

  real(dp) function of_any_rank(a)
    real(dp) :: a(..)
    select rank (a)
    rank (0)
      of_any_rank = a**2
    rank (1)
      of_any_rank = a(1)*product(a)
    end select
  end function

  OBJECTIVE(ranks)
    y = of_any_rank(x(2))*of_any_rank(x(5:1:-2))
  end function

  OBJECTIVE(talks)
    character(40) :: text
    character(:), allocatable :: label
    real(dp) :: a(n), noise(2)
    integer :: unit, power
    a = x**2
    label = "step"
    write (text, "(i3, f8.3)") n/4, a(1)
    read (text, "(i3)") power
    open (newunit=unit, file="/dev/null")
    write (unit, *) trim(label)//":", a, x(1), real(a(2))
    close (unit)
    call random_number(noise)
    call cpu_time(noise(1))
    text = "1.5 2.5 3.5"
    read (text, *) a(4), a(6:8:2)
    if (any(a < 0)) error stop "negative"
    y = sum(a**power) + merge(1, 0, noise(2) < 2)*len_trim(label)*a(3)
  end function
end module

program main
  use harness
  use model
  CHECK(allocatables)
  CHECK(pointers)
  CHECK(derived)
  CHECK(classes)
  CHECK(ranks)
  CHECK(talks)
  if (failures > 0) stop 1
end program
