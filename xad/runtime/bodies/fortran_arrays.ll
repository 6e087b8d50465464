; Made by `make bodies` from fortran_arrays.c (047e38a7465d35db). Do not edit.

%struct.Array = type { ptr, i64, i32, i32, ptr, [7 x %struct.Dimension] }
%struct.Dimension = type { i64, i64, i64 }

@.str = private unnamed_addr constant [72 x i8] c"xad cannot differentiate code that has arrays of more than 7 dimensions\00", align 1

define linkonce_odr void @xad_fortran_view_as(ptr dead_on_unwind noalias writable writeonly sret(%struct.Array) align 8 captures(none) %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = icmp sgt i32 %2, 7
  br i1 %5, label %6, label %7

6:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef null, i32 noundef 0) #9
  unreachable

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(176) %8, i8 0, i64 176, i1 false)
  %9 = load ptr, ptr %1, align 8, !tbaa !7
  store ptr %9, ptr %0, align 8, !tbaa !10
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load i64, ptr %11, align 8, !tbaa !14
  store i64 %12, ptr %10, align 8, !tbaa !15
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 %2, ptr %13, align 8, !tbaa !16
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store i32 %3, ptr %14, align 4, !tbaa !17
  %15 = icmp eq i32 %3, 42
  br i1 %15, label %19, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %76

19:
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 23
  %21 = load i8, ptr %20, align 1, !tbaa !18
  %22 = and i8 %21, 1
  %23 = icmp ne i8 %22, 0
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %26 = icmp eq i32 %2, 0
  %27 = and i1 %23, %26
  br i1 %27, label %28, label %31

28:
  %29 = tail call ptr @xad_fortran_type_in(ptr noundef nonnull %24) #10
  store ptr %29, ptr %25, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %81

31:
  %32 = icmp eq i32 %2, 1
  %33 = and i1 %23, %32
  br i1 %33, label %34, label %37

34:
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %36 = tail call ptr @xad_fortran_type_in(ptr noundef nonnull %35) #10
  br label %73

37:
  %38 = icmp eq i32 %2, 2
  %39 = and i1 %23, %38
  br i1 %39, label %40, label %43

40:
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %42 = tail call ptr @xad_fortran_type_in(ptr noundef nonnull %41) #10
  br label %73

43:
  %44 = icmp eq i32 %2, 3
  %45 = and i1 %23, %44
  br i1 %45, label %46, label %49

46:
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %48 = tail call ptr @xad_fortran_type_in(ptr noundef nonnull %47) #10
  br label %73

49:
  %50 = icmp eq i32 %2, 4
  %51 = and i1 %23, %50
  br i1 %51, label %52, label %55

52:
  %53 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %54 = tail call ptr @xad_fortran_type_in(ptr noundef nonnull %53) #10
  br label %73

55:
  %56 = icmp eq i32 %2, 5
  %57 = and i1 %23, %56
  br i1 %57, label %58, label %61

58:
  %59 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %60 = tail call ptr @xad_fortran_type_in(ptr noundef nonnull %59) #10
  br label %73

61:
  %62 = icmp eq i32 %2, 6
  %63 = and i1 %23, %62
  br i1 %63, label %64, label %67

64:
  %65 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %66 = tail call ptr @xad_fortran_type_in(ptr noundef nonnull %65) #10
  br label %73

67:
  %68 = icmp eq i32 %2, 7
  %69 = and i1 %23, %68
  br i1 %69, label %70, label %76

70:
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 192
  %72 = tail call ptr @xad_fortran_type_in(ptr noundef nonnull %71) #10
  br label %73

73:
  %74 = phi ptr [ %72, %70 ], [ %66, %64 ], [ %60, %58 ], [ %54, %52 ], [ %48, %46 ], [ %36, %34 ], [ %42, %40 ]
  store ptr %74, ptr %25, align 8
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %85

76:
  %77 = phi ptr [ %24, %67 ], [ %17, %16 ]
  %78 = phi ptr [ %25, %67 ], [ %18, %16 ]
  store ptr null, ptr %78, align 1
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %80 = icmp sgt i32 %2, 0
  br i1 %80, label %85, label %81

81:
  %82 = phi ptr [ %30, %28 ], [ %79, %76 ]
  store i64 1, ptr %82, align 8, !tbaa !19
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i64 1, ptr %83, align 8, !tbaa !21
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store i64 0, ptr %84, align 8, !tbaa !22
  br label %96

85:
  %86 = phi ptr [ %75, %73 ], [ %79, %76 ]
  %87 = phi ptr [ %24, %73 ], [ %77, %76 ]
  %88 = load i64, ptr %87, align 8, !tbaa !19
  store i64 %88, ptr %86, align 8, !tbaa !19
  %89 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %90 = load i64, ptr %89, align 8, !tbaa !21
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i64 %90, ptr %91, align 8, !tbaa !21
  %92 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %93 = load i64, ptr %92, align 8, !tbaa !22
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store i64 %93, ptr %94, align 8, !tbaa !22
  %95 = icmp samesign ugt i32 %2, 1
  br i1 %95, label %100, label %96

96:
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i64 1, ptr %97, align 8, !tbaa !19
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i64 1, ptr %98, align 8, !tbaa !21
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 0, ptr %99, align 8, !tbaa !22
  br label %111

