; group in a section's name
define void @f() section " #9" { ret void }
@g = global i32 0, section " #9 !dbg !7"
; -----
; type names that look like syntax
%"x = type y" = type { double, i32 }
%b = type { %"x = type y" }
define void @f(ptr %p) {
  %a = alloca %b
  store %b zeroinitializer, ptr %p
  ret void
}
; -----
; kinds of metadata with odd names
@g = global i32 0, !a-b$\20c !0
declare !a-b !0 void @h()
define i32 @f() !a\20b !0 {
  %v = load i32, ptr @g, !a-b$\20c !0
  call void @h(), !a-b !0
  ret i32 %v, !a\20b !0
}
!0 = !{}
; -----
; unnamed function after brackets
@p = global ptr @1
define internal range(i32 0, 2) i32 @0() { ret i32 0 }
define range(i32 0, 2) i32 @1() {
  %r = call i32 @0()
  ret i32 %r
}
; -----
; odd names in a request
declare double @__enzyme_autodiff(ptr, ...)
@"a\\b \22é" = internal global double 2.0
define double @"f\\(x), \22é"(double %"x, \22") {
"a: (":
  %"y = z" = load double, ptr @"a\\b \22é"
  %"é" = fmul double %"x, \22", %"y = z"
  %"c, d" = fcmp oeq double %"é", %"y = z"
  br i1 %"c, d", label %"label %x", label %"]"
"label %x":
  ret double %"é"
"]":
  ret double %"x, \22"
}
define double @"g\\ h"(double %x) {
  %"d (" = call double (ptr, ...) @__enzyme_autodiff(ptr @"f\\(x), \22é", double %x)
  ret double %"d ("
}
; -----
; name that is not UTF-8
; REFUSED: a name is not UTF-8, in b'caf
declare void @"caf\E9"()
; -----
; attribute that is not UTF-8
; REFUSED: a name is not UTF-8
declare void @f() "\FF"="a"
; -----
; strings that are not UTF-8
source_filename = "caf\E9.c"
declare double @__enzyme_autodiff(ptr, ...)
define double @f(double %x) section "\FF" { ret double %x }
define double @g(double %x) {
  %d = call double (ptr, ...) @__enzyme_autodiff(ptr @f, double %x)
  ret double %d
}
; -----
; null personality
; REFUSED: a personality that
define void @f() personality ptr null { ret void }
; -----
; computed personality
; REFUSED: a personality that
@a = global i8 0
define void @f() personality ptr getelementptr (i8, ptr @a, i64 1) { ret void }
; -----
; names that hold keywords
$a-align = comdat any
$"b) align" = comdat any
declare i32 @a-section(...)
define void @f() comdat($a-align) personality ptr @a-section { ret void }
define void @g() section "@x" comdat($"b) align") { ret void }
; -----
; malformed tbaa.struct
define void @f(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 24, i1 false), !tbaa.struct !0
  call void @f(ptr %p, ptr %q), !tbaa.struct !1
  ret void
}
!0 = !{i64 0, i64 8, null}
!1 = !{!"a", null, !2}
!2 = !{}
; -----
; odd constructors
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [
  {i32, ptr, ptr} {i32 -1, ptr @f, ptr null}]
@llvm.global_dtors = appending global [0 x {i32, ptr, ptr}] zeroinitializer
define void @f() { ret void }
; -----
; odd annotations
@s = global [4 x i8] zeroinitializer
@t = external global i8
@llvm.global.annotations = appending global [2 x {ptr, ptr}] [
  {ptr, ptr} {ptr @s, ptr @s}, {ptr, ptr} {ptr @s, ptr @t}], section "llvm.metadata"
