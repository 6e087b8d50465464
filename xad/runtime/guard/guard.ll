; Made by `make bodies` (7a8d86c7e5050b72). Do not edit.

%struct.anon = type { ptr, i8 }
%struct.anon.0 = type { ptr, ptr }
%struct.Held = type { ptr, ptr, i32 }
%struct.Frame = type { ptr, ptr, ptr, i32, i32, i8, i8, i8, ptr, ptr, i32, i32, i32, [1 x %struct.__jmp_buf_tag], [8 x %struct.Held], [2048 x i8] }
%struct.__jmp_buf_tag = type { [8 x i64], i32, %struct.__sigset_t }
%struct.__sigset_t = type { [16 x i64] }
%struct.Closure = type { ptr, ptr }
%struct.Start = type { %struct.Invitation, ptr, ptr, ptr }
%struct.Invitation = type { ptr, i32, i8 }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }
%struct.Library = type { ptr, i64, i64 }
%struct.Elf64_Rela = type { i64, i64, i64 }
%struct.Elf64_Sym = type { i32, i8, i8, i16, i64, i64 }

@this_thread = internal thread_local unnamed_addr global %struct.anon zeroinitializer, align 8
@.str = private unnamed_addr constant [27 x i8] c" threw a C++ exception%s%s\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c": \00", align 1
@.str.2 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [12 x i8] c"a thread%s\0A\00", align 1
@.str.4 = private unnamed_addr constant [14 x i8] c"called %s(%d)\00", align 1
@.str.5 = private unnamed_addr constant [5 x i8] c"exit\00", align 1
@.str.6 = private unnamed_addr constant [6 x i8] c"_exit\00", align 1
@.str.7 = private unnamed_addr constant [6 x i8] c"_Exit\00", align 1
@.str.8 = private unnamed_addr constant [11 x i8] c"quick_exit\00", align 1
@.str.9 = private unnamed_addr constant [15 x i8] c"called abort()\00", align 1
@.str.10 = private unnamed_addr constant [35 x i8] c"failed the assertion `%s` at %s:%u\00", align 1
@.str.11 = private unnamed_addr constant [9 x i8] c"MOZ\00RUST\00", align 1
@.str.12 = private unnamed_addr constant [9 x i8] c"TSUR\00ZOM\00", align 1
@forget_panic = internal unnamed_addr global ptr null, align 8
@.str.13 = private unnamed_addr constant [9 x i8] c"panicked\00", align 1
@stdout = external local_unnamed_addr global ptr, align 8
@.str.15 = private unnamed_addr constant [8 x i8] c"%s%s%s\0A\00", align 1
@.str.16 = private unnamed_addr constant [21 x i8] c", after it printed:\0A\00", align 1
@.str.17 = private unnamed_addr constant [10 x i8] c" %s%s%.*s\00", align 1
@.str.18 = private unnamed_addr constant [87 x i8] c"%s\0A  note: xad cannot return to Python from code that other threads or ranks wait for\0A\00", align 1
@.str.19 = private unnamed_addr constant [6 x i8] c"%s%s\0A\00", align 1
@.str.20 = private unnamed_addr constant [17 x i8] c"stack backtrace:\00", align 1
@left_alone = internal unnamed_addr constant [8 x ptr] [ptr @.str.21, ptr @.str.22, ptr @.str.23, ptr @.str.24, ptr @.str.25, ptr @.str.26, ptr @.str.27, ptr @.str.28], align 16
@.str.21 = private unnamed_addr constant [4 x i8] c"ld-\00", align 1
@.str.22 = private unnamed_addr constant [6 x i8] c"libc.\00", align 1
@.str.23 = private unnamed_addr constant [6 x i8] c"libm.\00", align 1
@.str.24 = private unnamed_addr constant [10 x i8] c"libgcc_s.\00", align 1
@.str.25 = private unnamed_addr constant [7 x i8] c"libomp\00", align 1
@.str.26 = private unnamed_addr constant [8 x i8] c"libgomp\00", align 1
@.str.27 = private unnamed_addr constant [8 x i8] c"libiomp\00", align 1
@.str.28 = private unnamed_addr constant [7 x i8] c"libmpi\00", align 1
@is_new.seen = internal unnamed_addr global ptr null, align 8
@is_new.count = internal unnamed_addr global i64 0, align 8
@replaced = internal unnamed_addr constant [26 x %struct.anon.0] [%struct.anon.0 { ptr @.str.5, ptr @xad_guard_for_exit }, %struct.anon.0 { ptr @.str.6, ptr @xad_guard_for__exit }, %struct.anon.0 { ptr @.str.7, ptr @xad_guard_for__Exit }, %struct.anon.0 { ptr @.str.8, ptr @xad_guard_for_quick_exit }, %struct.anon.0 { ptr @.str.29, ptr @xad_guard_for_abort }, %struct.anon.0 { ptr @.str.30, ptr @xad_guard_for___assert_fail }, %struct.anon.0 { ptr @.str.31, ptr @xad_guard_for_fopen }, %struct.anon.0 { ptr @.str.32, ptr @xad_guard_for_fopen64 }, %struct.anon.0 { ptr @.str.33, ptr @xad_guard_for_tmpfile }, %struct.anon.0 { ptr @.str.34, ptr @xad_guard_for_fwrite }, %struct.anon.0 { ptr @.str.35, ptr @xad_guard_for_fputs }, %struct.anon.0 { ptr @.str.36, ptr @xad_guard_for_fputc }, %struct.anon.0 { ptr @.str.37, ptr @xad_guard_for_putc }, %struct.anon.0 { ptr @.str.38, ptr @xad_guard_for_putchar }, %struct.anon.0 { ptr @.str.39, ptr @xad_guard_for_puts }, %struct.anon.0 { ptr @.str.40, ptr @xad_guard_for_vfprintf }, %struct.anon.0 { ptr @.str.41, ptr @xad_guard_for_vprintf }, %struct.anon.0 { ptr @.str.42, ptr @xad_guard_for_printf }, %struct.anon.0 { ptr @.str.43, ptr @xad_guard_for_perror }, %struct.anon.0 { ptr @.str.44, ptr @xad_guard_for_fprintf }, %struct.anon.0 { ptr @.str.45, ptr @xad_guard_for_dprintf }, %struct.anon.0 { ptr @.str.46, ptr @xad_guard_for___printf_chk }, %struct.anon.0 { ptr @.str.47, ptr @xad_guard_for___vfprintf_chk }, %struct.anon.0 { ptr @.str.48, ptr @xad_guard_for___fprintf_chk }, %struct.anon.0 { ptr @.str.49, ptr @xad_guard_for_write }, %struct.anon.0 { ptr @.str.50, ptr @xad_guard_for__Unwind_RaiseException }], align 16
@.str.29 = private unnamed_addr constant [6 x i8] c"abort\00", align 1
@.str.30 = private unnamed_addr constant [14 x i8] c"__assert_fail\00", align 1
@.str.31 = private unnamed_addr constant [6 x i8] c"fopen\00", align 1
@.str.32 = private unnamed_addr constant [8 x i8] c"fopen64\00", align 1
@.str.33 = private unnamed_addr constant [8 x i8] c"tmpfile\00", align 1
@.str.34 = private unnamed_addr constant [7 x i8] c"fwrite\00", align 1
@.str.35 = private unnamed_addr constant [6 x i8] c"fputs\00", align 1
@.str.36 = private unnamed_addr constant [6 x i8] c"fputc\00", align 1
@.str.37 = private unnamed_addr constant [5 x i8] c"putc\00", align 1
@.str.38 = private unnamed_addr constant [8 x i8] c"putchar\00", align 1
@.str.39 = private unnamed_addr constant [5 x i8] c"puts\00", align 1
@.str.40 = private unnamed_addr constant [9 x i8] c"vfprintf\00", align 1
@.str.41 = private unnamed_addr constant [8 x i8] c"vprintf\00", align 1
@.str.42 = private unnamed_addr constant [7 x i8] c"printf\00", align 1
@.str.43 = private unnamed_addr constant [7 x i8] c"perror\00", align 1
@.str.44 = private unnamed_addr constant [8 x i8] c"fprintf\00", align 1
@.str.45 = private unnamed_addr constant [8 x i8] c"dprintf\00", align 1
@.str.46 = private unnamed_addr constant [13 x i8] c"__printf_chk\00", align 1
@.str.47 = private unnamed_addr constant [15 x i8] c"__vfprintf_chk\00", align 1
@.str.48 = private unnamed_addr constant [14 x i8] c"__fprintf_chk\00", align 1
@.str.49 = private unnamed_addr constant [6 x i8] c"write\00", align 1
@.str.50 = private unnamed_addr constant [23 x i8] c"_Unwind_RaiseException\00", align 1

define linkonce_odr ptr @xad_guard_frame() local_unnamed_addr #0 {
  %1 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %2 = load ptr, ptr %1, align 8, !tbaa !7
  ret ptr %2
}

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

define linkonce_odr zeroext i1 @xad_guard_mute(i1 noundef zeroext %0) local_unnamed_addr #2 {
  %2 = zext i1 %0 to i8
  %3 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %5 = load i8, ptr %4, align 8, !tbaa !12, !range !13, !noundef !14
  %6 = trunc nuw i8 %5 to i1
  store i8 %2, ptr %4, align 8, !tbaa !12
  ret i1 %6
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define linkonce_odr void @xad_guard_initialise() local_unnamed_addr #4 {
  %1 = tail call i32 @__register_atfork(ptr noundef null, ptr noundef null, ptr noundef nonnull @forget_frames, ptr noundef null) #37
  ret void
}

declare i32 @__register_atfork(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #5

define internal void @forget_frames() #6 {
  %1 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  store ptr null, ptr %1, align 8, !tbaa !7
  ret void
}

define linkonce_odr void @xad_guard_hold(i32 noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #7 {
  %4 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = icmp eq ptr %5, null
  br i1 %6, label %45, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %9 = load i32, ptr %8, align 8, !tbaa !15
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 60
  %11 = load i32, ptr %10, align 4, !tbaa !18
  %12 = icmp eq i32 %9, %11
  br i1 %12, label %16, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %15 = load ptr, ptr %14, align 8, !tbaa !19
  br label %36

16:
  %17 = shl nsw i32 %9, 1
  %18 = sext i32 %17 to i64
  %19 = mul nsw i64 %18, 24
  %20 = tail call noalias ptr @malloc(i64 noundef %19) #38
  %21 = icmp eq ptr %20, null
  br i1 %21, label %45, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %24 = load ptr, ptr %23, align 8, !tbaa !19
  %25 = sext i32 %9 to i64
  %26 = mul nsw i64 %25, 24
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %20, ptr align 8 %24, i64 %26, i1 false)
  %27 = getelementptr inbounds nuw i8, ptr %5, i64 272
  %28 = icmp eq ptr %24, %27
  br i1 %28, label %33, label %29

