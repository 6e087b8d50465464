; Made by `make bodies` from shadow_map.c (d7e770a7da1a9563). Do not edit.

@preferred_place.taken = internal global i64 0, align 8

define linkonce_odr void @xad_shadow_map_open(ptr noundef writeonly captures(none) initializes((0, 24)) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ne i32 %1, 0
  %4 = zext i1 %3 to i8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(17) %0, i8 0, i64 17, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 17
  store i8 %4, ptr %5, align 1, !tbaa !7
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 18
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(6) %6, i8 0, i64 6, i1 false)
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

define linkonce_odr ptr @xad_shadow_map_find(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef readnone captures(address_is_null, ret: address, provenance) %2) local_unnamed_addr #2 {
  %4 = icmp eq ptr %2, null
  br i1 %4, label %5, label %7, !prof !9

5:
  %6 = tail call fastcc ptr @mapped_shadow(ptr noundef %0, ptr noundef %1)
  br label %7

7:
  %8 = phi ptr [ %6, %5 ], [ %2, %3 ]
  ret ptr %8
}

define internal fastcc ptr @mapped_shadow(ptr noundef captures(none) %0, ptr noundef %1) unnamed_addr #3 {
  %3 = icmp ult ptr %1, inttoptr (i64 4096 to ptr)
  %4 = icmp ugt ptr %1, inttoptr (i64 140737488351231 to ptr)
  %5 = or i1 %3, %4
  br i1 %5, label %36, label %6

6:
  %7 = ptrtoint ptr %1 to i64
  %8 = load atomic i64, ptr %0 acquire, align 8
  %9 = inttoptr i64 %8 to ptr
  %10 = icmp eq i64 %8, 0
  br i1 %10, label %23, label %11

11:
  %12 = phi ptr [ %21, %19 ], [ %9, %6 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %14 = load i64, ptr %13, align 8, !tbaa !10
  %15 = sub i64 %7, %14
  %16 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %17 = load i64, ptr %16, align 8, !tbaa !16
  %18 = icmp ult i64 %15, %17
  br i1 %18, label %28, label %19

19:
  %20 = load atomic i64, ptr %12 acquire, align 8
  %21 = inttoptr i64 %20 to ptr
  %22 = icmp eq i64 %20, 0
  br i1 %22, label %23, label %11, !llvm.loop !17

23:
  %24 = phi ptr [ %9, %6 ], [ %21, %19 ]
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %28

26:
  %27 = tail call fastcc ptr @add_zone(ptr noundef nonnull %0, i64 noundef %7) #15
  br label %28

28:
  %29 = phi ptr [ %27, %26 ], [ %24, %23 ], [ %12, %11 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %31 = load ptr, ptr %30, align 8, !tbaa !20
  %32 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %33 = load i64, ptr %32, align 8, !tbaa !10
  %34 = sub i64 %7, %33
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 %34
  br label %36

36:
  %37 = phi ptr [ %35, %28 ], [ %1, %2 ]
  ret ptr %37
}

define linkonce_odr noundef zeroext i1 @xad_shadow_map_holds(ptr noundef readonly captures(none) %0, ptr noundef %1) local_unnamed_addr #4 {
  %3 = load atomic i64, ptr %0 acquire, align 8
  %4 = ptrtoint ptr %1 to i64
  %5 = icmp eq i64 %3, 0
  br i1 %5, label %19, label %6

6:
  %7 = phi i64 [ %17, %16 ], [ %3, %2 ]
  %8 = inttoptr i64 %7 to ptr
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %10 = load ptr, ptr %9, align 8, !tbaa !20
  %11 = ptrtoint ptr %10 to i64
  %12 = sub i64 %4, %11
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %14 = load i64, ptr %13, align 8, !tbaa !16
  %15 = icmp ult i64 %12, %14
  br i1 %15, label %19, label %16

16:
  %17 = load atomic i64, ptr %8 acquire, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %6, !llvm.loop !21

19:
  %20 = phi i1 [ false, %2 ], [ %15, %16 ], [ %15, %6 ]
  ret i1 %20
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

define linkonce_odr nonnull ptr @xad_shadow_map_allocate(ptr noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = icmp ult i64 %1, 9223372036854775807
  br i1 %3, label %4, label %9

4:
  %5 = add nuw i64 %1, 127
  %6 = and i64 %5, -64
  %7 = tail call noalias align 64 ptr @aligned_alloc(i64 noundef 64, i64 noundef %6) #16
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  tail call void @xad_no_memory_for_shadow() #17
  unreachable

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = atomicrmw xchg ptr %11, i8 1 acquire, align 8
  %13 = trunc i8 %12 to i1
  br i1 %13, label %14, label %18

14:
  %15 = tail call i32 @sched_yield() #18
  %16 = atomicrmw xchg ptr %11, i8 1 acquire, align 8
  %17 = trunc i8 %16 to i1
  br i1 %17, label %14, label %18, !llvm.loop !22

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load ptr, ptr %19, align 8, !tbaa !23
  store ptr %20, ptr %7, align 64, !tbaa !26
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %19, ptr %21, align 8, !tbaa !27
  %22 = getelementptr inbounds nuw i8, ptr %7, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(48) %22, i8 0, i64 48, i1 false)
  %23 = icmp eq ptr %20, null
  br i1 %23, label %26, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store ptr %7, ptr %25, align 8, !tbaa !30
  br label %26

26:
  store ptr %7, ptr %19, align 8, !tbaa !23
  store atomic i8 0, ptr %11 release, align 8
  %27 = getelementptr inbounds nuw i8, ptr %7, i64 64
  ret ptr %27
}

