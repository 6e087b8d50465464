; Made by `make bodies` from threads.c (0c3802c2446342f1). Do not edit.

%struct.anon = type { i64, i8, [55 x i8] }
%struct.anon.0 = type { i64, i64, i64, [5 x i64] }
%union.pthread_attr_t = type { i64, [48 x i8] }
%struct.cpu_set_t = type { [16 x i64] }
%struct.Member = type { i64, i64, i64, ptr, ptr, ptr }

@xad_threads_guards = internal global [64 x %struct.anon] zeroinitializer, align 16
@xad_threads_writes_seen = internal thread_local unnamed_addr global [64 x i64] zeroinitializer, align 16
@xad_threads_own_lock = internal global i8 0, align 1
@.str = private unnamed_addr constant [42 x i8] c"there is no memory left to start a thread\00", align 1
@.str.1 = private unnamed_addr constant [125 x i8] c"a thread that the differentiated function started was not joined in it\0A  help: join every thread before the function returns\00", align 1
@.str.2 = private unnamed_addr constant [130 x i8] c"a thread of the differentiated function was cancelled, or exited from inside a call\0A  help: have it return from its start routine\00", align 1
@.str.3 = private unnamed_addr constant [44 x i8] c"cannot start a thread for the reverse sweep\00", align 1
@xad_threads_team_lock = internal global i8 0, align 1
@.str.4 = private unnamed_addr constant [11 x i8] c"error: %s\0A\00", align 1
@.str.5 = private unnamed_addr constant [16 x i8] c"OMP_NUM_THREADS\00", align 1
@.str.6 = private unnamed_addr constant [39 x i8] c"cannot start a thread for scf.parallel\00", align 1

define linkonce_odr void @xad_threads_event(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 4112)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %7, i8 0, i64 4112, i1 false)
  store ptr %7, ptr %3, align 8, !tbaa !7
  br label %8

8:
  %9 = phi ptr [ %4, %2 ], [ %7, %6 ]
  %10 = mul i64 %1, 246948723733
  %11 = lshr i64 %10, 32
  %12 = and i64 %11, 63
  %13 = getelementptr inbounds nuw %struct.anon.0, ptr %9, i64 %12
  %14 = atomicrmw add ptr %13, i64 1 monotonic, align 8
  %15 = shl nsw i64 %14, 6
  %16 = or disjoint i64 %15, %12
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %16)
  ret void
}

define linkonce_odr void @xad_threads_event_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %3 = sdiv i64 %2, 64
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = srem i64 %2, 64
  %7 = getelementptr inbounds %struct.anon.0, ptr %5, i64 %6
  %8 = add nsw i64 %3, 1
  %9 = load atomic i64, ptr %7 acquire, align 8
  %10 = icmp eq i64 %9, %8
  br i1 %10, label %13, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br label %24

13:
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %15 = load i64, ptr %14, align 8, !tbaa !22
  %16 = add nsw i64 %15, 1
  %17 = add i64 %2, 63
  %18 = icmp ult i64 %17, 127
  %19 = select i1 %18, i64 0, i64 %16
  store i64 %19, ptr %14, align 8, !tbaa !22
  %20 = select i1 %18, i64 %16, i64 %3
  store atomic i64 %20, ptr %7 seq_cst, align 8
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %22 = load atomic i64, ptr %21 seq_cst, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %39, label %37

24:
  %25 = phi i64 [ %9, %11 ], [ %35, %34 ]
  %26 = phi i64 [ 0, %11 ], [ %27, %34 ]
  %27 = add nuw nsw i64 %26, 1
  %28 = icmp samesign ugt i64 %26, 19999
  br i1 %28, label %29, label %34

29:
  %30 = atomicrmw add ptr %12, i64 1 seq_cst, align 8
  %31 = trunc i64 %25 to i32
  %32 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %7, i32 noundef 128, i32 noundef %31, i32 noundef 0) #17
  %33 = atomicrmw sub ptr %12, i64 1 seq_cst, align 8
  br label %34

34:
  %35 = load atomic i64, ptr %7 acquire, align 8
  %36 = icmp eq i64 %35, %8
  br i1 %36, label %13, label %24, !llvm.loop !24

37:
  %38 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %7, i32 noundef 129, i32 noundef 2147483647) #17
  br label %39

39:
  ret void
}

define linkonce_odr void @xad_threads_lock(ptr noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint ptr %0 to i64
  %3 = lshr i64 %2, 3
  %4 = and i64 %3, 63
  %5 = getelementptr inbounds nuw %struct.anon, ptr @xad_threads_guards, i64 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %7 = atomicrmw xchg ptr %6, i8 1 seq_cst, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %26, label %13

9:
  %10 = phi i32 [ %14, %13 ], [ %19, %23 ]
  %11 = atomicrmw xchg ptr %6, i8 1 seq_cst, align 1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %26, label %13, !llvm.loop !27

13:
  %14 = phi i32 [ %10, %9 ], [ 0, %1 ]
  %15 = load atomic i8, ptr %6 monotonic, align 8
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %9, label %17

17:
  %18 = phi i32 [ %19, %23 ], [ %14, %13 ]
  %19 = add nsw i32 %18, 1
  %20 = icmp sgt i32 %18, 19999
  br i1 %20, label %21, label %23

21:
  %22 = tail call i32 @usleep(i32 noundef 20)
  br label %23

23:
  %24 = load atomic i8, ptr %6 monotonic, align 8
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %9, label %17, !llvm.loop !28

26:
  ret void
}