29:
  tail call void @free(ptr noundef %24) #39
  %30 = load i32, ptr %10, align 4, !tbaa !18
  %31 = load i32, ptr %8, align 8, !tbaa !15
  %32 = shl nsw i32 %30, 1
  br label %33

33:
  %34 = phi i32 [ %32, %29 ], [ %17, %22 ]
  %35 = phi i32 [ %31, %29 ], [ %9, %22 ]
  store ptr %20, ptr %23, align 8, !tbaa !19
  store i32 %34, ptr %10, align 4, !tbaa !18
  br label %36

36:
  %37 = phi i32 [ %9, %13 ], [ %35, %33 ]
  %38 = phi ptr [ %15, %13 ], [ %20, %33 ]
  %39 = add nsw i32 %37, 1
  store i32 %39, ptr %8, align 8, !tbaa !15
  %40 = sext i32 %37 to i64
  %41 = getelementptr inbounds %struct.Held, ptr %38, i64 %40
  store ptr %1, ptr %41, align 8, !tbaa !20
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store ptr %2, ptr %42, align 8, !tbaa !20
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 16
  store i32 %0, ptr %43, align 8, !tbaa !3
  %44 = getelementptr inbounds nuw i8, ptr %41, i64 20
  store i32 0, ptr %44, align 4
  br label %45

45:
  ret void
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #8

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #10

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #11

define linkonce_odr void @xad_guard_drop(ptr noundef readnone captures(address) %0) local_unnamed_addr #12 {
  %2 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %3 = load ptr, ptr %2, align 8, !tbaa !21
  %4 = icmp eq ptr %3, null
  br i1 %4, label %34, label %8

5:
  %6 = load ptr, ptr %9, align 8, !tbaa !21
  %7 = icmp eq ptr %6, null
  br i1 %7, label %34, label %8, !llvm.loop !22

8:
  %9 = phi ptr [ %6, %5 ], [ %3, %1 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %11 = load i32, ptr %10, align 8, !tbaa !15
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %13 = sext i32 %11 to i64
  br label %14

14:
  %15 = phi i64 [ %18, %17 ], [ %13, %8 ]
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %5, label %17

17:
  %18 = add nsw i64 %15, -1
  %19 = load ptr, ptr %12, align 8, !tbaa !19
  %20 = getelementptr inbounds %struct.Held, ptr %19, i64 %18
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %22 = load ptr, ptr %21, align 8, !tbaa !25
  %23 = icmp eq ptr %22, %0
  br i1 %23, label %24, label %14, !llvm.loop !27

24:
  %25 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %26 = trunc nsw i64 %15 to i32
  %27 = add nsw i32 %11, -1
  store i32 %27, ptr %25, align 8, !tbaa !15
  %28 = icmp eq i32 %11, %26
  br i1 %28, label %34, label %29

29:
  %30 = sub i32 %11, %26
  %31 = getelementptr i8, ptr %20, i64 24
  %32 = sext i32 %30 to i64
  %33 = mul nsw i64 %32, 24
  tail call void @llvm.memmove.p0.p0.i64(ptr nonnull align 8 %20, ptr align 8 %31, i64 %33, i1 false)
  br label %34

34:
  ret void
}

define linkonce_odr ptr @xad_guard_call(i32 noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #4 {
  %4 = alloca %struct.Frame, align 8
  %5 = alloca %struct.Closure, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #40
  %6 = zext i32 %0 to i64
  %7 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %9 = load i8, ptr %8, align 8, !tbaa !12, !range !13, !noundef !14
  %10 = zext nneg i8 %9 to i64
  %11 = shl nuw nsw i64 %10, 32
  %12 = or disjoint i64 %11, %6
  store ptr %1, ptr %5, align 8, !tbaa !28
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %2, ptr %13, align 8, !tbaa !30
  %14 = call fastcc zeroext i1 @run_in(ptr noundef %4, ptr null, i64 %12, i32 noundef 0, ptr noundef nonnull @run_to_the_end, ptr noundef nonnull %5) #37
  %15 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %16 = load ptr, ptr %15, align 8, !tbaa !31
  %17 = icmp eq ptr %16, null
  br i1 %17, label %20, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store atomic i8 1, ptr %19 seq_cst, align 8
  call fastcc void @release_call(ptr noundef nonnull %16) #37
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %22 = load ptr, ptr %21, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #40
  ret ptr %22
}

define internal fastcc noundef zeroext i1 @run_in(ptr noundef nonnull initializes((0, 35), (40, 48)) %0, ptr %1, i64 %2, i32 noundef range(i32 0, 3) %3, ptr noundef readonly captures(none) %4, ptr noundef %5) unnamed_addr #4 {
  %7 = trunc i64 %2 to i32
  %8 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %9 = load ptr, ptr %8, align 8, !tbaa !21
  store ptr %9, ptr %0, align 8, !tbaa !33
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %1, ptr %10, align 8, !tbaa !31
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr null, ptr %11, align 8, !tbaa !32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %7, ptr %12, align 8, !tbaa !34
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %3, ptr %13, align 4, !tbaa !35
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr null, ptr %14, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %16 = lshr i64 %2, 32
  %17 = trunc i64 %16 to i8
  %18 = and i8 %17, 1
  store i8 %18, ptr %15, align 8, !tbaa !37
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store i8 0, ptr %19, align 2, !tbaa !38
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 33
  store i8 0, ptr %20, align 1, !tbaa !39
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr %21, ptr %22, align 8, !tbaa !19
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i32 0, ptr %23, align 8, !tbaa !15
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 60
  store i32 8, ptr %24, align 4, !tbaa !18
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i32 0, ptr %25, align 8, !tbaa !40
  store ptr %0, ptr %8, align 8, !tbaa !21
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %27 = call i32 @_setjmp(ptr noundef nonnull %26) #41
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %29, label %30

29:
  call void %4(ptr noundef %5) #37
  br label %30

30:
  %31 = load ptr, ptr %0, align 8, !tbaa !33
  store ptr %31, ptr %8, align 8, !tbaa !21
  %32 = load ptr, ptr %22, align 8, !tbaa !19
  %33 = icmp eq ptr %32, %21
  br i1 %33, label %35, label %34

34:
  call void @free(ptr noundef %32) #39
  br label %35

35:
  ret i1 %28
}

define internal void @run_to_the_end(ptr noundef readonly captures(none) %0) #4 {
  %2 = load ptr, ptr %0, align 8, !tbaa !28
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !30
  tail call void %2(ptr noundef %4) #37
  tail call void @xad_guard_follow() #37
  ret void
}

define internal fastcc void @release_call(ptr noundef captures(none) %0) unnamed_addr #7 {
  %2 = atomicrmw add ptr %0, i64 -1 seq_cst, align 8
  %3 = icmp eq i64 %2, 1
  br i1 %3, label %4, label %7

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load ptr, ptr %5, align 8, !tbaa !41
  tail call void @free(ptr noundef %6) #39
  tail call void @free(ptr noundef %0) #39
  br label %7

7:
  ret void
}

define linkonce_odr { ptr, i64 } @xad_guard_invite() local_unnamed_addr #13 {
  %1 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %2 = load ptr, ptr %1, align 8, !tbaa !7
  %3 = icmp eq ptr %2, null
  br i1 %3, label %28, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %6 = load ptr, ptr %5, align 8, !tbaa !31
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %12

8:
  %9 = tail call noalias dereferenceable_or_null(32) ptr @calloc(i64 noundef 1, i64 noundef 32) #42
  store ptr %9, ptr %5, align 8, !tbaa !31
  %10 = icmp eq ptr %9, null
  br i1 %10, label %12, label %11

11:
  store i64 1, ptr %9, align 8, !tbaa !44
  br label %12

12:
  %13 = phi ptr [ %6, %4 ], [ null, %8 ], [ %9, %11 ]
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 28
  %15 = load i32, ptr %14, align 4, !tbaa !35
  %16 = icmp eq i32 %15, 2
  br i1 %16, label %17, label %19

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 25
  store i8 1, ptr %18, align 1, !tbaa !45
  br label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %21 = load i32, ptr %20, align 8, !tbaa !34
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %23 = load i8, ptr %22, align 8, !tbaa !37, !range !13, !noundef !14
  %24 = zext nneg i8 %23 to i64
  %25 = shl nuw nsw i64 %24, 32
  %26 = zext i32 %21 to i64
  %27 = or disjoint i64 %25, %26
  br label %28

28:
  %29 = phi ptr [ %13, %19 ], [ null, %0 ]
  %30 = phi i64 [ %27, %19 ], [ 0, %0 ]
  %31 = insertvalue { ptr, i64 } poison, ptr %29, 0
  %32 = insertvalue { ptr, i64 } %31, i64 %30, 1
  ret { ptr, i64 } %32
}

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #14

define linkonce_odr noundef zeroext i1 @xad_guard_join(ptr %0, i64 %1, ptr noundef readonly captures(none) %2, ptr noundef %3) local_unnamed_addr #4 {
  %5 = alloca %struct.Frame, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #40
  %6 = call fastcc zeroext i1 @run_in(ptr noundef %5, ptr %0, i64 %1, i32 noundef 1, ptr noundef %2, ptr noundef %3) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #40
  ret i1 %6
}

define linkonce_odr i32 @xad_guard_start(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #15 {
  %5 = tail call { ptr, i64 } @xad_guard_invite() #37
  %6 = extractvalue { ptr, i64 } %5, 0
  %7 = extractvalue { ptr, i64 } %5, 1
  %8 = icmp eq ptr %6, null
  br i1 %8, label %12, label %9

9:
  %10 = tail call noalias dereferenceable_or_null(40) ptr @malloc(i64 noundef 40) #38
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %14

12:
  %13 = tail call i32 @pthread_create(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #39
  br label %26

14:
  store ptr %6, ptr %10, align 8, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 %7, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store ptr %2, ptr %16, align 8, !tbaa !20
  %17 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store ptr %3, ptr %17, align 8, !tbaa !20
  %18 = getelementptr inbounds nuw i8, ptr %10, i64 32
  store ptr null, ptr %18, align 8, !tbaa !20
  %19 = atomicrmw add ptr %6, i64 1 seq_cst, align 8
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %21 = atomicrmw add ptr %20, i64 1 seq_cst, align 8
  %22 = tail call i32 @pthread_create(ptr noundef %0, ptr noundef %1, ptr noundef nonnull @run_thread, ptr noundef nonnull %10) #39
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %26, label %24

24:
  %25 = atomicrmw add ptr %20, i64 -1 seq_cst, align 8
  tail call fastcc void @release_call(ptr noundef nonnull %6) #37
  tail call void @free(ptr noundef nonnull %10) #39
  br label %26

26:
  %27 = phi i32 [ %13, %12 ], [ %22, %24 ], [ 0, %14 ]
  ret i32 %27
}

declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #16

define internal ptr @run_thread(ptr noundef captures(none) %0) #4 personality ptr @__gcc_personality_v0 {
  %2 = alloca %struct.Start, align 8
  %3 = alloca %struct.Frame, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #40
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %2, ptr noundef nonnull align 8 dereferenceable(40) %0, i64 40, i1 false), !tbaa.struct !46
  tail call void @free(ptr noundef %0) #39
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #40
  %4 = load ptr, ptr %2, align 8, !tbaa !48
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = invoke fastcc zeroext i1 @run_in(ptr noundef %3, ptr %4, i64 %6, i32 noundef 2, ptr noundef nonnull @run_routine, ptr noundef nonnull %2) #37
          to label %8 unwind label %14