100:
  %101 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %102 = load i64, ptr %101, align 8, !tbaa !19
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i64 %102, ptr %103, align 8, !tbaa !19
  %104 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %105 = load i64, ptr %104, align 8, !tbaa !21
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i64 %105, ptr %106, align 8, !tbaa !21
  %107 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %108 = load i64, ptr %107, align 8, !tbaa !22
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %108, ptr %109, align 8, !tbaa !22
  %110 = icmp eq i32 %2, 2
  br i1 %110, label %111, label %115

111:
  %112 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store i64 1, ptr %112, align 8, !tbaa !19
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store i64 1, ptr %113, align 8, !tbaa !21
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i64 0, ptr %114, align 8, !tbaa !22
  br label %126

115:
  %116 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %117 = load i64, ptr %116, align 8, !tbaa !19
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store i64 %117, ptr %118, align 8, !tbaa !19
  %119 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %120 = load i64, ptr %119, align 8, !tbaa !21
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store i64 %120, ptr %121, align 8, !tbaa !21
  %122 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %123 = load i64, ptr %122, align 8, !tbaa !22
  %124 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i64 %123, ptr %124, align 8, !tbaa !22
  %125 = icmp samesign ugt i32 %2, 3
  br i1 %125, label %130, label %126

126:
  %127 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store i64 1, ptr %127, align 8, !tbaa !19
  %128 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 1, ptr %128, align 8, !tbaa !21
  %129 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store i64 0, ptr %129, align 8, !tbaa !22
  br label %141

130:
  %131 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %132 = load i64, ptr %131, align 8, !tbaa !19
  %133 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store i64 %132, ptr %133, align 8, !tbaa !19
  %134 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %135 = load i64, ptr %134, align 8, !tbaa !21
  %136 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %135, ptr %136, align 8, !tbaa !21
  %137 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %138 = load i64, ptr %137, align 8, !tbaa !22
  %139 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store i64 %138, ptr %139, align 8, !tbaa !22
  %140 = icmp eq i32 %2, 4
  br i1 %140, label %141, label %145

141:
  %142 = getelementptr inbounds nuw i8, ptr %0, i64 128
  store i64 1, ptr %142, align 8, !tbaa !19
  %143 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store i64 1, ptr %143, align 8, !tbaa !21
  %144 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i64 0, ptr %144, align 8, !tbaa !22
  br label %156

145:
  %146 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %147 = load i64, ptr %146, align 8, !tbaa !19
  %148 = getelementptr inbounds nuw i8, ptr %0, i64 128
  store i64 %147, ptr %148, align 8, !tbaa !19
  %149 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %150 = load i64, ptr %149, align 8, !tbaa !21
  %151 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store i64 %150, ptr %151, align 8, !tbaa !21
  %152 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %153 = load i64, ptr %152, align 8, !tbaa !22
  %154 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i64 %153, ptr %154, align 8, !tbaa !22
  %155 = icmp samesign ugt i32 %2, 5
  br i1 %155, label %160, label %156

156:
  %157 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store i64 1, ptr %157, align 8, !tbaa !19
  %158 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i64 1, ptr %158, align 8, !tbaa !21
  %159 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i64 0, ptr %159, align 8, !tbaa !22
  br label %171

160:
  %161 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %162 = load i64, ptr %161, align 8, !tbaa !19
  %163 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store i64 %162, ptr %163, align 8, !tbaa !19
  %164 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %165 = load i64, ptr %164, align 8, !tbaa !21
  %166 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i64 %165, ptr %166, align 8, !tbaa !21
  %167 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %168 = load i64, ptr %167, align 8, !tbaa !22
  %169 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i64 %168, ptr %169, align 8, !tbaa !22
  %170 = icmp eq i32 %2, 7
  br i1 %170, label %174, label %171

171:
  %172 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 1, ptr %172, align 8, !tbaa !19
  %173 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 1, ptr %173, align 8, !tbaa !21
  br label %183

174:
  %175 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %176 = load i64, ptr %175, align 8, !tbaa !19
  %177 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 %176, ptr %177, align 8, !tbaa !19
  %178 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %179 = load i64, ptr %178, align 8, !tbaa !21
  %180 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 %179, ptr %180, align 8, !tbaa !21
  %181 = getelementptr inbounds nuw i8, ptr %1, i64 184
  %182 = load i64, ptr %181, align 8, !tbaa !22
  br label %183

183:
  %184 = phi i64 [ %182, %174 ], [ 0, %171 ]
  %185 = getelementptr inbounds nuw i8, ptr %0, i64 192
  store i64 %184, ptr %185, align 8, !tbaa !22
  switch i32 %3, label %189 [
    i32 27, label %186
    i32 9, label %186
    i32 28, label %188
    i32 10, label %188
  ]

186:
  store i64 4, ptr %10, align 8, !tbaa !15
  %187 = icmp eq i32 %3, 10
  br i1 %187, label %188, label %189

188:
  store i64 8, ptr %10, align 8, !tbaa !15
  br label %189

189:
  ret void
}

