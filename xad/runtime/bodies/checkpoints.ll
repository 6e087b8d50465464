; Made by `make bodies` from checkpoints.c (6ba23c56977ffe19). Do not edit.

%struct.Position = type { ptr, ptr, ptr, ptr }
%struct.Tape = type { i64, %struct.Bump, %struct.Bump, ptr, [5 x ptr], ptr, ptr, ptr, ptr, ptr, ptr, i32, i8, i8, i8, i8, ptr, i64 }
%struct.Bump = type { %struct.Chunk, %struct.Position }
%struct.Chunk = type { ptr, ptr, i64, ptr }
%struct.rlimit = type { i64, i64 }

@budget_for.asked = internal unnamed_addr global i64 -1, align 8
@.str = private unnamed_addr constant [12 x i8] c"XAD_TAPE_MB\00", align 1
@room_for_tape.machine = internal unnamed_addr global i64 0, align 8
@.str.1 = private unnamed_addr constant [26 x i8] c"/sys/fs/cgroup/memory.max\00", align 1
@.str.2 = private unnamed_addr constant [44 x i8] c"/sys/fs/cgroup/memory/memory.limit_in_bytes\00", align 1
@.str.3 = private unnamed_addr constant [17 x i8] c"/proc/self/statm\00", align 1
@.str.4 = private unnamed_addr constant [3 x i8] c"re\00", align 1

define linkonce_odr noundef ptr @xad_journal_mark(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = tail call fastcc ptr @journal_of(ptr noundef %0)
  %4 = tail call fastcc ptr @add_mark(ptr noundef %3, i64 noundef %1)
  ret ptr %4
}

define internal fastcc noundef ptr @add_mark(ptr noundef captures(none) %0, i64 noundef %1) unnamed_addr #1 {
  %3 = alloca %struct.Position, align 8
  %4 = load ptr, ptr %0, align 8, !tbaa !7
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 104
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %3, ptr noundef nonnull align 8 dereferenceable(32) %5, i64 32, i1 false)
  %6 = add i64 %1, 111
  %7 = and i64 %6, -16
  %8 = tail call ptr @xad_tape_reserve(ptr noundef %4, i64 noundef %7)
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = load ptr, ptr %9, align 8, !tbaa !21
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %12 = load ptr, ptr %11, align 8, !tbaa !22
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %8, i8 0, i64 16, i1 false)
  store ptr %10, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %8, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %14, ptr noundef nonnull align 8 dereferenceable(32) %3, i64 32, i1 false)
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 56
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %15, i8 0, i64 32, i1 false)
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 88
  store ptr %12, ptr %16, align 8
  store ptr %8, ptr %9, align 8, !tbaa !21
  ret ptr %8
}

define internal fastcc ptr @journal_of(ptr noundef %0) unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %3 = load ptr, ptr %2, align 8, !tbaa !23
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %15

5:
  %6 = tail call fastcc ptr @new_journal()
  store ptr %6, ptr %2, align 8, !tbaa !23
  %7 = tail call ptr @xad_tape_reserve(ptr noundef nonnull %0, i64 noundef 32)
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %9 = load ptr, ptr %8, align 8, !tbaa !34
  %10 = load ptr, ptr %2, align 8, !tbaa !23
  %11 = load ptr, ptr %10, align 8, !tbaa !7
  store ptr %9, ptr %7, align 8, !tbaa !35
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr @close_journal, ptr %12, align 8, !tbaa !36
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %11, ptr %13, align 8, !tbaa !36
  store ptr %7, ptr %8, align 8, !tbaa !34
  %14 = load ptr, ptr %2, align 8, !tbaa !23
  br label %15

15:
  %16 = phi ptr [ %14, %5 ], [ %3, %1 ]
  ret ptr %16
}

define linkonce_odr void @xad_journal_touch(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %5 = load ptr, ptr %4, align 8, !tbaa !23
  tail call fastcc void @add_note(ptr noundef %5, ptr noundef %1, i64 noundef %2)
  ret void
}

define internal fastcc void @add_note(ptr noundef readonly captures(address_is_null) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #1 {
  %4 = icmp eq ptr %0, null
  br i1 %4, label %54, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !21
  %8 = icmp eq ptr %7, null
  %9 = icmp slt i64 %2, 1
  %10 = or i1 %9, %8
  br i1 %10, label %54, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %13 = load i64, ptr %12, align 8, !tbaa !37
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %27, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 64
  %17 = load ptr, ptr %16, align 8, !tbaa !38
  %18 = ptrtoint ptr %1 to i64
  %19 = mul i64 %18, -7046029254386353131
  %20 = lshr i64 %19, 32
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 80
  %22 = load i64, ptr %21, align 8, !tbaa !39
  %23 = add i64 %22, 4294967295
  %24 = and i64 %23, %20
  %25 = getelementptr inbounds nuw ptr, ptr %17, i64 %24
  %26 = load ptr, ptr %25, align 8, !tbaa !40
  br label %27

27:
  %28 = phi ptr [ null, %11 ], [ %26, %15 ]
  br label %29

29:
  %30 = phi ptr [ %42, %40 ], [ %28, %27 ]
  %31 = icmp eq ptr %30, null
  br i1 %31, label %43, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %34 = load ptr, ptr %33, align 8, !tbaa !41
  %35 = icmp eq ptr %34, %1
  br i1 %35, label %36, label %40

36:
  %37 = getelementptr inbounds nuw i8, ptr %30, i64 24
  %38 = load i64, ptr %37, align 8, !tbaa !43
  %39 = icmp slt i64 %38, %2
  br i1 %39, label %40, label %54

40:
  %41 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %42 = load ptr, ptr %41, align 8, !tbaa !44
  br label %29, !llvm.loop !45

43:
  %44 = load ptr, ptr %0, align 8, !tbaa !7
  %45 = add nuw i64 %2, 47
  %46 = and i64 %45, -16
  %47 = tail call ptr @xad_tape_reserve(ptr noundef %44, i64 noundef %46)
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 16
  store ptr %1, ptr %48, align 8, !tbaa !41
  %49 = getelementptr inbounds nuw i8, ptr %47, i64 24
  store i64 %2, ptr %49, align 8, !tbaa !43
  %50 = getelementptr inbounds nuw i8, ptr %47, i64 32
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %50, ptr align 1 %1, i64 %2, i1 false)
  %51 = load ptr, ptr %6, align 8, !tbaa !21
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 56
  %53 = load ptr, ptr %0, align 8, !tbaa !7
  tail call fastcc void @insert(ptr noundef nonnull %52, ptr noundef %47, ptr noundef %53)
  br label %54

54:
  ret void
}