8:
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %10 = load ptr, ptr %9, align 8, !tbaa !51
  %11 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  store ptr null, ptr %11, align 8, !tbaa !7
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %13 = atomicrmw add ptr %12, i64 -1 seq_cst, align 8
  call fastcc void @release_call(ptr noundef %4) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #40
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #40
  ret ptr %10

14:
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  store ptr null, ptr %16, align 8, !tbaa !7
  %17 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %18 = atomicrmw add ptr %17, i64 -1 seq_cst, align 8
  call fastcc void @release_call(ptr noundef %4) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #40
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #40
  resume { ptr, i32 } %15
}

define linkonce_odr void @xad_guard_end(ptr noundef readonly captures(none) %0, ...) local_unnamed_addr #4 {
  %2 = alloca [2048 x i8], align 16
  %3 = alloca ptr, align 8
  %4 = alloca [1 x %struct.__va_list_tag], align 16
  %5 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %6 = load ptr, ptr %5, align 8, !tbaa !7
  %7 = icmp eq ptr %6, null
  br i1 %7, label %29, label %8

8:
  %9 = icmp eq ptr @PyGILState_Check, null
  br i1 %9, label %16, label %10

10:
  %11 = tail call i32 @PyGILState_Check() #37
  %12 = icmp ne i32 %11, 0
  %13 = load ptr, ptr %5, align 8
  %14 = icmp eq ptr %13, null
  %15 = select i1 %12, i1 true, i1 %14
  br i1 %15, label %29, label %16

16:
  %17 = phi ptr [ %13, %10 ], [ %6, %8 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #40
  call void @llvm.va_start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #40
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #40
  %18 = call i32 @vsnprintf(ptr noundef nonnull %2, i64 noundef 2048, ptr noundef readonly %0, ptr noundef nonnull %4) #39
  %19 = getelementptr inbounds nuw i8, ptr %17, i64 64
  %20 = load i32, ptr %19, align 8, !tbaa !40
  %21 = icmp eq i32 %20, 0
  %22 = select i1 %21, ptr @.str.2, ptr @.str.16
  %23 = getelementptr inbounds nuw i8, ptr %17, i64 464
  %24 = call i32 (ptr, ptr, ...) @asprintf(ptr noundef nonnull %3, ptr noundef nonnull @.str.17, ptr noundef nonnull %2, ptr noundef nonnull %22, i32 noundef %20, ptr noundef nonnull %23) #39
  %25 = icmp slt i32 %24, 0
  br i1 %25, label %26, label %27

26:
  call fastcc void @end_process(ptr noundef nonnull %2) #43
  unreachable

27:
  %28 = load ptr, ptr %3, align 8, !tbaa !52
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #40
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #40
  call void @llvm.va_end.p0(ptr nonnull %4)
  call fastcc void @end_with(ptr noundef nonnull %17, ptr noundef %28) #37
  unreachable

29:
  ret void
}

declare void @llvm.va_start.p0(ptr) #17

declare void @llvm.va_end.p0(ptr) #17

define internal fastcc void @end_with(ptr noundef %0, ptr noundef %1) unnamed_addr #18 {
  %3 = tail call fastcc zeroext i1 @can_leave(ptr noundef %0) #37
  br i1 %3, label %9, label %4

4:
  %5 = load i8, ptr %1, align 1, !tbaa !53
  %6 = icmp eq i8 %5, 32
  %7 = zext i1 %6 to i64
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 %7
  tail call fastcc void @end_process(ptr noundef nonnull %8) #43
  unreachable

9:
  tail call fastcc void @leave(ptr noundef %0, ptr noundef %1, i1 noundef zeroext true) #43
  unreachable
}

define linkonce_odr void @xad_guard_fail(ptr noundef readonly captures(none) %0) local_unnamed_addr #4 {
  %2 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %3 = load ptr, ptr %2, align 8, !tbaa !7
  %4 = icmp eq ptr %3, null
  br i1 %4, label %18, label %5

5:
  %6 = icmp eq ptr @PyGILState_Check, null
  br i1 %6, label %13, label %7

7:
  %8 = tail call i32 @PyGILState_Check() #37
  %9 = icmp ne i32 %8, 0
  %10 = load ptr, ptr %2, align 8
  %11 = icmp eq ptr %10, null
  %12 = select i1 %9, i1 true, i1 %11
  br i1 %12, label %18, label %13

13:
  %14 = phi ptr [ %10, %7 ], [ %3, %5 ]
  %15 = tail call noalias ptr @strdup(ptr noundef %0) #39
  %16 = icmp eq ptr %15, null
  br i1 %16, label %18, label %17

17:
  tail call fastcc void @end_with(ptr noundef nonnull %14, ptr noundef nonnull %15) #37
  unreachable

18:
  ret void
}

declare noalias ptr @strdup(ptr noundef readonly captures(none)) local_unnamed_addr #19

define linkonce_odr void @xad_guard_threw(ptr noundef %0) local_unnamed_addr #18 {
  %2 = alloca ptr, align 8
  %3 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #40
  %5 = load i8, ptr %0, align 1, !tbaa !53
  %6 = icmp eq i8 %5, 0
  %7 = select i1 %6, ptr @.str.2, ptr @.str.1
  %8 = call i32 (ptr, ptr, ...) @asprintf(ptr noundef nonnull %2, ptr noundef nonnull @.str, ptr noundef nonnull %7, ptr noundef nonnull %0) #39
  %9 = icmp slt i32 %8, 0
  br i1 %9, label %10, label %11

10:
  call fastcc void @end_process(ptr noundef nonnull %0) #43
  unreachable

11:
  call void @free(ptr noundef nonnull %0) #39
  %12 = icmp eq ptr %4, null
  br i1 %12, label %13, label %17

13:
  %14 = load ptr, ptr @stderr, align 8, !tbaa !54
  %15 = load ptr, ptr %2, align 8, !tbaa !52
  %16 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %14, ptr noundef nonnull @.str.3, ptr noundef %15) #44
  call void @abort() #45
  unreachable

17:
  %18 = getelementptr inbounds nuw i8, ptr %4, i64 28
  %19 = load i32, ptr %18, align 4, !tbaa !35
  %20 = icmp eq i32 %19, 0
  %21 = load ptr, ptr %2, align 8, !tbaa !52
  br i1 %20, label %23, label %22

22:
  call fastcc void @end_with(ptr noundef nonnull %4, ptr noundef %21) #37
  unreachable

23:
  %24 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %25 = load i32, ptr %24, align 8, !tbaa !34
  %26 = icmp eq i32 %25, 2
  call fastcc void @leave(ptr noundef nonnull %4, ptr noundef %21, i1 noundef zeroext %26) #43
  unreachable
}

declare i32 @asprintf(ptr noundef, ptr noundef, ...) local_unnamed_addr #16

define internal fastcc void @end_process(ptr noundef %0) unnamed_addr #20 {
  %2 = tail call i32 @fflush(ptr noundef null) #37
  %3 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.18, ptr noundef %0) #37
  tail call void @_Exit(i32 noundef 1) #46
  unreachable
}

declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #21

declare void @abort() local_unnamed_addr #22

define internal fastcc void @leave(ptr noundef %0, ptr noundef %1, i1 noundef zeroext %2) unnamed_addr #18 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8, !tbaa !31
  %6 = icmp ne ptr %5, null
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = select i1 %6, ptr %7, ptr %8
  %10 = ptrtoint ptr %1 to i64
  %11 = cmpxchg ptr %9, i64 0, i64 %10 seq_cst seq_cst, align 8
  %12 = extractvalue { i64, i1 } %11, 1
  br i1 %12, label %14, label %13

13:
  tail call void @free(ptr noundef %1) #39
  br label %14

14:
  tail call fastcc void @release_all(ptr noundef nonnull %0, i32 noundef 0) #37
  %15 = and i1 %2, %6
  br i1 %15, label %16, label %29

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %19 = load i32, ptr %17, align 4, !tbaa !35
  %20 = icmp eq i32 %19, 2
  br i1 %20, label %28, label %21

21:
  %22 = load atomic i64, ptr %18 seq_cst, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %28, label %24

24:
  %25 = tail call i32 @usleep(i32 noundef 100) #37
  %26 = load i32, ptr %17, align 4, !tbaa !35
  %27 = icmp eq i32 %26, 2
  br i1 %27, label %28, label %21

28:
  tail call fastcc void @release_all(ptr noundef nonnull %0, i32 noundef 1) #37
  br label %30

29:
  tail call fastcc void @release_all(ptr noundef nonnull %0, i32 noundef 1) #37
  br i1 %6, label %30, label %37

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %32 = load i32, ptr %31, align 4, !tbaa !35
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %37

34:
  %35 = load ptr, ptr %7, align 8, !tbaa !41
  %36 = tail call noalias ptr @strdup(ptr noundef %35) #39
  store ptr %36, ptr %8, align 8, !tbaa !32
  br label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 72
  tail call void @_longjmp(ptr noundef nonnull %38, i32 noundef 1) #45
  unreachable
}

define linkonce_odr void @xad_guard_follow() local_unnamed_addr #4 {
  %1 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %2 = load ptr, ptr %1, align 8, !tbaa !7
  %3 = icmp eq ptr %2, null
  br i1 %3, label %12, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %6 = load ptr, ptr %5, align 8, !tbaa !31
  %7 = icmp eq ptr %6, null
  br i1 %7, label %12, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %10 = load atomic i64, ptr %9 seq_cst, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %12, label %13

12:
  ret void

13:
  %14 = tail call fastcc zeroext i1 @can_leave(ptr noundef nonnull %2) #37
  br i1 %14, label %19, label %15

15:
  %16 = load ptr, ptr %5, align 8, !tbaa !31
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %18 = load ptr, ptr %17, align 8, !tbaa !41
  tail call fastcc void @end_process(ptr noundef %18) #43
  unreachable

