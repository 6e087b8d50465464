; Made by `make bodies` from containers.c (3b374ec36c7bb944). Do not edit.

define linkonce_odr ptr @_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(ptr noundef readonly captures(address, ret: address, provenance) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8, !tbaa !7
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %3, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !7
  %9 = icmp eq ptr %8, null
  br i1 %9, label %22, label %5, !llvm.loop !10

10:
  %11 = phi ptr [ %13, %10 ], [ %0, %1 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load ptr, ptr %12, align 8, !tbaa !13
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %15 = load ptr, ptr %14, align 8, !tbaa !7
  %16 = icmp eq ptr %11, %15
  br i1 %16, label %10, label %17, !llvm.loop !15

17:
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %19 = load ptr, ptr %18, align 8, !tbaa !7
  %20 = icmp eq ptr %19, %13
  %21 = select i1 %20, ptr %11, ptr %13
  br label %22

22:
  %23 = phi ptr [ %21, %17 ], [ %6, %5 ]
  ret ptr %23
}

define linkonce_odr ptr @_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base(ptr noundef readonly captures(address, ret: address, provenance) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8, !tbaa !7
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %3, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !7
  %9 = icmp eq ptr %8, null
  br i1 %9, label %22, label %5, !llvm.loop !10

10:
  %11 = phi ptr [ %13, %10 ], [ %0, %1 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load ptr, ptr %12, align 8, !tbaa !13
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %15 = load ptr, ptr %14, align 8, !tbaa !7
  %16 = icmp eq ptr %11, %15
  br i1 %16, label %10, label %17, !llvm.loop !15

17:
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %19 = load ptr, ptr %18, align 8, !tbaa !7
  %20 = icmp eq ptr %19, %13
  %21 = select i1 %20, ptr %11, ptr %13
  br label %22

22:
  %23 = phi ptr [ %21, %17 ], [ %6, %5 ]
  ret ptr %23
}

define linkonce_odr ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef readonly captures(address) %0) local_unnamed_addr #0 {
  %2 = load i32, ptr %0, align 8, !tbaa !16
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %13

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load ptr, ptr %5, align 8, !tbaa !13
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !13
  %9 = icmp eq ptr %8, %0
  br i1 %9, label %10, label %13

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load ptr, ptr %11, align 8, !tbaa !7
  br label %29

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load ptr, ptr %14, align 8, !tbaa !7
  %16 = icmp eq ptr %15, null
  br i1 %16, label %22, label %17

17:
  %18 = phi ptr [ %20, %17 ], [ %15, %13 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %20 = load ptr, ptr %19, align 8, !tbaa !7
  %21 = icmp eq ptr %20, null
  br i1 %21, label %29, label %17, !llvm.loop !10

22:
  %23 = phi ptr [ %25, %22 ], [ %0, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %25 = load ptr, ptr %24, align 8, !tbaa !13
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %27 = load ptr, ptr %26, align 8, !tbaa !7
  %28 = icmp eq ptr %23, %27
  br i1 %28, label %22, label %29, !llvm.loop !17

29:
  %30 = phi ptr [ %12, %10 ], [ %25, %22 ], [ %18, %17 ]
  ret ptr %30
}

define linkonce_odr ptr @_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base(ptr noundef readonly captures(address) %0) local_unnamed_addr #0 {
  %2 = load i32, ptr %0, align 8, !tbaa !16
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %13

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load ptr, ptr %5, align 8, !tbaa !13
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !13
  %9 = icmp eq ptr %8, %0
  br i1 %9, label %10, label %13

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load ptr, ptr %11, align 8, !tbaa !7
  br label %29

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load ptr, ptr %14, align 8, !tbaa !7
  %16 = icmp eq ptr %15, null
  br i1 %16, label %22, label %17

17:
  %18 = phi ptr [ %20, %17 ], [ %15, %13 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %20 = load ptr, ptr %19, align 8, !tbaa !7
  %21 = icmp eq ptr %20, null
  br i1 %21, label %29, label %17, !llvm.loop !10

22:
  %23 = phi ptr [ %25, %22 ], [ %0, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %25 = load ptr, ptr %24, align 8, !tbaa !13
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %27 = load ptr, ptr %26, align 8, !tbaa !7
  %28 = icmp eq ptr %23, %27
  br i1 %28, label %22, label %29, !llvm.loop !17

29:
  %30 = phi ptr [ %12, %10 ], [ %25, %22 ], [ %18, %17 ]
  ret ptr %30
}

define linkonce_odr void @_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(i1 noundef zeroext %0, ptr noundef initializes((0, 4), (16, 24)) %1, ptr noundef %2, ptr noundef captures(address) %3) local_unnamed_addr #1 {
  store i32 0, ptr %1, align 8, !tbaa !16
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store ptr null, ptr %5, align 8, !tbaa !7
  %6 = xor i1 %0, true
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %8 = zext i1 %6 to i64
  %9 = getelementptr inbounds nuw ptr, ptr %7, i64 %8
  store ptr %1, ptr %9, align 8, !tbaa !7
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %2, ptr %10, align 8, !tbaa !13
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store ptr null, ptr %11, align 8, !tbaa !7
  %12 = icmp eq ptr %2, %3
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr %1, ptr %14, align 8, !tbaa !7
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %1, ptr %15, align 8, !tbaa !13
  br label %22

16:
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %18 = getelementptr inbounds nuw ptr, ptr %17, i64 %8
  %19 = load ptr, ptr %18, align 8, !tbaa !7
  %20 = icmp eq ptr %2, %19
  br i1 %20, label %21, label %22

21:
  store ptr %1, ptr %18, align 8, !tbaa !7
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %24 = load ptr, ptr %23, align 8, !tbaa !13
  %25 = icmp eq ptr %1, %24
  br i1 %25, label %112, label %26

26:
  %27 = phi ptr [ %34, %110 ], [ %1, %22 ]
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %29 = load ptr, ptr %28, align 8, !tbaa !13
  %30 = load i32, ptr %29, align 8, !tbaa !16
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %32, label %112

32:
  %33 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %34 = load ptr, ptr %33, align 8, !tbaa !13
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %36 = load ptr, ptr %35, align 8, !tbaa !7
  %37 = icmp eq ptr %36, %29
  %38 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %39 = xor i1 %37, true
  %40 = zext i1 %39 to i64
  %41 = getelementptr inbounds nuw ptr, ptr %38, i64 %40
  %42 = load ptr, ptr %41, align 8, !tbaa !7
  store i32 0, ptr %34, align 8, !tbaa !16
  %43 = icmp eq ptr %42, null
  br i1 %43, label %47, label %44

44:
  %45 = load i32, ptr %42, align 8, !tbaa !16
  %46 = icmp eq i32 %45, 1
  br i1 %46, label %47, label %110

47:
  %48 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %49 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %50 = load ptr, ptr %49, align 8, !tbaa !7
  %51 = icmp ne ptr %50, %27
  %52 = xor i1 %37, %51
  br i1 %52, label %53, label %55

53:
  %54 = zext i1 %37 to i64
  br label %81

55:
  %56 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %57 = getelementptr inbounds nuw ptr, ptr %56, i64 %40
  %58 = load ptr, ptr %57, align 8, !tbaa !7
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 16
  %60 = zext i1 %37 to i64
  %61 = getelementptr inbounds nuw ptr, ptr %59, i64 %60
  %62 = load ptr, ptr %61, align 8, !tbaa !7
  store ptr %62, ptr %57, align 8, !tbaa !7
  %63 = icmp eq ptr %62, null
  br i1 %63, label %66, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %62, i64 8
  store ptr %29, ptr %65, align 8, !tbaa !13
  br label %66

66:
  %67 = load ptr, ptr %23, align 8, !tbaa !13
  %68 = icmp eq ptr %29, %67
  br i1 %68, label %69, label %70

69:
  store ptr %58, ptr %23, align 8, !tbaa !13
  br label %78

70:
  %71 = load ptr, ptr %48, align 8, !tbaa !13
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 16
  %73 = getelementptr inbounds nuw i8, ptr %71, i64 24
  %74 = load ptr, ptr %73, align 8, !tbaa !7
  %75 = icmp eq ptr %74, %29
  %76 = zext i1 %75 to i64
  %77 = getelementptr inbounds nuw ptr, ptr %72, i64 %76
  store ptr %58, ptr %77, align 8, !tbaa !7
  br label %78

78:
  %79 = load ptr, ptr %48, align 8, !tbaa !13
  %80 = getelementptr inbounds nuw i8, ptr %58, i64 8
  store ptr %79, ptr %80, align 8, !tbaa !13
  store ptr %29, ptr %61, align 8, !tbaa !7
  store ptr %58, ptr %48, align 8, !tbaa !13
  br label %81

81:
  %82 = phi i64 [ %54, %53 ], [ %60, %78 ]
  %83 = phi ptr [ %29, %53 ], [ %27, %78 ]
  store i32 1, ptr %83, align 8, !tbaa !16
  %84 = getelementptr inbounds nuw ptr, ptr %38, i64 %82
  %85 = load ptr, ptr %84, align 8, !tbaa !7
  %86 = getelementptr inbounds nuw i8, ptr %85, i64 16
  %87 = getelementptr inbounds nuw ptr, ptr %86, i64 %40
  %88 = load ptr, ptr %87, align 8, !tbaa !7
  store ptr %88, ptr %84, align 8, !tbaa !7
  %89 = icmp eq ptr %88, null
  br i1 %89, label %92, label %90

90:
  %91 = getelementptr inbounds nuw i8, ptr %88, i64 8
  store ptr %34, ptr %91, align 8, !tbaa !13
  br label %92

92:
  %93 = load ptr, ptr %23, align 8, !tbaa !13
  %94 = icmp eq ptr %34, %93
  br i1 %94, label %95, label %96

95:
  store ptr %85, ptr %23, align 8, !tbaa !13
  br label %105

96:
  %97 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %98 = load ptr, ptr %97, align 8, !tbaa !13
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 16
  %100 = getelementptr inbounds nuw i8, ptr %98, i64 24
  %101 = load ptr, ptr %100, align 8, !tbaa !7
  %102 = icmp eq ptr %101, %34
  %103 = zext i1 %102 to i64
  %104 = getelementptr inbounds nuw ptr, ptr %99, i64 %103
  store ptr %85, ptr %104, align 8, !tbaa !7
  br label %105

105:
  %106 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %107 = load ptr, ptr %106, align 8, !tbaa !13
  %108 = getelementptr inbounds nuw i8, ptr %85, i64 8
  store ptr %107, ptr %108, align 8, !tbaa !13
  store ptr %34, ptr %87, align 8, !tbaa !7
  store ptr %85, ptr %106, align 8, !tbaa !13
  %109 = load ptr, ptr %23, align 8, !tbaa !13
  br label %112

110:
  store i32 1, ptr %42, align 8, !tbaa !16
  store i32 1, ptr %29, align 8, !tbaa !16
  %111 = icmp eq ptr %34, %24
  br i1 %111, label %112, label %26

112:
  %113 = phi ptr [ %109, %105 ], [ %24, %22 ], [ %24, %110 ], [ %24, %26 ]
  store i32 1, ptr %113, align 8, !tbaa !16
  ret void
}

define linkonce_odr noundef ptr @_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_(ptr noundef returned %0, ptr noundef captures(none) %1) local_unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %15, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8, !tbaa !7
  %9 = icmp eq ptr %8, null
  br i1 %9, label %15, label %10

10:
  %11 = phi ptr [ %13, %10 ], [ %8, %6 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %13 = load ptr, ptr %12, align 8, !tbaa !7
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %10, !llvm.loop !10

15:
  %16 = phi i64 [ 1, %2 ], [ 0, %6 ], [ 1, %10 ]
  %17 = phi ptr [ %0, %2 ], [ %0, %6 ], [ %11, %10 ]
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %19 = getelementptr inbounds nuw ptr, ptr %18, i64 %16
  %20 = load ptr, ptr %19, align 8, !tbaa !7
  %21 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %22 = load ptr, ptr %21, align 8, !tbaa !13
  %23 = load i32, ptr %17, align 8, !tbaa !16
  %24 = icmp eq i32 %23, 1
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %26 = load ptr, ptr %25, align 8, !tbaa !13
  %27 = icmp eq ptr %17, %26
  br i1 %27, label %28, label %29

28:
  store ptr %20, ptr %25, align 8, !tbaa !13
  br label %36

29:
  %30 = getelementptr inbounds nuw i8, ptr %22, i64 16
  %31 = getelementptr inbounds nuw i8, ptr %22, i64 24
  %32 = load ptr, ptr %31, align 8, !tbaa !7
  %33 = icmp eq ptr %32, %17
  %34 = zext i1 %33 to i64
  %35 = getelementptr inbounds nuw ptr, ptr %30, i64 %34
  store ptr %20, ptr %35, align 8, !tbaa !7
  br label %36

36:
  %37 = icmp eq ptr %20, null
  br i1 %37, label %41, label %38

38:
  %39 = load ptr, ptr %21, align 8, !tbaa !13
  %40 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store ptr %39, ptr %40, align 8, !tbaa !13
  br label %41

41:
  %42 = icmp eq ptr %17, %0
  br i1 %42, label %74, label %43

43:
  %44 = icmp eq ptr %22, %0
  %45 = select i1 %44, ptr %17, ptr %22
  %46 = load i32, ptr %0, align 8, !tbaa !16
  store i32 %46, ptr %17, align 8, !tbaa !16
  %47 = load ptr, ptr %3, align 8, !tbaa !7
  store ptr %47, ptr %18, align 8, !tbaa !7
  %48 = icmp eq ptr %47, null
  br i1 %48, label %51, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %47, i64 8
  store ptr %17, ptr %50, align 8, !tbaa !13
  br label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %53 = load ptr, ptr %52, align 8, !tbaa !7
  %54 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store ptr %53, ptr %54, align 8, !tbaa !7
  %55 = icmp eq ptr %53, null
  br i1 %55, label %58, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %53, i64 8
  store ptr %17, ptr %57, align 8, !tbaa !13
  br label %58

58:
  %59 = load ptr, ptr %25, align 8, !tbaa !13
  %60 = icmp eq ptr %0, %59
  br i1 %60, label %61, label %62

61:
  store ptr %17, ptr %25, align 8, !tbaa !13
  br label %71

62:
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %64 = load ptr, ptr %63, align 8, !tbaa !13
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 16
  %66 = getelementptr inbounds nuw i8, ptr %64, i64 24
  %67 = load ptr, ptr %66, align 8, !tbaa !7
  %68 = icmp eq ptr %67, %0
  %69 = zext i1 %68 to i64
  %70 = getelementptr inbounds nuw ptr, ptr %65, i64 %69
  store ptr %17, ptr %70, align 8, !tbaa !7
  br label %71

71:
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %73 = load ptr, ptr %72, align 8, !tbaa !13
  store ptr %73, ptr %21, align 8, !tbaa !13
  br label %74

74:
  %75 = phi ptr [ %45, %71 ], [ %22, %41 ]
  %76 = getelementptr inbounds nuw i8, ptr %1, i64 16
  br label %78

77:
  br i1 %24, label %94, label %241

78:
  %79 = phi i1 [ true, %74 ], [ false, %93 ]
  %80 = phi i64 [ 0, %74 ], [ 1, %93 ]
  %81 = getelementptr inbounds nuw ptr, ptr %76, i64 %80
  %82 = load ptr, ptr %81, align 8, !tbaa !7
  %83 = icmp eq ptr %82, %0
  br i1 %83, label %84, label %93

84:
  br i1 %37, label %91, label %85

85:
  %86 = phi ptr [ %89, %85 ], [ %20, %84 ]
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %88 = getelementptr inbounds nuw ptr, ptr %87, i64 %80
  %89 = load ptr, ptr %88, align 8, !tbaa !7
  %90 = icmp eq ptr %89, null
  br i1 %90, label %91, label %85, !llvm.loop !10

91:
  %92 = phi ptr [ %75, %84 ], [ %86, %85 ]
  store ptr %92, ptr %81, align 8, !tbaa !7
  br label %93

93:
  br i1 %79, label %78, label %77, !llvm.loop !18

94:
  %95 = load ptr, ptr %25, align 8, !tbaa !13
  %96 = icmp eq ptr %20, %95
  br i1 %96, label %238, label %97

97:
  %98 = phi ptr [ %99, %233 ], [ %20, %94 ]
  %99 = phi ptr [ %235, %233 ], [ %75, %94 ]
  %100 = icmp eq ptr %98, null
  br i1 %100, label %104, label %101

101:
  %102 = load i32, ptr %98, align 8, !tbaa !16
  %103 = icmp eq i32 %102, 1
  br i1 %103, label %104, label %239

104:
  %105 = getelementptr inbounds nuw i8, ptr %99, i64 16
  %106 = load ptr, ptr %105, align 8, !tbaa !7
  %107 = icmp ne ptr %106, %98
  %108 = zext i1 %107 to i32
  %109 = xor i1 %107, true
  %110 = zext i1 %109 to i64
  %111 = getelementptr inbounds nuw ptr, ptr %105, i64 %110
  %112 = load ptr, ptr %111, align 8, !tbaa !7
  %113 = load i32, ptr %112, align 8, !tbaa !16
  %114 = icmp eq i32 %113, 0
  br i1 %114, label %115, label %145

115:
  store i32 1, ptr %112, align 8, !tbaa !16
  store i32 0, ptr %99, align 8, !tbaa !16
  %116 = xor i32 %108, 1
  %117 = zext nneg i32 %116 to i64
  %118 = getelementptr inbounds nuw ptr, ptr %105, i64 %117
  %119 = load ptr, ptr %118, align 8, !tbaa !7
  %120 = getelementptr inbounds nuw i8, ptr %119, i64 16
  %121 = zext i1 %107 to i64
  %122 = getelementptr inbounds nuw ptr, ptr %120, i64 %121
  %123 = load ptr, ptr %122, align 8, !tbaa !7
  store ptr %123, ptr %118, align 8, !tbaa !7
  %124 = icmp eq ptr %123, null
  br i1 %124, label %127, label %125

125:
  %126 = getelementptr inbounds nuw i8, ptr %123, i64 8
  store ptr %99, ptr %126, align 8, !tbaa !13
  br label %127

127:
  %128 = load ptr, ptr %25, align 8, !tbaa !13
  %129 = icmp eq ptr %99, %128
  br i1 %129, label %130, label %131

130:
  store ptr %119, ptr %25, align 8, !tbaa !13
  br label %140

131:
  %132 = getelementptr inbounds nuw i8, ptr %99, i64 8
  %133 = load ptr, ptr %132, align 8, !tbaa !13
  %134 = getelementptr inbounds nuw i8, ptr %133, i64 16
  %135 = getelementptr inbounds nuw i8, ptr %133, i64 24
  %136 = load ptr, ptr %135, align 8, !tbaa !7
  %137 = icmp eq ptr %136, %99
  %138 = zext i1 %137 to i64
  %139 = getelementptr inbounds nuw ptr, ptr %134, i64 %138
  store ptr %119, ptr %139, align 8, !tbaa !7
  br label %140

140:
  %141 = getelementptr inbounds nuw i8, ptr %99, i64 8
  %142 = load ptr, ptr %141, align 8, !tbaa !13
  %143 = getelementptr inbounds nuw i8, ptr %119, i64 8
  store ptr %142, ptr %143, align 8, !tbaa !13
  store ptr %99, ptr %122, align 8, !tbaa !7
  store ptr %119, ptr %141, align 8, !tbaa !13
  %144 = load ptr, ptr %111, align 8, !tbaa !7
  br label %145

145:
  %146 = phi ptr [ %144, %140 ], [ %112, %104 ]
  %147 = getelementptr inbounds nuw i8, ptr %146, i64 16
  %148 = load ptr, ptr %147, align 8, !tbaa !7
  %149 = icmp eq ptr %148, null
  br i1 %149, label %153, label %150

150:
  %151 = load i32, ptr %148, align 8, !tbaa !16
  %152 = icmp eq i32 %151, 1
  br i1 %152, label %153, label %160

153:
  %154 = getelementptr inbounds nuw i8, ptr %146, i64 24
  %155 = load ptr, ptr %154, align 8, !tbaa !7
  %156 = icmp eq ptr %155, null
  br i1 %156, label %233, label %157

157:
  %158 = load i32, ptr %155, align 8, !tbaa !16
  %159 = icmp eq i32 %158, 1
  br i1 %159, label %233, label %160

160:
  %161 = getelementptr inbounds nuw i8, ptr %146, i64 16
  %162 = getelementptr inbounds nuw ptr, ptr %161, i64 %110
  %163 = load ptr, ptr %162, align 8, !tbaa !7
  %164 = icmp eq ptr %163, null
  br i1 %164, label %170, label %165

165:
  %166 = load i32, ptr %163, align 8, !tbaa !16
  %167 = icmp eq i32 %166, 1
  br i1 %167, label %170, label %168

168:
  %169 = zext i1 %107 to i64
  br label %201

170:
  %171 = zext i1 %107 to i64
  %172 = getelementptr inbounds nuw ptr, ptr %161, i64 %171
  %173 = load ptr, ptr %172, align 8, !tbaa !7
  %174 = getelementptr inbounds nuw i8, ptr %173, i64 16
  %175 = getelementptr inbounds nuw ptr, ptr %174, i64 %110
  %176 = load ptr, ptr %175, align 8, !tbaa !7
  store ptr %176, ptr %172, align 8, !tbaa !7
  %177 = icmp eq ptr %176, null
  br i1 %177, label %180, label %178

178:
  %179 = getelementptr inbounds nuw i8, ptr %176, i64 8
  store ptr %146, ptr %179, align 8, !tbaa !13
  br label %180

180:
  %181 = load ptr, ptr %25, align 8, !tbaa !13
  %182 = icmp eq ptr %146, %181
  br i1 %182, label %183, label %184

183:
  store ptr %173, ptr %25, align 8, !tbaa !13
  br label %193

184:
  %185 = getelementptr inbounds nuw i8, ptr %146, i64 8
  %186 = load ptr, ptr %185, align 8, !tbaa !13
  %187 = getelementptr inbounds nuw i8, ptr %186, i64 16
  %188 = getelementptr inbounds nuw i8, ptr %186, i64 24
  %189 = load ptr, ptr %188, align 8, !tbaa !7
  %190 = icmp eq ptr %189, %146
  %191 = zext i1 %190 to i64
  %192 = getelementptr inbounds nuw ptr, ptr %187, i64 %191
  store ptr %173, ptr %192, align 8, !tbaa !7
  br label %193

193:
  %194 = getelementptr inbounds nuw i8, ptr %146, i64 8
  %195 = load ptr, ptr %194, align 8, !tbaa !13
  %196 = getelementptr inbounds nuw i8, ptr %173, i64 8
  store ptr %195, ptr %196, align 8, !tbaa !13
  store ptr %146, ptr %175, align 8, !tbaa !7
  store ptr %173, ptr %194, align 8, !tbaa !13
  %197 = load ptr, ptr %111, align 8, !tbaa !7
  %198 = getelementptr inbounds nuw i8, ptr %197, i64 16
  %199 = getelementptr inbounds nuw ptr, ptr %198, i64 %110
  %200 = load ptr, ptr %199, align 8, !tbaa !7
  br label %201

201:
  %202 = phi i64 [ %169, %168 ], [ %171, %193 ]
  %203 = phi ptr [ %163, %168 ], [ %200, %193 ]
  %204 = phi ptr [ %146, %168 ], [ %197, %193 ]
  %205 = load i32, ptr %99, align 8, !tbaa !16
  store i32 %205, ptr %204, align 8, !tbaa !16
  store i32 1, ptr %203, align 8, !tbaa !16
  store i32 1, ptr %99, align 8, !tbaa !16
  %206 = xor i32 %108, 1
  %207 = zext nneg i32 %206 to i64
  %208 = getelementptr inbounds nuw ptr, ptr %105, i64 %207
  %209 = load ptr, ptr %208, align 8, !tbaa !7
  %210 = getelementptr inbounds nuw i8, ptr %209, i64 16
  %211 = getelementptr inbounds nuw ptr, ptr %210, i64 %202
  %212 = load ptr, ptr %211, align 8, !tbaa !7
  store ptr %212, ptr %208, align 8, !tbaa !7
  %213 = icmp eq ptr %212, null
  br i1 %213, label %216, label %214

214:
  %215 = getelementptr inbounds nuw i8, ptr %212, i64 8
  store ptr %99, ptr %215, align 8, !tbaa !13
  br label %216

216:
  %217 = load ptr, ptr %25, align 8, !tbaa !13
  %218 = icmp eq ptr %99, %217
  br i1 %218, label %219, label %220

219:
  store ptr %209, ptr %25, align 8, !tbaa !13
  br label %229

220:
  %221 = getelementptr inbounds nuw i8, ptr %99, i64 8
  %222 = load ptr, ptr %221, align 8, !tbaa !13
  %223 = getelementptr inbounds nuw i8, ptr %222, i64 16
  %224 = getelementptr inbounds nuw i8, ptr %222, i64 24
  %225 = load ptr, ptr %224, align 8, !tbaa !7
  %226 = icmp eq ptr %225, %99
  %227 = zext i1 %226 to i64
  %228 = getelementptr inbounds nuw ptr, ptr %223, i64 %227
  store ptr %209, ptr %228, align 8, !tbaa !7
  br label %229

229:
  %230 = getelementptr inbounds nuw i8, ptr %99, i64 8
  %231 = load ptr, ptr %230, align 8, !tbaa !13
  %232 = getelementptr inbounds nuw i8, ptr %209, i64 8
  store ptr %231, ptr %232, align 8, !tbaa !13
  store ptr %99, ptr %211, align 8, !tbaa !7
  store ptr %209, ptr %230, align 8, !tbaa !13
  br label %241

233:
  store i32 0, ptr %146, align 8, !tbaa !16
  %234 = getelementptr inbounds nuw i8, ptr %99, i64 8
  %235 = load ptr, ptr %234, align 8, !tbaa !13
  %236 = load ptr, ptr %25, align 8, !tbaa !13
  %237 = icmp eq ptr %99, %236
  br i1 %237, label %239, label %97

238:
  br i1 %37, label %241, label %239

239:
  %240 = phi ptr [ %20, %238 ], [ %98, %101 ], [ %99, %233 ]
  store i32 1, ptr %240, align 8, !tbaa !16
  br label %241

241:
  ret ptr %0
}

define linkonce_odr void @_ZNSt8__detail15_List_node_base7_M_hookEPS0_(ptr noundef %0, ptr noundef %1) local_unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !19
  store ptr %0, ptr %4, align 8, !tbaa !22
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %4, ptr %5, align 8, !tbaa !19
  store ptr %1, ptr %0, align 8, !tbaa !22
  store ptr %0, ptr %3, align 8, !tbaa !19
  ret void
}

define linkonce_odr void @_ZNSt8__detail15_List_node_base9_M_unhookEv(ptr noundef readonly captures(none) %0) local_unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !19
  %4 = load ptr, ptr %0, align 8, !tbaa !22
  store ptr %4, ptr %3, align 8, !tbaa !22
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %3, ptr %5, align 8, !tbaa !19
  ret void
}

