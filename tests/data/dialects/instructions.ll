; Every kind of LLVM instruction and global, with its flags.
target datalayout = "e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"
module asm "foo"
%S = type <{ i8, double }>
%T = type { %S, ptr, [2 x %S] }
%O = type opaque
$c = comdat any
@g = internal thread_local unnamed_addr constant [2 x double] [double 1.0, double 2.0], section "x", align 8
@h = linkonce_odr hidden local_unnamed_addr addrspace(1) global %T zeroinitializer, comdat($c)
@e = external global %O
@ei = dso_local externally_initialized global ptr @g
@s = private constant [3 x i8] c"a\FF\00"
@m = constant [2 x [2 x i32]] [[2 x i32] [i32 1, i32 2],[2 x i32] [i32 1, i32 3]]
@ld = global x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD
@al = weak hidden alias i32, ptr @m
@ifn = ifunc void (), ptr @res
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 65535, ptr @v, ptr null}]
@llvm.global_dtors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 65535, ptr @v, ptr @ei}]
define ptr @res() { ret ptr null }
define void @v() { unreachable }
declare i32 @pers(...)
declare noalias ptr @va(ptr byval(%S) align 8 captures(none) dereferenceable(8) initializes((0,8)), i32 range(i32 0, 4), double nofpclass(nan), ...) memory(argmem: read) nounwind noreturn "a"="b"
define linkonce_odr hidden fastcc noundef double @f(ptr noundef %p, i64 %n, double %x, <2 x double> %v, <2 x ptr> %vp) unnamed_addr uwtable noinline optnone "frame-pointer"="all" "target-cpu"="x" "target-features"="+a,+b" vscale_range(1,2) section "s" comdat($c) align 16 personality ptr @pers {
e:
 %a = alloca inalloca double, i64 %n, align 8
 %a1 = add nsw nuw i64 %n, 1
 %a2 = sdiv exact i64 %n, 3
 %a3 = or disjoint i64 %n, 3
 %t = trunc nsw i64 %n to i32
 %z = zext nneg i32 %t to i64
 %u = uitofp nneg i32 %t to float
 %fe = fpext fast float %u to double
 %ac = addrspacecast ptr %p to ptr addrspace(1)
 %ip = inttoptr i64 %n to ptr, !dereferenceable !{i64 8}
 %fa = fadd contract nnan double %x, 1.0
 %fn = fneg fast double %x
 %c = icmp samesign ult ptr %p, null
 %c2 = fcmp fast olt <2 x double> %v, <double 1.0, double 2.0>
 %se = select fast i1 %c, double %x, double poison
 %fr = freeze double undef
 %g = getelementptr inbounds nuw %T, ptr %p, i64 %n, i32 2, i64 1
 %g2 = getelementptr double, <2 x ptr> %vp, i64 1
 %l = load atomic volatile double, ptr %p syncscope("a") acquire, align 8, !nontemporal !{i32 1}, !invariant.load !{}, !invariant.group !{}
 %l2 = load ptr, ptr %p, !dereferenceable !{i64 8}
 store atomic volatile double %x, ptr %p release, align 8, !invariant.group !{}
 %rm = atomicrmw volatile fadd ptr %p, double %x syncscope("a") seq_cst
 %cx = cmpxchg weak volatile ptr %p, i64 %n, i64 1 syncscope("a") acq_rel monotonic
 fence syncscope("a") seq_cst
 %ev = extractvalue {i64, i1} %cx, 1
 %iv = insertvalue {i64, i1} %cx, i64 %n, 0
 %ee = extractelement <2 x double> %v, i32 0
 %ie = insertelement <2 x double> %v, double %x, i64 %n
 %sv = shufflevector <2 x double> %v, <2 x double> %v, <3 x i32> <i32 0, i32 poison, i32 3>
 %va = va_arg ptr %p, double
 %as = tail call i32 asm sideeffect alignstack inteldialect "foo", "=r,*m"(ptr elementtype(i32) %p)
 %ca = tail call fastcc noalias ptr (ptr, i32, double, ...) @va(ptr byval(%S) %p, i32 1, double %x, i32 1) nounwind
 %cb = call fast double %p(double noundef %x) [ "foo"(i32 1), "bar"() ]
 call void (i32, ...) %p(i32 1, i32 2)
 %ci = call fast double @llvm.canonicalize.f64(double noundef %x)
 call void @llvm.x86.sse2.pause()
 call void dso_local_equivalent @v()
 br i1 %c, label %b, label %d, !prof !{!"branch_weights", i32 1, i32 2}
b:
 %ph = phi i64 [1, %e], [2, %d]
 switch i64 %n, label %d [ i64 1, label %i
   i64 -5, label %ib ]
d:
 %p2 = phi i64 [1, %e], [%ph, %b], [3, %ib]
 br label %b
ib:
 indirectbr ptr blockaddress(@f, %d), [label %d, label %i]
i:
 %r = invoke fastcc ptr (ptr, i32, double, ...) @va(ptr byval(%S) %p, i32 1, double %x, i32 1) to label %k unwind label %lp
k:
 invoke void %p(i32 1) to label %k2 unwind label %lp
k2:
 ret double %x
lp:
 %q = phi i32 [1, %i], [2, %k]
 %ex = landingpad {ptr, i32} cleanup catch ptr @g filter [0 x ptr] zeroinitializer
 resume {ptr, i32} %ex
}
!llvm.module.flags = !{!7}
!7 = !{i32 1, !"wchar_size", i32 4}
!llvm.linker.options = !{!8}
!8 = !{!"-lm"}