define linkonce_odr void @xad_threads_unlock(ptr noundef %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = ptrtoint ptr %0 to i64
  %4 = lshr i64 %3, 3
  %5 = and i64 %4, 63
  %6 = getelementptr inbounds nuw %struct.anon, ptr @xad_threads_guards, i64 %5
  %7 = load i64, ptr %6, align 16, !tbaa !29
  %8 = add nsw i64 %7, %1
  store i64 %8, ptr %6, align 16, !tbaa !29
  %9 = tail call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @xad_threads_writes_seen)
  %10 = getelementptr inbounds nuw i64, ptr %9, i64 %5
  store i64 %8, ptr %10, align 8, !tbaa !31
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store atomic i8 0, ptr %11 release, align 8
  ret void
}

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #2

define linkonce_odr range(i64 0, 2) i64 @xad_threads_is_as_seen(ptr noundef %0) local_unnamed_addr #3 {
  %2 = tail call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @xad_threads_writes_seen)
  %3 = ptrtoint ptr %0 to i64
  %4 = lshr i64 %3, 3
  %5 = and i64 %4, 63
  %6 = getelementptr inbounds nuw i64, ptr %2, i64 %5
  %7 = load i64, ptr %6, align 8, !tbaa !31
  %8 = getelementptr inbounds nuw %struct.anon, ptr @xad_threads_guards, i64 %5
  %9 = load i64, ptr %8, align 16, !tbaa !29
  %10 = icmp eq i64 %7, %9
  %11 = zext i1 %10 to i64
  ret i64 %11
}

define linkonce_odr void @xad_threads_enter() local_unnamed_addr #0 {
  %1 = atomicrmw xchg ptr @xad_threads_own_lock, i8 1 seq_cst, align 1
  %2 = icmp eq i8 %1, 0
  br i1 %2, label %20, label %7

3:
  %4 = phi i32 [ %8, %7 ], [ %13, %17 ]
  %5 = atomicrmw xchg ptr @xad_threads_own_lock, i8 1 seq_cst, align 1
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %20, label %7, !llvm.loop !27

7:
  %8 = phi i32 [ %4, %3 ], [ 0, %0 ]
  %9 = load atomic i8, ptr @xad_threads_own_lock monotonic, align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %3, label %11

11:
  %12 = phi i32 [ %13, %17 ], [ %8, %7 ]
  %13 = add nsw i32 %12, 1
  %14 = icmp sgt i32 %12, 19999
  br i1 %14, label %15, label %17

15:
  %16 = tail call i32 @usleep(i32 noundef 20)
  br label %17

17:
  %18 = load atomic i8, ptr @xad_threads_own_lock monotonic, align 1
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %3, label %11, !llvm.loop !28

20:
  ret void
}

define linkonce_odr void @xad_threads_leave() local_unnamed_addr #1 {
  store atomic i8 0, ptr @xad_threads_own_lock release, align 1
  ret void
}

define linkonce_odr void @xad_threads_start(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = icmp eq ptr %0, null
  %8 = add i64 %4, 64
  br i1 %7, label %9, label %12

9:
  %10 = tail call noalias ptr @malloc(i64 noundef %8) #18
  %11 = icmp eq ptr %10, null
  br i1 %11, label %15, label %51

12:
  %13 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef %8)
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %17

15:
  %16 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str)
  tail call void @_Exit(i32 noundef 1) #19
  unreachable

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 192
  br label %19

19:
  %20 = phi ptr [ %18, %17 ], [ %50, %49 ]
  %21 = load atomic i64, ptr %20 acquire, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %26, label %39

23:
  %24 = load atomic i64, ptr %20 acquire, align 8
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %26, label %39, !llvm.loop !32

26:
  %27 = tail call ptr @xad_tape_child()
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 236
  store i8 1, ptr %28, align 4, !tbaa !33
  %29 = ptrtoint ptr %27 to i64
  %30 = cmpxchg ptr %20, i64 0, i64 %29 acq_rel acquire, align 8
  %31 = extractvalue { i64, i1 } %30, 1
  br i1 %31, label %23, label %32

32:
  %33 = phi { i64, i1 } [ %37, %32 ], [ %30, %26 ]
  %34 = extractvalue { i64, i1 } %33, 0
  %35 = inttoptr i64 %34 to ptr
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 200
  %37 = cmpxchg ptr %36, i64 0, i64 %29 acq_rel acquire, align 8
  %38 = extractvalue { i64, i1 } %37, 1
  br i1 %38, label %23, label %32, !llvm.loop !34

39:
  %40 = load atomic i64, ptr %20 acquire, align 8
  %41 = inttoptr i64 %40 to ptr
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 236
  %43 = load i8, ptr %42, align 4, !tbaa !33, !range !35, !noundef !36
  %44 = trunc nuw i8 %43 to i1
  br i1 %44, label %45, label %49

45:
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 237
  %47 = load i8, ptr %46, align 1, !tbaa !37, !range !35, !noundef !36
  %48 = trunc nuw i8 %47 to i1
  br i1 %48, label %49, label %51

49:
  %50 = getelementptr inbounds nuw i8, ptr %41, i64 200
  br label %19, !llvm.loop !38