declare noalias noundef ptr @aligned_alloc(i64 allocalign noundef, i64 noundef) local_unnamed_addr #6

declare void @xad_no_memory_for_shadow() local_unnamed_addr #7

define linkonce_odr void @xad_shadow_map_release(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #8 {
  %3 = icmp eq ptr %1, null
  br i1 %3, label %38, label %4

4:
  %5 = load atomic i64, ptr %0 acquire, align 8
  %6 = ptrtoint ptr %1 to i64
  %7 = icmp eq i64 %5, 0
  br i1 %7, label %21, label %8

8:
  %9 = phi i64 [ %19, %18 ], [ %5, %4 ]
  %10 = inttoptr i64 %9 to ptr
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %12 = load ptr, ptr %11, align 8, !tbaa !20
  %13 = ptrtoint ptr %12 to i64
  %14 = sub i64 %6, %13
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %16 = load i64, ptr %15, align 8, !tbaa !16
  %17 = icmp ult i64 %14, %16
  br i1 %17, label %38, label %18

18:
  %19 = load atomic i64, ptr %10 acquire, align 8
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %8, !llvm.loop !21

21:
  %22 = getelementptr inbounds i8, ptr %1, i64 -64
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = atomicrmw xchg ptr %23, i8 1 acquire, align 8
  %25 = trunc i8 %24 to i1
  br i1 %25, label %26, label %30

26:
  %27 = tail call i32 @sched_yield() #18
  %28 = atomicrmw xchg ptr %23, i8 1 acquire, align 8
  %29 = trunc i8 %28 to i1
  br i1 %29, label %26, label %30, !llvm.loop !22

30:
  %31 = load ptr, ptr %22, align 64, !tbaa !32
  %32 = getelementptr inbounds i8, ptr %1, i64 -56
  %33 = load ptr, ptr %32, align 8, !tbaa !30
  store ptr %31, ptr %33, align 8, !tbaa !26
  %34 = icmp eq ptr %31, null
  br i1 %34, label %37, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %31, i64 8
  store ptr %33, ptr %36, align 8, !tbaa !30
  br label %37

37:
  store atomic i8 0, ptr %23 release, align 8
  tail call void @free(ptr noundef nonnull %22) #18
  br label %38

38:
  ret void
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #9

define linkonce_odr void @xad_shadow_map_wipe(ptr noundef readonly captures(none) %0) local_unnamed_addr #8 {
  %2 = load atomic i64, ptr %0 acquire, align 8
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %6, label %4

4:
  %5 = inttoptr i64 %2 to ptr
  br label %7

6:
  ret void

7:
  %8 = phi ptr [ %14, %7 ], [ %5, %4 ]
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %10 = load ptr, ptr %9, align 8, !tbaa !20
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !33
  %13 = tail call i32 @madvise(ptr noundef %10, i64 noundef %12, i32 noundef 4) #18
  %14 = load ptr, ptr %8, align 8, !tbaa !34
  %15 = icmp eq ptr %14, null
  br i1 %15, label %6, label %7, !llvm.loop !35
}