19:
  tail call fastcc void @leave(ptr noundef nonnull %2, ptr noundef null, i1 noundef zeroext true) #43
  unreachable
}

define internal fastcc zeroext i1 @can_leave(ptr noundef readonly captures(none) %0) unnamed_addr #23 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load i32, ptr %4, align 8, !tbaa !34
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %31, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %9 = load i32, ptr %8, align 4, !tbaa !35
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %19

11:
  %12 = icmp eq ptr %3, null
  br i1 %12, label %31, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %15 = load atomic i64, ptr %14 seq_cst, align 8
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %31, label %17

17:
  %18 = load i32, ptr %4, align 8, !tbaa !34
  br label %19

19:
  %20 = phi i32 [ %18, %17 ], [ %5, %7 ]
  %21 = icmp eq i32 %20, 2
  br i1 %21, label %22, label %31

22:
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 25
  %24 = load atomic i8, ptr %23 seq_cst, align 1, !range !13, !noundef !14
  %25 = trunc nuw i8 %24 to i1
  br i1 %25, label %31, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %28 = load atomic i8, ptr %27 seq_cst, align 8, !range !13, !noundef !14
  %29 = trunc nuw i8 %28 to i1
  %30 = xor i1 %29, true
  br label %31

31:
  %32 = phi i1 [ false, %1 ], [ true, %11 ], [ true, %13 ], [ false, %22 ], [ false, %19 ], [ %30, %26 ]
  ret i1 %32
}

define linkonce_odr void @xad_guard_for_exit(i32 noundef %0) #18 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.5, i32 noundef %0) #37
  tail call void @exit(i32 noundef %0) #45
  unreachable
}

declare void @exit(i32 noundef) local_unnamed_addr #24

define linkonce_odr void @xad_guard_for__exit(i32 noundef %0) #18 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.6, i32 noundef %0) #37
  tail call void @_exit(i32 noundef %0) #43
  unreachable
}

declare void @_exit(i32 noundef) local_unnamed_addr #25

define linkonce_odr void @xad_guard_for__Exit(i32 noundef %0) #18 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.7, i32 noundef %0) #37
  tail call void @_Exit(i32 noundef %0) #45
  unreachable
}

declare void @_Exit(i32 noundef) local_unnamed_addr #24

define linkonce_odr void @xad_guard_for_quick_exit(i32 noundef %0) #18 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.8, i32 noundef %0) #37
  tail call void @quick_exit(i32 noundef %0) #45
  unreachable
}

declare void @quick_exit(i32 noundef) local_unnamed_addr #26

define linkonce_odr void @xad_guard_for_rust_exit(i32 noundef %0) local_unnamed_addr #18 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.5, i32 noundef %0) #37
  tail call void @exit(i32 noundef %0) #45
  unreachable
}

define linkonce_odr void @xad_guard_for_abort() #20 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.9) #37
  tail call void @abort() #45
  unreachable
}

define linkonce_odr void @xad_guard_for___assert_fail(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3) #18 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.10, ptr noundef %0, ptr noundef %1, i32 noundef %2) #37
  tail call void @__assert_fail(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3) #45
  unreachable
}

declare void @__assert_fail(ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #26

define linkonce_odr void @xad_guard_for_error(i32 noundef %0, i32 noundef %1, ptr noundef readonly captures(address_is_null) %2, ...) local_unnamed_addr #4 {
  %4 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #40
  call void @llvm.va_start.p0(ptr nonnull %4)
  call fastcc void @report(i32 noundef %1, ptr noundef %2, ptr noundef %4) #37
  call void @llvm.va_end.p0(ptr nonnull %4)
  %5 = icmp eq i32 %0, 0
  br i1 %5, label %7, label %6

6:
  call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.5, i32 noundef %0) #37
  call void @exit(i32 noundef %0) #45
  unreachable

7:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #40
  ret void
}

define internal fastcc void @report(i32 noundef %0, ptr noundef readonly captures(address_is_null) %1, ptr noundef nonnull %2) unnamed_addr #4 {
  %4 = icmp ne ptr %1, null
  br i1 %4, label %5, label %8

5:
  %6 = load ptr, ptr @stderr, align 8, !tbaa !54
  %7 = tail call i32 @xad_guard_for_vfprintf(ptr noundef %6, ptr noundef nonnull %1, ptr noundef nonnull %2) #37
  br label %8

8:
  %9 = load ptr, ptr @stderr, align 8, !tbaa !54
  %10 = icmp ne i32 %0, 0
  br i1 %10, label %11, label %13

11:
  %12 = tail call ptr @strerror(i32 noundef %0) #39
  br label %13

13:
  %14 = phi ptr [ %12, %11 ], [ @.str.2, %8 ]
  %15 = and i1 %10, %4
  %16 = select i1 %15, ptr @.str.1, ptr @.str.2
  %17 = tail call i32 (ptr, ptr, ...) @xad_guard_for_fprintf(ptr noundef %9, ptr noundef nonnull @.str.19, ptr noundef nonnull %16, ptr noundef %14) #37
  ret void
}

define linkonce_odr void @xad_guard_for_err(i32 noundef %0, ptr noundef readonly captures(address_is_null) %1, ...) local_unnamed_addr #18 {
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #40
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = tail call ptr @__errno_location() #47
  %5 = load i32, ptr %4, align 4, !tbaa !3
  call fastcc void @report(i32 noundef %5, ptr noundef %1, ptr noundef %3) #37
  call void @llvm.va_end.p0(ptr nonnull %3)
  %6 = icmp eq i32 %0, 0
  br i1 %6, label %8, label %7

7:
  call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.5, i32 noundef %0) #37
  call void @exit(i32 noundef %0) #45
  unreachable

8:
  call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.5, i32 noundef 0) #37
  call void @exit(i32 noundef 0) #45
  unreachable
}

declare ptr @__errno_location() local_unnamed_addr #27

define linkonce_odr void @xad_guard_for_errx(i32 noundef %0, ptr noundef readonly captures(address_is_null) %1, ...) local_unnamed_addr #18 {
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #40
  call void @llvm.va_start.p0(ptr nonnull %3)
  call fastcc void @report(i32 noundef 0, ptr noundef %1, ptr noundef %3) #37
  call void @llvm.va_end.p0(ptr nonnull %3)
  %4 = icmp eq i32 %0, 0
  br i1 %4, label %6, label %5

5:
  call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.5, i32 noundef %0) #37
  call void @exit(i32 noundef %0) #45
  unreachable

6:
  call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.5, i32 noundef 0) #37
  call void @exit(i32 noundef 0) #45
  unreachable
}

define linkonce_odr i32 @xad_guard_for__Unwind_RaiseException(ptr noundef %0) #4 {
  %2 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %3 = load ptr, ptr %2, align 8, !tbaa !7
  %4 = icmp eq ptr %3, null
  br i1 %4, label %25, label %5

5:
  %6 = icmp eq ptr @PyGILState_Check, null
  br i1 %6, label %13, label %7

7:
  %8 = tail call i32 @PyGILState_Check() #37
  %9 = icmp ne i32 %8, 0
  %10 = load ptr, ptr %2, align 8
  %11 = icmp eq ptr %10, null
  %12 = select i1 %9, i1 true, i1 %11
  br i1 %12, label %25, label %13

13:
  %14 = tail call i32 @bcmp(ptr noundef nonnull dereferenceable(8) %0, ptr noundef nonnull dereferenceable(8) @.str.11, i64 8)
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %19, label %16

16:
  %17 = tail call i32 @bcmp(ptr noundef nonnull dereferenceable(8) %0, ptr noundef nonnull dereferenceable(8) @.str.12, i64 8)
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %25

19:
  %20 = load ptr, ptr @forget_panic, align 8, !tbaa !20
  %21 = icmp eq ptr %20, null
  br i1 %21, label %24, label %22

22:
  %23 = tail call ptr %20(ptr noundef nonnull %0) #37
  br label %24

24:
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.13) #37
  br label %25

25:
  %26 = tail call i32 @_Unwind_RaiseException(ptr noundef %0) #37
  ret i32 %26
}

declare i32 @_Unwind_RaiseException(ptr noundef) local_unnamed_addr #5

define linkonce_odr noalias noundef ptr @xad_guard_for_fopen(ptr noundef readonly captures(none) %0, ptr noundef readonly %1) #28 {
  %3 = tail call noalias ptr @fopen(ptr noundef %0, ptr noundef %1) #37
  %4 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = icmp eq ptr %5, null
  br i1 %6, label %15, label %7

7:
  %8 = load i8, ptr %1, align 1, !tbaa !53
  %9 = icmp eq i8 %8, 119
  br i1 %9, label %13, label %10

10:
  %11 = tail call ptr @strchr(ptr noundef nonnull readonly dereferenceable(1) %1, i32 noundef 43) #48
  %12 = icmp eq ptr %11, null
  br i1 %12, label %15, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 33
  store i8 1, ptr %14, align 1, !tbaa !39
  br label %15

15:
  ret ptr %3
}

declare noalias noundef ptr @fopen(ptr noundef readonly captures(none), ptr noundef readonly captures(none)) local_unnamed_addr #21

define linkonce_odr noalias noundef ptr @xad_guard_for_fopen64(ptr noundef readonly captures(none) %0, ptr noundef readonly %1) #28 {
  %3 = tail call noalias ptr @fopen64(ptr noundef %0, ptr noundef %1) #37
  %4 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = icmp eq ptr %5, null
  br i1 %6, label %15, label %7

7:
  %8 = load i8, ptr %1, align 1, !tbaa !53
  %9 = icmp eq i8 %8, 119
  br i1 %9, label %13, label %10

10:
  %11 = tail call ptr @strchr(ptr noundef nonnull readonly dereferenceable(1) %1, i32 noundef 43) #48
  %12 = icmp eq ptr %11, null
  br i1 %12, label %15, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 33
  store i8 1, ptr %14, align 1, !tbaa !39
  br label %15

15:
  ret ptr %3
}

declare noalias noundef ptr @fopen64(ptr noundef readonly captures(none), ptr noundef readonly captures(none)) local_unnamed_addr #21

define linkonce_odr noalias noundef ptr @xad_guard_for_tmpfile() #28 {
  %1 = tail call noalias ptr @tmpfile() #37
  %2 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %3 = load ptr, ptr %2, align 8, !tbaa !7
  %4 = icmp eq ptr %3, null
  br i1 %4, label %7, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 33
  store i8 1, ptr %6, align 1, !tbaa !39
  br label %7

7:
  ret ptr %1
}

declare noalias noundef ptr @tmpfile() local_unnamed_addr #21

define linkonce_odr noundef i64 @xad_guard_for_fwrite(ptr noundef readonly captures(none) %0, i64 noundef %1, i64 noundef %2, ptr noundef captures(address) %3) #4 {
  %5 = load ptr, ptr @stderr, align 8, !tbaa !54
  %6 = icmp eq ptr %3, %5
  br i1 %6, label %7, label %9