define linkonce_odr void @xad_journal_watch(ptr noundef %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc ptr @journal_of(ptr noundef %0)
  %5 = tail call ptr @xad_tape_reserve(ptr noundef %0, i64 noundef 32)
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %7 = load ptr, ptr %6, align 8, !tbaa !48
  %8 = icmp eq ptr %1, null
  %9 = select i1 %8, i64 0, i64 %2
  store ptr %7, ptr %5, align 8, !tbaa !40
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr null, ptr %10, align 8, !tbaa !40
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr %1, ptr %11, align 8, !tbaa !36
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %9, ptr %12, align 8, !tbaa !49
  store ptr %5, ptr %6, align 8, !tbaa !48
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define linkonce_odr nonnull ptr @xad_journal_receipt(ptr noundef %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %4 = load ptr, ptr %3, align 8, !tbaa !23
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %6 = load ptr, ptr %5, align 8, !tbaa !50
  %7 = icmp eq ptr %6, null
  br i1 %7, label %11, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %10 = load ptr, ptr %9, align 8, !tbaa !22
  br label %17

11:
  %12 = add i64 %1, 23
  %13 = and i64 %12, -16
  %14 = tail call ptr @xad_tape_reserve(ptr noundef nonnull %0, i64 noundef %13)
  %15 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %16 = load ptr, ptr %15, align 8, !tbaa !22
  store ptr %14, ptr %16, align 8, !tbaa !51
  store ptr null, ptr %14, align 8, !tbaa !51
  br label %17

17:
  %18 = phi ptr [ %10, %8 ], [ %16, %11 ]
  %19 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %20 = load ptr, ptr %18, align 8, !tbaa !51
  store ptr %20, ptr %19, align 8, !tbaa !22
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 8
  ret ptr %21
}

define linkonce_odr void @xad_journal_repeat(ptr noundef %0, ptr noundef captures(none) %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %14, label %5

5:
  %6 = tail call ptr @xad_journal_receipt(ptr noundef %0, i64 noundef %2)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %8 = load ptr, ptr %7, align 8, !tbaa !23
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %10 = load ptr, ptr %9, align 8, !tbaa !50
  %11 = icmp eq ptr %10, null
  br i1 %11, label %13, label %12

12:
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %1, ptr nonnull align 1 %6, i64 %2, i1 false)
  br label %14

13:
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %6, ptr align 1 %1, i64 %2, i1 false)
  br label %14

14:
  ret void
}

define linkonce_odr ptr @xad_journal_rewind(ptr noundef readonly captures(none) %0) local_unnamed_addr #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %3 = load ptr, ptr %2, align 8, !tbaa !23
  %4 = tail call fastcc ptr @rewind_journal(ptr noundef %3)
  ret ptr %4
}

define internal fastcc ptr @rewind_journal(ptr noundef captures(none) %0) unnamed_addr #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !21
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 56
  br label %5

5:
  %6 = phi ptr [ %4, %1 ], [ %7, %21 ]
  %7 = load ptr, ptr %6, align 8, !tbaa !40
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %13

9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %11 = load ptr, ptr %10, align 8, !tbaa !52
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr %11, ptr %12, align 8, !tbaa !22
  ret ptr %3

13:
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %15 = load ptr, ptr %14, align 8, !tbaa !41
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %17 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %18 = load i64, ptr %17, align 8, !tbaa !43
  %19 = tail call i32 @bcmp(ptr %15, ptr nonnull %16, i64 %18)
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %21, label %22

21:
  br label %5, !llvm.loop !53

22:
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %15, ptr nonnull align 8 %16, i64 %18, i1 false)
  br label %21
}

define linkonce_odr void @xad_journal_drop(ptr noundef readonly captures(none) %0) local_unnamed_addr #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %3 = load ptr, ptr %2, align 8, !tbaa !23
  %4 = tail call fastcc ptr @rewind_journal(ptr noundef %3)
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %6 = load ptr, ptr %5, align 8, !tbaa !54
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %6, ptr %7, align 8, !tbaa !21
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %9 = load ptr, ptr %8, align 8, !tbaa !55
  %10 = icmp eq ptr %9, null
  br i1 %10, label %15, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %13 = load ptr, ptr %3, align 8, !tbaa !7
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 104
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %14, ptr noundef nonnull align 8 dereferenceable(32) %12, i64 32, i1 false), !tbaa.struct !56
  br label %15

15:
  ret void
}

define linkonce_odr void @xad_journal_seal(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %3 = load ptr, ptr %2, align 8, !tbaa !23
  %4 = icmp eq ptr %3, null
  br i1 %4, label %6, label %5

5:
  tail call fastcc void @seal(ptr noundef %3)
  br label %6

6:
  ret void
}

define internal fastcc void @seal(ptr noundef nonnull captures(none) initializes((24, 32)) %0) unnamed_addr #1 {
  %2 = tail call fastcc ptr @new_journal()
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %2, ptr %3, align 8, !tbaa !50
  %4 = tail call fastcc ptr @add_mark(ptr noundef %2, i64 noundef 0)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %6

6:
  %7 = phi ptr [ %5, %1 ], [ %18, %17 ]
  %8 = load ptr, ptr %7, align 8, !tbaa !54
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  ret void

11:
  %12 = getelementptr inbounds nuw i8, ptr %8, i64 56
  br label %13

13:
  %14 = phi ptr [ %12, %11 ], [ %15, %19 ]
  %15 = load ptr, ptr %14, align 8, !tbaa !40
  %16 = icmp eq ptr %15, null
  br i1 %16, label %17, label %19

17:
  %18 = getelementptr inbounds nuw i8, ptr %8, i64 16
  br label %6, !llvm.loop !59

19:
  %20 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %21 = load ptr, ptr %20, align 8, !tbaa !41
  %22 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %23 = load i64, ptr %22, align 8, !tbaa !43
  tail call fastcc void @add_note(ptr noundef %2, ptr noundef %21, i64 noundef %23)
  br label %13, !llvm.loop !60
}

define linkonce_odr void @xad_journal_seal_and_keep(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %3 = load ptr, ptr %2, align 8, !tbaa !23
  %4 = icmp eq ptr %3, null
  br i1 %4, label %27, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !50
  %8 = icmp eq ptr %7, null
  br i1 %8, label %12, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %11 = load ptr, ptr %10, align 8, !tbaa !61
  br label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %14 = load ptr, ptr %13, align 8, !tbaa !21
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store ptr %14, ptr %15, align 8, !tbaa !61
  br label %16

16:
  %17 = phi ptr [ %11, %9 ], [ %14, %12 ]
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %17, ptr %18, align 8, !tbaa !21
  %19 = icmp eq ptr %17, null
  br i1 %19, label %20, label %21

20:
  tail call fastcc void @seal(ptr noundef %3)
  br label %27

21:
  %22 = phi ptr [ %25, %21 ], [ %17, %16 ]
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 24
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %23, i8 0, i64 32, i1 false)
  %24 = getelementptr inbounds nuw i8, ptr %22, i64 16
  %25 = load ptr, ptr %24, align 8, !tbaa !54
  %26 = icmp eq ptr %25, null
  br i1 %26, label %20, label %21, !llvm.loop !62

27:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