51:
  %52 = phi ptr [ %10, %9 ], [ %13, %45 ]
  %53 = phi ptr [ null, %9 ], [ %41, %45 ]
  %54 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %55 = getelementptr inbounds nuw i8, ptr %52, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %52, i8 0, i64 16, i1 false)
  store ptr %53, ptr %55, align 8
  %56 = getelementptr inbounds nuw i8, ptr %52, i64 24
  store ptr %0, ptr %56, align 8
  %57 = getelementptr inbounds nuw i8, ptr %52, i64 32
  store ptr %2, ptr %57, align 8
  %58 = getelementptr inbounds nuw i8, ptr %52, i64 40
  store ptr %5, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %52, i64 48
  %60 = getelementptr inbounds nuw i8, ptr %52, i64 58
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %59, i8 0, i64 16, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 2 %60, ptr align 1 %3, i64 %4, i1 false)
  br i1 %7, label %61, label %69

61:
  %62 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %63 = load ptr, ptr %1, align 8, !tbaa !39
  %64 = tail call i32 @pthread_create(ptr noundef nonnull %62, ptr noundef %63, ptr noundef nonnull @xad_threads_run, ptr noundef nonnull %52) #17
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %65, ptr %66, align 8, !tbaa !42
  %67 = icmp eq i32 %64, 0
  br i1 %67, label %126, label %68

68:
  tail call void @free(ptr noundef nonnull %52) #17
  br label %126

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %71 = load ptr, ptr %70, align 8, !tbaa !7
  %72 = icmp eq ptr %71, null
  br i1 %72, label %73, label %76

73:
  %74 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 4112)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %74, i8 0, i64 4112, i1 false)
  store ptr %74, ptr %70, align 8, !tbaa !7
  %75 = load ptr, ptr %55, align 8, !tbaa !43
  br label %76

76:
  %77 = phi ptr [ %53, %69 ], [ %75, %73 ]
  %78 = phi ptr [ %71, %69 ], [ %74, %73 ]
  %79 = getelementptr inbounds nuw i8, ptr %77, i64 208
  store ptr %78, ptr %79, align 8, !tbaa !7
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %81 = load ptr, ptr %80, align 8, !tbaa !44
  %82 = getelementptr inbounds nuw i8, ptr %77, i64 184
  store ptr %81, ptr %82, align 8, !tbaa !44
  %83 = load ptr, ptr %1, align 8, !tbaa !39
  %84 = icmp eq ptr %83, null
  br i1 %84, label %87, label %85

85:
  %86 = tail call i32 @pthread_attr_getstacksize(ptr noundef nonnull %83, ptr noundef nonnull %59) #17
  br label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %78, i64 4104
  %89 = atomicrmw xchg ptr %88, i8 1 seq_cst, align 1
  %90 = icmp eq i8 %89, 0
  br i1 %90, label %108, label %95

91:
  %92 = phi i32 [ %96, %95 ], [ %101, %105 ]
  %93 = atomicrmw xchg ptr %88, i8 1 seq_cst, align 1
  %94 = icmp eq i8 %93, 0
  br i1 %94, label %108, label %95, !llvm.loop !27

95:
  %96 = phi i32 [ %92, %91 ], [ 0, %87 ]
  %97 = load atomic i8, ptr %88 monotonic, align 1
  %98 = icmp eq i8 %97, 0
  br i1 %98, label %91, label %99

99:
  %100 = phi i32 [ %101, %105 ], [ %96, %95 ]
  %101 = add nsw i32 %100, 1
  %102 = icmp sgt i32 %100, 19999
  br i1 %102, label %103, label %105

103:
  %104 = tail call i32 @usleep(i32 noundef 20)
  br label %105

105:
  %106 = load atomic i8, ptr %88 monotonic, align 1
  %107 = icmp eq i8 %106, 0
  br i1 %107, label %91, label %99, !llvm.loop !28

108:
  %109 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %110 = load ptr, ptr %1, align 8, !tbaa !39
  %111 = tail call i32 @pthread_create(ptr noundef nonnull %109, ptr noundef %110, ptr noundef nonnull @xad_threads_run, ptr noundef nonnull %52) #17
  %112 = sext i32 %111 to i64
  %113 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %112, ptr %113, align 8, !tbaa !42
  %114 = icmp eq i32 %111, 0
  br i1 %114, label %115, label %121

115:
  %116 = load i64, ptr %109, align 8, !tbaa !45
  store i64 %116, ptr %54, align 8, !tbaa !31
  %117 = getelementptr inbounds nuw i8, ptr %78, i64 4096
  %118 = load ptr, ptr %117, align 8, !tbaa !46
  store ptr %118, ptr %52, align 8, !tbaa !49
  %119 = load ptr, ptr %55, align 8, !tbaa !43
  %120 = getelementptr inbounds nuw i8, ptr %119, i64 237
  store i8 1, ptr %120, align 1, !tbaa !37
  store ptr %52, ptr %117, align 8, !tbaa !46
  br label %121

121:
  store atomic i8 0, ptr %88 release, align 8
  %122 = load i64, ptr %113, align 8, !tbaa !42
  %123 = icmp eq i64 %122, 0
  %124 = ptrtoint ptr %52 to i64
  %125 = select i1 %123, i64 %124, i64 0
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %125)
  br label %126

126:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

declare ptr @xad_tape_borrow(ptr noundef, i64 noundef) local_unnamed_addr #5

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #6

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #8

declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define internal noalias noundef ptr @xad_threads_run(ptr noundef %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load ptr, ptr %4, align 8, !tbaa !43
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 58
  tail call void %3(ptr noundef %5, ptr noundef null, ptr noundef nonnull %6)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i8 1, ptr %7, align 8, !tbaa !51
  %8 = load ptr, ptr %4, align 8, !tbaa !43
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  tail call void @free(ptr noundef nonnull %0) #17
  br label %11

11:
  ret ptr null
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #10

declare i32 @pthread_attr_getstacksize(ptr noundef, ptr noundef) local_unnamed_addr #9

declare void @xad_tape_push(ptr noundef, i64 noundef) local_unnamed_addr #5

declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

define linkonce_odr void @xad_threads_start_undo(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef readnone captures(none) %2, ptr noundef readnone captures(none) %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %8 = inttoptr i64 %7 to ptr
  %9 = icmp eq i64 %7, 0
  br i1 %9, label %32, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 57
  %12 = load i8, ptr %11, align 1, !tbaa !51, !range !35, !noundef !36
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %17

14:
  %15 = load atomic i64, ptr %8 acquire, align 8
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %23, label %19

17:
  %18 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.1)
  tail call void @_Exit(i32 noundef 1) #19
  unreachable

19:
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %21 = load i64, ptr %20, align 8, !tbaa !31
  %22 = tail call i32 @pthread_join(i64 noundef %21, ptr noundef null)
  store ptr null, ptr %8, align 8, !tbaa !49
  br label %32

23:
  %24 = phi i32 [ %25, %29 ], [ 0, %14 ]
  %25 = add nuw nsw i32 %24, 1
  %26 = icmp samesign ugt i32 %24, 19999
  br i1 %26, label %27, label %29

27:
  %28 = tail call i32 @usleep(i32 noundef 20)
  br label %29

29:
  %30 = load atomic i64, ptr %8 acquire, align 8
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %23, label %19, !llvm.loop !52

32:
  ret void
}

declare i64 @xad_tape_pop(ptr noundef) local_unnamed_addr #5

declare i32 @pthread_join(i64 noundef, ptr noundef) local_unnamed_addr #5

define linkonce_odr void @xad_threads_joining(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 4112)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %7, i8 0, i64 4112, i1 false)
  store ptr %7, ptr %3, align 8, !tbaa !7
  br label %8

8:
  %9 = phi ptr [ %4, %2 ], [ %7, %6 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 4104
  %11 = atomicrmw xchg ptr %10, i8 1 seq_cst, align 1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %30, label %17

13:
  %14 = phi i32 [ %18, %17 ], [ %23, %27 ]
  %15 = atomicrmw xchg ptr %10, i8 1 seq_cst, align 1
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %30, label %17, !llvm.loop !27

17:
  %18 = phi i32 [ %14, %13 ], [ 0, %8 ]
  %19 = load atomic i8, ptr %10 monotonic, align 1
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %13, label %21

21:
  %22 = phi i32 [ %23, %27 ], [ %18, %17 ]
  %23 = add nsw i32 %22, 1
  %24 = icmp sgt i32 %22, 19999
  br i1 %24, label %25, label %27

25:
  %26 = tail call i32 @usleep(i32 noundef 20)
  br label %27

27:
  %28 = load atomic i8, ptr %10 monotonic, align 1
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %13, label %21, !llvm.loop !28

30:
  %31 = getelementptr inbounds nuw i8, ptr %9, i64 4096
  br label %32

32:
  %33 = phi ptr [ %31, %30 ], [ %34, %36 ]
  %34 = load ptr, ptr %33, align 8, !tbaa !49
  %35 = icmp eq ptr %34, null
  br i1 %35, label %50, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %38 = load i64, ptr %37, align 8, !tbaa !31
  %39 = icmp eq i64 %38, %1
  br i1 %39, label %40, label %32, !llvm.loop !53

40:
  %41 = load ptr, ptr %34, align 8, !tbaa !49
  store ptr %41, ptr %33, align 8, !tbaa !49
  store ptr null, ptr %34, align 8, !tbaa !49
  %42 = getelementptr inbounds nuw i8, ptr %34, i64 57
  store i8 1, ptr %42, align 1, !tbaa !51
  store atomic i8 0, ptr %10 release, align 8
  %43 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %44 = load ptr, ptr %43, align 8, !tbaa !43
  %45 = icmp eq ptr %44, %0
  br i1 %45, label %46, label %51

46:
  %47 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %48 = load ptr, ptr %47, align 8, !tbaa !43
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 237
  store i8 0, ptr %49, align 1, !tbaa !37
  br label %51

50:
  store atomic i8 0, ptr %10 release, align 8
  br label %51

51:
  %52 = ptrtoint ptr %34 to i64
  tail call void @xad_tape_push(ptr noundef %0, i64 noundef %52)
  ret void
}

define linkonce_odr void @xad_threads_joining_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca %union.pthread_attr_t, align 8
  %3 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %4 = inttoptr i64 %3 to ptr
  %5 = icmp eq i64 %3, 0
  br i1 %5, label %28, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %8 = load i8, ptr %7, align 8, !tbaa !51, !range !35, !noundef !36
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.2)
  tail call void @_Exit(i32 noundef 1) #19
  unreachable

12:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  %13 = call i32 @pthread_attr_init(ptr noundef nonnull %2) #17
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %15 = load i64, ptr %14, align 8, !tbaa !31
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %20, label %17