7:
  %8 = mul i64 %2, %1
  tail call fastcc void @remember(ptr noundef %0, i64 noundef %8) #37
  br label %9

9:
  %10 = tail call fastcc zeroext i1 @is_muted(ptr noundef %3) #37
  br i1 %10, label %13, label %11

11:
  %12 = tail call i64 @fwrite(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3) #37
  br label %13

13:
  %14 = phi i64 [ %12, %11 ], [ %2, %9 ]
  ret i64 %14
}

define internal fastcc void @remember(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #23 {
  %3 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %38, label %6

6:
  %7 = icmp ugt i64 %1, 15
  br i1 %7, label %8, label %12

8:
  %9 = tail call i32 @bcmp(ptr noundef nonnull dereferenceable(16) %0, ptr noundef nonnull dereferenceable(16) @.str.20, i64 16)
  %10 = icmp eq i32 %9, 0
  %11 = zext i1 %10 to i32
  br label %12

12:
  %13 = phi i32 [ 0, %6 ], [ %11, %8 ]
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 34
  %15 = load i8, ptr %14, align 2, !tbaa !38, !range !13, !noundef !14
  %16 = zext nneg i8 %15 to i32
  %17 = or i32 %13, %16
  %18 = icmp eq i32 %17, 0
  %19 = trunc nuw nsw i32 %17 to i8
  store i8 %19, ptr %14, align 2, !tbaa !38
  br i1 %18, label %20, label %38

20:
  %21 = icmp ugt i64 %1, 2048
  %22 = getelementptr i8, ptr %0, i64 %1
  %23 = getelementptr i8, ptr %22, i64 -2048
  %24 = tail call i64 @llvm.umin.i64(i64 %1, i64 2048)
  %25 = select i1 %21, ptr %23, ptr %0
  %26 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %27 = load i32, ptr %26, align 8, !tbaa !40
  %28 = sext i32 %27 to i64
  %29 = sub nuw nsw i64 2048, %24
  %30 = tail call i64 @llvm.umin.i64(i64 %29, i64 %28)
  %31 = getelementptr inbounds nuw i8, ptr %4, i64 464
  %32 = getelementptr inbounds i8, ptr %31, i64 %28
  %33 = sub nsw i64 0, %30
  %34 = getelementptr inbounds i8, ptr %32, i64 %33
  tail call void @llvm.memmove.p0.p0.i64(ptr nonnull align 8 %31, ptr nonnull align 1 %34, i64 %30, i1 false)
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 %30
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %35, ptr align 1 %25, i64 %24, i1 false)
  %36 = add nuw nsw i64 %30, %24
  %37 = trunc nuw nsw i64 %36 to i32
  store i32 %37, ptr %26, align 8, !tbaa !40
  br label %38

38:
  ret void
}

define internal fastcc zeroext i1 @is_muted(ptr noundef captures(none) %0) unnamed_addr #4 {
  %2 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %3 = load ptr, ptr %2, align 8, !tbaa !7
  %4 = icmp eq ptr %3, null
  br i1 %4, label %22, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load i8, ptr %6, align 8, !tbaa !37, !range !13, !noundef !14
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %22

9:
  %10 = tail call i32 @fileno(ptr noundef %0) #39
  %11 = icmp slt i32 %10, 0
  br i1 %11, label %22, label %12

12:
  %13 = icmp samesign ult i32 %10, 3
  br i1 %13, label %22, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 33
  %16 = load i8, ptr %15, align 1, !tbaa !39, !range !13, !noundef !14
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %18, label %22

18:
  %19 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %10, i32 noundef 3) #37
  %20 = and i32 %19, 1024
  %21 = icmp ne i32 %20, 0
  br label %22

22:
  %23 = phi i1 [ false, %1 ], [ false, %5 ], [ false, %9 ], [ true, %14 ], [ true, %12 ], [ %21, %18 ]
  ret i1 %23
}

declare noundef i64 @fwrite(ptr noundef readonly captures(none), i64 noundef, i64 noundef, ptr noundef captures(none)) local_unnamed_addr #21

define linkonce_odr noundef i32 @xad_guard_for_fputs(ptr noundef readonly captures(none) %0, ptr noundef captures(address) %1) #4 {
  %3 = load ptr, ptr @stderr, align 8, !tbaa !54
  %4 = icmp eq ptr %1, %3
  br i1 %4, label %5, label %7

5:
  %6 = tail call i64 @strlen(ptr noundef nonnull dereferenceable(1) %0) #48
  tail call fastcc void @remember(ptr noundef nonnull %0, i64 noundef %6) #37
  br label %7

7:
  %8 = tail call fastcc zeroext i1 @is_muted(ptr noundef %1) #37
  br i1 %8, label %11, label %9

9:
  %10 = tail call i32 @fputs(ptr noundef %0, ptr noundef %1) #37
  br label %11

11:
  %12 = phi i32 [ %10, %9 ], [ 1, %7 ]
  ret i32 %12
}

declare i64 @strlen(ptr noundef captures(none)) local_unnamed_addr #29

declare noundef i32 @fputs(ptr noundef readonly captures(none), ptr noundef captures(none)) local_unnamed_addr #21

define linkonce_odr noundef i32 @xad_guard_for_fputc(i32 noundef %0, ptr noundef captures(address) %1) #4 {
  %3 = load ptr, ptr @stderr, align 8, !tbaa !54
  %4 = icmp eq ptr %1, %3
  br i1 %4, label %5, label %26

5:
  %6 = trunc i32 %0 to i8
  %7 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %8 = load ptr, ptr %7, align 8, !tbaa !7
  %9 = icmp eq ptr %8, null
  br i1 %9, label %26, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 34
  %12 = load i8, ptr %11, align 2, !tbaa !38, !range !13, !noundef !14
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %14, label %26

14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %16 = load i32, ptr %15, align 8, !tbaa !40
  %17 = sext i32 %16 to i64
  %18 = tail call i64 @llvm.umin.i64(i64 %17, i64 2047)
  %19 = getelementptr inbounds nuw i8, ptr %8, i64 464
  %20 = getelementptr inbounds i8, ptr %19, i64 %17
  %21 = sub nsw i64 0, %18
  %22 = getelementptr inbounds i8, ptr %20, i64 %21
  tail call void @llvm.memmove.p0.p0.i64(ptr nonnull align 8 %19, ptr nonnull align 1 %22, i64 %18, i1 false)
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 %18
  store i8 %6, ptr %23, align 1
  %24 = trunc nuw nsw i64 %18 to i32
  %25 = add nuw nsw i32 %24, 1
  store i32 %25, ptr %15, align 8, !tbaa !40
  br label %26

26:
  %27 = tail call fastcc zeroext i1 @is_muted(ptr noundef %1) #37
  br i1 %27, label %28, label %30

28:
  %29 = and i32 %0, 255
  br label %32

30:
  %31 = tail call i32 @fputc(i32 noundef %0, ptr noundef %1) #37
  br label %32

32:
  %33 = phi i32 [ %29, %28 ], [ %31, %30 ]
  ret i32 %33
}

declare noundef i32 @fputc(i32 noundef, ptr noundef captures(none)) local_unnamed_addr #21

define linkonce_odr noundef i32 @xad_guard_for_putc(i32 noundef %0, ptr noundef captures(address) %1) #4 {
  %3 = tail call i32 @xad_guard_for_fputc(i32 noundef %0, ptr noundef %1) #37
  ret i32 %3
}

define linkonce_odr noundef i32 @xad_guard_for_putchar(i32 noundef %0) #4 {
  %2 = load ptr, ptr @stdout, align 8, !tbaa !54
  %3 = tail call i32 @xad_guard_for_fputc(i32 noundef %0, ptr noundef %2) #37
  ret i32 %3
}

define linkonce_odr noundef i32 @xad_guard_for_puts(ptr noundef readonly captures(none) %0) #4 {
  %2 = load ptr, ptr @stdout, align 8, !tbaa !54
  %3 = tail call fastcc zeroext i1 @is_muted(ptr noundef %2) #37
  br i1 %3, label %6, label %4

4:
  %5 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0) #37
  br label %6

6:
  %7 = phi i32 [ %5, %4 ], [ 1, %1 ]
  ret i32 %7
}

declare noundef i32 @puts(ptr noundef readonly captures(none)) local_unnamed_addr #21

define linkonce_odr noundef i32 @xad_guard_for_vfprintf(ptr noundef captures(address) %0, ptr noundef readonly captures(none) %1, ptr noundef %2) #4 {
  %4 = load ptr, ptr @stderr, align 8, !tbaa !54
  %5 = icmp eq ptr %0, %4
  br i1 %5, label %6, label %7

6:
  tail call fastcc void @remember_formatted(ptr noundef %1, ptr noundef %2) #37
  br label %7

7:
  %8 = tail call fastcc zeroext i1 @is_muted(ptr noundef %0) #37
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @vsnprintf(ptr noundef null, i64 noundef 0, ptr noundef %1, ptr noundef %2) #39
  br label %13

11:
  %12 = tail call i32 @vfprintf(ptr noundef %0, ptr noundef %1, ptr noundef %2) #39
  br label %13

13:
  %14 = phi i32 [ %10, %9 ], [ %12, %11 ]
  ret i32 %14
}

define internal fastcc void @remember_formatted(ptr noundef readonly captures(none) %0, ptr noundef %1) unnamed_addr #28 {
  %3 = alloca [2048 x i8], align 16
  %4 = alloca [1 x %struct.__va_list_tag], align 16
  %5 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %6 = load ptr, ptr %5, align 8, !tbaa !7
  %7 = icmp eq ptr %6, null
  br i1 %7, label %15, label %8

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #40
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #40
  call void @llvm.va_copy.p0(ptr nonnull %4, ptr %1)
  %9 = call i32 @vsnprintf(ptr noundef nonnull %3, i64 noundef 2048, ptr noundef %0, ptr noundef nonnull %4) #39
  call void @llvm.va_end.p0(ptr nonnull %4)
  %10 = icmp sgt i32 %9, 0
  br i1 %10, label %11, label %14

11:
  %12 = call i32 @llvm.umin.i32(i32 %9, i32 2047)
  %13 = zext nneg i32 %12 to i64
  call fastcc void @remember(ptr noundef nonnull %3, i64 noundef %13) #37
  br label %14

14:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #40
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #40
  br label %15

15:
  ret void
}

declare noundef i32 @vsnprintf(ptr noundef captures(none), i64 noundef, ptr noundef readonly captures(none), ptr noundef) local_unnamed_addr #21

declare noundef i32 @vfprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ptr noundef) local_unnamed_addr #21