; -----
; switches on odd widths
define i32 @f(i7 %a, i1 %b, i33 %c) {
  switch i7 %a, label %x [ i7 -3, label %y ]
x:
  switch i1 %b, label %y [ i1 true, label %z ]
y:
  switch i33 %c, label %z [ i33 -4294967296, label %x ]
z:
  ret i32 0
}
; -----
; conventions
declare cc42 void @a()
declare intel_ocl_bicc void @b()
declare x86_vectorcallcc void @c()
declare aarch64_vector_pcs void @d()
; -----
; convention with an argument
; REFUSED: the calling convention
declare riscv_vls_cc(32) void @a()
; -----
; aliases of expressions
@a = global [2 x i32] zeroinitializer
@b = alias i32, getelementptr (i8, ptr @a, i64 4)
@c = addrspace(1) global i32 0
@d = alias i32, ptr addrspace(1) @c
@e = alias i32, addrspacecast (ptr addrspace(1) @c to ptr)
@f = alias i32, ptr @a, partition "p"
define i32 @g() {
  %x = load i32, ptr @b
  %y = load i32, ptr addrspace(1) @d
  %z = add i32 %x, %y
  ret i32 %z
}
; -----
; function in another address space
; REFUSED: in another address space
define void @f(ptr addrspace(1) %p) addrspace(1) {
  call addrspace(1) void %p()
  call addrspace(1) void @f(ptr addrspace(1) @f)
  ret void
}
; -----
; attributes of variables
@a = thread_local(localexec) externally_initialized global i32 0, code_model "large", align 8 #0
@b = global i32 0, no_sanitize_address, sanitize_memtag
attributes #0 = { "a b"="c, d" "e" }
; -----
; requests with nothing in them
; REFUSED: function
declare void @__enzyme_autodiff(...)
define void @f(ptr %p) {
  call void (...) @__enzyme_autodiff()
  ret void
}
; -----
; request with too few arguments
; REFUSED: the call ends
declare void @__enzyme_autodiff(ptr, ptr, ptr, ...)
define void @f(ptr %p) {
  call void @__enzyme_autodiff(ptr @f)
  ret void
}
; -----
; marker that is an alias
@a = global i32 0
@enzyme_dup = alias i32, ptr @a
@enzyme_const = extern_weak global i32
; -----
; marker whose name is taken by a function
; REFUSED: asked for inside
@f.enzyme_dup = global i32 0
declare void @enzyme_dup()
declare void @__enzyme_autodiff(...)
define void @f(ptr %p) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr @f.enzyme_dup, ptr %p, ptr %p)
  ret void
}
; -----
; registrations of odd kinds
; REFUSED: error
@__enzyme_inactivefn = common global ptr null
@__enzyme_register_gradient_f = global [3 x ptr] [ptr @f, ptr null, ptr @a]
@a = alias void (), ptr @f
@b = alias i8, getelementptr (i8, ptr @f, i64 1)
define void @f() { ret void }
; -----
; alias of an entry point
; REFUSED: error
define double @__enzyme_autodiff(ptr %f, ...) { ret double 0.0 }
@a = alias double (ptr, ...), ptr @__enzyme_autodiff
; -----
; names that xad makes
declare double @__enzyme_autodiff(ptr, ...)
@xad_unnamed_0 = global i32 1
@0 = global i32 2
@xad_request_1 = global i32 0
@xad_pinned_1 = global [2 x ptr] [ptr @0, ptr @xad_unnamed_0]
define double @f(double %x) { ret double %x }
define double @g(double %x) {
  call void @xad_pinned_1()
  %d = call double (ptr, ...) @__enzyme_autodiff(ptr @f, double %x)
  ret double %d
}
; -----
; debug types without names or in a cycle
define void @f(ptr %p, ptr %q) !dbg !3 {
    #dbg_value(ptr %p, !4, !DIExpression(), !7)
    #dbg_value(ptr %q, !8, !DIExpression(), !7)
  ret void, !dbg !7
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "p", arg: 1, scope: !3, type: !5)
!5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6)
!6 = !DIBasicType(encoding: DW_ATE_float)
!7 = !DILocation(line: 0, scope: !3)
!8 = !DILocalVariable(name: "q", arg: 2, scope: !3, type: !9)
!9 = distinct !DIDerivedType(tag: DW_TAG_typedef, baseType: !9)
; -----
; rare constants
@a = global <2 x ptr> <ptr @a, ptr null>
@b = global <2 x half> splat (half 0xH3C00)
@c = global [2 x i64] [i64 1, i64 ptrtoint (ptr @a to i64)]
@d = global <2 x i1> <i1 true, i1 false>
@e = global [2 x float] [float 0x7FF4000000000000, float 0x36A0000000000000]
@f = global i32 trunc (i64 sub (i64 ptrtoint (ptr @a to i64), i64 ptrtoint (ptr @b to i64)) to i32)
@g = global <2 x ptr> getelementptr (i8, ptr @a, <2 x i64> <i64 1, i64 2>)
@h = global double bitcast (i64 ptrtoint (ptr @a to i64) to double)
@i = global [2 x <{}>] undef
; -----
; signed pointer
; REFUSED: 'ptrauth'
@a = global ptr ptrauth (ptr @a, i32 0)
; -----
; equalities of rare types
; REFUSED: a scalable vector
define <2 x i1> @f(<2 x half> %a, <vscale x 2 x double> %b, ptr %p) {
  %c = fcmp oeq <2 x half> %a, <half 0xH3C00, half 0xH0000>
  %d = fcmp nnan une <vscale x 2 x double> %b, %b
  store <vscale x 2 x i1> %d, ptr %p
  ret <2 x i1> %c
}
; -----
; loop that is never reached
define void @f() {
  ret void
a:
  %p = getelementptr i8, ptr %p, i64 1
  %s = alloca {float}
  br label %a
}
define i32 @g(i32 %x) {
  %s = alloca {float}
  ret i32 0
a:
  %p = getelementptr i8, ptr %p, i64 1
  %v = load i32, ptr %p
  ret i32 %v
}
; -----
; computed goto with no targets
; REFUSED: 'indirectbr'
define void @f(ptr %p) {
  indirectbr ptr %p, []
}
; -----
; computed goto with a repeated target
define i32 @f(ptr %p) {
e:
  indirectbr ptr %p, [label %a, label %b, label %b]
a:
  ret i32 0
b:
  %v = phi i32 [1, %e], [1, %e]
  ret i32 %v
}
; -----
; an empty file name and another target
source_filename = ""
target triple = "nvptx64-nvidia-cuda"
define void @f() { ret void }
; -----
; odd attributes
define void @f(ptr "xad_a" "b"="c" %p, i32 noext %x) "alignstack"="(" "memory" "nounwind"="a" "uwtable" { ret void }
; -----
; unknown processor
; REFUSED: no 64-bit processor called "future"
define void @f() "target-cpu"="future" { ret void }
; -----
; known processor
define void @f() "target-cpu"="znver4" { ret void }
; -----
; intrinsic with a convention
define void @f() {
  call swiftcc void @llvm.debugtrap()
  ret void
}
; -----
; line break in an attribute's name
; REFUSED: has a quote or a line break
define "\0A" void @f() { ret void }
; -----
; function with a table's name
; REFUSED: one of LLVM's tables
declare i32 @llvm.global_dtors()
; -----
; size past the signed range
define void @f(ptr dereferenceable(18446744073709551611) %p) { ret void }
; -----
; huge value in a request
; REFUSED: is passed whole
declare void @__enzyme_autodiff(...)
define void @f([4294967296 x double] %x) { ret void }
define void @g([4294967296 x double] %x) {
  call void (...) @__enzyme_autodiff(ptr @f, [4294967296 x double] %x)
  ret void
}