declare i32 @madvise(ptr noundef, i64 noundef, i32 noundef) local_unnamed_addr #10

define linkonce_odr void @xad_shadow_map_close(ptr noundef readonly captures(none) %0) local_unnamed_addr #8 {
  %2 = load atomic i64, ptr %0 acquire, align 8
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %6, label %4

4:
  %5 = inttoptr i64 %2 to ptr
  br label %10

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !23
  %9 = icmp eq ptr %8, null
  br i1 %9, label %19, label %20

10:
  %11 = phi ptr [ %12, %10 ], [ %5, %4 ]
  %12 = load ptr, ptr %11, align 8, !tbaa !34
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %14 = load ptr, ptr %13, align 8, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %16 = load i64, ptr %15, align 8, !tbaa !33
  %17 = tail call i32 @munmap(ptr noundef %14, i64 noundef %16) #18
  tail call void @free(ptr noundef nonnull %11) #18
  %18 = icmp eq ptr %12, null
  br i1 %18, label %6, label %10, !llvm.loop !36

19:
  ret void

20:
  %21 = phi ptr [ %22, %20 ], [ %8, %6 ]
  %22 = load ptr, ptr %21, align 64, !tbaa !32
  tail call void @free(ptr noundef nonnull %21) #18
  %23 = icmp eq ptr %22, null
  br i1 %23, label %19, label %20, !llvm.loop !37
}

declare i32 @munmap(ptr noundef, i64 noundef) local_unnamed_addr #10