define linkonce_odr void @xad_journal_unseal(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %3 = load ptr, ptr %2, align 8, !tbaa !23
  %4 = icmp eq ptr %3, null
  br i1 %4, label %13, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !50
  %8 = tail call fastcc ptr @rewind_journal(ptr noundef %7)
  %9 = load ptr, ptr %2, align 8, !tbaa !23
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %11 = load ptr, ptr %10, align 8, !tbaa !50
  %12 = load ptr, ptr %11, align 8, !tbaa !7
  tail call void @xad_tape_return(ptr noundef %12)
  br label %13

13:
  ret void
}

declare void @xad_tape_return(ptr noundef) local_unnamed_addr #8

define linkonce_odr zeroext i1 @xad_journal_is_sealed(ptr noundef readonly captures(none) %0) local_unnamed_addr #9 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %3 = load ptr, ptr %2, align 8, !tbaa !23
  %4 = icmp eq ptr %3, null
  br i1 %4, label %9, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !50
  %8 = icmp ne ptr %7, null
  br label %9

9:
  %10 = phi i1 [ false, %1 ], [ %8, %5 ]
  ret i1 %10
}

define linkonce_odr range(i64 1, -9223372036854775808) i64 @xad_journal_stride(i64 noundef %0, i64 noundef %1) local_unnamed_addr #10 {
  %3 = tail call i64 @llvm.smin.i64(i64 %1, i64 %0)
  br label %4

4:
  %5 = phi i64 [ 1, %2 ], [ %11, %4 ]
  %6 = phi i64 [ 0, %2 ], [ %5, %4 ]
  %7 = phi i64 [ 0, %2 ], [ %8, %4 ]
  %8 = add nuw nsw i64 %7, 1
  %9 = add nsw i64 %8, %3
  %10 = mul nsw i64 %9, %5
  %11 = sdiv i64 %10, %8
  %12 = icmp slt i64 %11, %0
  br i1 %12, label %4, label %13, !llvm.loop !63

13:
  %14 = add i64 %5, %0
  %15 = sub i64 %14, %11
  %16 = tail call i64 @llvm.smax.i64(i64 %15, i64 %6)
  %17 = tail call i64 @llvm.smax.i64(i64 %16, i64 1)
  ret i64 %17
}

define linkonce_odr ptr @xad_pool_take(ptr noundef %0, i64 noundef %1, i64 noundef %2, i1 noundef zeroext %3) local_unnamed_addr #0 {
  %5 = tail call fastcc ptr @journal_of(ptr noundef %0)
  %6 = tail call ptr @xad_journal_receipt(ptr noundef %0, i64 noundef 8)
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %8 = load ptr, ptr %7, align 8, !tbaa !50
  %9 = icmp eq ptr %8, null
  br i1 %9, label %12, label %10

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !64
  br label %46

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %14 = load ptr, ptr %13, align 8, !tbaa !23
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %16 = load ptr, ptr %15, align 8, !tbaa !64
  %17 = icmp eq ptr %16, null
  br i1 %17, label %40, label %18

18:
  %19 = phi ptr [ %32, %29 ], [ %16, %12 ]
  %20 = phi ptr [ %31, %29 ], [ %15, %12 ]
  %21 = phi i32 [ %30, %29 ], [ 0, %12 ]
  %22 = getelementptr inbounds nuw i8, ptr %19, i64 48
  %23 = load i64, ptr %22, align 8, !tbaa !65
  %24 = icmp eq i64 %23, %1
  br i1 %24, label %25, label %29

25:
  %26 = getelementptr inbounds nuw i8, ptr %19, i64 24
  %27 = load i64, ptr %26, align 8, !tbaa !67
  %28 = icmp eq i64 %27, %2
  br i1 %28, label %36, label %29

29:
  %30 = add nuw nsw i32 %21, 1
  %31 = getelementptr inbounds nuw i8, ptr %19, i64 56
  %32 = load ptr, ptr %31, align 8, !tbaa !64
  %33 = icmp eq ptr %32, null
  %34 = icmp samesign ugt i32 %21, 62
  %35 = select i1 %33, i1 true, i1 %34
  br i1 %35, label %40, label %18, !llvm.loop !68

36:
  %37 = getelementptr inbounds nuw i8, ptr %19, i64 56
  %38 = load ptr, ptr %37, align 8, !tbaa !69
  store ptr %38, ptr %20, align 8, !tbaa !64
  %39 = getelementptr inbounds nuw i8, ptr %19, i64 40
  store i8 0, ptr %39, align 8, !tbaa !70
  br label %44

40:
  %41 = tail call ptr @xad_tape_reserve(ptr noundef %0, i64 noundef 64)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(64) %41, i8 0, i64 64, i1 false)
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 48
  store i64 %1, ptr %42, align 8, !tbaa !65
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 24
  store i64 %2, ptr %43, align 8, !tbaa !67
  br label %44

44:
  %45 = phi ptr [ %41, %40 ], [ %19, %36 ]
  store ptr %45, ptr %6, align 8, !tbaa !64
  br label %46

46:
  %47 = phi ptr [ %11, %10 ], [ %45, %44 ]
  br i1 %3, label %48, label %54

48:
  %49 = getelementptr inbounds nuw i8, ptr %47, i64 16
  %50 = load ptr, ptr %49, align 8, !tbaa !71
  %51 = icmp eq ptr %50, null
  br i1 %51, label %54, label %52

52:
  tail call fastcc void @add_note(ptr noundef %5, ptr noundef nonnull %50, i64 noundef %2)
  %53 = load ptr, ptr %49, align 8, !tbaa !71
  tail call void @llvm.memset.p0.i64(ptr align 1 %53, i8 0, i64 %2, i1 false)
  br label %54

54:
  ret ptr %47
}

define linkonce_odr void @xad_pool_fill(ptr noundef %0, ptr noundef initializes((0, 8), (16, 24), (32, 40), (41, 42)) %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store ptr %2, ptr %5, align 8, !tbaa !71
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store ptr %3, ptr %6, align 8, !tbaa !72
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 41
  store i8 1, ptr %7, align 1, !tbaa !73
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %9 = load ptr, ptr %8, align 8, !tbaa !23
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 56
  tail call fastcc void @insert(ptr noundef nonnull %10, ptr noundef %1, ptr noundef %0)
  ret void
}

define internal fastcc void @insert(ptr noundef captures(none) %0, ptr noundef initializes((0, 8)) %1, ptr noundef %2) unnamed_addr #1 {
  %4 = load ptr, ptr %0, align 8, !tbaa !74
  store ptr %4, ptr %1, align 8, !tbaa !75
  store ptr %1, ptr %0, align 8, !tbaa !74
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8, !tbaa !37
  %7 = add nsw i64 %6, 1
  store i64 %7, ptr %5, align 8, !tbaa !37
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = load i64, ptr %8, align 8, !tbaa !39
  %10 = icmp slt i64 %6, %9
  br i1 %10, label %18, label %11

