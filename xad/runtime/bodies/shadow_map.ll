; Made by `make bodies` from shadow_map.c (31ba68bbbc559e45). Do not edit.

%struct.Access = type { ptr, ptr, i64, i8 }

@preferred_place.taken = internal global i64 0, align 8

define linkonce_odr zeroext i1 @xad_is_mapped(i64 noundef %0) local_unnamed_addr #0 {
  %2 = alloca i8, align 1
  %3 = tail call ptr @__errno_location() #16
  %4 = load i32, ptr %3, align 4, !tbaa !3
  %5 = icmp ugt i64 %0, 4095
  br i1 %5, label %6, label %11

6:
  %7 = and i64 %0, -4096
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  %8 = inttoptr i64 %7 to ptr
  %9 = call i32 @mincore(ptr noundef %8, i64 noundef 4096, ptr noundef nonnull %2) #17
  %10 = icmp eq i32 %9, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  br label %11

11:
  %12 = phi i1 [ false, %1 ], [ %10, %6 ]
  store i32 %4, ptr %3, align 4, !tbaa !3
  ret i1 %12
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare ptr @__errno_location() local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @xad_shadow_map_open(ptr noundef writeonly captures(none) initializes((0, 32)) %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = icmp ne i32 %1, 0
  %4 = zext i1 %3 to i8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(25) %0, i8 0, i64 25, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 25
  store i8 %4, ptr %5, align 1, !tbaa !7
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 26
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(6) %6, i8 0, i64 6, i1 false)
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

define linkonce_odr ptr @xad_shadow_map_find(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef readnone captures(address_is_null, ret: address, provenance) %2) local_unnamed_addr #5 {
  %4 = icmp eq ptr %2, null
  br i1 %4, label %5, label %7, !prof !9

5:
  %6 = tail call fastcc ptr @mapped_shadow(ptr noundef %0, ptr noundef %1)
  br label %7

7:
  %8 = phi ptr [ %6, %5 ], [ %2, %3 ]
  ret ptr %8
}

define internal fastcc ptr @mapped_shadow(ptr noundef captures(none) %0, ptr noundef %1) unnamed_addr #6 {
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
  %17 = load i64, ptr %16, align 8, !tbaa !17
  %18 = icmp ult i64 %15, %17
  br i1 %18, label %28, label %19

19:
  %20 = load atomic i64, ptr %12 acquire, align 8
  %21 = inttoptr i64 %20 to ptr
  %22 = icmp eq i64 %20, 0
  br i1 %22, label %23, label %11, !llvm.loop !18

23:
  %24 = phi ptr [ %9, %6 ], [ %21, %19 ]
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %28

26:
  %27 = tail call fastcc ptr @add_zone(ptr noundef nonnull %0, i64 noundef %7) #18
  br label %28

28:
  %29 = phi ptr [ %27, %26 ], [ %24, %23 ], [ %12, %11 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %31 = load ptr, ptr %30, align 8, !tbaa !21
  %32 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %33 = load i64, ptr %32, align 8, !tbaa !10
  %34 = sub i64 %7, %33
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 %34
  br label %36

36:
  %37 = phi ptr [ %35, %28 ], [ %1, %2 ]
  ret ptr %37
}

define linkonce_odr noundef zeroext i1 @xad_shadow_map_holds(ptr noundef readonly captures(none) %0, ptr noundef %1) local_unnamed_addr #7 {
  %3 = load atomic i64, ptr %0 acquire, align 8
  %4 = ptrtoint ptr %1 to i64
  %5 = icmp eq i64 %3, 0
  br i1 %5, label %19, label %6

6:
  %7 = phi i64 [ %17, %16 ], [ %3, %2 ]
  %8 = inttoptr i64 %7 to ptr
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %10 = load ptr, ptr %9, align 8, !tbaa !21
  %11 = ptrtoint ptr %10 to i64
  %12 = sub i64 %4, %11
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %14 = load i64, ptr %13, align 8, !tbaa !17
  %15 = icmp ult i64 %12, %14
  br i1 %15, label %19, label %16