17:
  %18 = shl i64 %15, 1
  %19 = call i32 @pthread_attr_setstacksize(ptr noundef nonnull %2, i64 noundef %18) #17
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %22 = call i32 @pthread_create(ptr noundef nonnull %21, ptr noundef nonnull %2, ptr noundef nonnull @xad_threads_undo, ptr noundef nonnull %4) #17
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %26, label %24

24:
  %25 = call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.3)
  call void @_Exit(i32 noundef 1) #19
  unreachable

26:
  %27 = call i32 @pthread_attr_destroy(ptr noundef nonnull %2) #17
  store atomic i64 %3, ptr %4 release, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  br label %28

28:
  ret void
}

declare i32 @pthread_attr_init(ptr noundef) local_unnamed_addr #9

declare i32 @pthread_attr_setstacksize(ptr noundef, i64 noundef) local_unnamed_addr #9

define internal noalias noundef ptr @xad_threads_undo(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load ptr, ptr %4, align 8, !tbaa !43
  tail call void %3(ptr noundef %5, ptr noundef null, ptr noundef null)
  ret ptr null
}

declare i32 @pthread_attr_destroy(ptr noundef) local_unnamed_addr #9

define linkonce_odr void @xad_threads_loop(ptr noundef %0, ptr noundef captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca %struct.cpu_set_t, align 8
  %8 = load i64, ptr %1, align 8, !tbaa !54
  %9 = sitofp i64 %8 to double
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %11 = load i64, ptr %10, align 8, !tbaa !56
  %12 = sitofp i64 %11 to double
  %13 = fmul double %9, %12
  %14 = fdiv double %13, 1.000000e+05
  %15 = fcmp olt double %14, 2.000000e+00
  br i1 %15, label %42, label %16

16:
  %17 = tail call double @llvm.minnum.f64(double %14, double %9)
  %18 = tail call ptr @getenv(ptr noundef nonnull @.str.5) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %19 = icmp eq ptr %18, null
  br i1 %19, label %25, label %20

20:
  %21 = tail call i64 @strtol(ptr noundef nonnull captures(none) %18, ptr noundef null, i32 noundef 10) #17
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %25

23:
  %24 = tail call i64 @strtol(ptr noundef nonnull captures(none) %18, ptr noundef null, i32 noundef 10) #17
  br label %31

25:
  %26 = call i32 @sched_getaffinity(i32 noundef 0, i64 noundef 128, ptr noundef nonnull %7) #17
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %28, label %31

28:
  %29 = call i32 @__sched_cpucount(i64 noundef 128, ptr noundef nonnull %7) #17
  %30 = sext i32 %29 to i64
  br label %31

31:
  %32 = phi i64 [ %24, %23 ], [ %30, %28 ], [ 1, %25 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  %33 = sitofp i64 %32 to double
  %34 = call double @llvm.minnum.f64(double %33, double 2.560000e+02)
  %35 = call double @llvm.minnum.f64(double %17, double %34)
  %36 = fptosi double %35 to i64
  %37 = icmp sgt i64 %36, 1
  br i1 %37, label %38, label %46

38:
  %39 = atomicrmw xchg ptr @xad_threads_team_lock, i8 1 seq_cst, align 1
  %40 = icmp eq i8 %39, 0
  %41 = select i1 %40, i64 %36, i64 1
  br label %42

42:
  %43 = phi i64 [ 1, %6 ], [ %41, %38 ]
  %44 = call ptr @llvm.stacksave.p0()
  %45 = alloca %struct.Member, i64 %43, align 16
  br label %50

46:
  %47 = call ptr @llvm.stacksave.p0()
  %48 = alloca %struct.Member, i64 %36, align 16
  %49 = icmp ne i64 %36, 0
  call void @llvm.assume(i1 %49)
  br label %50

50:
  %51 = phi ptr [ %45, %42 ], [ %48, %46 ]
  %52 = phi ptr [ %44, %42 ], [ %47, %46 ]
  %53 = phi i64 [ %43, %42 ], [ %36, %46 ]
  %54 = icmp eq ptr %0, null
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 184
  br label %66

58:
  %59 = getelementptr inbounds nuw i8, ptr %51, i64 32
  %60 = load ptr, ptr %59, align 16, !tbaa !57
  %61 = getelementptr inbounds nuw i8, ptr %51, i64 24
  %62 = load ptr, ptr %61, align 8, !tbaa !59
  %63 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %64 = load ptr, ptr %63, align 8, !tbaa !60
  call void %60(ptr noundef %62, ptr noundef nonnull %51, ptr noundef %64)
  %65 = icmp sgt i64 %53, 1
  br i1 %65, label %133, label %141

66:
  %67 = phi i64 [ %53, %50 ], [ %68, %128 ]
  %68 = add nsw i64 %67, -1
  %69 = getelementptr inbounds %struct.Member, ptr %51, i64 %68
  br i1 %54, label %70, label %75

70:
  store i64 %68, ptr %69, align 16, !tbaa !31
  %71 = getelementptr inbounds nuw i8, ptr %69, i64 8
  store i64 %53, ptr %71, align 8, !tbaa !31
  %72 = getelementptr inbounds nuw i8, ptr %69, i64 16
  %73 = getelementptr inbounds nuw i8, ptr %69, i64 32
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %72, i8 0, i64 16, i1 false)
  store ptr %2, ptr %73, align 16, !tbaa !50
  %74 = getelementptr inbounds nuw i8, ptr %69, i64 40
  store ptr %3, ptr %74, align 8, !tbaa !50
  br label %125

75:
  %76 = trunc i64 %68 to i32
  br label %77

77:
  %78 = phi i32 [ %76, %75 ], [ %108, %107 ]
  %79 = phi ptr [ %55, %75 ], [ %109, %107 ]
  %80 = load atomic i64, ptr %79 acquire, align 8
  %81 = icmp eq i64 %80, 0
  br i1 %81, label %85, label %98

82:
  %83 = load atomic i64, ptr %79 acquire, align 8
  %84 = icmp eq i64 %83, 0
  br i1 %84, label %85, label %98, !llvm.loop !32

85:
  %86 = call ptr @xad_tape_child()
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 236
  store i8 0, ptr %87, align 4, !tbaa !33
  %88 = ptrtoint ptr %86 to i64
  %89 = cmpxchg ptr %79, i64 0, i64 %88 acq_rel acquire, align 8
  %90 = extractvalue { i64, i1 } %89, 1
  br i1 %90, label %82, label %91

91:
  %92 = phi { i64, i1 } [ %96, %91 ], [ %89, %85 ]
  %93 = extractvalue { i64, i1 } %92, 0
  %94 = inttoptr i64 %93 to ptr
  %95 = getelementptr inbounds nuw i8, ptr %94, i64 200
  %96 = cmpxchg ptr %95, i64 0, i64 %88 acq_rel acquire, align 8
  %97 = extractvalue { i64, i1 } %96, 1
  br i1 %97, label %82, label %91, !llvm.loop !34

98:
  %99 = load atomic i64, ptr %79 acquire, align 8
  %100 = inttoptr i64 %99 to ptr
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 236
  %102 = load i8, ptr %101, align 4, !tbaa !33, !range !35, !noundef !36
  %103 = trunc nuw i8 %102 to i1
  br i1 %103, label %107, label %104

104:
  %105 = add nsw i32 %78, -1
  %106 = icmp eq i32 %78, 0
  br i1 %106, label %110, label %107

107:
  %108 = phi i32 [ %78, %98 ], [ %105, %104 ]
  %109 = getelementptr inbounds nuw i8, ptr %100, i64 200
  br label %77, !llvm.loop !61

110:
  store i64 %68, ptr %69, align 16, !tbaa !31
  %111 = getelementptr inbounds nuw i8, ptr %69, i64 8
  store i64 %53, ptr %111, align 8, !tbaa !31
  %112 = getelementptr inbounds nuw i8, ptr %69, i64 16
  store i64 0, ptr %112, align 16, !tbaa !31
  %113 = getelementptr inbounds nuw i8, ptr %69, i64 24
  store ptr %100, ptr %113, align 8, !tbaa !43
  %114 = getelementptr inbounds nuw i8, ptr %69, i64 32
  store ptr %2, ptr %114, align 16, !tbaa !50
  %115 = getelementptr inbounds nuw i8, ptr %69, i64 40
  store ptr %3, ptr %115, align 8, !tbaa !50
  %116 = load ptr, ptr %56, align 8, !tbaa !7
  %117 = icmp eq ptr %116, null
  br i1 %117, label %118, label %120

118:
  %119 = call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 4112)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %119, i8 0, i64 4112, i1 false)
  store ptr %119, ptr %56, align 8, !tbaa !7
  br label %120