11:
  %12 = icmp eq i64 %9, 0
  %13 = shl nsw i64 %9, 2
  %14 = select i1 %12, i64 16, i64 %13
  store i64 %14, ptr %8, align 8, !tbaa !39
  %15 = shl i64 %14, 3
  %16 = tail call ptr @xad_tape_reserve(ptr noundef %2, i64 noundef %15)
  tail call void @llvm.memset.p0.i64(ptr align 1 %16, i8 0, i64 %15, i1 false)
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %16, ptr %17, align 8, !tbaa !38
  br label %18

18:
  %19 = phi ptr [ null, %11 ], [ %4, %3 ]
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %21

21:
  %22 = phi ptr [ %1, %18 ], [ %37, %24 ]
  %23 = icmp eq ptr %22, %19
  br i1 %23, label %38, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %22, i64 16
  %26 = load ptr, ptr %25, align 8, !tbaa !41
  %27 = load ptr, ptr %20, align 8, !tbaa !38
  %28 = ptrtoint ptr %26 to i64
  %29 = mul i64 %28, -7046029254386353131
  %30 = lshr i64 %29, 32
  %31 = load i64, ptr %8, align 8, !tbaa !39
  %32 = add nsw i64 %31, -1
  %33 = and i64 %30, %32
  %34 = getelementptr inbounds nuw ptr, ptr %27, i64 %33
  %35 = load ptr, ptr %34, align 8, !tbaa !40
  %36 = getelementptr inbounds nuw i8, ptr %22, i64 8
  store ptr %35, ptr %36, align 8, !tbaa !44
  store ptr %22, ptr %34, align 8, !tbaa !40
  %37 = load ptr, ptr %22, align 8, !tbaa !75
  br label %21, !llvm.loop !76

38:
  ret void
}

define linkonce_odr ptr @xad_pool_give(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call fastcc ptr @journal_of(ptr noundef %0)
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %5 = load ptr, ptr %4, align 8, !tbaa !50
  %6 = icmp eq ptr %5, null
  %7 = icmp ne ptr %1, null
  %8 = and i1 %7, %6
  br i1 %8, label %9, label %52

9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %11 = load i64, ptr %10, align 8, !tbaa !37
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %43, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %15 = load ptr, ptr %14, align 8, !tbaa !38
  %16 = ptrtoint ptr %1 to i64
  %17 = mul i64 %16, -7046029254386353131
  %18 = lshr i64 %17, 32
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %20 = load i64, ptr %19, align 8, !tbaa !39
  %21 = add i64 %20, 4294967295
  %22 = and i64 %21, %18
  %23 = getelementptr inbounds nuw ptr, ptr %15, i64 %22
  %24 = load ptr, ptr %23, align 8, !tbaa !40
  %25 = icmp eq ptr %24, null
  br i1 %25, label %43, label %26

26:
  %27 = phi ptr [ %37, %35 ], [ %24, %13 ]
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 16
  %29 = load ptr, ptr %28, align 8, !tbaa !41
  %30 = icmp eq ptr %29, %1
  br i1 %30, label %31, label %35

31:
  %32 = getelementptr inbounds nuw i8, ptr %27, i64 24
  %33 = load i64, ptr %32, align 8, !tbaa !43
  %34 = icmp slt i64 %33, 0
  br i1 %34, label %35, label %39

35:
  %36 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %37 = load ptr, ptr %36, align 8, !tbaa !44
  %38 = icmp eq ptr %37, null
  br i1 %38, label %43, label %26, !llvm.loop !45

39:
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %41 = load ptr, ptr %40, align 8, !tbaa !77
  %42 = getelementptr inbounds nuw i8, ptr %27, i64 56
  store ptr %41, ptr %42, align 8, !tbaa !69
  store ptr %27, ptr %40, align 8, !tbaa !77
  br label %45

43:
  %44 = tail call ptr @xad_tape_reserve(ptr noundef %0, i64 noundef 64)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(64) %44, i8 0, i64 64, i1 false)
  br label %45

45:
  %46 = phi ptr [ %27, %39 ], [ %44, %43 ]
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 42
  %48 = load i8, ptr %47, align 2, !tbaa !78, !range !79, !noundef !80
  %49 = trunc nuw i8 %48 to i1
  store i8 1, ptr %47, align 2, !tbaa !78
  %50 = getelementptr inbounds nuw i8, ptr %46, i64 40
  store i8 1, ptr %50, align 8, !tbaa !70
  %51 = select i1 %49, ptr null, ptr %46
  br label %52

52:
  %53 = phi ptr [ %51, %45 ], [ null, %2 ]
  ret ptr %53
}

define linkonce_odr noundef ptr @xad_strips_begin(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = add i64 %4, 151
  %8 = and i64 %7, -16
  %9 = tail call ptr @xad_tape_reserve(ptr noundef %0, i64 noundef %8)
  %10 = tail call i64 @llvm.smax.i64(i64 %1, i64 0)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %9, i8 0, i64 32, i1 false)
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 %10, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 40
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %12, i8 0, i64 40, i1 false)
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 88
  store ptr %5, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 96
  store ptr %0, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 104
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %15, i8 0, i64 24, i1 false)
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 128
  store i64 %4, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %9, i64 80
  store i64 %3, ptr %17, align 8, !tbaa !49
  %18 = tail call fastcc i64 @budget_for(i64 noundef 0)
  %19 = icmp eq i64 %18, 0
  %20 = select i1 %19, i64 1, i64 %2
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 72
  store i64 %20, ptr %21, align 8, !tbaa !49
  %22 = icmp eq ptr %5, null
  %23 = load i64, ptr %11, align 8, !tbaa !49
  br i1 %22, label %30, label %24

24:
  %25 = tail call i64 @llvm.smin.i64(i64 %20, i64 %23)
  %26 = icmp slt i64 %20, %23
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %25, ptr %27, align 8, !tbaa !49
  br i1 %26, label %28, label %34

28:
  %29 = tail call fastcc i64 @bytes_on(ptr noundef %0)
  br label %30

30:
  %31 = phi i64 [ 56, %28 ], [ 8, %6 ]
  %32 = phi i64 [ %29, %28 ], [ %23, %6 ]
  %33 = getelementptr inbounds nuw i8, ptr %9, i64 %31
  store i64 %32, ptr %33, align 8, !tbaa !49
  br label %34

34:
  ret ptr %9
}

define internal fastcc range(i64 9223372036854775807, 9223372036853727233) i64 @budget_for(i64 noundef %0) unnamed_addr #11 {
  %2 = load atomic i64, ptr @budget_for.asked seq_cst, align 8, !tbaa !81
  %3 = icmp slt i64 %2, 0
  br i1 %3, label %4, label %7

4:
  %5 = tail call ptr @getenv(ptr noundef nonnull @.str) #22
  %6 = tail call fastcc i64 @number_in(ptr noundef %5)
  store atomic i64 %6, ptr @budget_for.asked seq_cst, align 8, !tbaa !81
  br label %7

7:
  %8 = load atomic i64, ptr @budget_for.asked seq_cst, align 8, !tbaa !81
  %9 = icmp slt i64 %8, 8796093022207
  br i1 %9, label %10, label %13