define linkonce_odr void @_ZNSt8__detail15_List_node_base11_M_transferEPS0_S1_(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #2 {
  %4 = icmp eq ptr %0, %2
  br i1 %4, label %12, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !19
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !19
  store ptr %2, ptr %9, align 8, !tbaa !22
  store ptr %9, ptr %6, align 8, !tbaa !19
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load ptr, ptr %10, align 8, !tbaa !19
  store ptr %1, ptr %11, align 8, !tbaa !22
  store ptr %11, ptr %8, align 8, !tbaa !19
  store ptr %0, ptr %7, align 8, !tbaa !22
  store ptr %7, ptr %10, align 8, !tbaa !19
  br label %12

12:
  ret void
}

define linkonce_odr void @_ZNSt8__detail15_List_node_base10_M_reverseEv(ptr noundef captures(address) %0) local_unnamed_addr #1 {
  br label %2

2:
  %3 = phi ptr [ %0, %1 ], [ %4, %2 ]
  %4 = load ptr, ptr %3, align 8, !tbaa !22
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %6 = load ptr, ptr %5, align 8, !tbaa !19
  store ptr %6, ptr %3, align 8, !tbaa !22
  store ptr %4, ptr %5, align 8, !tbaa !19
  %7 = icmp eq ptr %4, %0
  br i1 %7, label %8, label %2, !llvm.loop !23