120:
  %121 = phi ptr [ %119, %118 ], [ %116, %110 ]
  %122 = getelementptr inbounds nuw i8, ptr %100, i64 208
  store ptr %121, ptr %122, align 8, !tbaa !7
  %123 = load ptr, ptr %57, align 8, !tbaa !44
  %124 = getelementptr inbounds nuw i8, ptr %100, i64 184
  store ptr %123, ptr %124, align 8, !tbaa !44
  br label %125

125:
  %126 = phi ptr [ %72, %70 ], [ %112, %120 ]
  %127 = icmp eq i64 %68, 0
  br i1 %127, label %58, label %128

128:
  %129 = call i32 @pthread_create(ptr noundef nonnull %126, ptr noundef null, ptr noundef nonnull @xad_threads_member, ptr noundef nonnull %69) #17
  %130 = icmp eq i32 %129, 0
  br i1 %130, label %66, label %131, !llvm.loop !62

131:
  %132 = call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.6)
  call void @_Exit(i32 noundef 1) #19
  unreachable

133:
  %134 = phi i64 [ %139, %133 ], [ 1, %58 ]
  %135 = getelementptr inbounds nuw %struct.Member, ptr %51, i64 %134
  %136 = getelementptr inbounds nuw i8, ptr %135, i64 16
  %137 = load i64, ptr %136, align 16, !tbaa !63
  %138 = call i32 @pthread_join(i64 noundef %137, ptr noundef null)
  %139 = add nuw nsw i64 %134, 1
  %140 = icmp eq i64 %139, %53
  br i1 %140, label %142, label %133, !llvm.loop !64

141:
  call void @llvm.stackrestore.p0(ptr %52)
  br label %143

142:
  call void @llvm.stackrestore.p0(ptr %52)
  store atomic i8 0, ptr @xad_threads_team_lock release, align 1
  br label %143

143:
  %144 = icmp eq ptr %0, null
  br i1 %144, label %146, label %145

145:
  call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %53)
  br label %146

146:
  %147 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %53, ptr %147, align 8, !tbaa !65
  ret void
}

declare double @llvm.minnum.f64(double, double) #11