define linkonce_odr noundef i32 @xad_guard_for_vprintf(ptr noundef readonly captures(none) %0, ptr noundef %1) #4 {
  %3 = load ptr, ptr @stdout, align 8, !tbaa !54
  %4 = tail call i32 @xad_guard_for_vfprintf(ptr noundef %3, ptr noundef %0, ptr noundef %1) #37
  ret i32 %4
}

define linkonce_odr i32 @xad_guard_for___vfprintf_chk(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3) #4 {
  %5 = load ptr, ptr @stderr, align 8, !tbaa !54
  %6 = icmp eq ptr %0, %5
  br i1 %6, label %7, label %8

7:
  tail call fastcc void @remember_formatted(ptr noundef %2, ptr noundef %3) #37
  br label %8

8:
  %9 = tail call fastcc zeroext i1 @is_muted(ptr noundef %0) #37
  br i1 %9, label %10, label %12

10:
  %11 = tail call i32 @vsnprintf(ptr noundef null, i64 noundef 0, ptr noundef %2, ptr noundef %3) #39
  br label %14

12:
  %13 = tail call i32 @__vfprintf_chk(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3) #37
  br label %14

14:
  %15 = phi i32 [ %11, %10 ], [ %13, %12 ]
  ret i32 %15
}

declare i32 @__vfprintf_chk(ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #5

define linkonce_odr noundef i32 @xad_guard_for_printf(ptr noundef readonly captures(none) %0, ...) #4 {
  %2 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #40
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr @stdout, align 8, !tbaa !54
  %4 = call noundef i32 @xad_guard_for_vfprintf(ptr noundef %3, ptr noundef readonly %0, ptr noundef nonnull %2) #37
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #40
  ret i32 %4
}

define linkonce_odr noundef i32 @xad_guard_for_fprintf(ptr noundef captures(address) %0, ptr noundef readonly captures(none) %1, ...) #4 {
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #40
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = call i32 @xad_guard_for_vfprintf(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %3) #37
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #40
  ret i32 %4
}

define linkonce_odr i32 @xad_guard_for_dprintf(i32 noundef %0, ptr noundef %1, ...) #4 {
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #40
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = icmp eq i32 %0, 2
  br i1 %4, label %5, label %6

5:
  call fastcc void @remember_formatted(ptr noundef %1, ptr noundef nonnull %3) #37
  br label %6

6:
  %7 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %8 = load ptr, ptr %7, align 8, !tbaa !7
  %9 = icmp eq ptr %8, null
  br i1 %9, label %19, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !37, !range !13, !noundef !14
  %13 = trunc nuw i8 %12 to i1
  %14 = add i32 %0, -1
  %15 = icmp ult i32 %14, 2
  %16 = and i1 %15, %13
  br i1 %16, label %17, label %19

17:
  %18 = call i32 @vsnprintf(ptr noundef null, i64 noundef 0, ptr noundef %1, ptr noundef nonnull %3) #39
  br label %21

19:
  %20 = call i32 @vdprintf(i32 noundef %0, ptr noundef %1, ptr noundef nonnull %3) #37
  br label %21

21:
  %22 = phi i32 [ %18, %17 ], [ %20, %19 ]
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #40
  ret i32 %22
}

define linkonce_odr i32 @xad_guard_for___printf_chk(i32 noundef %0, ptr noundef %1, ...) #4 {
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #40
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr @stdout, align 8, !tbaa !54
  %5 = call i32 @xad_guard_for___vfprintf_chk(ptr noundef %4, i32 noundef %0, ptr noundef %1, ptr noundef nonnull %3) #37
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #40
  ret i32 %5
}

define linkonce_odr i32 @xad_guard_for___fprintf_chk(ptr noundef %0, i32 noundef %1, ptr noundef %2, ...) #4 {
  %4 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #40
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = call i32 @xad_guard_for___vfprintf_chk(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef nonnull %4) #37
  call void @llvm.va_end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #40
  ret i32 %5
}

define linkonce_odr void @xad_guard_for_perror(ptr noundef %0) #4 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %9, label %3

3:
  %4 = load i8, ptr %0, align 1, !tbaa !53
  %5 = freeze i8 %4
  %6 = icmp eq i8 %5, 0
  %7 = select i1 %6, ptr @.str.2, ptr %0
  %8 = select i1 %6, ptr @.str.2, ptr @.str.1
  br label %9

9:
  %10 = phi ptr [ %7, %3 ], [ @.str.2, %1 ]
  %11 = phi ptr [ %8, %3 ], [ @.str.2, %1 ]
  %12 = load ptr, ptr @stderr, align 8, !tbaa !54
  %13 = tail call ptr @__errno_location() #47
  %14 = load i32, ptr %13, align 4, !tbaa !3
  %15 = tail call ptr @strerror(i32 noundef %14) #39
  %16 = tail call i32 (ptr, ptr, ...) @xad_guard_for_fprintf(ptr noundef %12, ptr noundef nonnull @.str.15, ptr noundef nonnull %10, ptr noundef nonnull %11, ptr noundef %15) #37
  ret void
}

declare ptr @strerror(i32 noundef) local_unnamed_addr #16

define linkonce_odr noundef i64 @xad_guard_for_write(i32 noundef %0, ptr noundef readonly captures(none) %1, i64 noundef %2) #30 {
  %4 = icmp eq i32 %0, 2
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @remember(ptr noundef %1, i64 noundef %2) #37
  br label %6

6:
  %7 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @this_thread)
  %8 = load ptr, ptr %7, align 8, !tbaa !7
  %9 = icmp eq ptr %8, null
  br i1 %9, label %17, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !37, !range !13, !noundef !14
  %13 = trunc nuw i8 %12 to i1
  %14 = add i32 %0, -1
  %15 = icmp ult i32 %14, 2
  %16 = and i1 %15, %13
  br i1 %16, label %19, label %17

17:
  %18 = tail call i64 @write(i32 noundef %0, ptr noundef %1, i64 noundef %2) #37
  br label %19

19:
  %20 = phi i64 [ %18, %17 ], [ %2, %10 ]
  ret i64 %20
}

declare noundef i64 @write(i32 noundef, ptr noundef readonly captures(none), i64 noundef) local_unnamed_addr #31

define linkonce_odr void @xad_guard_rebind(ptr noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.Library, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #40
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %2, i8 0, i64 24, i1 false)
  %3 = call i32 @dlinfo(ptr noundef %0, i32 noundef 2, ptr noundef nonnull %2) #39
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %79

5:
  %6 = load ptr, ptr %2, align 8, !tbaa !56
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !59
  br label %9

9:
  %10 = phi i64 [ 0, %5 ], [ %17, %9 ]
  %11 = call ptr @basename(ptr noundef %8) #39
  %12 = getelementptr inbounds nuw ptr, ptr @left_alone, i64 %10
  %13 = load ptr, ptr %12, align 8, !tbaa !52
  %14 = call i64 @strlen(ptr noundef nonnull dereferenceable(1) %13) #48
  %15 = call i32 @strncmp(ptr noundef %11, ptr noundef nonnull %13, i64 noundef %14) #48
  %16 = icmp eq i32 %15, 0
  %17 = add nuw nsw i64 %10, 1
  %18 = icmp eq i64 %17, 8
  %19 = select i1 %16, i1 true, i1 %18
  br i1 %19, label %20, label %9, !llvm.loop !61

20:
  br i1 %16, label %79, label %21

21:
  %22 = load ptr, ptr %2, align 8, !tbaa !56
  %23 = load i64, ptr @is_new.count, align 8, !tbaa !62
  %24 = icmp eq i64 %23, 0
  %25 = load ptr, ptr @is_new.seen, align 8, !tbaa !63
  br i1 %24, label %34, label %29

26:
  %27 = add nuw i64 %30, 1
  %28 = icmp eq i64 %27, %23
  br i1 %28, label %34, label %29, !llvm.loop !66

29:
  %30 = phi i64 [ %27, %26 ], [ 0, %21 ]
  %31 = getelementptr inbounds nuw ptr, ptr %25, i64 %30
  %32 = load ptr, ptr %31, align 8, !tbaa !67
  %33 = icmp eq ptr %32, %22
  br i1 %33, label %79, label %26

34:
  %35 = shl i64 %23, 3
  %36 = add i64 %35, 8
  %37 = call ptr @realloc(ptr noundef %25, i64 noundef %36) #49
  %38 = icmp eq ptr %37, null
  br i1 %38, label %79, label %39

39:
  store ptr %37, ptr @is_new.seen, align 8, !tbaa !63
  %40 = add i64 %23, 1
  store i64 %40, ptr @is_new.count, align 8, !tbaa !62
  %41 = getelementptr inbounds nuw ptr, ptr %37, i64 %23
  store ptr %22, ptr %41, align 8, !tbaa !67
  %42 = call i32 @dl_iterate_phdr(ptr noundef nonnull @find_sealed_pages, ptr noundef nonnull %2) #37
  call fastcc void @rebind_table(ptr noundef %2, i64 noundef 7, i64 noundef 8) #37
  call fastcc void @rebind_table(ptr noundef %2, i64 noundef 23, i64 noundef 2) #37
  %43 = load ptr, ptr %2, align 8, !tbaa !56
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 16
  %45 = load ptr, ptr %44, align 8, !tbaa !68
  %46 = load i64, ptr %45, align 8, !tbaa !69
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %59, label %48

48:
  %49 = phi i64 [ %54, %52 ], [ %46, %39 ]
  %50 = phi ptr [ %53, %52 ], [ %45, %39 ]
  %51 = icmp eq i64 %49, 5
  br i1 %51, label %56, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %50, i64 16
  %54 = load i64, ptr %53, align 8, !tbaa !69
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %59, label %48, !llvm.loop !71

56:
  %57 = getelementptr inbounds nuw i8, ptr %50, i64 8
  %58 = load i64, ptr %57, align 8, !tbaa !53
  br label %59

59:
  %60 = phi i64 [ %58, %56 ], [ 0, %39 ], [ 0, %52 ]
  %61 = load i64, ptr %43, align 8, !tbaa !72
  %62 = icmp ult i64 %60, %61
  %63 = select i1 %62, i64 %61, i64 0
  %64 = add i64 %63, %60
  %65 = inttoptr i64 %64 to ptr
  br label %66

66:
  %67 = phi i64 [ %46, %59 ], [ %78, %76 ]
  %68 = phi ptr [ %45, %59 ], [ %77, %76 ]
  switch i64 %67, label %76 [
    i64 0, label %79
    i64 1, label %69
  ]

69:
  %70 = getelementptr inbounds nuw i8, ptr %68, i64 8
  %71 = load i64, ptr %70, align 8, !tbaa !53
  %72 = getelementptr inbounds nuw i8, ptr %65, i64 %71
  %73 = call ptr @dlopen(ptr noundef %72, i32 noundef 5) #39
  %74 = icmp eq ptr %73, null
  br i1 %74, label %76, label %75