define linkonce_odr ptr @xad_shadow_map_read(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #2 {
  %6 = icmp eq ptr %2, %1
  br i1 %6, label %7, label %9

7:
  %8 = tail call fastcc ptr @mapped_shadow(ptr noundef %0, ptr noundef %1)
  br label %9

9:
  %10 = phi i32 [ 0, %7 ], [ %4, %5 ]
  %11 = phi ptr [ %8, %7 ], [ %2, %5 ]
  %12 = icmp eq i64 %3, 0
  br i1 %12, label %78, label %13

13:
  %14 = ptrtoint ptr %1 to i64
  %15 = load atomic i64, ptr %0 acquire, align 8
  %16 = inttoptr i64 %15 to ptr
  %17 = icmp eq i64 %15, 0
  br i1 %17, label %30, label %18

18:
  %19 = phi ptr [ %28, %26 ], [ %16, %13 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i64, ptr %20, align 8, !tbaa !10
  %22 = sub i64 %14, %21
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !16
  %25 = icmp ult i64 %22, %24
  br i1 %25, label %35, label %26

26:
  %27 = load atomic i64, ptr %19 acquire, align 8
  %28 = inttoptr i64 %27 to ptr
  %29 = icmp eq i64 %27, 0
  br i1 %29, label %30, label %18, !llvm.loop !17

30:
  %31 = phi ptr [ %16, %13 ], [ %28, %26 ]
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %35

33:
  %34 = tail call fastcc ptr @add_zone(ptr noundef nonnull %0, i64 noundef %14) #15
  br label %35

35:
  %36 = phi ptr [ %34, %33 ], [ %31, %30 ], [ %19, %18 ]
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %38 = load i64, ptr %37, align 8, !tbaa !10
  %39 = sub i64 %14, %38
  %40 = getelementptr inbounds nuw i8, ptr %36, i64 32
  %41 = load ptr, ptr %40, align 8, !tbaa !38
  %42 = lshr i64 %39, 2
  %43 = getelementptr inbounds nuw i64, ptr %41, i64 %42
  %44 = add i64 %3, 3
  %45 = add i64 %44, %39
  %46 = lshr i64 %45, 2
  %47 = getelementptr inbounds nuw i64, ptr %41, i64 %46
  %48 = ptrtoint ptr %11 to i64
  %49 = sub i64 %48, %14
  %50 = shl i64 %49, 1
  %51 = icmp samesign ult i64 %42, %46
  br i1 %51, label %52, label %74

52:
  %53 = icmp ne i32 %10, 0
  br label %57

54:
  %55 = getelementptr inbounds nuw i8, ptr %58, i64 8
  %56 = icmp ult ptr %55, %47
  br i1 %56, label %57, label %72, !llvm.loop !39

57:
  %58 = phi ptr [ %43, %52 ], [ %55, %54 ]
  %59 = phi i64 [ 0, %52 ], [ %64, %54 ]
  %60 = load atomic i64, ptr %58 monotonic, align 8
  %61 = and i64 %60, 1
  %62 = icmp eq i64 %61, 0
  %63 = add nsw i64 %60, -1
  %64 = select i1 %62, i64 %50, i64 %63
  %65 = icmp eq i64 %60, 0
  %66 = and i1 %53, %65
  br i1 %66, label %67, label %68

67:
  store atomic i64 %50, ptr %58 monotonic, align 8
  br label %68

68:
  %69 = icmp eq ptr %58, %43
  %70 = icmp eq i64 %59, %64
  %71 = select i1 %69, i1 true, i1 %70
  br i1 %71, label %54, label %78

72:
  %73 = ashr i64 %64, 1
  br label %74

74:
  %75 = phi i64 [ 0, %35 ], [ %73, %72 ]
  %76 = add i64 %75, %14
  %77 = inttoptr i64 %76 to ptr
  br label %78

78:
  %79 = phi ptr [ %11, %9 ], [ %77, %74 ], [ null, %68 ]
  ret ptr %79
}

define linkonce_odr ptr @xad_shadow_map_write(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #2 {
  %6 = icmp eq ptr %2, %1
  br i1 %6, label %7, label %9

7:
  %8 = tail call fastcc ptr @mapped_shadow(ptr noundef %0, ptr noundef %1)
  br label %9

9:
  %10 = phi i32 [ 0, %7 ], [ %4, %5 ]
  %11 = phi ptr [ %8, %7 ], [ %2, %5 ]
  %12 = icmp eq i64 %3, 0
  br i1 %12, label %80, label %13

13:
  %14 = ptrtoint ptr %1 to i64
  %15 = load atomic i64, ptr %0 acquire, align 8
  %16 = inttoptr i64 %15 to ptr
  %17 = icmp eq i64 %15, 0
  br i1 %17, label %30, label %18

18:
  %19 = phi ptr [ %28, %26 ], [ %16, %13 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i64, ptr %20, align 8, !tbaa !10
  %22 = sub i64 %14, %21
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !16
  %25 = icmp ult i64 %22, %24
  br i1 %25, label %35, label %26

26:
  %27 = load atomic i64, ptr %19 acquire, align 8
  %28 = inttoptr i64 %27 to ptr
  %29 = icmp eq i64 %27, 0
  br i1 %29, label %30, label %18, !llvm.loop !17

30:
  %31 = phi ptr [ %16, %13 ], [ %28, %26 ]
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %35

33:
  %34 = tail call fastcc ptr @add_zone(ptr noundef nonnull %0, i64 noundef %14) #15
  br label %35

35:
  %36 = phi ptr [ %34, %33 ], [ %31, %30 ], [ %19, %18 ]
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %38 = load i64, ptr %37, align 8, !tbaa !10
  %39 = sub i64 %14, %38
  %40 = getelementptr inbounds nuw i8, ptr %36, i64 32
  %41 = load ptr, ptr %40, align 8, !tbaa !38
  %42 = lshr i64 %39, 2
  %43 = getelementptr inbounds nuw i64, ptr %41, i64 %42
  %44 = add i64 %3, 3
  %45 = add i64 %44, %39
  %46 = lshr i64 %45, 2
  %47 = getelementptr inbounds nuw i64, ptr %41, i64 %46
  %48 = ptrtoint ptr %11 to i64
  %49 = sub i64 %48, %14
  %50 = shl i64 %49, 1
  %51 = icmp ne i32 %10, 0
  %52 = icmp samesign uge i64 %42, %46
  %53 = or i1 %51, %52
  br i1 %53, label %57, label %62

54:
  %55 = getelementptr inbounds nuw i8, ptr %63, i64 8
  %56 = icmp ult ptr %55, %47
  br i1 %56, label %62, label %57, !llvm.loop !40

57:
  %58 = phi i64 [ %50, %35 ], [ %68, %54 ]
  %59 = icmp samesign ult i64 %42, %46
  br i1 %59, label %60, label %72

60:
  %61 = add nuw nsw i64 %58, 1
  br label %76

62:
  %63 = phi ptr [ %55, %54 ], [ %43, %35 ]
  %64 = phi i64 [ %68, %54 ], [ %50, %35 ]
  %65 = load atomic i64, ptr %63 monotonic, align 8
  %66 = and i64 %65, -2
  %67 = icmp eq i64 %66, 0
  %68 = select i1 %67, i64 %50, i64 %66
  %69 = icmp eq ptr %63, %43
  %70 = icmp eq i64 %64, %68
  %71 = select i1 %69, i1 true, i1 %70
  br i1 %71, label %54, label %80

72:
  %73 = ashr i64 %58, 1
  %74 = add i64 %73, %14
  %75 = inttoptr i64 %74 to ptr
  br label %80

76:
  %77 = phi ptr [ %43, %60 ], [ %78, %76 ]
  store atomic i64 %61, ptr %77 monotonic, align 8
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 8
  %79 = icmp ult ptr %78, %47
  br i1 %79, label %76, label %72, !llvm.loop !41

80:
  %81 = phi ptr [ %11, %9 ], [ %75, %72 ], [ null, %62 ]
  ret ptr %81
}

define internal fastcc nonnull ptr @add_zone(ptr noundef captures(none) %0, i64 noundef %1) unnamed_addr #11 {
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  %5 = tail call ptr @__errno_location() #19
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = atomicrmw xchg ptr %7, i8 1 acquire, align 8
  %9 = trunc i8 %8 to i1
  br i1 %9, label %10, label %14

10:
  %11 = tail call i32 @sched_yield() #18
  %12 = atomicrmw xchg ptr %7, i8 1 acquire, align 8
  %13 = trunc i8 %12 to i1
  br i1 %13, label %10, label %14, !llvm.loop !22

14:
  %15 = load atomic i64, ptr %0 acquire, align 8
  %16 = inttoptr i64 %15 to ptr
  %17 = icmp eq i64 %15, 0
  br i1 %17, label %30, label %18

18:
  %19 = phi ptr [ %28, %26 ], [ %16, %14 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i64, ptr %20, align 8, !tbaa !10
  %22 = sub i64 %1, %21
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !16
  %25 = icmp ult i64 %22, %24
  br i1 %25, label %99, label %26

26:
  %27 = load atomic i64, ptr %19 acquire, align 8
  %28 = inttoptr i64 %27 to ptr
  %29 = icmp eq i64 %27, 0
  br i1 %29, label %30, label %18, !llvm.loop !17

30:
  %31 = phi ptr [ %16, %14 ], [ %28, %26 ]
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %99

33:
  %34 = tail call noalias dereferenceable_or_null(48) ptr @calloc(i64 noundef 1, i64 noundef 48) #20
  %35 = icmp eq ptr %34, null
  %36 = and i64 %1, -4096
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 17
  %38 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %39 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %40 = getelementptr inbounds nuw i8, ptr %34, i64 40
  %41 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %42 = getelementptr inbounds nuw i8, ptr %34, i64 32
  br i1 %35, label %92, label %43

43:
  %44 = phi i64 [ %89, %88 ], [ 268435456, %33 ]
  %45 = load i8, ptr %37, align 1, !tbaa !42, !range !43, !noundef !44
  %46 = trunc nuw i8 %45 to i1
  %47 = icmp ult i64 %44, %36
  br i1 %47, label %48, label %57

48:
  %49 = phi i64 [ %55, %54 ], [ %44, %43 ]
  %50 = sub nuw i64 %36, %49
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #18
  %51 = inttoptr i64 %50 to ptr
  %52 = call i32 @mincore(ptr noundef %51, i64 noundef 4096, ptr noundef nonnull %4) #18
  %53 = icmp eq i32 %52, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #18
  br i1 %53, label %54, label %57

54:
  %55 = shl i64 %49, 1
  %56 = icmp ult i64 %55, %36
  br i1 %56, label %48, label %57, !llvm.loop !45

57:
  %58 = phi i64 [ %44, %43 ], [ %49, %48 ], [ %55, %54 ]
  %59 = add i64 %44, %36
  %60 = icmp ult i64 %59, 140737488351232
  br i1 %60, label %65, label %71

61:
  %62 = shl i64 %67, 1
  %63 = add i64 %62, %36
  %64 = icmp ult i64 %63, 140737488351232
  br i1 %64, label %65, label %71, !llvm.loop !46

65:
  %66 = phi i64 [ %63, %61 ], [ %59, %57 ]
  %67 = phi i64 [ %62, %61 ], [ %44, %57 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #18
  %68 = inttoptr i64 %66 to ptr
  %69 = call i32 @mincore(ptr noundef %68, i64 noundef 4096, ptr noundef nonnull %3) #18
  %70 = icmp eq i32 %69, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #18
  br i1 %70, label %61, label %71

71:
  %72 = phi i64 [ %59, %57 ], [ %66, %65 ], [ %63, %61 ]
  %73 = call i64 @llvm.usub.sat.i64(i64 range(i64 0, -4095) %36, i64 %58)
  store i64 %73, ptr %38, align 8, !tbaa !10
  %74 = sub i64 %72, %73
  store i64 %74, ptr %39, align 8, !tbaa !16
  %75 = shl i64 %74, 1
  %76 = and i64 %75, -8
  %77 = select i1 %46, i64 %76, i64 0
  %78 = add i64 %77, %74
  store i64 %78, ptr %40, align 8, !tbaa !33
  %79 = atomicrmw add ptr @preferred_place.taken, i64 %78 seq_cst, align 8
  %80 = and i64 %79, 17592186044415
  %81 = or disjoint i64 %80, 35184372088832
  %82 = inttoptr i64 %81 to ptr
  %83 = load i64, ptr %40, align 8, !tbaa !33
  %84 = call ptr @mmap(ptr noundef nonnull %82, i64 noundef %83, i32 noundef 3, i32 noundef 16418, i32 noundef -1, i64 noundef 0) #18
  store ptr %84, ptr %41, align 8, !tbaa !20
  %85 = load i64, ptr %39, align 8, !tbaa !16
  %86 = getelementptr inbounds nuw i8, ptr %84, i64 %85
  store ptr %86, ptr %42, align 8, !tbaa !38
  %87 = icmp eq ptr %84, inttoptr (i64 -1 to ptr)
  br i1 %87, label %88, label %93

88:
  %89 = lshr i64 %44, 5
  %90 = icmp samesign ult i64 %44, 8388608
  br i1 %90, label %91, label %43, !llvm.loop !47

91:
  call void @xad_no_memory_for_shadow() #17
  unreachable

92:
  tail call void @xad_no_memory_for_shadow() #17
  unreachable

93:
  %94 = phi ptr [ %95, %93 ], [ %0, %71 ]
  %95 = load ptr, ptr %94, align 8, !tbaa !48
  %96 = icmp eq ptr %95, null
  br i1 %96, label %97, label %93, !llvm.loop !49

97:
  %98 = ptrtoint ptr %34 to i64
  store atomic i64 %98, ptr %94 release, align 8
  br label %99

99:
  %100 = phi ptr [ %31, %30 ], [ %34, %97 ], [ %19, %18 ]
  store atomic i8 0, ptr %7 release, align 8
  store i32 %6, ptr %5, align 4, !tbaa !3
  ret ptr %100
}

declare ptr @__errno_location() local_unnamed_addr #12

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #13

declare ptr @mmap(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i64 noundef) local_unnamed_addr #10

declare i32 @mincore(ptr noundef, i64 noundef, ptr noundef) local_unnamed_addr #10

declare i32 @sched_yield() local_unnamed_addr #10

declare i64 @llvm.usub.sat.i64(i64, i64) #14

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { cold noinline optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #15 = { cold }
attributes #16 = { nounwind allocsize(1) }
attributes #17 = { noreturn }
attributes #18 = { nounwind }
attributes #19 = { nounwind willreturn memory(none) }
attributes #20 = { nounwind allocsize(0,1) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"bool", !5, i64 0}
!9 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!10 = !{!11, !14, i64 8}
!11 = !{!"Zone", !12, i64 0, !14, i64 8, !14, i64 16, !15, i64 24, !13, i64 32, !14, i64 40}
!12 = !{!"p1 _ZTS4Zone", !13, i64 0}
!13 = !{!"any pointer", !5, i64 0}
!14 = !{!"long", !5, i64 0}
!15 = !{!"p1 omnipotent char", !13, i64 0}
!16 = !{!11, !14, i64 16}
!17 = distinct !{!17, !18, !19}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!"llvm.loop.unroll.disable"}
!20 = !{!11, !15, i64 24}
!21 = distinct !{!21, !18, !19}
!22 = distinct !{!22, !18, !19}
!23 = !{!24, !25, i64 8}
!24 = !{!"", !5, i64 0, !25, i64 8, !5, i64 16, !8, i64 17}
!25 = !{!"p1 _ZTS5Block", !13, i64 0}
!26 = !{!25, !25, i64 0}
!27 = !{!28, !28, i64 0}
!28 = !{!"p2 _ZTS5Block", !29, i64 0}
!29 = !{!"any p2 pointer", !13, i64 0}
!30 = !{!31, !28, i64 8}
!31 = !{!"Block", !25, i64 0, !28, i64 8}
!32 = !{!31, !25, i64 0}
!33 = !{!11, !14, i64 40}
!34 = !{!11, !12, i64 0}
!35 = distinct !{!35, !18, !19}
!36 = distinct !{!36, !18, !19}
!37 = distinct !{!37, !18, !19}
!38 = !{!11, !13, i64 32}
!39 = distinct !{!39, !18, !19}
!40 = distinct !{!40, !18, !19}
!41 = distinct !{!41, !18, !19}
!42 = !{!24, !8, i64 17}
!43 = !{i8 0, i8 2}
!44 = !{}
!45 = distinct !{!45, !18, !19}
!46 = distinct !{!46, !18, !19}
!47 = distinct !{!47, !18, !19}
!48 = !{!12, !12, i64 0}
!49 = distinct !{!49, !18, !19}