10:
  %11 = load atomic i64, ptr @budget_for.asked seq_cst, align 8, !tbaa !81
  %12 = shl nsw i64 %11, 20
  br label %19

13:
  %14 = icmp slt i64 %0, 1048576
  br i1 %14, label %19, label %15

15:
  %16 = tail call fastcc i64 @room_for_tape(i64 noundef %0)
  %17 = sdiv i64 %16, 5
  %18 = shl nsw i64 %17, 1
  br label %19

19:
  %20 = phi i64 [ %12, %10 ], [ %18, %15 ], [ 9223372036854775807, %13 ]
  ret i64 %20
}

define internal fastcc i64 @bytes_on(ptr noundef readonly captures(address) %0) unnamed_addr #12 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %3 = load i64, ptr %2, align 8, !tbaa !82
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = tail call fastcc i64 @bytes_in(ptr noundef nonnull %4)
  %6 = add nsw i64 %5, %3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %8 = tail call fastcc i64 @bytes_in(ptr noundef nonnull %7)
  %9 = add nsw i64 %6, %8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 192
  br label %11

11:
  %12 = phi i64 [ %9, %1 ], [ %19, %17 ]
  %13 = phi ptr [ %10, %1 ], [ %20, %17 ]
  %14 = load ptr, ptr %13, align 8, !tbaa !83
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %17

16:
  ret i64 %12

17:
  %18 = tail call fastcc i64 @bytes_on(ptr noundef nonnull %14)
  %19 = add nsw i64 %18, %12
  %20 = getelementptr inbounds nuw i8, ptr %14, i64 200
  br label %11, !llvm.loop !84
}

define linkonce_odr zeroext i1 @xad_strips_taped(ptr noundef captures(none) %0, i64 noundef %1, i1 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %5 = load ptr, ptr %4, align 8, !tbaa !83
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %19

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load i64, ptr %8, align 8, !tbaa !49
  %10 = add nsw i64 %9, 1
  store i64 %10, ptr %8, align 8, !tbaa !49
  %11 = load i64, ptr %0, align 8, !tbaa !49
  %12 = add nsw i64 %11, %1
  store i64 %12, ptr %0, align 8, !tbaa !49
  br i1 %2, label %13, label %19

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = load i64, ptr %14, align 8, !tbaa !49
  %16 = icmp slt i64 %12, %15
  br i1 %16, label %17, label %19

17:
  %18 = tail call fastcc zeroext i1 @plan_next(ptr noundef nonnull %0, i64 noundef %1)
  br label %19

19:
  %20 = phi i1 [ false, %13 ], [ false, %3 ], [ %18, %17 ], [ false, %7 ]
  ret i1 %20
}

define internal fastcc zeroext i1 @plan_next(ptr noundef captures(none) initializes((8, 16), (24, 25), (64, 72)) %0, i64 noundef %1) unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %4 = load ptr, ptr %3, align 8, !tbaa !83
  %5 = tail call fastcc i64 @bytes_on(ptr noundef %4)
  %6 = tail call fastcc i64 @budget_for(i64 noundef %5)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %8 = load i64, ptr %7, align 8, !tbaa !49
  %9 = tail call i64 @llvm.smin.i64(i64 %6, i64 %8)
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load i64, ptr %10, align 8, !tbaa !49
  %12 = load i64, ptr %0, align 8, !tbaa !49
  %13 = sub nsw i64 %11, %12
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %15 = load i64, ptr %14, align 8, !tbaa !49
  %16 = sub nsw i64 %5, %15
  %17 = sdiv i64 %16, %1
  %18 = add nsw i64 %17, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i64 %18, ptr %19, align 8, !tbaa !49
  store i64 %5, ptr %14, align 8, !tbaa !49
  %20 = shl nsw i64 %1, 3
  %21 = sdiv i64 %9, 8
  %22 = sdiv i64 %21, %18
  %23 = tail call i64 @llvm.smin.i64(i64 %20, i64 %22)
  %24 = tail call i64 @llvm.smax.i64(i64 %23, i64 1)
  %25 = tail call i64 @llvm.smin.i64(i64 %24, i64 %13)
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %25, ptr %26, align 8, !tbaa !49
  %27 = icmp eq i64 %11, 9223372036854775807
  br i1 %27, label %35, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %30 = load i64, ptr %29, align 8, !tbaa !49
  %31 = icmp sgt i64 %30, 1
  %32 = sdiv i64 %9, 64
  %33 = icmp sgt i64 %5, %32
  %34 = and i1 %33, %31
  br i1 %34, label %36, label %35

35:
  br label %36

36:
  %37 = phi i64 [ %25, %35 ], [ %13, %28 ]
  %38 = sub nsw i64 %9, %5
  %39 = sdiv i64 %38, %18
  %40 = icmp sgt i64 %37, %39
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %42 = zext i1 %40 to i8
  store i8 %42, ptr %41, align 8, !tbaa !85
  br i1 %40, label %43, label %47

43:
  tail call fastcc void @start_untaped(ptr noundef nonnull %0)
  %44 = load i8, ptr %41, align 8, !tbaa !85, !range !79
  %45 = trunc nuw i8 %44 to i1
  %46 = xor i1 %45, true
  br label %47

47:
  %48 = phi i1 [ %46, %43 ], [ true, %36 ]
  ret i1 %48
}

define linkonce_odr noundef zeroext i1 @xad_strips_untaped(ptr noundef captures(none) %0, i64 noundef %1, i1 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = load i64, ptr %4, align 8, !tbaa !49
  %6 = add nsw i64 %5, 1
  store i64 %6, ptr %4, align 8, !tbaa !49
  %7 = load i64, ptr %0, align 8, !tbaa !49
  %8 = add nsw i64 %7, %1
  store i64 %8, ptr %0, align 8, !tbaa !49
  br i1 %2, label %9, label %14

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load i64, ptr %10, align 8, !tbaa !49
  %12 = icmp slt i64 %8, %11
  br i1 %12, label %13, label %14

13:
  tail call fastcc void @start_untaped(ptr noundef nonnull %0)
  br label %19

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %8, ptr %15, align 8, !tbaa !49
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load i64, ptr %16, align 8, !tbaa !49
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store i64 %17, ptr %18, align 8, !tbaa !49
  br label %19

19:
  %20 = phi i1 [ false, %14 ], [ true, %13 ]
  ret i1 %20
}

define internal fastcc void @start_untaped(ptr noundef captures(none) initializes((8, 16)) %0) unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %3 = load ptr, ptr %2, align 8, !tbaa !83
  %4 = tail call fastcc ptr @journal_of(ptr noundef %3)
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = tail call fastcc i64 @bytes_on(ptr noundef %5)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %8 = load i64, ptr %7, align 8, !tbaa !49
  %9 = add nsw i64 %8, 1
  store i64 %9, ptr %7, align 8, !tbaa !49
  %10 = icmp eq i64 %8, 0
  br i1 %10, label %16, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %13 = load i64, ptr %12, align 8, !tbaa !49
  %14 = sub nsw i64 %6, %13
  %15 = sitofp i64 %14 to double
  br label %16