16:
  %17 = load atomic i64, ptr %8 acquire, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %6, !llvm.loop !22

19:
  %20 = phi i1 [ false, %2 ], [ %15, %16 ], [ %15, %6 ]
  ret i1 %20
}

define linkonce_odr nonnull ptr @xad_shadow_map_allocate(ptr noundef %0, i64 noundef %1) local_unnamed_addr #5 {
  %3 = icmp ult i64 %1, 9223372036854775807
  br i1 %3, label %4, label %9

4:
  %5 = add nuw i64 %1, 127
  %6 = and i64 %5, -64
  %7 = tail call noalias align 64 ptr @aligned_alloc(i64 noundef 64, i64 noundef %6) #19
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  tail call void @xad_no_memory_for_shadow() #20
  unreachable

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = atomicrmw xchg ptr %11, i8 1 acquire, align 8
  %13 = trunc i8 %12 to i1
  br i1 %13, label %14, label %18

14:
  %15 = tail call i32 @sched_yield() #17
  %16 = atomicrmw xchg ptr %11, i8 1 acquire, align 8
  %17 = trunc i8 %16 to i1
  br i1 %17, label %14, label %18, !llvm.loop !23

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load ptr, ptr %19, align 8, !tbaa !24
  store ptr %20, ptr %7, align 64, !tbaa !28
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %19, ptr %21, align 8, !tbaa !29
  %22 = getelementptr inbounds nuw i8, ptr %7, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(48) %22, i8 0, i64 48, i1 false)
  %23 = icmp eq ptr %20, null
  br i1 %23, label %26, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store ptr %7, ptr %25, align 8, !tbaa !32
  br label %26

26:
  store ptr %7, ptr %19, align 8, !tbaa !24
  store atomic i8 0, ptr %11 release, align 8
  %27 = getelementptr inbounds nuw i8, ptr %7, i64 64
  ret ptr %27
}

declare noalias noundef ptr @aligned_alloc(i64 allocalign noundef, i64 noundef) local_unnamed_addr #8

declare void @xad_no_memory_for_shadow() local_unnamed_addr #9

