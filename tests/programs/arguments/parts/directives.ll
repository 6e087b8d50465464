; Enzyme's attributes and metadata, in each place where they may stand.
@seen = global double 0.0, !enzyme_inactive !1

define double @damping(double %x) "enzyme_inactive" {
  %y = fmul double %x, %x
  ret double %y
}
define double @square(double %x) {
  %y = fmul double %x, %x
  ret double %y
}
define double @ir_function(double %x) {
  %d = call double @damping(double %x)
  %y = fmul double %x, %d
  ret double %y
}
define double @ir_call(double %x) {
  %a = call double @square(double %x) "enzyme_inactive"
  %b = call double @square(double %x), !enzyme_inactive !1
  %c = call "enzyme_inactive" double @square(double %x)
  %d = call double @square(double "enzyme_inactive" %x)
  %e = call double @square(double %x), !enzyme_type !1
  %ab = fadd double %a, %b
  %cd = fadd double %c, %d
  %s = fadd double %ab, %cd
  %t = fadd double %s, %e
  %y = fmul double %x, %t
  ret double %y
}
define double @product(double %0, double "enzyme_inactive" %1) {
  %3 = fmul double %0, %1
  ret double %3
}
define "enzyme_inactive" double @same(double %x) {
  ret double %x
}
declare double @declared(double "enzyme_inactive", double)
declare !enzyme_derivative !2 double @declared_with_rule(double)
define double @ir_parameter(double %x) {
  %a = call double @product(double %x, double %x)
  %b = call double @same(double %x)
  %y = call double @declared(double %b, double %a)
  %z = call double @declared(double %x, double %y)
  ret double %z
}
define double @second(ptr %p) {
  %q = getelementptr double, ptr %p, i64 1
  %v = load double, ptr %q
  ret double %v
}
define double @weighted(double %x, ptr "enzyme_inactive" %weights) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %weights, %entry ], [ %next, %loop ]
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %sum = phi double [ 0.0, %entry ], [ %more, %loop ]
  %w = load double, ptr %p
  %more = fadd double %sum, %w
  %next = getelementptr double, ptr %p, i64 1
  %j = add i32 %i, 1
  %done = icmp eq i32 %j, 2
  br i1 %done, label %end, label %loop
end:
  %v = call double @second(ptr %weights)
  %all = fadd double %more, %v
  %y = fmul double %x, %all
  ret double %y
}
define double @ir_pointer(double %x) {
  %w = alloca [2 x double]
  %w1 = getelementptr double, ptr %w, i64 1
  store double %x, ptr %w
  store double %x, ptr %w1
  %y = call double @weighted(double %x, ptr %w)
  %v = call double @second(ptr %w)
  %z = fadd double %y, %v
  ret double %z
}
define double @ir_instruction(double %x) {
  %slot = alloca double
  %a = fmul double %x, %x, !enzyme_inactive !1
  %b = fmul double %x, %x, !enzyme_inactive_val !1
  store double %x, ptr %slot, !enzyme_inactive_inst !1
  %c = load double, ptr %slot
  store double %x, ptr @seen
  %d = load double, ptr @seen
  %ab = fadd double %a, %b
  %cd = fadd double %c, %d
  %s = fadd double %ab, %cd
  %y = fmul double %x, %s
  ret double %y
}
declare double @llvm.round.f64(double)
define double @coarse_cos(double %x) "enzyme_math"="cos" "enzyme_nocache" {
  %y = call double @llvm.round.f64(double %x)
  ret double %y
}
define double @stepped(double %x) !enzyme_derivative !2 !enzyme_augment !3 !enzyme_gradient !4 {
  %y = call double @llvm.round.f64(double %x)
  ret double %y
}
define internal double @stepped_forward(double %x, double %dx) {
  %y = fmul double %dx, 7.0
  ret double %y
}
define internal void @stepped_augmented(double %x) {
  ret void
}
define internal double @stepped_reverse(double %x, double %seed) {
  %y = fmul double %seed, 7.0
  ret double %y
}
define double @ir_rules(double %x) {
  %a = call double @coarse_cos(double %x)
  %b = call double @stepped(double %x)
  %y = fadd double %a, %b
  ret double %y
}
define double @ir_declared_rule(double %x) {
  %y = call double @declared_with_rule(double %x)
  ret double %y
}
declare !enzyme_deallocator_fn !5 ptr @pool_take(i32, i64) "enzyme_allocator"="1" "enzyme_deallocator"="-1"
declare void @pool_give(ptr)
define double @ir_allocator(double %x) {
  %p = call ptr @pool_take(i32 0, i64 8)
  store volatile double %x, ptr %p
  %v = load volatile double, ptr %p
  call void @pool_give(ptr %p)
  %y = fmul double %x, %v
  ret double %y
}

!1 = !{}
!2 = !{ptr @stepped_forward}
!3 = !{ptr @stepped_augmented}
!4 = !{ptr @stepped_reverse}
!5 = !{ptr @pool_give}