16:
  %17 = phi double [ %15, %11 ], [ 0.000000e+00, %1 ]
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %19 = load i64, ptr %18, align 8, !tbaa !49
  %20 = icmp eq i64 %19, 9223372036854775807
  %21 = load i64, ptr %0, align 8, !tbaa !49
  %22 = select i1 %20, i64 %21, i64 %19
  %23 = sitofp i64 %22 to double
  %24 = fmul double %17, %23
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %26 = load i64, ptr %25, align 8, !tbaa !49
  %27 = sitofp i64 %26 to double
  %28 = fdiv double %24, %27
  %29 = tail call double @llvm.sqrt.f64(double %28)
  %30 = fptosi double %29 to i64
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %32 = load i64, ptr %31, align 8, !tbaa !49
  %33 = tail call i64 @llvm.smax.i64(i64 %30, i64 %32)
  %34 = sub nsw i64 %19, %21
  %35 = tail call i64 @llvm.smin.i64(i64 %33, i64 %34)
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %35, ptr %36, align 8, !tbaa !49
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i64 %6, ptr %37, align 8, !tbaa !49
  %38 = load ptr, ptr %2, align 8, !tbaa !83
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %40 = load i64, ptr %39, align 8, !tbaa !49
  %41 = tail call ptr @xad_journal_mark(ptr noundef %38, i64 noundef %40)
  %42 = load i64, ptr %0, align 8, !tbaa !49
  store i64 %42, ptr %41, align 8, !tbaa !49
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 96
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %45 = load i64, ptr %39, align 8, !tbaa !49
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %43, ptr nonnull align 8 %44, i64 %45, i1 false)
  %46 = load ptr, ptr %2, align 8, !tbaa !83
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 184
  %48 = load ptr, ptr %47, align 8, !tbaa !23
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 16
  br label %50

50:
  %51 = phi ptr [ %49, %16 ], [ %52, %55 ]
  %52 = load ptr, ptr %51, align 8, !tbaa !40
  %53 = icmp eq ptr %52, null
  br i1 %53, label %54, label %55

54:
  ret void

55:
  %56 = load ptr, ptr %2, align 8, !tbaa !83
  %57 = getelementptr inbounds nuw i8, ptr %52, i64 16
  %58 = load ptr, ptr %57, align 8, !tbaa !41
  %59 = getelementptr inbounds nuw i8, ptr %52, i64 24
  %60 = load i64, ptr %59, align 8, !tbaa !43
  tail call void @xad_journal_touch(ptr noundef %56, ptr noundef %58, i64 noundef %60)
  br label %50, !llvm.loop !86
}

define linkonce_odr void @xad_strips_go_back(ptr noundef captures(none) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8, !tbaa !49
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %6, label %5

5:
  tail call fastcc void @go_back(ptr noundef nonnull %0)
  br label %6

6:
  ret void
}

define internal fastcc void @go_back(ptr noundef captures(none) %0) unnamed_addr #1 {
  %2 = alloca %struct.Tape, align 8
  %3 = alloca %struct.Tape, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %5 = load ptr, ptr %4, align 8, !tbaa !83
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %7 = load ptr, ptr %6, align 8, !tbaa !83
  %8 = icmp eq ptr %7, null
  br i1 %8, label %13, label %9

9:
  tail call void @xad_journal_drop(ptr noundef %5)
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %11 = load i64, ptr %10, align 8, !tbaa !49
  %12 = add nsw i64 %11, -1
  store i64 %12, ptr %10, align 8, !tbaa !49
  br label %15

13:
  %14 = tail call ptr @xad_tape_obtain()
  store ptr %14, ptr %6, align 8, !tbaa !83
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %2, ptr noundef nonnull align 8 dereferenceable(256) %5, i64 256, i1 false), !tbaa.struct !87
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %5, ptr noundef nonnull align 8 dereferenceable(256) %14, i64 256, i1 false), !tbaa.struct !87
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %14, ptr noundef nonnull align 8 dereferenceable(256) %2, i64 256, i1 false), !tbaa.struct !87
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %15

15:
  tail call void @xad_tape_reset(ptr noundef %5)
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load i64, ptr %16, align 8, !tbaa !49
  %18 = icmp eq i64 %17, 0
  %19 = load ptr, ptr %6, align 8, !tbaa !83
  br i1 %18, label %20, label %22

20:
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %3, ptr noundef nonnull align 8 dereferenceable(256) %5, i64 256, i1 false), !tbaa.struct !87
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %5, ptr noundef nonnull align 8 dereferenceable(256) %19, i64 256, i1 false), !tbaa.struct !87
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(256) %19, ptr noundef nonnull align 8 dereferenceable(256) %3, i64 256, i1 false), !tbaa.struct !87
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %21 = load ptr, ptr %6, align 8, !tbaa !83
  tail call void @xad_tape_return(ptr noundef %21)
  store ptr null, ptr %6, align 8, !tbaa !83
  br label %40

22:
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 184
  %24 = load ptr, ptr %23, align 8, !tbaa !23
  %25 = getelementptr inbounds nuw i8, ptr %5, i64 184
  store ptr %24, ptr %25, align 8, !tbaa !23
  %26 = tail call ptr @xad_journal_rewind(ptr noundef %5)
  %27 = load i64, ptr %0, align 8, !tbaa !49
  %28 = load i64, ptr %26, align 8, !tbaa !49
  %29 = sub nsw i64 %27, %28
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %29, ptr %30, align 8, !tbaa !49
  %31 = load i64, ptr %26, align 8, !tbaa !49
  store i64 %31, ptr %0, align 8, !tbaa !49
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %33 = getelementptr inbounds nuw i8, ptr %26, i64 96
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %35 = load i64, ptr %34, align 8, !tbaa !49
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %32, ptr nonnull align 8 %33, i64 %35, i1 false)
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %37 = load ptr, ptr %36, align 8, !tbaa !36
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %39 = load ptr, ptr %38, align 8, !tbaa !36
  tail call void %37(ptr noundef %39)
  tail call void @xad_tape_start_reverse(ptr noundef %5)
  br label %40

40:
  ret void
}

define linkonce_odr i64 @xad_strips_turn(ptr noundef captures(none) initializes((0, 8), (48, 56)) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %3 = load i64, ptr %2, align 8, !tbaa !49
  store i64 %3, ptr %0, align 8, !tbaa !49
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %5 = load i64, ptr %4, align 8, !tbaa !49
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store i64 %5, ptr %6, align 8, !tbaa !49
  %7 = icmp eq i64 %5, 0
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @go_back(ptr noundef nonnull %0)
  br label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %11 = load i64, ptr %10, align 8, !tbaa !49
  ret i64 %11
}