75:
  call void @xad_guard_rebind(ptr noundef nonnull %73) #37
  br label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %68, i64 16
  %78 = load i64, ptr %77, align 8, !tbaa !69
  br label %66, !llvm.loop !73

79:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #40
  ret void
}

declare i32 @dlinfo(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #16

declare i32 @dl_iterate_phdr(ptr noundef, ptr noundef) local_unnamed_addr #5

define internal range(i32 0, 2) i32 @find_sealed_pages(ptr noundef readonly captures(none) %0, i64 %1, ptr noundef captures(none) %2) #32 {
  %4 = load i64, ptr %0, align 8, !tbaa !74
  %5 = load ptr, ptr %2, align 8, !tbaa !56
  %6 = load i64, ptr %5, align 8, !tbaa !72
  %7 = icmp eq i64 %4, %6
  br i1 %7, label %8, label %39

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load ptr, ptr %9, align 8, !tbaa !78
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load i16, ptr %11, align 8, !tbaa !79
  %13 = zext i16 %12 to i64
  %14 = mul nuw nsw i64 %13, 56
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 %14
  %16 = icmp eq i16 %12, 0
  br i1 %16, label %39, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %19 = getelementptr inbounds nuw i8, ptr %2, i64 16
  br label %20

20:
  %21 = phi ptr [ %10, %17 ], [ %37, %36 ]
  %22 = load i32, ptr %21, align 8, !tbaa !80
  %23 = icmp eq i32 %22, 1685382482
  br i1 %23, label %24, label %36

24:
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %26 = load i64, ptr %25, align 8, !tbaa !82
  %27 = add i64 %26, %4
  %28 = tail call i32 @getpagesize() #47
  %29 = sub nsw i32 0, %28
  %30 = sext i32 %29 to i64
  %31 = and i64 %27, %30
  store i64 %31, ptr %18, align 8, !tbaa !83
  %32 = getelementptr inbounds nuw i8, ptr %21, i64 40
  %33 = load i64, ptr %32, align 8, !tbaa !84
  %34 = add i64 %33, %27
  %35 = and i64 %34, %30
  store i64 %35, ptr %19, align 8, !tbaa !85
  br label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %21, i64 56
  %38 = icmp ult ptr %37, %15
  br i1 %38, label %20, label %39, !llvm.loop !86

39:
  %40 = phi i32 [ 0, %3 ], [ 1, %8 ], [ 1, %36 ]
  ret i32 %40
}

define internal fastcc void @rebind_table(ptr noundef nonnull readonly captures(none) %0, i64 noundef range(i64 7, 24) %1, i64 noundef range(i64 2, 9) %2) unnamed_addr #15 {
  %4 = load ptr, ptr %0, align 8, !tbaa !56
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %6 = load ptr, ptr %5, align 8, !tbaa !68
  %7 = load i64, ptr %6, align 8, !tbaa !69
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %81, label %9

9:
  %10 = phi i64 [ %15, %13 ], [ %7, %3 ]
  %11 = phi ptr [ %14, %13 ], [ %6, %3 ]
  %12 = icmp eq i64 %10, %1
  br i1 %12, label %17, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %15 = load i64, ptr %14, align 8, !tbaa !69
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %20, label %9, !llvm.loop !71

17:
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %19 = load i64, ptr %18, align 8, !tbaa !53
  br label %20

20:
  %21 = phi i64 [ %19, %17 ], [ 0, %13 ]
  %22 = load i64, ptr %4, align 8, !tbaa !72
  %23 = icmp ult i64 %21, %22
  %24 = select i1 %23, i64 %22, i64 0
  %25 = add i64 %24, %21
  br label %26

26:
  %27 = phi i64 [ %32, %30 ], [ %7, %20 ]
  %28 = phi ptr [ %31, %30 ], [ %6, %20 ]
  %29 = icmp eq i64 %27, 6
  br i1 %29, label %34, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %28, i64 16
  %32 = load i64, ptr %31, align 8, !tbaa !69
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %37, label %26, !llvm.loop !71

34:
  %35 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %36 = load i64, ptr %35, align 8, !tbaa !53
  br label %37

37:
  %38 = phi i64 [ %36, %34 ], [ 0, %30 ]
  %39 = icmp ult i64 %38, %22
  %40 = select i1 %39, i64 %22, i64 0
  %41 = add i64 %40, %38
  br label %42

42:
  %43 = phi i64 [ %48, %46 ], [ %7, %37 ]
  %44 = phi ptr [ %47, %46 ], [ %6, %37 ]
  %45 = icmp eq i64 %43, 5
  br i1 %45, label %50, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %44, i64 16
  %48 = load i64, ptr %47, align 8, !tbaa !69
  %49 = icmp eq i64 %48, 0
  br i1 %49, label %53, label %42, !llvm.loop !71

50:
  %51 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %52 = load i64, ptr %51, align 8, !tbaa !53
  br label %53

53:
  %54 = phi i64 [ %52, %50 ], [ 0, %46 ]
  %55 = inttoptr i64 %25 to ptr
  %56 = inttoptr i64 %41 to ptr
  %57 = icmp ult i64 %54, %22
  %58 = select i1 %57, i64 %22, i64 0
  %59 = add i64 %58, %54
  %60 = inttoptr i64 %59 to ptr
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %63

63:
  %64 = phi ptr [ %4, %53 ], [ %137, %136 ]
  %65 = phi i64 [ %7, %53 ], [ %141, %136 ]
  %66 = phi ptr [ %6, %53 ], [ %140, %136 ]
  %67 = phi i64 [ 0, %53 ], [ %138, %136 ]
  br label %68

68:
  %69 = phi i64 [ %74, %72 ], [ %65, %63 ]
  %70 = phi ptr [ %73, %72 ], [ %66, %63 ]
  %71 = icmp eq i64 %69, %2
  br i1 %71, label %76, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %70, i64 16
  %74 = load i64, ptr %73, align 8, !tbaa !69
  %75 = icmp eq i64 %74, 0
  br i1 %75, label %81, label %68, !llvm.loop !71

76:
  %77 = getelementptr inbounds nuw i8, ptr %70, i64 8
  %78 = load i64, ptr %77, align 8, !tbaa !53
  %79 = udiv i64 %78, 24
  %80 = icmp samesign ult i64 %67, %79
  br i1 %80, label %82, label %81

81:
  ret void

82:
  %83 = getelementptr inbounds nuw %struct.Elf64_Rela, ptr %55, i64 %67
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 8
  %85 = load i64, ptr %84, align 8, !tbaa !87
  %86 = trunc i64 %85 to i32
  %87 = lshr i64 %85, 32
  %88 = getelementptr inbounds nuw %struct.Elf64_Sym, ptr %56, i64 %87
  %89 = add i32 %86, -8
  %90 = icmp ult i32 %89, -2
  br i1 %90, label %136, label %91

91:
  %92 = getelementptr inbounds nuw i8, ptr %88, i64 6
  %93 = load i16, ptr %92, align 2, !tbaa !89
  %94 = icmp eq i16 %93, 0
  br i1 %94, label %95, label %136

95:
  %96 = phi i64 [ %132, %131 ], [ 0, %91 ]
  %97 = load i32, ptr %88, align 8, !tbaa !91
  %98 = zext i32 %97 to i64
  %99 = getelementptr inbounds nuw i8, ptr %60, i64 %98
  %100 = getelementptr inbounds nuw %struct.anon.0, ptr @replaced, i64 %96
  %101 = load ptr, ptr %100, align 16, !tbaa !92
  %102 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %99, ptr noundef nonnull dereferenceable(1) %101) #48
  %103 = icmp eq i32 %102, 0
  br i1 %103, label %104, label %131

104:
  %105 = load ptr, ptr %0, align 8, !tbaa !56
  %106 = load i64, ptr %105, align 8, !tbaa !72
  %107 = load i64, ptr %83, align 8, !tbaa !94
  %108 = add i64 %107, %106
  %109 = getelementptr inbounds nuw i8, ptr %100, i64 8
  %110 = load ptr, ptr %109, align 8, !tbaa !95
  %111 = load i64, ptr %61, align 8, !tbaa !83
  %112 = icmp ugt i64 %111, %108
  br i1 %112, label %128, label %113

113:
  %114 = load i64, ptr %62, align 8, !tbaa !85
  %115 = icmp ult i64 %108, %114
  %116 = tail call i32 @getpagesize() #47
  %117 = sub nsw i32 0, %116
  %118 = sext i32 %117 to i64
  %119 = and i64 %108, %118
  %120 = inttoptr i64 %119 to ptr
  br i1 %115, label %121, label %128

121:
  %122 = tail call i32 @mprotect(ptr noundef %120, i64 noundef 1, i32 noundef 3) #39
  %123 = icmp eq i32 %122, 0
  br i1 %123, label %124, label %131

124:
  %125 = inttoptr i64 %108 to ptr
  %126 = ptrtoint ptr %110 to i64
  store atomic i64 %126, ptr %125 release, align 8
  %127 = tail call i32 @mprotect(ptr noundef %120, i64 noundef 1, i32 noundef 1) #39
  br label %131

128:
  %129 = inttoptr i64 %108 to ptr
  %130 = ptrtoint ptr %110 to i64
  store atomic i64 %130, ptr %129 release, align 8
  br label %131

131:
  %132 = add nuw nsw i64 %96, 1
  %133 = icmp eq i64 %132, 26
  br i1 %133, label %134, label %95, !llvm.loop !96

134:
  %135 = load ptr, ptr %0, align 8, !tbaa !56
  br label %136

136:
  %137 = phi ptr [ %135, %134 ], [ %64, %91 ], [ %64, %82 ]
  %138 = add nuw nsw i64 %67, 1
  %139 = getelementptr inbounds nuw i8, ptr %137, i64 16
  %140 = load ptr, ptr %139, align 8, !tbaa !68
  %141 = load i64, ptr %140, align 8, !tbaa !69
  %142 = icmp eq i64 %141, 0
  br i1 %142, label %81, label %63, !llvm.loop !97
}

declare ptr @dlopen(ptr noundef, i32 noundef) local_unnamed_addr #16

define linkonce_odr void @xad_guard_use_rust(ptr noundef %0) local_unnamed_addr #6 {
  store ptr %0, ptr @forget_panic, align 8, !tbaa !20
  ret void
}

declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #9

declare i32 @_setjmp(ptr noundef) local_unnamed_addr #33

define internal void @run_routine(ptr noundef captures(none) initializes((32, 40)) %0) #4 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8, !tbaa !98
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8, !tbaa !99
  %6 = tail call ptr %3(ptr noundef %5) #37
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr %6, ptr %7, align 8, !tbaa !51
  ret void
}