define linkonce_odr void @xad_shadow_map_release(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #0 {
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
  %12 = load ptr, ptr %11, align 8, !tbaa !21
  %13 = ptrtoint ptr %12 to i64
  %14 = sub i64 %6, %13
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %16 = load i64, ptr %15, align 8, !tbaa !17
  %17 = icmp ult i64 %14, %16
  br i1 %17, label %38, label %18

18:
  %19 = load atomic i64, ptr %10 acquire, align 8
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %8, !llvm.loop !22

21:
  %22 = getelementptr inbounds i8, ptr %1, i64 -64
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = atomicrmw xchg ptr %23, i8 1 acquire, align 8
  %25 = trunc i8 %24 to i1
  br i1 %25, label %26, label %30

26:
  %27 = tail call i32 @sched_yield() #17
  %28 = atomicrmw xchg ptr %23, i8 1 acquire, align 8
  %29 = trunc i8 %28 to i1
  br i1 %29, label %26, label %30, !llvm.loop !23

30:
  %31 = load ptr, ptr %22, align 64, !tbaa !34
  %32 = getelementptr inbounds i8, ptr %1, i64 -56
  %33 = load ptr, ptr %32, align 8, !tbaa !32
  store ptr %31, ptr %33, align 8, !tbaa !28
  %34 = icmp eq ptr %31, null
  br i1 %34, label %37, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %31, i64 8
  store ptr %33, ptr %36, align 8, !tbaa !32
  br label %37

37:
  store atomic i8 0, ptr %23 release, align 8
  tail call void @free(ptr noundef nonnull %22) #17
  br label %38

38:
  ret void
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #10

define linkonce_odr void @xad_shadow_map_wipe(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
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
  %10 = load ptr, ptr %9, align 8, !tbaa !21
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !35
  %13 = tail call i32 @madvise(ptr noundef %10, i64 noundef %12, i32 noundef 4) #17
  %14 = load ptr, ptr %8, align 8, !tbaa !36
  %15 = icmp eq ptr %14, null
  br i1 %15, label %6, label %7, !llvm.loop !37
}

declare i32 @madvise(ptr noundef, i64 noundef, i32 noundef) local_unnamed_addr #11

define linkonce_odr void @xad_shadow_map_close(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load atomic i64, ptr %0 acquire, align 8
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %6, label %4

4:
  %5 = inttoptr i64 %2 to ptr
  br label %10

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !24
  %9 = icmp eq ptr %8, null
  br i1 %9, label %19, label %20

10:
  %11 = phi ptr [ %12, %10 ], [ %5, %4 ]
  %12 = load ptr, ptr %11, align 8, !tbaa !36
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %14 = load ptr, ptr %13, align 8, !tbaa !21
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %16 = load i64, ptr %15, align 8, !tbaa !35
  %17 = tail call i32 @munmap(ptr noundef %14, i64 noundef %16) #17
  tail call void @free(ptr noundef nonnull %11) #17
  %18 = icmp eq ptr %12, null
  br i1 %18, label %6, label %10, !llvm.loop !38

19:
  ret void

20:
  %21 = phi ptr [ %22, %20 ], [ %8, %6 ]
  %22 = load ptr, ptr %21, align 64, !tbaa !34
  tail call void @free(ptr noundef nonnull %21) #17
  %23 = icmp eq ptr %22, null
  br i1 %23, label %19, label %20, !llvm.loop !39
}

declare i32 @munmap(ptr noundef, i64 noundef) local_unnamed_addr #11

define linkonce_odr void @xad_shadow_map_bind(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #5 {
  %6 = icmp ugt i64 %1, 4095
  %7 = icmp ne i64 %3, 0
  %8 = and i1 %6, %7
  br i1 %8, label %9, label %40

9:
  %10 = tail call noalias align 64 dereferenceable_or_null(128) ptr @aligned_alloc(i64 noundef 64, i64 noundef 128) #19
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  tail call void @xad_no_memory_for_shadow() #20
  unreachable

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %15 = atomicrmw xchg ptr %14, i8 1 acquire, align 8
  %16 = trunc i8 %15 to i1
  br i1 %16, label %17, label %21

17:
  %18 = tail call i32 @sched_yield() #17
  %19 = atomicrmw xchg ptr %14, i8 1 acquire, align 8
  %20 = trunc i8 %19 to i1
  br i1 %20, label %17, label %21, !llvm.loop !23

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %23 = load ptr, ptr %22, align 8, !tbaa !24
  store ptr %23, ptr %10, align 64, !tbaa !28
  %24 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store ptr %22, ptr %24, align 8, !tbaa !29
  %25 = getelementptr inbounds nuw i8, ptr %10, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(48) %25, i8 0, i64 48, i1 false)
  %26 = icmp eq ptr %23, null
  br i1 %26, label %29, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %23, i64 8
  store ptr %10, ptr %28, align 8, !tbaa !32
  br label %29

29:
  store ptr %10, ptr %22, align 8, !tbaa !24
  store atomic i8 0, ptr %14 release, align 8
  %30 = getelementptr inbounds nuw i8, ptr %10, i64 64
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %32 = load ptr, ptr %31, align 8, !tbaa !40
  %33 = icmp ne i32 %4, 0
  %34 = zext i1 %33 to i8
  %35 = getelementptr inbounds nuw i8, ptr %10, i64 97
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %35, i8 0, i64 7, i1 false)
  store ptr %32, ptr %30, align 64, !tbaa !41
  %36 = getelementptr inbounds nuw i8, ptr %10, i64 72
  store i64 %1, ptr %36, align 8, !tbaa !42
  %37 = getelementptr inbounds nuw i8, ptr %10, i64 80
  store i64 %2, ptr %37, align 16, !tbaa !42
  %38 = getelementptr inbounds nuw i8, ptr %10, i64 88
  store i64 %3, ptr %38, align 8, !tbaa !42
  %39 = getelementptr inbounds nuw i8, ptr %10, i64 96
  store i8 %34, ptr %39, align 32, !tbaa !7
  store ptr %30, ptr %31, align 8, !tbaa !40
  br label %40