define internal fastcc noundef ptr @new_journal() unnamed_addr #1 {
  %1 = tail call ptr @xad_tape_obtain()
  %2 = tail call ptr @xad_tape_reserve(ptr noundef %1, i64 noundef 96)
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(88) %3, i8 0, i64 88, i1 false)
  store ptr %1, ptr %2, align 8, !tbaa !7
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 48
  store ptr %4, ptr %5, align 8, !tbaa !22
  ret ptr %2
}

define internal void @close_journal(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8, !tbaa !91
  tail call void @xad_tape_return(ptr noundef %3)
  ret void
}

declare ptr @xad_tape_obtain() local_unnamed_addr #8

declare ptr @xad_tape_reserve(ptr noundef, i64 noundef) local_unnamed_addr #8

define internal fastcc i64 @number_in(ptr noundef readonly captures(address_is_null) %0) unnamed_addr #13 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %23, label %3

3:
  %4 = load i8, ptr %0, align 1, !tbaa !81
  %5 = add i8 %4, -58
  %6 = icmp ult i8 %5, -10
  br i1 %6, label %23, label %7

7:
  %8 = phi i8 [ %22, %16 ], [ %4, %3 ]
  %9 = phi ptr [ %21, %16 ], [ %0, %3 ]
  %10 = phi i64 [ %20, %16 ], [ 0, %3 ]
  %11 = icmp sgt i8 %8, 47
  br i1 %11, label %12, label %23

12:
  %13 = icmp samesign ult i8 %8, 58
  %14 = icmp slt i64 %10, 576460752303423487
  %15 = select i1 %13, i1 %14, i1 false
  br i1 %15, label %16, label %23

16:
  %17 = mul nsw i64 %10, 10
  %18 = add nsw i8 %8, -48
  %19 = zext nneg i8 %18 to i64
  %20 = add nsw i64 %17, %19
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 1
  %22 = load i8, ptr %21, align 1, !tbaa !81
  br label %7, !llvm.loop !93

23:
  %24 = phi i64 [ 9223372036854775807, %1 ], [ 9223372036854775807, %3 ], [ %10, %12 ], [ %10, %7 ]
  ret i64 %24
}

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #14

define internal fastcc i64 @room_for_tape(i64 noundef range(i64 1048576, -9223372036854775808) %0) unnamed_addr #11 {
  %2 = alloca %struct.rlimit, align 8
  %3 = alloca %struct.rlimit, align 8
  %4 = tail call i64 @sysconf(i32 noundef 30) #22
  %5 = load atomic i64, ptr @room_for_tape.machine seq_cst, align 8, !tbaa !81
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %14

7:
  %8 = tail call fastcc i64 @number_in_file(ptr noundef nonnull @.str.1)
  %9 = tail call fastcc i64 @number_in_file(ptr noundef nonnull @.str.2)
  %10 = tail call i64 @llvm.smin.i64(i64 %8, i64 %9)
  %11 = tail call i64 @sysconf(i32 noundef 85) #22
  %12 = mul nsw i64 %11, %4
  %13 = tail call i64 @llvm.smin.i64(i64 %10, i64 %12)
  store atomic i64 %13, ptr @room_for_tape.machine seq_cst, align 8, !tbaa !81
  br label %14