declare void @_FortranAReportFatalUserError(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare ptr @xad_fortran_type_in(ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_fortran_describe(ptr noundef initializes((0, 16), (20, 22)) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load ptr, ptr %1, align 8, !tbaa !10
  store ptr %3, ptr %0, align 8, !tbaa !7
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %5 = load i64, ptr %4, align 8, !tbaa !15
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %5, ptr %6, align 8, !tbaa !14
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %8 = load i32, ptr %7, align 8, !tbaa !16
  %9 = trunc i32 %8 to i8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store i8 %9, ptr %10, align 4, !tbaa !18
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i32, ptr %11, align 4, !tbaa !17
  %13 = trunc i32 %12 to i8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 21
  store i8 %13, ptr %14, align 1, !tbaa !18
  %15 = load i32, ptr %11, align 4, !tbaa !17
  %16 = icmp eq i32 %15, 42
  br i1 %16, label %19, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %80

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 23
  %21 = load i8, ptr %20, align 1, !tbaa !18
  %22 = and i8 %21, 1
  %23 = icmp eq i8 %22, 0
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %26 = load i32, ptr %7, align 8, !tbaa !16
  br i1 %23, label %83, label %27

27:
  %28 = icmp eq i32 %26, 0
  br i1 %28, label %29, label %32

29:
  %30 = load ptr, ptr %25, align 8, !tbaa !23
  tail call void @xad_fortran_set_type_in(ptr noundef nonnull %24, ptr noundef %30) #10
  %31 = load i32, ptr %7, align 8, !tbaa !16
  br label %32

32:
  %33 = phi i32 [ %31, %29 ], [ %26, %27 ]
  %34 = icmp eq i32 %33, 1
  br i1 %34, label %35, label %39

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %37 = load ptr, ptr %25, align 8, !tbaa !23
  tail call void @xad_fortran_set_type_in(ptr noundef nonnull %36, ptr noundef %37) #10
  %38 = load i32, ptr %7, align 8, !tbaa !16
  br label %39

39:
  %40 = phi i32 [ %33, %32 ], [ %38, %35 ]
  %41 = icmp eq i32 %40, 2
  br i1 %41, label %42, label %46

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %44 = load ptr, ptr %25, align 8, !tbaa !23
  tail call void @xad_fortran_set_type_in(ptr noundef nonnull %43, ptr noundef %44) #10
  %45 = load i32, ptr %7, align 8, !tbaa !16
  br label %46

46:
  %47 = phi i32 [ %40, %39 ], [ %45, %42 ]
  %48 = icmp eq i32 %47, 3
  br i1 %48, label %49, label %53

49:
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %51 = load ptr, ptr %25, align 8, !tbaa !23
  tail call void @xad_fortran_set_type_in(ptr noundef nonnull %50, ptr noundef %51) #10
  %52 = load i32, ptr %7, align 8, !tbaa !16
  br label %53

53:
  %54 = phi i32 [ %47, %46 ], [ %52, %49 ]
  %55 = icmp eq i32 %54, 4
  br i1 %55, label %56, label %60

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %58 = load ptr, ptr %25, align 8, !tbaa !23
  tail call void @xad_fortran_set_type_in(ptr noundef nonnull %57, ptr noundef %58) #10
  %59 = load i32, ptr %7, align 8, !tbaa !16
  br label %60

60:
  %61 = phi i32 [ %54, %53 ], [ %59, %56 ]
  %62 = icmp eq i32 %61, 5
  br i1 %62, label %63, label %67

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %65 = load ptr, ptr %25, align 8, !tbaa !23
  tail call void @xad_fortran_set_type_in(ptr noundef nonnull %64, ptr noundef %65) #10
  %66 = load i32, ptr %7, align 8, !tbaa !16
  br label %67

67:
  %68 = phi i32 [ %61, %60 ], [ %66, %63 ]
  %69 = icmp eq i32 %68, 6
  br i1 %69, label %70, label %74

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %72 = load ptr, ptr %25, align 8, !tbaa !23
  tail call void @xad_fortran_set_type_in(ptr noundef nonnull %71, ptr noundef %72) #10
  %73 = load i32, ptr %7, align 8, !tbaa !16
  br label %74

74:
  %75 = phi i32 [ %68, %67 ], [ %73, %70 ]
  %76 = icmp eq i32 %75, 7
  br i1 %76, label %77, label %83

77:
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %79 = load ptr, ptr %25, align 8, !tbaa !23
  tail call void @xad_fortran_set_type_in(ptr noundef nonnull %78, ptr noundef %79) #10
  br label %80

80:
  %81 = phi ptr [ %18, %17 ], [ %24, %77 ]
  %82 = load i32, ptr %7, align 8, !tbaa !16
  br label %83

83:
  %84 = phi ptr [ %24, %19 ], [ %24, %74 ], [ %81, %80 ]
  %85 = phi i32 [ %26, %19 ], [ %75, %74 ], [ %82, %80 ]
  %86 = icmp sgt i32 %85, 0
  br i1 %86, label %87, label %162

87:
  %88 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %89 = load i64, ptr %88, align 8, !tbaa !19
  store i64 %89, ptr %84, align 8, !tbaa !19
  %90 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %91 = load i64, ptr %90, align 8, !tbaa !21
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i64 %91, ptr %92, align 8, !tbaa !21
  %93 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %94 = load i64, ptr %93, align 8, !tbaa !22
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i64 %94, ptr %95, align 8, !tbaa !22
  %96 = icmp eq i32 %85, 1
  br i1 %96, label %162, label %97

97:
  %98 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %99 = load i64, ptr %98, align 8, !tbaa !19
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store i64 %99, ptr %100, align 8, !tbaa !19
  %101 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %102 = load i64, ptr %101, align 8, !tbaa !21
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i64 %102, ptr %103, align 8, !tbaa !21
  %104 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %105 = load i64, ptr %104, align 8, !tbaa !22
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i64 %105, ptr %106, align 8, !tbaa !22
  %107 = icmp samesign ugt i32 %85, 2
  br i1 %107, label %108, label %162

108:
  %109 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %110 = load i64, ptr %109, align 8, !tbaa !19
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %110, ptr %111, align 8, !tbaa !19
  %112 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %113 = load i64, ptr %112, align 8, !tbaa !21
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store i64 %113, ptr %114, align 8, !tbaa !21
  %115 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %116 = load i64, ptr %115, align 8, !tbaa !22
  %117 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store i64 %116, ptr %117, align 8, !tbaa !22
  %118 = icmp eq i32 %85, 3
  br i1 %118, label %162, label %119

119:
  %120 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %121 = load i64, ptr %120, align 8, !tbaa !19
  %122 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i64 %121, ptr %122, align 8, !tbaa !19
  %123 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %124 = load i64, ptr %123, align 8, !tbaa !21
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store i64 %124, ptr %125, align 8, !tbaa !21
  %126 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %127 = load i64, ptr %126, align 8, !tbaa !22
  %128 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %127, ptr %128, align 8, !tbaa !22
  %129 = icmp samesign ugt i32 %85, 4
  br i1 %129, label %130, label %162

130:
  %131 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %132 = load i64, ptr %131, align 8, !tbaa !19
  %133 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store i64 %132, ptr %133, align 8, !tbaa !19
  %134 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %135 = load i64, ptr %134, align 8, !tbaa !21
  %136 = getelementptr inbounds nuw i8, ptr %0, i64 128
  store i64 %135, ptr %136, align 8, !tbaa !21
  %137 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %138 = load i64, ptr %137, align 8, !tbaa !22
  %139 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store i64 %138, ptr %139, align 8, !tbaa !22
  %140 = icmp eq i32 %85, 5
  br i1 %140, label %162, label %141

141:
  %142 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %143 = load i64, ptr %142, align 8, !tbaa !19
  %144 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i64 %143, ptr %144, align 8, !tbaa !19
  %145 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %146 = load i64, ptr %145, align 8, !tbaa !21
  %147 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store i64 %146, ptr %147, align 8, !tbaa !21
  %148 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %149 = load i64, ptr %148, align 8, !tbaa !22
  %150 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i64 %149, ptr %150, align 8, !tbaa !22
  %151 = icmp samesign ugt i32 %85, 6
  br i1 %151, label %152, label %162

152:
  %153 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %154 = load i64, ptr %153, align 8, !tbaa !19
  %155 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i64 %154, ptr %155, align 8, !tbaa !19
  %156 = getelementptr inbounds nuw i8, ptr %1, i64 184
  %157 = load i64, ptr %156, align 8, !tbaa !21
  %158 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 %157, ptr %158, align 8, !tbaa !21
  %159 = getelementptr inbounds nuw i8, ptr %1, i64 192
  %160 = load i64, ptr %159, align 8, !tbaa !22
  %161 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 %160, ptr %161, align 8, !tbaa !22
  br label %162

162:
  ret void
}

declare void @xad_fortran_set_type_in(ptr noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr i64 @xad_fortran_count(ptr noundef readonly captures(none) %0) local_unnamed_addr #4 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8, !tbaa !21
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %5 = load i64, ptr %4, align 8, !tbaa !21
  %6 = mul nsw i64 %5, %3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %8 = load i64, ptr %7, align 8, !tbaa !21
  %9 = mul nsw i64 %8, %6
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %11 = load i64, ptr %10, align 8, !tbaa !21
  %12 = mul nsw i64 %11, %9
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %14 = load i64, ptr %13, align 8, !tbaa !21
  %15 = mul nsw i64 %14, %12
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %17 = load i64, ptr %16, align 8, !tbaa !21
  %18 = mul nsw i64 %17, %15
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %20 = load i64, ptr %19, align 8, !tbaa !21
  %21 = mul nsw i64 %20, %18
  ret i64 %21
}

define linkonce_odr i64 @xad_fortran_compact(ptr noundef captures(none) initializes((48, 56), (72, 80), (96, 104), (120, 128), (144, 152), (168, 176), (192, 200)) %0) local_unnamed_addr #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8, !tbaa !15
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i32, ptr %4, align 8, !tbaa !16
  %6 = icmp sgt i32 %5, 0
  %7 = select i1 %6, i64 %3, i64 0
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store i64 %7, ptr %8, align 8, !tbaa !22
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %10 = load i64, ptr %9, align 8, !tbaa !21
  %11 = mul nsw i64 %10, %3
  %12 = icmp sgt i32 %5, 1
  %13 = select i1 %12, i64 %11, i64 0
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %13, ptr %14, align 8, !tbaa !22
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %16 = load i64, ptr %15, align 8, !tbaa !21
  %17 = mul nsw i64 %16, %11
  %18 = icmp sgt i32 %5, 2
  %19 = select i1 %18, i64 %17, i64 0
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i64 %19, ptr %20, align 8, !tbaa !22
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %22 = load i64, ptr %21, align 8, !tbaa !21
  %23 = mul nsw i64 %22, %17
  %24 = icmp sgt i32 %5, 3
  %25 = select i1 %24, i64 %23, i64 0
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store i64 %25, ptr %26, align 8, !tbaa !22
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %28 = load i64, ptr %27, align 8, !tbaa !21
  %29 = mul nsw i64 %28, %23
  %30 = icmp sgt i32 %5, 4
  %31 = select i1 %30, i64 %29, i64 0
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i64 %31, ptr %32, align 8, !tbaa !22
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %34 = load i64, ptr %33, align 8, !tbaa !21
  %35 = mul nsw i64 %34, %29
  %36 = icmp sgt i32 %5, 5
  %37 = select i1 %36, i64 %35, i64 0
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i64 %37, ptr %38, align 8, !tbaa !22
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %40 = load i64, ptr %39, align 8, !tbaa !21
  %41 = mul nsw i64 %40, %35
  %42 = icmp sgt i32 %5, 6
  %43 = select i1 %42, i64 %41, i64 0
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 192
  store i64 %43, ptr %44, align 8, !tbaa !22
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %46 = load i64, ptr %45, align 8, !tbaa !21
  %47 = mul nsw i64 %46, %41
  ret i64 %47
}

define linkonce_odr ptr @xad_fortran_element(ptr noundef readonly captures(none) %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load i32, ptr %3, align 8, !tbaa !16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %6 = load i64, ptr %5, align 8, !tbaa !21
  %7 = icmp sgt i32 %4, 1
  br i1 %7, label %13, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %10 = load i64, ptr %9, align 8, !tbaa !22
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %12 = load i64, ptr %11, align 8, !tbaa !21
  br label %20

13:
  %14 = udiv i64 %1, %6
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %16 = load i64, ptr %15, align 8, !tbaa !22
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %18 = load i64, ptr %17, align 8, !tbaa !21
  %19 = icmp eq i32 %4, 2
  br i1 %19, label %20, label %28

20:
  %21 = phi i64 [ %12, %8 ], [ %18, %13 ]
  %22 = phi i64 [ %10, %8 ], [ %16, %13 ]
  %23 = phi i64 [ 0, %8 ], [ %14, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %25 = load i64, ptr %24, align 8, !tbaa !22
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %27 = load i64, ptr %26, align 8, !tbaa !21
  br label %35

28:
  %29 = udiv i64 %14, %18
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %31 = load i64, ptr %30, align 8, !tbaa !22
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %33 = load i64, ptr %32, align 8, !tbaa !21
  %34 = icmp samesign ugt i32 %4, 3
  br i1 %34, label %46, label %35

35:
  %36 = phi i64 [ %27, %20 ], [ %33, %28 ]
  %37 = phi i64 [ %25, %20 ], [ %31, %28 ]
  %38 = phi i64 [ 0, %20 ], [ %29, %28 ]
  %39 = phi i64 [ %23, %20 ], [ %14, %28 ]
  %40 = phi i64 [ %22, %20 ], [ %16, %28 ]
  %41 = phi i64 [ %21, %20 ], [ %18, %28 ]
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %43 = load i64, ptr %42, align 8, !tbaa !22
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %45 = load i64, ptr %44, align 8, !tbaa !21
  br label %53

46:
  %47 = udiv i64 %29, %33
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %49 = load i64, ptr %48, align 8, !tbaa !22
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %51 = load i64, ptr %50, align 8, !tbaa !21
  %52 = icmp eq i32 %4, 4
  br i1 %52, label %53, label %67

53:
  %54 = phi i64 [ %45, %35 ], [ %51, %46 ]
  %55 = phi i64 [ %43, %35 ], [ %49, %46 ]
  %56 = phi i64 [ 0, %35 ], [ %47, %46 ]
  %57 = phi i64 [ %41, %35 ], [ %18, %46 ]
  %58 = phi i64 [ %40, %35 ], [ %16, %46 ]
  %59 = phi i64 [ %39, %35 ], [ %14, %46 ]
  %60 = phi i64 [ %38, %35 ], [ %29, %46 ]
  %61 = phi i64 [ %37, %35 ], [ %31, %46 ]
  %62 = phi i64 [ %36, %35 ], [ %33, %46 ]
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %64 = load i64, ptr %63, align 8, !tbaa !22
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %66 = load i64, ptr %65, align 8, !tbaa !21
  br label %74

67:
  %68 = udiv i64 %47, %51
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %70 = load i64, ptr %69, align 8, !tbaa !22
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %72 = load i64, ptr %71, align 8, !tbaa !21
  %73 = icmp samesign ugt i32 %4, 5
  br i1 %73, label %91, label %74

74:
  %75 = phi i64 [ %66, %53 ], [ %72, %67 ]
  %76 = phi i64 [ %64, %53 ], [ %70, %67 ]
  %77 = phi i64 [ 0, %53 ], [ %68, %67 ]
  %78 = phi i64 [ %62, %53 ], [ %33, %67 ]
  %79 = phi i64 [ %61, %53 ], [ %31, %67 ]
  %80 = phi i64 [ %60, %53 ], [ %29, %67 ]
  %81 = phi i64 [ %59, %53 ], [ %14, %67 ]
  %82 = phi i64 [ %58, %53 ], [ %16, %67 ]
  %83 = phi i64 [ %57, %53 ], [ %18, %67 ]
  %84 = phi i64 [ %56, %53 ], [ %47, %67 ]
  %85 = phi i64 [ %55, %53 ], [ %49, %67 ]
  %86 = phi i64 [ %54, %53 ], [ %51, %67 ]
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %88 = load i64, ptr %87, align 8, !tbaa !22
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %90 = load i64, ptr %89, align 8, !tbaa !21
  br label %98

91:
  %92 = udiv i64 %68, %72
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %94 = load i64, ptr %93, align 8, !tbaa !22
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %96 = load i64, ptr %95, align 8, !tbaa !21
  %97 = icmp eq i32 %4, 6
  br i1 %97, label %98, label %116

98:
  %99 = phi i64 [ %90, %74 ], [ %96, %91 ]
  %100 = phi i64 [ %88, %74 ], [ %94, %91 ]
  %101 = phi i64 [ 0, %74 ], [ %92, %91 ]
  %102 = phi i64 [ %86, %74 ], [ %51, %91 ]
  %103 = phi i64 [ %85, %74 ], [ %49, %91 ]
  %104 = phi i64 [ %84, %74 ], [ %47, %91 ]
  %105 = phi i64 [ %83, %74 ], [ %18, %91 ]
  %106 = phi i64 [ %82, %74 ], [ %16, %91 ]
  %107 = phi i64 [ %81, %74 ], [ %14, %91 ]
  %108 = phi i64 [ %80, %74 ], [ %29, %91 ]
  %109 = phi i64 [ %79, %74 ], [ %31, %91 ]
  %110 = phi i64 [ %78, %74 ], [ %33, %91 ]
  %111 = phi i64 [ %77, %74 ], [ %68, %91 ]
  %112 = phi i64 [ %76, %74 ], [ %70, %91 ]
  %113 = phi i64 [ %75, %74 ], [ %72, %91 ]
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %115 = load i64, ptr %114, align 8, !tbaa !22
  br label %127

116:
  %117 = udiv i64 %92, %96
  %118 = freeze i64 %117
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %120 = load i64, ptr %119, align 8, !tbaa !22
  %121 = icmp samesign ugt i32 %4, 7
  br i1 %121, label %122, label %127

122:
  %123 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %124 = load i64, ptr %123, align 8, !tbaa !21
  %125 = urem i64 %118, %124
  %126 = sub i64 %125, %118
  br label %127

127:
  %128 = phi i64 [ %120, %122 ], [ %120, %116 ], [ %115, %98 ]
  %129 = phi i64 [ %118, %122 ], [ %118, %116 ], [ 0, %98 ]
  %130 = phi i64 [ %72, %122 ], [ %72, %116 ], [ %113, %98 ]
  %131 = phi i64 [ %70, %122 ], [ %70, %116 ], [ %112, %98 ]
  %132 = phi i64 [ %68, %122 ], [ %68, %116 ], [ %111, %98 ]
  %133 = phi i64 [ %33, %122 ], [ %33, %116 ], [ %110, %98 ]
  %134 = phi i64 [ %31, %122 ], [ %31, %116 ], [ %109, %98 ]
  %135 = phi i64 [ %29, %122 ], [ %29, %116 ], [ %108, %98 ]
  %136 = phi i64 [ %14, %122 ], [ %14, %116 ], [ %107, %98 ]
  %137 = phi i64 [ %16, %122 ], [ %16, %116 ], [ %106, %98 ]
  %138 = phi i64 [ %18, %122 ], [ %18, %116 ], [ %105, %98 ]
  %139 = phi i64 [ %47, %122 ], [ %47, %116 ], [ %104, %98 ]
  %140 = phi i64 [ %49, %122 ], [ %49, %116 ], [ %103, %98 ]
  %141 = phi i64 [ %51, %122 ], [ %51, %116 ], [ %102, %98 ]
  %142 = phi i64 [ %92, %122 ], [ %92, %116 ], [ %101, %98 ]
  %143 = phi i64 [ %94, %122 ], [ %94, %116 ], [ %100, %98 ]
  %144 = phi i64 [ %96, %122 ], [ %96, %116 ], [ %99, %98 ]
  %145 = phi i64 [ %126, %122 ], [ 0, %116 ], [ 0, %98 ]
  %146 = mul i64 %129, %144
  %147 = sub nsw i64 %142, %146
  %148 = mul nsw i64 %147, %128
  %149 = mul i64 %142, %130
  %150 = sub nsw i64 %132, %149
  %151 = mul nsw i64 %150, %143
  %152 = mul i64 %132, %141
  %153 = sub nsw i64 %139, %152
  %154 = mul nsw i64 %153, %131
  %155 = mul i64 %139, %133
  %156 = sub nsw i64 %135, %155
  %157 = mul nsw i64 %156, %140
  %158 = mul i64 %135, %138
  %159 = sub nsw i64 %136, %158
  %160 = mul nsw i64 %159, %134
  %161 = mul i64 %136, %6
  %162 = sub nsw i64 %1, %161
  %163 = mul nsw i64 %162, %137
  %164 = add i64 %145, %129
  %165 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %166 = load i64, ptr %165, align 8, !tbaa !22
  %167 = mul nsw i64 %164, %166
  %168 = load ptr, ptr %0, align 8, !tbaa !10
  %169 = getelementptr i8, ptr %168, i64 %167
  %170 = getelementptr i8, ptr %169, i64 %148
  %171 = getelementptr i8, ptr %170, i64 %151
  %172 = getelementptr i8, ptr %171, i64 %154
  %173 = getelementptr i8, ptr %172, i64 %157
  %174 = getelementptr i8, ptr %173, i64 %160
  %175 = getelementptr i8, ptr %174, i64 %163
  ret ptr %175
}

define linkonce_odr i64 @xad_fortran_integer_at(ptr noundef readonly captures(none) %0, i64 noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load i32, ptr %3, align 8, !tbaa !16
  %5 = icmp sgt i32 %4, 1
  br i1 %5, label %10, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %8 = load i64, ptr %7, align 8, !tbaa !22
  %9 = mul nsw i64 %1, %8
  br label %20

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !21
  %13 = udiv i64 %1, %12
  %14 = mul i64 %13, %12
  %15 = urem i64 %1, %12
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load i64, ptr %16, align 8, !tbaa !22
  %18 = mul nsw i64 %15, %17
  %19 = icmp eq i32 %4, 2
  br i1 %19, label %20, label %26

20:
  %21 = phi i64 [ %9, %6 ], [ %18, %10 ]
  %22 = phi i64 [ 0, %6 ], [ %13, %10 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %24 = load i64, ptr %23, align 8, !tbaa !22
  %25 = mul nsw i64 %22, %24
  br label %36

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %28 = load i64, ptr %27, align 8, !tbaa !21
  %29 = udiv i64 %13, %28
  %30 = mul i64 %29, %28
  %31 = urem i64 %13, %28
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %33 = load i64, ptr %32, align 8, !tbaa !22
  %34 = mul nsw i64 %31, %33
  %35 = icmp samesign ugt i32 %4, 3
  br i1 %35, label %43, label %36

36:
  %37 = phi i64 [ %25, %20 ], [ %34, %26 ]
  %38 = phi i64 [ 0, %20 ], [ %29, %26 ]
  %39 = phi i64 [ %21, %20 ], [ %18, %26 ]
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %41 = load i64, ptr %40, align 8, !tbaa !22
  %42 = mul nsw i64 %38, %41
  br label %53

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %45 = load i64, ptr %44, align 8, !tbaa !21
  %46 = udiv i64 %29, %45
  %47 = mul i64 %46, %45
  %48 = urem i64 %29, %45
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %50 = load i64, ptr %49, align 8, !tbaa !22
  %51 = mul nsw i64 %48, %50
  %52 = icmp eq i32 %4, 4
  br i1 %52, label %53, label %61

53:
  %54 = phi i64 [ %42, %36 ], [ %51, %43 ]
  %55 = phi i64 [ 0, %36 ], [ %46, %43 ]
  %56 = phi i64 [ %39, %36 ], [ %18, %43 ]
  %57 = phi i64 [ %37, %36 ], [ %34, %43 ]
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %59 = load i64, ptr %58, align 8, !tbaa !22
  %60 = mul nsw i64 %55, %59
  br label %71

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %63 = load i64, ptr %62, align 8, !tbaa !21
  %64 = udiv i64 %46, %63
  %65 = mul i64 %64, %63
  %66 = urem i64 %46, %63
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %68 = load i64, ptr %67, align 8, !tbaa !22
  %69 = mul nsw i64 %66, %68
  %70 = icmp samesign ugt i32 %4, 5
  br i1 %70, label %80, label %71

71:
  %72 = phi i64 [ %60, %53 ], [ %69, %61 ]
  %73 = phi i64 [ 0, %53 ], [ %64, %61 ]
  %74 = phi i64 [ %57, %53 ], [ %34, %61 ]
  %75 = phi i64 [ %56, %53 ], [ %18, %61 ]
  %76 = phi i64 [ %54, %53 ], [ %51, %61 ]
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %78 = load i64, ptr %77, align 8, !tbaa !22
  %79 = mul nsw i64 %73, %78
  br label %90

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %82 = load i64, ptr %81, align 8, !tbaa !21
  %83 = udiv i64 %64, %82
  %84 = mul i64 %83, %82
  %85 = urem i64 %64, %82
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %87 = load i64, ptr %86, align 8, !tbaa !22
  %88 = mul nsw i64 %85, %87
  %89 = icmp eq i32 %4, 6
  br i1 %89, label %90, label %100

90:
  %91 = phi i64 [ %79, %71 ], [ %88, %80 ]
  %92 = phi i64 [ 0, %71 ], [ %83, %80 ]
  %93 = phi i64 [ %76, %71 ], [ %51, %80 ]
  %94 = phi i64 [ %75, %71 ], [ %18, %80 ]
  %95 = phi i64 [ %74, %71 ], [ %34, %80 ]
  %96 = phi i64 [ %72, %71 ], [ %69, %80 ]
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %98 = load i64, ptr %97, align 8, !tbaa !22
  %99 = mul nsw i64 %92, %98
  br label %116

100:
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %102 = load i64, ptr %101, align 8, !tbaa !21
  %103 = udiv i64 %83, %102
  %104 = freeze i64 %103
  %105 = mul i64 %104, %102
  %106 = sub nsw i64 %83, %105
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %108 = load i64, ptr %107, align 8, !tbaa !22
  %109 = mul nsw i64 %106, %108
  %110 = icmp samesign ugt i32 %4, 7
  br i1 %110, label %111, label %116

111:
  %112 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %113 = load i64, ptr %112, align 8, !tbaa !21
  %114 = urem i64 %104, %113
  %115 = sub i64 %114, %104
  br label %116

116:
  %117 = phi i64 [ %109, %111 ], [ %109, %100 ], [ %99, %90 ]
  %118 = phi i64 [ %104, %111 ], [ %104, %100 ], [ 0, %90 ]
  %119 = phi i64 [ %69, %111 ], [ %69, %100 ], [ %96, %90 ]
  %120 = phi i64 [ %34, %111 ], [ %34, %100 ], [ %95, %90 ]
  %121 = phi i64 [ %18, %111 ], [ %18, %100 ], [ %94, %90 ]
  %122 = phi i64 [ %51, %111 ], [ %51, %100 ], [ %93, %90 ]
  %123 = phi i64 [ %88, %111 ], [ %88, %100 ], [ %91, %90 ]
  %124 = phi i64 [ %115, %111 ], [ 0, %100 ], [ 0, %90 ]
  %125 = add i64 %124, %118
  %126 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %127 = load i64, ptr %126, align 8, !tbaa !22
  %128 = mul nsw i64 %125, %127
  %129 = load ptr, ptr %0, align 8, !tbaa !10
  %130 = getelementptr i8, ptr %129, i64 %128
  %131 = getelementptr i8, ptr %130, i64 %117
  %132 = getelementptr i8, ptr %131, i64 %123
  %133 = getelementptr i8, ptr %132, i64 %119
  %134 = getelementptr i8, ptr %133, i64 %122
  %135 = getelementptr i8, ptr %134, i64 %120
  %136 = getelementptr i8, ptr %135, i64 %121
  %137 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %138 = load i64, ptr %137, align 8, !tbaa !15
  switch i64 %138, label %148 [
    i64 1, label %139
    i64 2, label %142
    i64 4, label %145
  ]

139:
  %140 = load i8, ptr %136, align 1, !tbaa !18
  %141 = sext i8 %140 to i64
  br label %150

142:
  %143 = load i16, ptr %136, align 2, !tbaa !24
  %144 = sext i16 %143 to i64
  br label %150

145:
  %146 = load i32, ptr %136, align 4, !tbaa !3
  %147 = sext i32 %146 to i64
  br label %150

148:
  %149 = load i64, ptr %136, align 8, !tbaa !14
  br label %150

150:
  %151 = phi i64 [ %141, %139 ], [ %144, %142 ], [ %147, %145 ], [ %149, %148 ]
  ret i64 %151
}

define linkonce_odr void @xad_fortran_move_element(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #7 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %6 = load i32, ptr %5, align 4, !tbaa !17
  switch i32 %6, label %48 [
    i32 27, label %7
    i32 28, label %9
    i32 34, label %11
    i32 35, label %16
    i32 40, label %21
    i32 43, label %21
    i32 44, label %21
  ]

7:
  %8 = load float, ptr %3, align 4, !tbaa !26
  store float %8, ptr %1, align 4, !tbaa !26
  br label %51

9:
  %10 = load double, ptr %3, align 8, !tbaa !28
  store double %10, ptr %1, align 8, !tbaa !28
  br label %51

11:
  %12 = load float, ptr %3, align 4
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %14 = load float, ptr %13, align 4
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store float %12, ptr %1, align 4
  store float %14, ptr %15, align 4
  br label %51

16:
  %17 = load double, ptr %3, align 8
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %19 = load double, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store double %17, ptr %1, align 8
  store double %19, ptr %20, align 8
  br label %51

21:
  %22 = icmp eq i32 %6, 40
  %23 = icmp eq i32 %6, 43
  %24 = select i1 %23, i64 1, i64 3
  %25 = select i1 %22, i64 0, i64 %24
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %27 = load i64, ptr %26, align 8, !tbaa !15
  %28 = icmp sgt i64 %27, 0
  br i1 %28, label %29, label %51

29:
  %30 = getelementptr inbounds nuw i8, ptr %2, i64 8
  br label %31

31:
  %32 = phi i64 [ 0, %29 ], [ %45, %42 ]
  %33 = load i64, ptr %30, align 8, !tbaa !15
  %34 = icmp slt i64 %32, %33
  br i1 %34, label %35, label %38

35:
  %36 = getelementptr inbounds nuw i8, ptr %3, i64 %32
  %37 = load i8, ptr %36, align 1, !tbaa !18
  br label %42

38:
  %39 = and i64 %32, %25
  %40 = icmp eq i64 %39, 0
  %41 = select i1 %40, i8 32, i8 0
  br label %42

42:
  %43 = phi i8 [ %37, %35 ], [ %41, %38 ]
  %44 = getelementptr inbounds nuw i8, ptr %1, i64 %32
  store i8 %43, ptr %44, align 1, !tbaa !18
  %45 = add nuw nsw i64 %32, 1
  %46 = load i64, ptr %26, align 8, !tbaa !15
  %47 = icmp slt i64 %45, %46
  br i1 %47, label %31, label %51, !llvm.loop !30

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %50 = load i64, ptr %49, align 8, !tbaa !15
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %1, ptr align 1 %3, i64 %50, i1 false)
  br label %51

51:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #8

attributes #0 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { alwaysinline nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { noreturn }
attributes #10 = { nomerge }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"p1 omnipotent char", !9, i64 0}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!11, !8, i64 0}
!11 = !{!"", !8, i64 0, !12, i64 8, !4, i64 16, !4, i64 20, !13, i64 24, !5, i64 32}
!12 = !{!"long", !5, i64 0}
!13 = !{!"p1 _ZTS4Type", !9, i64 0}
!14 = !{!12, !12, i64 0}
!15 = !{!11, !12, i64 8}
!16 = !{!11, !4, i64 16}
!17 = !{!11, !4, i64 20}
!18 = !{!5, !5, i64 0}
!19 = !{!20, !12, i64 0}
!20 = !{!"", !12, i64 0, !12, i64 8, !12, i64 16}
!21 = !{!20, !12, i64 8}
!22 = !{!20, !12, i64 16}
!23 = !{!11, !13, i64 24}
!24 = !{!25, !25, i64 0}
!25 = !{!"short", !5, i64 0}
!26 = !{!27, !27, i64 0}
!27 = !{!"float", !5, i64 0}
!28 = !{!29, !29, i64 0}
!29 = !{!"double", !5, i64 0}
!30 = distinct !{!30, !31, !32}
!31 = !{!"llvm.loop.mustprogress"}
!32 = !{!"llvm.loop.unroll.disable"}