define linkonce_odr void @xad_threads_loop_undo(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %8 = alloca %struct.Member, i64 %7, align 16
  %9 = icmp ne i64 %7, 0
  tail call void @llvm.assume(i1 %9)
  %10 = icmp eq ptr %0, null
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 184
  br label %22

14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %16 = load ptr, ptr %15, align 16, !tbaa !57
  %17 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %18 = load ptr, ptr %17, align 8, !tbaa !59
  %19 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %20 = load ptr, ptr %19, align 8, !tbaa !60
  call void %16(ptr noundef %18, ptr noundef nonnull %8, ptr noundef %20)
  %21 = icmp sgt i64 %7, 1
  br i1 %21, label %89, label %97

22:
  %23 = phi i64 [ %7, %6 ], [ %24, %84 ]
  %24 = add nsw i64 %23, -1
  %25 = getelementptr inbounds %struct.Member, ptr %8, i64 %24
  br i1 %10, label %26, label %31

26:
  store i64 %24, ptr %25, align 16, !tbaa !31
  %27 = getelementptr inbounds nuw i8, ptr %25, i64 8
  store i64 %7, ptr %27, align 8, !tbaa !31
  %28 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 32
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %28, i8 0, i64 16, i1 false)
  store ptr %2, ptr %29, align 16, !tbaa !50
  %30 = getelementptr inbounds nuw i8, ptr %25, i64 40
  store ptr %3, ptr %30, align 8, !tbaa !50
  br label %81

31:
  %32 = trunc i64 %24 to i32
  br label %33

33:
  %34 = phi i32 [ %32, %31 ], [ %64, %63 ]
  %35 = phi ptr [ %11, %31 ], [ %65, %63 ]
  %36 = load atomic i64, ptr %35 acquire, align 8
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %41, label %54

38:
  %39 = load atomic i64, ptr %35 acquire, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %54, !llvm.loop !32

41:
  %42 = call ptr @xad_tape_child()
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 236
  store i8 0, ptr %43, align 4, !tbaa !33
  %44 = ptrtoint ptr %42 to i64
  %45 = cmpxchg ptr %35, i64 0, i64 %44 acq_rel acquire, align 8
  %46 = extractvalue { i64, i1 } %45, 1
  br i1 %46, label %38, label %47

47:
  %48 = phi { i64, i1 } [ %52, %47 ], [ %45, %41 ]
  %49 = extractvalue { i64, i1 } %48, 0
  %50 = inttoptr i64 %49 to ptr
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 200
  %52 = cmpxchg ptr %51, i64 0, i64 %44 acq_rel acquire, align 8
  %53 = extractvalue { i64, i1 } %52, 1
  br i1 %53, label %38, label %47, !llvm.loop !34

54:
  %55 = load atomic i64, ptr %35 acquire, align 8
  %56 = inttoptr i64 %55 to ptr
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 236
  %58 = load i8, ptr %57, align 4, !tbaa !33, !range !35, !noundef !36
  %59 = trunc nuw i8 %58 to i1
  br i1 %59, label %63, label %60

60:
  %61 = add nsw i32 %34, -1
  %62 = icmp eq i32 %34, 0
  br i1 %62, label %66, label %63

63:
  %64 = phi i32 [ %34, %54 ], [ %61, %60 ]
  %65 = getelementptr inbounds nuw i8, ptr %56, i64 200
  br label %33, !llvm.loop !61

66:
  store i64 %24, ptr %25, align 16, !tbaa !31
  %67 = getelementptr inbounds nuw i8, ptr %25, i64 8
  store i64 %7, ptr %67, align 8, !tbaa !31
  %68 = getelementptr inbounds nuw i8, ptr %25, i64 16
  store i64 0, ptr %68, align 16, !tbaa !31
  %69 = getelementptr inbounds nuw i8, ptr %25, i64 24
  store ptr %56, ptr %69, align 8, !tbaa !43
  %70 = getelementptr inbounds nuw i8, ptr %25, i64 32
  store ptr %2, ptr %70, align 16, !tbaa !50
  %71 = getelementptr inbounds nuw i8, ptr %25, i64 40
  store ptr %3, ptr %71, align 8, !tbaa !50
  %72 = load ptr, ptr %12, align 8, !tbaa !7
  %73 = icmp eq ptr %72, null
  br i1 %73, label %74, label %76

74:
  %75 = call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 4112)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %75, i8 0, i64 4112, i1 false)
  store ptr %75, ptr %12, align 8, !tbaa !7
  br label %76

76:
  %77 = phi ptr [ %75, %74 ], [ %72, %66 ]
  %78 = getelementptr inbounds nuw i8, ptr %56, i64 208
  store ptr %77, ptr %78, align 8, !tbaa !7
  %79 = load ptr, ptr %13, align 8, !tbaa !44
  %80 = getelementptr inbounds nuw i8, ptr %56, i64 184
  store ptr %79, ptr %80, align 8, !tbaa !44
  br label %81

81:
  %82 = phi ptr [ %28, %26 ], [ %68, %76 ]
  %83 = icmp eq i64 %24, 0
  br i1 %83, label %14, label %84

84:
  %85 = call i32 @pthread_create(ptr noundef nonnull %82, ptr noundef null, ptr noundef nonnull @xad_threads_member, ptr noundef nonnull %25) #17
  %86 = icmp eq i32 %85, 0
  br i1 %86, label %22, label %87, !llvm.loop !62

87:
  %88 = call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.6)
  call void @_Exit(i32 noundef 1) #19
  unreachable