14:
  %15 = phi i64 [ %5, %1 ], [ %13, %7 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #22
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #22
  %16 = call i32 @getrlimit(i32 noundef 9, ptr noundef nonnull %2) #22
  %17 = call i32 @getrlimit(i32 noundef 2, ptr noundef nonnull %3) #22
  %18 = load i64, ptr %3, align 8, !tbaa !94
  %19 = call i64 @llvm.umin.i64(i64 %18, i64 %15)
  %20 = load i64, ptr %2, align 8, !tbaa !94
  %21 = icmp eq i64 %20, -1
  br i1 %21, label %31, label %22

22:
  %23 = call fastcc i64 @number_in_file(ptr noundef nonnull @.str.3)
  %24 = load i64, ptr %2, align 8, !tbaa !94
  %25 = icmp eq i64 %23, 9223372036854775807
  %26 = mul nsw i64 %23, %4
  %27 = sub i64 %0, %26
  %28 = select i1 %25, i64 0, i64 %27
  %29 = add i64 %28, %24
  %30 = call i64 @llvm.smin.i64(i64 %19, i64 %29)
  br label %31

31:
  %32 = phi i64 [ %30, %22 ], [ %19, %14 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #22
  ret i64 %32
}

declare i64 @sysconf(i32 noundef) local_unnamed_addr #15

define internal fastcc i64 @number_in_file(ptr noundef readonly captures(none) %0) unnamed_addr #16 {
  %2 = alloca [32 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #22
  %3 = tail call noalias ptr @fopen(ptr noundef %0, ptr noundef nonnull @.str.4)
  %4 = icmp eq ptr %3, null
  br i1 %4, label %9, label %5

5:
  %6 = call ptr @fgets(ptr noundef nonnull %2, i32 noundef 32, ptr noundef nonnull %3)
  %7 = call fastcc i64 @number_in(ptr noundef %6)
  %8 = call i32 @fclose(ptr noundef nonnull %3)
  br label %9

9:
  %10 = phi i64 [ %7, %5 ], [ 9223372036854775807, %1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #22
  ret i64 %10
}

declare i32 @getrlimit(i32 noundef, ptr noundef) local_unnamed_addr #15

declare noalias noundef ptr @fopen(ptr noundef readonly captures(none), ptr noundef readonly captures(none)) local_unnamed_addr #17

declare noundef ptr @fgets(ptr noundef writeonly, i32 noundef, ptr noundef captures(none)) local_unnamed_addr #17

declare noundef i32 @fclose(ptr noundef captures(none)) local_unnamed_addr #17

define internal fastcc i64 @bytes_in(ptr noundef readonly captures(address) %0) unnamed_addr #18 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !96
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = load ptr, ptr %4, align 8, !tbaa !97
  %6 = ptrtoint ptr %3 to i64
  %7 = ptrtoint ptr %5 to i64
  %8 = sub i64 %6, %7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %10 = load ptr, ptr %9, align 8, !tbaa !98
  %11 = icmp eq ptr %10, %0
  br i1 %11, label %25, label %12

12:
  %13 = phi i64 [ %24, %18 ], [ %8, %1 ]
  %14 = phi ptr [ %16, %18 ], [ %0, %1 ]
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %16 = load ptr, ptr %15, align 8, !tbaa !99
  %17 = icmp eq ptr %16, %10
  br i1 %17, label %25, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %20 = load ptr, ptr %19, align 8, !tbaa !100
  %21 = ptrtoint ptr %20 to i64
  %22 = ptrtoint ptr %16 to i64
  %23 = sub i64 %13, %22
  %24 = add i64 %23, %21
  br label %12, !llvm.loop !101

25:
  %26 = phi i64 [ %8, %1 ], [ %13, %12 ]
  ret i64 %26
}

declare double @llvm.sqrt.f64(double) #19

declare void @xad_tape_reset(ptr noundef) local_unnamed_addr #8

declare void @xad_tape_start_reverse(ptr noundef) local_unnamed_addr #8

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #20

declare i64 @llvm.smin.i64(i64, i64) #21

declare i64 @llvm.smax.i64(i64, i64) #21

declare i64 @llvm.umin.i64(i64, i64) #21

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { minsize noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { minsize nofree noinline norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nofree norecurse nosync nounwind memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { minsize noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { minsize nofree noinline nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { minsize nofree noinline norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { nofree nounwind memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { minsize nofree noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { minsize nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #20 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #21 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #22 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"Journal", !9, i64 0, !11, i64 8, !12, i64 16, !13, i64 24, !11, i64 32, !14, i64 40, !15, i64 48, !17, i64 56, !20, i64 88}
!9 = !{!"p1 _ZTS4Tape", !10, i64 0}
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!"p1 _ZTS4Mark", !10, i64 0}
!12 = !{!"p1 _ZTS5Entry", !10, i64 0}
!13 = !{!"p1 _ZTS7Journal", !10, i64 0}
!14 = !{!"p1 _ZTS7Receipt", !10, i64 0}
!15 = !{!"p2 _ZTS7Receipt", !16, i64 0}
!16 = !{!"any p2 pointer", !10, i64 0}
!17 = !{!"", !12, i64 0, !18, i64 8, !19, i64 16, !19, i64 24}
!18 = !{!"p2 _ZTS5Entry", !16, i64 0}
!19 = !{!"long", !5, i64 0}
!20 = !{!"p1 _ZTS5Block", !10, i64 0}
!21 = !{!8, !11, i64 8}
!22 = !{!8, !15, i64 48}
!23 = !{!24, !13, i64 184}
!24 = !{!"Tape", !19, i64 0, !25, i64 8, !25, i64 72, !30, i64 136, !5, i64 144, !13, i64 184, !9, i64 192, !9, i64 200, !31, i64 208, !9, i64 216, !10, i64 224, !4, i64 232, !32, i64 236, !32, i64 237, !32, i64 238, !32, i64 239, !33, i64 240, !19, i64 248}
!25 = !{!"", !26, i64 0, !29, i64 32}
!26 = !{!"Chunk", !27, i64 0, !27, i64 8, !19, i64 16, !28, i64 24}
!27 = !{!"p1 _ZTS5Chunk", !10, i64 0}
!28 = !{!"p1 omnipotent char", !10, i64 0}
!29 = !{!"", !28, i64 0, !28, i64 8, !28, i64 16, !27, i64 24}
!30 = !{!"p1 _ZTS8Deferred", !10, i64 0}
!31 = !{!"p1 _ZTS6Common", !10, i64 0}
!32 = !{!"bool", !5, i64 0}
!33 = !{!"p1 _ZTS5Spare", !10, i64 0}
!34 = !{!24, !30, i64 136}
!35 = !{!30, !30, i64 0}
!36 = !{!10, !10, i64 0}
!37 = !{!17, !19, i64 16}
!38 = !{!17, !18, i64 8}
!39 = !{!17, !19, i64 24}
!40 = !{!12, !12, i64 0}
!41 = !{!42, !10, i64 16}
!42 = !{!"Entry", !12, i64 0, !12, i64 8, !10, i64 16, !19, i64 24}
!43 = !{!42, !19, i64 24}
!44 = !{!42, !12, i64 8}
!45 = distinct !{!45, !46, !47}
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
!48 = !{!8, !12, i64 16}
!49 = !{!19, !19, i64 0}
!50 = !{!8, !13, i64 24}
!51 = !{!14, !14, i64 0}
!52 = !{!15, !15, i64 0}
!53 = distinct !{!53, !46, !47}
!54 = !{!11, !11, i64 0}
!55 = !{!29, !27, i64 24}
!56 = !{i64 0, i64 8, !57, i64 8, i64 8, !57, i64 16, i64 8, !57, i64 24, i64 8, !58}
!57 = !{!28, !28, i64 0}
!58 = !{!27, !27, i64 0}
!59 = distinct !{!59, !46, !47}
!60 = distinct !{!60, !46, !47}
!61 = !{!8, !11, i64 32}
!62 = distinct !{!62, !46, !47}
!63 = distinct !{!63, !46, !47}
!64 = !{!20, !20, i64 0}
!65 = !{!66, !19, i64 48}
!66 = !{!"Block", !42, i64 0, !10, i64 32, !32, i64 40, !32, i64 41, !32, i64 42, !19, i64 48, !20, i64 56}
!67 = !{!66, !19, i64 24}
!68 = distinct !{!68, !46, !47}
!69 = !{!66, !20, i64 56}
!70 = !{!66, !32, i64 40}
!71 = !{!66, !10, i64 16}
!72 = !{!66, !10, i64 32}
!73 = !{!66, !32, i64 41}
!74 = !{!17, !12, i64 0}
!75 = !{!42, !12, i64 0}
!76 = distinct !{!76, !46, !47}
!77 = !{!8, !20, i64 88}
!78 = !{!66, !32, i64 42}
!79 = !{i8 0, i8 2}
!80 = !{}
!81 = !{!5, !5, i64 0}
!82 = !{!24, !19, i64 248}
!83 = !{!9, !9, i64 0}
!84 = distinct !{!84, !46, !47}
!85 = !{!32, !32, i64 0}
!86 = distinct !{!86, !46, !47}
!87 = !{i64 0, i64 8, !49, i64 8, i64 8, !58, i64 16, i64 8, !58, i64 24, i64 8, !49, i64 32, i64 8, !57, i64 40, i64 8, !57, i64 48, i64 8, !57, i64 56, i64 8, !57, i64 64, i64 8, !58, i64 72, i64 8, !58, i64 80, i64 8, !58, i64 88, i64 8, !49, i64 96, i64 8, !57, i64 104, i64 8, !57, i64 112, i64 8, !57, i64 120, i64 8, !57, i64 128, i64 8, !58, i64 136, i64 8, !35, i64 144, i64 40, !81, i64 184, i64 8, !88, i64 192, i64 8, !83, i64 200, i64 8, !83, i64 208, i64 8, !89, i64 216, i64 8, !83, i64 224, i64 8, !36, i64 232, i64 4, !3, i64 236, i64 1, !85, i64 237, i64 1, !85, i64 238, i64 1, !85, i64 239, i64 1, !85, i64 240, i64 8, !90, i64 248, i64 8, !49}
!88 = !{!13, !13, i64 0}
!89 = !{!31, !31, i64 0}
!90 = !{!33, !33, i64 0}
!91 = !{!92, !10, i64 16}
!92 = !{!"Deferred", !30, i64 0, !10, i64 8, !10, i64 16}
!93 = distinct !{!93, !46, !47}
!94 = !{!95, !19, i64 0}
!95 = !{!"rlimit", !19, i64 0, !19, i64 8}
!96 = !{!25, !28, i64 32}
!97 = !{!25, !28, i64 40}
!98 = !{!25, !27, i64 56}
!99 = !{!26, !27, i64 8}
!100 = !{!26, !28, i64 24}
!101 = distinct !{!101, !46, !47}