40:
  ret void
}

define linkonce_odr ptr @xad_shadow_map_find_bound(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef readnone captures(address_is_null, ret: address, provenance) %2) local_unnamed_addr #12 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = icmp eq ptr %2, null
  %6 = load ptr, ptr %4, align 8, !tbaa !41
  %7 = icmp ne ptr %6, null
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %28

9:
  %10 = ptrtoint ptr %1 to i64
  br label %11

11:
  %12 = phi ptr [ %6, %9 ], [ %21, %20 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %14 = load i8, ptr %13, align 8, !tbaa !43, !range !45, !noundef !46
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %16, label %20

16:
  %17 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %18 = load i64, ptr %17, align 8, !tbaa !47
  %19 = icmp eq i64 %18, %10
  br i1 %19, label %23, label %20

20:
  %21 = load ptr, ptr %12, align 8, !tbaa !41
  %22 = icmp eq ptr %21, null
  br i1 %22, label %28, label %11, !llvm.loop !48

23:
  %24 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %25 = load i64, ptr %24, align 8, !tbaa !49
  %26 = add i64 %25, %10
  %27 = inttoptr i64 %26 to ptr
  br label %28

28:
  %29 = phi ptr [ %27, %23 ], [ %2, %3 ], [ null, %20 ]
  ret ptr %29
}

