; ModuleID = 'damped'
source_filename = "damped"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@"+Core.Float64#203" = private unnamed_addr constant ptr @"+Core.Float64#203.jit"

@"jl_sym#sqrt#207.jit" = private alias ptr, inttoptr (i64 140334586415936 to ptr)
@"+Core.Float64#203.jit" = private alias ptr, inttoptr (i64 140334738204640 to ptr)

; Function Signature: damped(Tuple{Float64, Float64, Float64}, Float64)
define double @julia_damped_201(ptr nocapture noundef nonnull readonly align 8 dereferenceable(24) %"p::Tuple", double %"t::Float64") #0 {
top:
  %"p::Tuple[2]_ptr" = getelementptr inbounds i8, ptr %"p::Tuple", i64 8
  %"p::Tuple[2]_ptr.unbox" = load double, ptr %"p::Tuple[2]_ptr", align 8
  %0 = fneg double %"p::Tuple[2]_ptr.unbox"
  %1 = fmul double %0, %"t::Float64"
  %2 = call double @j_exp_204(double %1)
  %"p::Tuple[3]_ptr" = getelementptr inbounds i8, ptr %"p::Tuple", i64 16
  %"p::Tuple[3]_ptr.unbox" = load double, ptr %"p::Tuple[3]_ptr", align 8
  %3 = fmul double %"p::Tuple[3]_ptr.unbox", %"t::Float64"
  %4 = call double @j_sin_205(double %3)
  %5 = fcmp uge double %"t::Float64", 0.000000e+00
  br i1 %5, label %L18, label %L16

L16:                                              ; preds = %top
  call void @j_throw_complex_domainerror_206(ptr nonnull @"jl_sym#sqrt#207.jit", double %"t::Float64") #14
  unreachable

L18:                                              ; preds = %top
  %"p::Tuple.unbox" = load double, ptr %"p::Tuple", align 8
  %6 = fmul double %2, %"p::Tuple.unbox"
  %7 = fmul double %4, %6
  %8 = call double @llvm.sqrt.f64(double %"t::Float64")
  %9 = call double @"j_^_208"(double %8, double %"p::Tuple[2]_ptr.unbox")
  %10 = fadd double %7, %9
  ret double %10
}

; Function Attrs: noinline optnone
define nonnull ptr @jfptr_damped_202(ptr %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
top:
  %gcframe = alloca ptr, i32 3, align 16
  call void @llvm.memset.p0.i64(ptr align 16 %gcframe, i8 0, i64 24, i1 true)
  %thread_ptr = call ptr asm "movq %fs:0, $0", "=r"()
  %tls_ppgcstack = getelementptr inbounds i8, ptr %thread_ptr, i64 -8
  %tls_pgcstack = load ptr, ptr %tls_ppgcstack, align 8
  %frame.nroots = getelementptr inbounds ptr, ptr %gcframe, i32 0
  store i64 4, ptr %frame.nroots, align 8
  %frame.prev = getelementptr inbounds ptr, ptr %gcframe, i32 1
  %task.gcstack = load ptr, ptr %tls_pgcstack, align 8
  store ptr %task.gcstack, ptr %frame.prev, align 8
  store ptr %gcframe, ptr %tls_pgcstack, align 8
  %0 = getelementptr inbounds i8, ptr %"args::Any[]", i32 0
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %"args::Any[]", i32 8
  %3 = load ptr, ptr %2, align 8
  %.unbox = load double, ptr %3, align 8
  %4 = call double @julia_damped_201(ptr nocapture readonly %1, double %.unbox)
  %"+Core.Float64#203" = load ptr, ptr @"+Core.Float64#203", align 8
  %Float64 = ptrtoint ptr %"+Core.Float64#203" to i64
  %5 = inttoptr i64 %Float64 to ptr
  %current_task = getelementptr inbounds i8, ptr %tls_pgcstack, i32 -152
  %gc_slot_addr_0 = getelementptr inbounds ptr, ptr %gcframe, i32 2
  store ptr %5, ptr %gc_slot_addr_0, align 8
  call void @llvm.assume(i1 true) [ "align"(ptr %5, i64 16) ]
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8
  %6 = ptrtoint ptr %5 to i64
  %"box::Float64" = call noalias nonnull align 8 dereferenceable(8) ptr @ijl_gc_small_alloc(ptr %ptls_load, i32 360, i32 16, i64 %6) #9
  %"box::Float64.tag_addr" = getelementptr inbounds ptr, ptr %"box::Float64", i64 -1
  store atomic ptr %5, ptr %"box::Float64.tag_addr" unordered, align 8
  store double %4, ptr %"box::Float64", align 8
  %7 = getelementptr inbounds ptr, ptr %gcframe, i32 1
  %frame.prev4 = load ptr, ptr %7, align 8
  store ptr %frame.prev4, ptr %tls_pgcstack, align 8
  ret ptr %"box::Float64"
}

; Function Attrs: mustprogress nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @julia.gc_alloc_obj(ptr, i64, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

; Function Signature: exp(Float64)
declare double @j_exp_204(double) #4

; Function Signature: sin(Float64)
declare double @j_sin_205(double) #5

; Function Signature: throw_complex_domainerror(Symbol, Float64)
; Function Attrs: noreturn
declare void @j_throw_complex_domainerror_206(ptr, double) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #3

; Function Signature: ^(Float64, Float64)
declare double @"j_^_208"(double, double) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #8

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(2) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @ijl_gc_small_alloc(ptr, i32, i32, i64) #9

declare noalias nonnull ptr @julia.new_gc_frame(i32)

declare void @julia.push_gc_frame(ptr, i32)

declare ptr @julia.get_gc_frame_slot(ptr, i32)

declare void @julia.pop_gc_frame(ptr)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #10

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @julia.gc_alloc_bytes(ptr, i64, i64) #11

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @ijl_gc_queue_root(ptr) #12

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @ijl_gc_big_alloc(ptr, i64, i64) #11

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @ijl_gc_alloc_typed(ptr, i64, i64) #11

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #13

attributes #0 = { "frame-pointer"="all" "julia.fsig"="damped(Tuple{Float64, Float64, Float64}, Float64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { mustprogress nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { "frame-pointer"="all" "julia.fsig"="exp(Float64)" "probe-stack"="inline-asm" }
attributes #5 = { "frame-pointer"="all" "julia.fsig"="sin(Float64)" "probe-stack"="inline-asm" }
attributes #6 = { noreturn "frame-pointer"="all" "julia.fsig"="throw_complex_domainerror(Symbol, Float64)" "probe-stack"="inline-asm" }
attributes #7 = { "frame-pointer"="all" "julia.fsig"="^(Float64, Float64)" "probe-stack"="inline-asm" }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { nounwind willreturn allockind("alloc") allocsize(2) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #10 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #11 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #12 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #13 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #14 = { noreturn }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
