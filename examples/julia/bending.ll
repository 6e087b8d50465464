; ModuleID = 'bending'
source_filename = "bending"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@"+Core.Float64#225" = private unnamed_addr constant ptr @"+Core.Float64#225.jit"

@"+Core.Float64#225.jit" = private alias ptr, inttoptr (i64 140334738204640 to ptr)

; Function Signature: bending(Ptr{Float64}, Int64)
define double @julia_bending_223(ptr %"y::Ptr", i64 signext %"n::Int64") #0 {
top:
  %".n::Int64" = call i64 @llvm.smax.i64(i64 %"n::Int64", i64 1)
  %0 = icmp slt i64 %"n::Int64", 2
  br i1 %0, label %L38, label %L17

L17:                                              ; preds = %L17, %top
  %value_phi4 = phi i64 [ %8, %L17 ], [ 2, %top ]
  %value_phi6 = phi double [ %7, %L17 ], [ 0.000000e+00, %top ]
  %1 = getelementptr double, ptr %"y::Ptr", i64 %value_phi4
  %2 = getelementptr double, ptr %1, i64 -1
  %pointerref = load double, ptr %2, align 1
  %3 = getelementptr double, ptr %1, i64 -2
  %pointerref8 = load double, ptr %3, align 1
  %4 = fsub double %pointerref, %pointerref8
  %5 = call double @j_atan_226(double %4)
  %6 = fmul double %5, %5
  %7 = fadd double %value_phi6, %6
  %.not.not = icmp eq i64 %value_phi4, %".n::Int64"
  %8 = add nuw i64 %value_phi4, 1
  br i1 %.not.not, label %L38, label %L17

L38:                                              ; preds = %L17, %top
  %value_phi12 = phi double [ 0.000000e+00, %top ], [ %7, %L17 ]
  ret double %value_phi12
}

; Function Attrs: noinline optnone
define nonnull ptr @jfptr_bending_224(ptr %"function::Core.Function", ptr noalias nocapture noundef readonly %"args::Any[]", i32 %"nargs::UInt32") #1 {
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
  %.unbox = load ptr, ptr %1, align 8
  %.unbox1 = load i64, ptr %3, align 8
  %4 = call double @julia_bending_223(ptr %.unbox, i64 signext %.unbox1)
  %"+Core.Float64#225" = load ptr, ptr @"+Core.Float64#225", align 8
  %Float64 = ptrtoint ptr %"+Core.Float64#225" to i64
  %5 = inttoptr i64 %Float64 to ptr
  %current_task = getelementptr inbounds i8, ptr %tls_pgcstack, i32 -152
  %gc_slot_addr_0 = getelementptr inbounds ptr, ptr %gcframe, i32 2
  store ptr %5, ptr %gc_slot_addr_0, align 8
  call void @llvm.assume(i1 true) [ "align"(ptr %5, i64 16) ]
  %ptls_field = getelementptr inbounds i8, ptr %current_task, i32 168
  %ptls_load = load ptr, ptr %ptls_field, align 8
  %6 = ptrtoint ptr %5 to i64
  %"box::Float64" = call noalias nonnull align 8 dereferenceable(8) ptr @ijl_gc_small_alloc(ptr %ptls_load, i32 360, i32 16, i64 %6) #7
  %"box::Float64.tag_addr" = getelementptr inbounds ptr, ptr %"box::Float64", i64 -1
  store atomic ptr %5, ptr %"box::Float64.tag_addr" unordered, align 8
  store double %4, ptr %"box::Float64", align 8
  %7 = getelementptr inbounds ptr, ptr %gcframe, i32 1
  %frame.prev5 = load ptr, ptr %7, align 8
  store ptr %frame.prev5, ptr %tls_pgcstack, align 8
  ret ptr %"box::Float64"
}

; Function Attrs: mustprogress nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @julia.gc_alloc_obj(ptr, i64, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

; Function Signature: atan(Float64)
declare double @j_atan_226(double) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #6

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(2) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @ijl_gc_small_alloc(ptr, i32, i32, i64) #7

declare noalias nonnull ptr @julia.new_gc_frame(i32)

declare void @julia.push_gc_frame(ptr, i32)

declare ptr @julia.get_gc_frame_slot(ptr, i32)

declare void @julia.pop_gc_frame(ptr)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #8

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @julia.gc_alloc_bytes(ptr, i64, i64) #9

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @ijl_gc_queue_root(ptr) #10

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @ijl_gc_big_alloc(ptr, i64, i64) #9

; Function Attrs: nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite)
declare noalias nonnull ptr @ijl_gc_alloc_typed(ptr, i64, i64) #9

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #11

attributes #0 = { "frame-pointer"="all" "julia.fsig"="bending(Ptr{Float64}, Int64)" "probe-stack"="inline-asm" }
attributes #1 = { noinline optnone "frame-pointer"="all" "probe-stack"="inline-asm" }
attributes #2 = { mustprogress nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { "frame-pointer"="all" "julia.fsig"="atan(Float64)" "probe-stack"="inline-asm" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nounwind willreturn allockind("alloc") allocsize(2) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #9 = { nounwind willreturn allockind("alloc") allocsize(1) memory(argmem: read, inaccessiblemem: readwrite) }
attributes #10 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #11 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 2, !"Dwarf Version", i32 4}
!1 = !{i32 2, !"Debug Info Version", i32 3}