8:
  ret void
}

define linkonce_odr void @_ZNSt8__detail15_List_node_base4swapERS0_S1_(ptr noundef %0, ptr noundef %1) local_unnamed_addr #2 {
  %3 = load ptr, ptr %0, align 8, !tbaa !22
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8, !tbaa !19
  %6 = load ptr, ptr %1, align 8, !tbaa !22
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = icmp eq ptr %6, %1
  br i1 %8, label %12, label %9

9:
  %10 = load ptr, ptr %7, align 8, !tbaa !19
  store ptr %6, ptr %0, align 8, !tbaa !22
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store ptr %0, ptr %11, align 8, !tbaa !19
  br label %12

12:
  %13 = phi ptr [ %10, %9 ], [ %0, %2 ]
  store ptr %0, ptr %13, align 8, !tbaa !22
  store ptr %13, ptr %4, align 8, !tbaa !19
  %14 = icmp eq ptr %3, %0
  br i1 %14, label %17, label %15

15:
  store ptr %3, ptr %1, align 8, !tbaa !22
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %1, ptr %16, align 8, !tbaa !19
  br label %17

17:
  %18 = phi ptr [ %5, %15 ], [ %1, %12 ]
  store ptr %1, ptr %18, align 8, !tbaa !22
  store ptr %18, ptr %7, align 8, !tbaa !19
  ret void
}

attributes #0 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"p1 _ZTS4Node", !9, i64 0}
!9 = !{!"any pointer", !5, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
!13 = !{!14, !8, i64 8}
!14 = !{!"Node", !4, i64 0, !8, i64 8, !5, i64 16}
!15 = distinct !{!15, !11, !12}
!16 = !{!14, !4, i64 0}
!17 = distinct !{!17, !11, !12}
!18 = distinct !{!18, !11, !12}
!19 = !{!20, !21, i64 8}
!20 = !{!"Link", !21, i64 0, !21, i64 8}
!21 = !{!"p1 _ZTS4Link", !9, i64 0}
!22 = !{!20, !21, i64 0}
!23 = distinct !{!23, !11, !12}