define linkonce_odr noundef ptr @xad_shadow_map_read(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #6 {
  %6 = alloca %struct.Access, align 8
  %7 = icmp eq i64 %3, 0
  br i1 %7, label %33, label %8

8:
  call fastcc void @describe(ptr dead_on_unwind writable sret(%struct.Access) align 8 %6, ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i32 noundef %4)
  %9 = load ptr, ptr %6, align 8, !tbaa !50
  %10 = load i64, ptr %9, align 8, !tbaa !42
  %11 = icmp eq i64 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = select i1 %11, i64 %13, i64 %10
  %15 = freeze i64 %14
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %17 = load ptr, ptr %16, align 8, !tbaa !52
  br label %18

18:
  %19 = phi ptr [ %9, %8 ], [ %20, %22 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = icmp ult ptr %20, %17
  br i1 %21, label %22, label %27

22:
  %23 = load i64, ptr %20, align 8, !tbaa !42
  %24 = icmp eq i64 %23, 0
  %25 = select i1 %24, i64 %13, i64 %23
  %26 = icmp eq i64 %25, %15
  br i1 %26, label %18, label %32, !llvm.loop !53

27:
  %28 = icmp eq i64 %15, 0
  %29 = ptrtoint ptr %1 to i64
  %30 = add i64 %15, %29
  %31 = inttoptr i64 %30 to ptr
  br i1 %28, label %32, label %33

32:
  br label %33

33:
  %34 = phi ptr [ %2, %5 ], [ null, %32 ], [ %31, %27 ]
  ret ptr %34
}

define internal fastcc void @describe(ptr dead_on_unwind noalias nonnull writable sret(%struct.Access) align 8 captures(none) %0, ptr noundef captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef range(i64 1, 0) %4, i32 noundef %5) unnamed_addr #5 {
  %7 = ptrtoint ptr %2 to i64
  %8 = load atomic i64, ptr %1 acquire, align 8
  %9 = inttoptr i64 %8 to ptr
  %10 = icmp eq i64 %8, 0
  br i1 %10, label %23, label %11

11:
  %12 = phi ptr [ %21, %19 ], [ %9, %6 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %14 = load i64, ptr %13, align 8, !tbaa !10
  %15 = sub i64 %7, %14
  %16 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %17 = load i64, ptr %16, align 8, !tbaa !17
  %18 = icmp ult i64 %15, %17
  br i1 %18, label %28, label %19

19:
  %20 = load atomic i64, ptr %12 acquire, align 8
  %21 = inttoptr i64 %20 to ptr
  %22 = icmp eq i64 %20, 0
  br i1 %22, label %23, label %11, !llvm.loop !18

23:
  %24 = phi ptr [ %9, %6 ], [ %21, %19 ]
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %28

26:
  %27 = tail call fastcc ptr @add_zone(ptr noundef nonnull %1, i64 noundef %7) #18
  br label %28

28:
  %29 = phi ptr [ %27, %26 ], [ %24, %23 ], [ %12, %11 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !10
  %32 = sub i64 %7, %31
  %33 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %34 = load ptr, ptr %33, align 8, !tbaa !54
  %35 = lshr i64 %32, 2
  %36 = getelementptr inbounds nuw i64, ptr %34, i64 %35
  store ptr %36, ptr %0, align 8, !tbaa !50
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %38 = add i64 %4, 3
  %39 = add i64 %38, %32
  %40 = lshr i64 %39, 2
  %41 = getelementptr inbounds nuw i64, ptr %34, i64 %40
  store ptr %41, ptr %37, align 8, !tbaa !52
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %43 = icmp eq ptr %3, %2
  br i1 %43, label %44, label %48

44:
  %45 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %46 = load ptr, ptr %45, align 8, !tbaa !21
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 %32
  br label %48

48:
  %49 = phi ptr [ %47, %44 ], [ %3, %28 ]
  %50 = ptrtoint ptr %49 to i64
  %51 = sub i64 %50, %7
  store i64 %51, ptr %42, align 8, !tbaa !55
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %53 = and i32 %5, 1
  %54 = icmp eq i32 %53, 0
  %55 = or i1 %43, %54
  store i64 0, ptr %52, align 8
  br i1 %55, label %62, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %58 = load ptr, ptr %57, align 8, !tbaa !21
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 %32
  %60 = icmp ne ptr %3, %59
  %61 = zext i1 %60 to i8
  br label %62

62:
  %63 = phi i8 [ %61, %56 ], [ 0, %48 ]
  %64 = and i32 %5, 2
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %74, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %68 = load ptr, ptr %67, align 8, !tbaa !40
  %69 = icmp eq ptr %68, null
  br i1 %69, label %74, label %70

70:
  %71 = add i64 %4, %7
  %72 = load i64, ptr %42, align 8
  br label %76

73:
  store i64 %98, ptr %42, align 8
  br label %74

74:
  %75 = phi i8 [ %63, %66 ], [ %63, %62 ], [ %99, %73 ]
  store i8 %75, ptr %52, align 8
  ret void

76:
  %77 = phi i64 [ %72, %70 ], [ %98, %97 ]
  %78 = phi ptr [ %68, %70 ], [ %101, %97 ]
  %79 = phi i64 [ %51, %70 ], [ %100, %97 ]
  %80 = phi i8 [ %63, %70 ], [ %99, %97 ]
  %81 = getelementptr inbounds nuw i8, ptr %78, i64 16
  %82 = load i64, ptr %81, align 8, !tbaa !56
  %83 = icmp ugt i64 %82, %7
  br i1 %83, label %84, label %97

84:
  %85 = getelementptr inbounds nuw i8, ptr %78, i64 8
  %86 = load i64, ptr %85, align 8, !tbaa !47
  %87 = icmp ugt i64 %71, %86
  br i1 %87, label %88, label %97

88:
  %89 = icmp ule i64 %86, %7
  %90 = icmp ule i64 %71, %82
  %91 = and i1 %90, %89
  %92 = getelementptr inbounds nuw i8, ptr %78, i64 24
  %93 = load i64, ptr %92, align 8, !tbaa !49
  br i1 %91, label %97, label %94

94:
  %95 = icmp eq i64 %79, %93
  %96 = select i1 %95, i64 %79, i64 0
  br label %97

97:
  %98 = phi i64 [ %96, %94 ], [ %77, %84 ], [ %77, %76 ], [ %93, %88 ]
  %99 = phi i8 [ %80, %94 ], [ %80, %84 ], [ %80, %76 ], [ 1, %88 ]
  %100 = phi i64 [ %96, %94 ], [ %79, %84 ], [ %79, %76 ], [ %93, %88 ]
  %101 = load ptr, ptr %78, align 8, !tbaa !57
  %102 = icmp eq ptr %101, null
  br i1 %102, label %73, label %76, !llvm.loop !58
}

define linkonce_odr ptr @xad_shadow_map_write(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #6 {
  %6 = alloca %struct.Access, align 8
  %7 = icmp eq i64 %3, 0
  br i1 %7, label %51, label %8

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call fastcc void @describe(ptr dead_on_unwind writable sret(%struct.Access) align 8 %6, ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i32 noundef %4)
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %10 = load i8, ptr %9, align 8, !tbaa !59, !range !45, !noundef !46
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %12, label %18

12:
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %14 = load i64, ptr %13, align 8, !tbaa !55
  %15 = load ptr, ptr %6, align 8, !tbaa !50
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %17 = load ptr, ptr %16, align 8, !tbaa !52
  br label %36

18:
  %19 = load ptr, ptr %6, align 8, !tbaa !50
  %20 = load i64, ptr %19, align 8, !tbaa !42
  %21 = icmp eq i64 %20, 0
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = select i1 %21, i64 %23, i64 %20
  %25 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %26 = load ptr, ptr %25, align 8, !tbaa !52
  br label %27

27:
  %28 = phi ptr [ %19, %18 ], [ %29, %31 ]
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %30 = icmp ult ptr %29, %26
  br i1 %30, label %31, label %36

31:
  %32 = load i64, ptr %29, align 8, !tbaa !42
  %33 = icmp eq i64 %32, 0
  %34 = select i1 %33, i64 %23, i64 %32
  %35 = icmp eq i64 %34, %24
  br i1 %35, label %27, label %36, !llvm.loop !53

36:
  %37 = phi ptr [ %17, %12 ], [ %26, %27 ], [ %26, %31 ]
  %38 = phi ptr [ %15, %12 ], [ %19, %27 ], [ %19, %31 ]
  %39 = phi i64 [ %14, %12 ], [ 0, %31 ], [ %24, %27 ]
  %40 = icmp ult ptr %38, %37
  br i1 %40, label %47, label %41

41:
  %42 = icmp eq i64 %39, 0
  %43 = ptrtoint ptr %1 to i64
  %44 = add i64 %39, %43
  %45 = inttoptr i64 %44 to ptr
  %46 = select i1 %42, ptr null, ptr %45
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  br label %51

47:
  %48 = phi ptr [ %49, %47 ], [ %38, %36 ]
  store i64 %39, ptr %48, align 8, !tbaa !42
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %50 = icmp ult ptr %49, %37
  br i1 %50, label %47, label %41, !llvm.loop !60

51:
  %52 = phi ptr [ %46, %41 ], [ %2, %5 ]
  ret ptr %52
}

declare i32 @mincore(ptr noundef, i64 noundef, ptr noundef) local_unnamed_addr #11

define internal fastcc nonnull ptr @add_zone(ptr noundef captures(none) %0, i64 noundef %1) unnamed_addr #13 {
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  %5 = tail call ptr @__errno_location() #16
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = atomicrmw xchg ptr %7, i8 1 acquire, align 8
  %9 = trunc i8 %8 to i1
  br i1 %9, label %10, label %14

10:
  %11 = tail call i32 @sched_yield() #17
  %12 = atomicrmw xchg ptr %7, i8 1 acquire, align 8
  %13 = trunc i8 %12 to i1
  br i1 %13, label %10, label %14, !llvm.loop !23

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
  %24 = load i64, ptr %23, align 8, !tbaa !17
  %25 = icmp ult i64 %22, %24
  br i1 %25, label %99, label %26

26:
  %27 = load atomic i64, ptr %19 acquire, align 8
  %28 = inttoptr i64 %27 to ptr
  %29 = icmp eq i64 %27, 0
  br i1 %29, label %30, label %18, !llvm.loop !18

30:
  %31 = phi ptr [ %16, %14 ], [ %28, %26 ]
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %99

33:
  %34 = tail call noalias dereferenceable_or_null(48) ptr @calloc(i64 noundef 1, i64 noundef 48) #21
  %35 = icmp eq ptr %34, null
  %36 = and i64 %1, -4096
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %38 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %39 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %40 = getelementptr inbounds nuw i8, ptr %34, i64 40
  %41 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %42 = getelementptr inbounds nuw i8, ptr %34, i64 32
  br i1 %35, label %92, label %43

43:
  %44 = phi i64 [ %89, %88 ], [ 268435456, %33 ]
  %45 = load i8, ptr %37, align 1, !tbaa !61, !range !45, !noundef !46
  %46 = trunc nuw i8 %45 to i1
  %47 = icmp ult i64 %44, %36
  br i1 %47, label %48, label %57

48:
  %49 = phi i64 [ %55, %54 ], [ %44, %43 ]
  %50 = sub nuw i64 %36, %49
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %51 = inttoptr i64 %50 to ptr
  %52 = call i32 @mincore(ptr noundef %51, i64 noundef 4096, ptr noundef nonnull %4) #17
  %53 = icmp eq i32 %52, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  br i1 %53, label %54, label %57

54:
  %55 = shl i64 %49, 1
  %56 = icmp ult i64 %55, %36
  br i1 %56, label %48, label %57, !llvm.loop !62

57:
  %58 = phi i64 [ %44, %43 ], [ %49, %48 ], [ %55, %54 ]
  %59 = add i64 %44, %36
  %60 = icmp ult i64 %59, 140737488351232
  br i1 %60, label %65, label %71

61:
  %62 = shl i64 %67, 1
  %63 = add i64 %62, %36
  %64 = icmp ult i64 %63, 140737488351232
  br i1 %64, label %65, label %71, !llvm.loop !63

65:
  %66 = phi i64 [ %63, %61 ], [ %59, %57 ]
  %67 = phi i64 [ %62, %61 ], [ %44, %57 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  %68 = inttoptr i64 %66 to ptr
  %69 = call i32 @mincore(ptr noundef %68, i64 noundef 4096, ptr noundef nonnull %3) #17
  %70 = icmp eq i32 %69, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  br i1 %70, label %61, label %71

71:
  %72 = phi i64 [ %59, %57 ], [ %66, %65 ], [ %63, %61 ]
  %73 = call i64 @llvm.usub.sat.i64(i64 range(i64 0, -4095) %36, i64 %58)
  store i64 %73, ptr %38, align 8, !tbaa !10
  %74 = sub i64 %72, %73
  store i64 %74, ptr %39, align 8, !tbaa !17
  %75 = shl i64 %74, 1
  %76 = and i64 %75, -8
  %77 = select i1 %46, i64 %76, i64 0
  %78 = add i64 %77, %74
  store i64 %78, ptr %40, align 8, !tbaa !35
  %79 = atomicrmw add ptr @preferred_place.taken, i64 %78 seq_cst, align 8
  %80 = and i64 %79, 17592186044415
  %81 = or disjoint i64 %80, 35184372088832
  %82 = inttoptr i64 %81 to ptr
  %83 = load i64, ptr %40, align 8, !tbaa !35
  %84 = call ptr @mmap(ptr noundef nonnull %82, i64 noundef %83, i32 noundef 3, i32 noundef 16418, i32 noundef -1, i64 noundef 0) #17
  store ptr %84, ptr %41, align 8, !tbaa !21
  %85 = load i64, ptr %39, align 8, !tbaa !17
  %86 = getelementptr inbounds nuw i8, ptr %84, i64 %85
  store ptr %86, ptr %42, align 8, !tbaa !54
  %87 = icmp eq ptr %84, inttoptr (i64 -1 to ptr)
  br i1 %87, label %88, label %93

88:
  %89 = lshr i64 %44, 5
  %90 = icmp samesign ult i64 %44, 8388608
  br i1 %90, label %91, label %43, !llvm.loop !64

91:
  call void @xad_no_memory_for_shadow() #20
  unreachable

92:
  tail call void @xad_no_memory_for_shadow() #20
  unreachable

93:
  %94 = phi ptr [ %95, %93 ], [ %0, %71 ]
  %95 = load ptr, ptr %94, align 8, !tbaa !65
  %96 = icmp eq ptr %95, null
  br i1 %96, label %97, label %93, !llvm.loop !66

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

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #14

declare ptr @mmap(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i64 noundef) local_unnamed_addr #11

declare i32 @sched_yield() local_unnamed_addr #11

declare i64 @llvm.usub.sat.i64(i64, i64) #15

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { cold noinline optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #16 = { nounwind willreturn memory(none) }
attributes #17 = { nounwind }
attributes #18 = { cold }
attributes #19 = { nounwind allocsize(1) }
attributes #20 = { noreturn }
attributes #21 = { nounwind allocsize(0,1) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"bool", !5, i64 0}
!9 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!10 = !{!11, !14, i64 8}
!11 = !{!"Zone", !12, i64 0, !14, i64 8, !14, i64 16, !15, i64 24, !16, i64 32, !14, i64 40}
!12 = !{!"p1 _ZTS4Zone", !13, i64 0}
!13 = !{!"any pointer", !5, i64 0}
!14 = !{!"long", !5, i64 0}
!15 = !{!"p1 omnipotent char", !13, i64 0}
!16 = !{!"p1 long", !13, i64 0}
!17 = !{!11, !14, i64 16}
!18 = distinct !{!18, !19, !20}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!"llvm.loop.unroll.disable"}
!21 = !{!11, !15, i64 24}
!22 = distinct !{!22, !19, !20}
!23 = distinct !{!23, !19, !20}
!24 = !{!25, !26, i64 8}
!25 = !{!"", !5, i64 0, !26, i64 8, !27, i64 16, !5, i64 24, !8, i64 25}
!26 = !{!"p1 _ZTS5Block", !13, i64 0}
!27 = !{!"p1 _ZTS7Binding", !13, i64 0}
!28 = !{!26, !26, i64 0}
!29 = !{!30, !30, i64 0}
!30 = !{!"p2 _ZTS5Block", !31, i64 0}
!31 = !{!"any p2 pointer", !13, i64 0}
!32 = !{!33, !30, i64 8}
!33 = !{!"Block", !26, i64 0, !30, i64 8}
!34 = !{!33, !26, i64 0}
!35 = !{!11, !14, i64 40}
!36 = !{!11, !12, i64 0}
!37 = distinct !{!37, !19, !20}
!38 = distinct !{!38, !19, !20}
!39 = distinct !{!39, !19, !20}
!40 = !{!25, !27, i64 16}
!41 = !{!27, !27, i64 0}
!42 = !{!14, !14, i64 0}
!43 = !{!44, !8, i64 32}
!44 = !{!"Binding", !27, i64 0, !14, i64 8, !14, i64 16, !14, i64 24, !8, i64 32}
!45 = !{i8 0, i8 2}
!46 = !{}
!47 = !{!44, !14, i64 8}
!48 = distinct !{!48, !19, !20}
!49 = !{!44, !14, i64 24}
!50 = !{!51, !16, i64 0}
!51 = !{!"", !16, i64 0, !16, i64 8, !14, i64 16, !8, i64 24}
!52 = !{!51, !16, i64 8}
!53 = distinct !{!53, !19, !20}
!54 = !{!11, !16, i64 32}
!55 = !{!51, !14, i64 16}
!56 = !{!44, !14, i64 16}
!57 = !{!44, !27, i64 0}
!58 = distinct !{!58, !19, !20}
!59 = !{!51, !8, i64 24}
!60 = distinct !{!60, !19, !20}
!61 = !{!25, !8, i64 25}
!62 = distinct !{!62, !19, !20}
!63 = distinct !{!63, !19, !20}
!64 = distinct !{!64, !19, !20}
!65 = !{!12, !12, i64 0}
!66 = distinct !{!66, !19, !20}