89:
  %90 = phi i64 [ %95, %89 ], [ 1, %14 ]
  %91 = getelementptr inbounds nuw %struct.Member, ptr %8, i64 %90
  %92 = getelementptr inbounds nuw i8, ptr %91, i64 16
  %93 = load i64, ptr %92, align 16, !tbaa !63
  %94 = call i32 @pthread_join(i64 noundef %93, ptr noundef null)
  %95 = add nuw nsw i64 %90, 1
  %96 = icmp eq i64 %95, %7
  br i1 %96, label %97, label %89, !llvm.loop !64

97:
  ret void
}

declare i64 @syscall(i64 noundef, ...) local_unnamed_addr #9

declare i32 @dprintf(i32 noundef, ptr noundef, ...) local_unnamed_addr #5

declare void @_Exit(i32 noundef) local_unnamed_addr #12

declare ptr @xad_tape_child() local_unnamed_addr #5

declare i32 @usleep(i32 noundef) local_unnamed_addr #5

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #13

declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #14

declare i32 @sched_getaffinity(i32 noundef, i64 noundef, ptr noundef) local_unnamed_addr #9

declare i32 @__sched_cpucount(i64 noundef, ptr noundef) local_unnamed_addr #9

declare ptr @llvm.stacksave.p0() #15

define internal noalias noundef ptr @xad_threads_member(ptr noundef %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !57
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8, !tbaa !59
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load ptr, ptr %6, align 8, !tbaa !60
  tail call void %3(ptr noundef %5, ptr noundef %0, ptr noundef %7)
  ret ptr null
}

declare void @llvm.stackrestore.p0(ptr) #15

declare void @llvm.assume(i1 noundef) #16

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { nofree nounwind memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #16 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #17 = { nounwind }
attributes #18 = { nounwind allocsize(0) }
attributes #19 = { cold noreturn nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !19, i64 208}
!8 = !{!"Tape", !9, i64 0, !10, i64 8, !10, i64 72, !16, i64 136, !5, i64 144, !17, i64 184, !18, i64 192, !18, i64 200, !19, i64 208, !18, i64 216, !13, i64 224, !4, i64 232, !20, i64 236, !20, i64 237, !20, i64 238, !20, i64 239, !21, i64 240, !9, i64 248}
!9 = !{!"long", !5, i64 0}
!10 = !{!"", !11, i64 0, !15, i64 32}
!11 = !{!"Chunk", !12, i64 0, !12, i64 8, !9, i64 16, !14, i64 24}
!12 = !{!"p1 _ZTS5Chunk", !13, i64 0}
!13 = !{!"any pointer", !5, i64 0}
!14 = !{!"p1 omnipotent char", !13, i64 0}
!15 = !{!"", !14, i64 0, !14, i64 8, !14, i64 16, !12, i64 24}
!16 = !{!"p1 _ZTS8Deferred", !13, i64 0}
!17 = !{!"p1 _ZTS7Journal", !13, i64 0}
!18 = !{!"p1 _ZTS4Tape", !13, i64 0}
!19 = !{!"p1 _ZTS6Common", !13, i64 0}
!20 = !{!"bool", !5, i64 0}
!21 = !{!"p1 _ZTS5Spare", !13, i64 0}
!22 = !{!23, !9, i64 8}
!23 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !5, i64 24}
!24 = distinct !{!24, !25, !26}
!25 = !{!"llvm.loop.mustprogress"}
!26 = !{!"llvm.loop.unroll.disable"}
!27 = distinct !{!27, !25, !26}
!28 = distinct !{!28, !25, !26}
!29 = !{!30, !9, i64 0}
!30 = !{!"", !9, i64 0, !5, i64 8, !5, i64 9}
!31 = !{!9, !9, i64 0}
!32 = distinct !{!32, !25, !26}
!33 = !{!8, !20, i64 236}
!34 = distinct !{!34, !25, !26}
!35 = !{i8 0, i8 2}
!36 = !{}
!37 = !{!8, !20, i64 237}
!38 = distinct !{!38, !26}
!39 = !{!40, !41, i64 0}
!40 = !{!"", !41, i64 0, !9, i64 8, !9, i64 16}
!41 = !{!"p1 _ZTS14pthread_attr_t", !13, i64 0}
!42 = !{!40, !9, i64 16}
!43 = !{!18, !18, i64 0}
!44 = !{!8, !17, i64 184}
!45 = !{!40, !9, i64 8}
!46 = !{!47, !48, i64 4096}
!47 = !{!"Common", !5, i64 0, !48, i64 4096, !5, i64 4104}
!48 = !{!"p1 _ZTS6Thread", !13, i64 0}
!49 = !{!48, !48, i64 0}
!50 = !{!13, !13, i64 0}
!51 = !{!20, !20, i64 0}
!52 = distinct !{!52, !25, !26}
!53 = distinct !{!53, !25, !26}
!54 = !{!55, !9, i64 0}
!55 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16}
!56 = !{!55, !9, i64 8}
!57 = !{!58, !13, i64 32}
!58 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !18, i64 24, !13, i64 32, !13, i64 40}
!59 = !{!58, !18, i64 24}
!60 = !{!58, !13, i64 40}
!61 = distinct !{!61, !26}
!62 = distinct !{!62, !25, !26}
!63 = !{!58, !9, i64 16}
!64 = distinct !{!64, !25, !26}
!65 = !{!55, !9, i64 16}