declare i32 @__gcc_personality_v0(...)

declare extern_weak i32 @PyGILState_Check() #5

declare noundef i32 @fflush(ptr noundef captures(none)) local_unnamed_addr #21

declare i32 @dprintf(i32 noundef, ptr noundef, ...) local_unnamed_addr #5

define internal fastcc void @release_all(ptr noundef captures(none) %0, i32 noundef range(i32 0, 2) %1) unnamed_addr #4 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = load i32, ptr %3, align 8, !tbaa !15
  %5 = icmp sgt i32 %4, 0
  br i1 %5, label %6, label %9

6:
  %7 = icmp eq i32 %1, 0
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %10

9:
  ret void

10:
  %11 = phi i32 [ %4, %6 ], [ %38, %37 ]
  %12 = phi i32 [ 0, %6 ], [ %39, %37 ]
  %13 = xor i32 %12, -1
  %14 = add i32 %11, %13
  %15 = select i1 %7, i32 %14, i32 %12
  %16 = load ptr, ptr %8, align 8, !tbaa !19
  %17 = sext i32 %15 to i64
  %18 = getelementptr inbounds %struct.Held, ptr %16, i64 %17
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %20 = load i32, ptr %19, align 8, !tbaa !3
  %21 = icmp eq i32 %20, %1
  br i1 %21, label %24, label %22

22:
  %23 = add nsw i32 %12, 1
  br label %37, !llvm.loop !100

24:
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %26 = load ptr, ptr %25, align 8, !tbaa !20
  %27 = load ptr, ptr %18, align 8, !tbaa !20
  %28 = add nsw i32 %11, -1
  store i32 %28, ptr %3, align 8, !tbaa !15
  %29 = icmp eq i32 %28, %15
  br i1 %29, label %35, label %30

30:
  %31 = sub nsw i32 %28, %15
  %32 = getelementptr i8, ptr %18, i64 24
  %33 = sext i32 %31 to i64
  %34 = mul nsw i64 %33, 24
  tail call void @llvm.memmove.p0.p0.i64(ptr nonnull align 8 %18, ptr align 8 %32, i64 %34, i1 false)
  br label %35

35:
  tail call void %27(ptr noundef %26) #37
  %36 = load i32, ptr %3, align 8, !tbaa !15
  br label %37

37:
  %38 = phi i32 [ %11, %22 ], [ %36, %35 ]
  %39 = phi i32 [ %23, %22 ], [ 0, %35 ]
  %40 = icmp slt i32 %39, %38
  br i1 %40, label %10, label %9
}

declare i32 @usleep(i32 noundef) local_unnamed_addr #5

declare void @_longjmp(ptr noundef, i32 noundef) local_unnamed_addr #26

declare ptr @strchr(ptr noundef, i32 noundef) local_unnamed_addr #29

declare noundef i32 @fileno(ptr noundef captures(none)) local_unnamed_addr #21

declare i32 @fcntl(i32 noundef, i32 noundef, ...) local_unnamed_addr #5

declare void @llvm.va_copy.p0(ptr, ptr) #17

declare i32 @vdprintf(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #5

declare i32 @strncmp(ptr noundef captures(none), ptr noundef captures(none), i64 noundef) local_unnamed_addr #29

declare ptr @basename(ptr noundef) local_unnamed_addr #16

declare noalias noundef ptr @realloc(ptr allocptr noundef captures(none), i64 noundef) local_unnamed_addr #34

declare i32 @getpagesize() local_unnamed_addr #27

declare i32 @strcmp(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #29

declare i32 @mprotect(ptr noundef, i64 noundef, i32 noundef) local_unnamed_addr #16

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #35

declare i64 @llvm.umin.i64(i64, i64) #36

declare i32 @llvm.umin.i32(i32, i32) #36

attributes #0 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nounwind optsize willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nofree nounwind optsize willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { mustprogress nounwind optsize willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #12 = { nofree norecurse nosync nounwind optsize memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nofree nounwind optsize willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nofree nounwind optsize willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #18 = { noreturn optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { mustprogress nofree nounwind optsize willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { cold noreturn optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { nofree nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #22 = { cold nofree noreturn nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #23 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #24 = { nofree noreturn nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #25 = { noreturn optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #26 = { noreturn nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #27 = { mustprogress nofree nosync nounwind optsize willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #28 = { nofree nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #29 = { mustprogress nocallback nofree nounwind optsize willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #30 = { nofree optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #31 = { nofree optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #32 = { nofree nosync nounwind optsize memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #33 = { nounwind optsize returns_twice "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #34 = { mustprogress nounwind optsize willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #35 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #36 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #37 = { optsize }
attributes #38 = { nounwind optsize allocsize(0) }
attributes #39 = { nounwind optsize }
attributes #40 = { nounwind }
attributes #41 = { nounwind optsize returns_twice }
attributes #42 = { nounwind optsize allocsize(0,1) }
attributes #43 = { noreturn optsize }
attributes #44 = { cold nounwind optsize }
attributes #45 = { noreturn nounwind optsize }
attributes #46 = { cold noreturn nounwind optsize }
attributes #47 = { nounwind optsize willreturn memory(none) }
attributes #48 = { nounwind optsize willreturn memory(read) }
attributes #49 = { nounwind optsize allocsize(1) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"", !9, i64 0, !11, i64 8}
!9 = !{!"p1 _ZTS5Frame", !10, i64 0}
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!"bool", !5, i64 0}
!12 = !{!8, !11, i64 8}
!13 = !{i8 0, i8 2}
!14 = !{}
!15 = !{!16, !4, i64 56}
!16 = !{!"Frame", !9, i64 0, !10, i64 8, !17, i64 16, !4, i64 24, !4, i64 28, !11, i64 32, !11, i64 33, !11, i64 34, !10, i64 40, !10, i64 48, !4, i64 56, !4, i64 60, !4, i64 64, !5, i64 72, !5, i64 272, !5, i64 464}
!17 = !{!"p1 omnipotent char", !10, i64 0}
!18 = !{!16, !4, i64 60}
!19 = !{!16, !10, i64 48}
!20 = !{!10, !10, i64 0}
!21 = !{!9, !9, i64 0}
!22 = distinct !{!22, !23, !24}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!"llvm.loop.unroll.disable"}
!25 = !{!26, !10, i64 8}
!26 = !{!"", !10, i64 0, !10, i64 8, !4, i64 16}
!27 = distinct !{!27, !23, !24}
!28 = !{!29, !10, i64 0}
!29 = !{!"", !10, i64 0, !10, i64 8}
!30 = !{!29, !10, i64 8}
!31 = !{!16, !10, i64 8}
!32 = !{!16, !17, i64 16}
!33 = !{!16, !9, i64 0}
!34 = !{!16, !4, i64 24}
!35 = !{!16, !4, i64 28}
!36 = !{!16, !10, i64 40}
!37 = !{!16, !11, i64 32}
!38 = !{!16, !11, i64 34}
!39 = !{!16, !11, i64 33}
!40 = !{!16, !4, i64 64}
!41 = !{!42, !17, i64 16}
!42 = !{!"", !43, i64 0, !43, i64 8, !17, i64 16, !11, i64 24, !11, i64 25}
!43 = !{!"long", !5, i64 0}
!44 = !{!42, !43, i64 0}
!45 = !{!42, !11, i64 25}
!46 = !{i64 0, i64 8, !20, i64 8, i64 4, !3, i64 12, i64 1, !47, i64 16, i64 8, !20, i64 24, i64 8, !20, i64 32, i64 8, !20}
!47 = !{!11, !11, i64 0}
!48 = !{!49, !10, i64 0}
!49 = !{!"", !50, i64 0, !10, i64 16, !10, i64 24, !10, i64 32}
!50 = !{!"", !10, i64 0, !4, i64 8, !11, i64 12}
!51 = !{!49, !10, i64 32}
!52 = !{!17, !17, i64 0}
!53 = !{!5, !5, i64 0}
!54 = !{!55, !55, i64 0}
!55 = !{!"p1 _ZTS8_IO_FILE", !10, i64 0}
!56 = !{!57, !58, i64 0}
!57 = !{!"", !58, i64 0, !43, i64 8, !43, i64 16}
!58 = !{!"p1 _ZTS8link_map", !10, i64 0}
!59 = !{!60, !17, i64 8}
!60 = !{!"link_map", !43, i64 0, !17, i64 8, !10, i64 16, !58, i64 24, !58, i64 32}
!61 = distinct !{!61, !23, !24}
!62 = !{!43, !43, i64 0}
!63 = !{!64, !64, i64 0}
!64 = !{!"p2 _ZTS8link_map", !65, i64 0}
!65 = !{!"any p2 pointer", !10, i64 0}
!66 = distinct !{!66, !23, !24}
!67 = !{!58, !58, i64 0}
!68 = !{!60, !10, i64 16}
!69 = !{!70, !43, i64 0}
!70 = !{!"", !43, i64 0, !5, i64 8}
!71 = distinct !{!71, !23, !24}
!72 = !{!60, !43, i64 0}
!73 = distinct !{!73, !23, !24}
!74 = !{!75, !43, i64 0}
!75 = !{!"dl_phdr_info", !43, i64 0, !17, i64 8, !10, i64 16, !76, i64 24, !77, i64 32, !77, i64 40, !43, i64 48, !10, i64 56}
!76 = !{!"short", !5, i64 0}
!77 = !{!"long long", !5, i64 0}
!78 = !{!75, !10, i64 16}
!79 = !{!75, !76, i64 24}
!80 = !{!81, !4, i64 0}
!81 = !{!"", !4, i64 0, !4, i64 4, !43, i64 8, !43, i64 16, !43, i64 24, !43, i64 32, !43, i64 40, !43, i64 48}
!82 = !{!81, !43, i64 16}
!83 = !{!57, !43, i64 8}
!84 = !{!81, !43, i64 40}
!85 = !{!57, !43, i64 16}
!86 = distinct !{!86, !23, !24}
!87 = !{!88, !43, i64 8}
!88 = !{!"", !43, i64 0, !43, i64 8, !43, i64 16}
!89 = !{!90, !76, i64 6}
!90 = !{!"", !4, i64 0, !5, i64 4, !5, i64 5, !76, i64 6, !43, i64 8, !43, i64 16}
!91 = !{!90, !4, i64 0}
!92 = !{!93, !17, i64 0}
!93 = !{!"", !17, i64 0, !10, i64 8}
!94 = !{!88, !43, i64 0}
!95 = !{!93, !10, i64 8}
!96 = distinct !{!96, !23, !24}
!97 = distinct !{!97, !23, !24}
!98 = !{!49, !10, i64 16}
!99 = !{!49, !10, i64 24}
!100 = distinct !{!100, !23, !24}
