; ModuleID = 'programs/reported/virtual_call_plain_shadow.cpp'
source_filename = "programs/reported/virtual_call_plain_shadow.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Law = type { i32 (...)**, double }
%struct.Cubic = type { %struct.Law }
%struct.Soft = type { %struct.Law }

$_ZNK5Cubic5forceEd = comdat any

$_ZN5CubicD0Ev = comdat any

$_ZN3LawD2Ev = comdat any

$_ZNK4Soft5forceEd = comdat any

$_ZN4SoftD0Ev = comdat any

$_ZTV5Cubic = comdat any

$_ZTS5Cubic = comdat any

$_ZTS3Law = comdat any

$_ZTI3Law = comdat any

$_ZTI5Cubic = comdat any

$_ZTV4Soft = comdat any

$_ZTS4Soft = comdat any

$_ZTI4Soft = comdat any

@enzyme_dup = external local_unnamed_addr global i32, align 4
@.str = private unnamed_addr constant [13 x i8] c"reverse d/dk\00", align 1
@.str.1 = private unnamed_addr constant [13 x i8] c"reverse d/ds\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"forward\00", align 1
@_ZL3bad = internal unnamed_addr global i1 false, align 4
@_ZTV5Cubic = linkonce_odr dso_local unnamed_addr constant { [5 x i8*] } { [5 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI5Cubic to i8*), i8* bitcast (double (%struct.Cubic*, double)* @_ZNK5Cubic5forceEd to i8*), i8* bitcast (void (%struct.Law*)* @_ZN3LawD2Ev to i8*), i8* bitcast (void (%struct.Cubic*)* @_ZN5CubicD0Ev to i8*)] }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global i8*
@_ZTS5Cubic = linkonce_odr dso_local constant [7 x i8] c"5Cubic\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global i8*
@_ZTS3Law = linkonce_odr dso_local constant [5 x i8] c"3Law\00", comdat, align 1
@_ZTI3Law = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([5 x i8], [5 x i8]* @_ZTS3Law, i32 0, i32 0) }, comdat, align 8
@_ZTI5Cubic = linkonce_odr dso_local constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([7 x i8], [7 x i8]* @_ZTS5Cubic, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI3Law to i8*) }, comdat, align 8
@_ZTV4Soft = linkonce_odr dso_local unnamed_addr constant { [5 x i8*] } { [5 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI4Soft to i8*), i8* bitcast (double (%struct.Soft*, double)* @_ZNK4Soft5forceEd to i8*), i8* bitcast (void (%struct.Law*)* @_ZN3LawD2Ev to i8*), i8* bitcast (void (%struct.Soft*)* @_ZN4SoftD0Ev to i8*)] }, comdat, align 8
@_ZTS4Soft = linkonce_odr dso_local constant [6 x i8] c"4Soft\00", comdat, align 1
@_ZTI4Soft = linkonce_odr dso_local constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([6 x i8], [6 x i8]* @_ZTS4Soft, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI3Law to i8*) }, comdat, align 8
@.str.3 = private unnamed_addr constant [31 x i8] c"%s[%d]: got %.12g, want %.12g\0A\00", align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef double @_Z4workPK3LawPKd(%struct.Law* noundef %0, double* nocapture noundef readonly %1) #0 {
  %3 = load double, double* %1, align 8, !tbaa !5
  %4 = bitcast %struct.Law* %0 to double (%struct.Law*, double)***
  %5 = load double (%struct.Law*, double)**, double (%struct.Law*, double)*** %4, align 8, !tbaa !9
  %6 = load double (%struct.Law*, double)*, double (%struct.Law*, double)** %5, align 8
  %7 = tail call noundef double %6(%struct.Law* noundef nonnull align 8 dereferenceable(16) %0, double noundef %3)
  %8 = load double, double* %1, align 8, !tbaa !5
  %9 = fmul double %7, %8
  ret double %9
}

; Function Attrs: norecurse uwtable
define dso_local noundef i32 @main() local_unnamed_addr #1 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %1 = alloca double, align 8
  %2 = alloca %struct.Cubic, align 8
  %3 = alloca %struct.Cubic, align 8
  %4 = alloca %struct.Soft, align 8
  %5 = alloca %struct.Soft, align 8
  %6 = alloca double, align 8
  %7 = bitcast double* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* nonnull %7) #11
  store double 6.000000e-01, double* %1, align 8, !tbaa !5
  %8 = bitcast %struct.Cubic* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* nonnull %8) #11
  %9 = getelementptr inbounds %struct.Cubic, %struct.Cubic* %2, i64 0, i32 0, i32 0
  %10 = getelementptr inbounds %struct.Cubic, %struct.Cubic* %2, i64 0, i32 0, i32 1
  store double 1.300000e+00, double* %10, align 8, !tbaa !11
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [5 x i8*] }, { [5 x i8*] }* @_ZTV5Cubic, i64 0, inrange i32 0, i64 2) to i32 (...)**), i32 (...)*** %9, align 8, !tbaa !9
  %11 = bitcast %struct.Cubic* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* nonnull %11) #11
  %12 = getelementptr inbounds %struct.Cubic, %struct.Cubic* %3, i64 0, i32 0, i32 0
  %13 = getelementptr inbounds %struct.Cubic, %struct.Cubic* %3, i64 0, i32 0, i32 1
  store double 0.000000e+00, double* %13, align 8, !tbaa !11
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [5 x i8*] }, { [5 x i8*] }* @_ZTV5Cubic, i64 0, inrange i32 0, i64 2) to i32 (...)**), i32 (...)*** %12, align 8, !tbaa !9
  %14 = bitcast %struct.Soft* %4 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* nonnull %14) #11
  %15 = getelementptr inbounds %struct.Soft, %struct.Soft* %4, i64 0, i32 0, i32 0
  %16 = getelementptr inbounds %struct.Soft, %struct.Soft* %4, i64 0, i32 0, i32 1
  store double 1.300000e+00, double* %16, align 8, !tbaa !11
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [5 x i8*] }, { [5 x i8*] }* @_ZTV4Soft, i64 0, inrange i32 0, i64 2) to i32 (...)**), i32 (...)*** %15, align 8, !tbaa !9
  %17 = bitcast %struct.Soft* %5 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* nonnull %17) #11
  %18 = getelementptr inbounds %struct.Soft, %struct.Soft* %5, i64 0, i32 0, i32 0
  %19 = getelementptr inbounds %struct.Soft, %struct.Soft* %5, i64 0, i32 0, i32 1
  store double 0.000000e+00, double* %19, align 8, !tbaa !11
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [5 x i8*] }, { [5 x i8*] }* @_ZTV4Soft, i64 0, inrange i32 0, i64 2) to i32 (...)**), i32 (...)*** %18, align 8, !tbaa !9
  %20 = getelementptr inbounds %struct.Cubic, %struct.Cubic* %2, i64 0, i32 0
  %21 = getelementptr inbounds %struct.Soft, %struct.Soft* %4, i64 0, i32 0
  %22 = getelementptr inbounds %struct.Cubic, %struct.Cubic* %3, i64 0, i32 0
  %23 = getelementptr inbounds %struct.Soft, %struct.Soft* %5, i64 0, i32 0
  %24 = call double @tanh(double noundef 7.800000e-01) #11
  %25 = load double, double* %1, align 8, !tbaa !5
  %26 = fmul double %25, %25
  %27 = fmul double %25, %26
  %28 = fmul double %25, %27
  %29 = fmul double %26, 0x3FE25DFEA137C226
  %30 = fmul double %25, 5.200000e+00
  %31 = fmul double %25, %30
  %32 = fmul double %25, %31
  %33 = fmul double %25, 1.300000e+00
  %34 = call double @llvm.fmuladd.f64(double %33, double 0x3FE25DFEA137C226, double 0x3FE4E2F92C7F9284)
  %35 = bitcast double* %6 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* nonnull %35) #11
  store double 0.000000e+00, double* %6, align 8, !tbaa !5
  %36 = load i32, i32* @enzyme_dup, align 4, !tbaa !13
  call void (i8*, ...) @_Z17__enzyme_autodiffPvz(i8* noundef bitcast (double (%struct.Law*, double*)* @_Z4workPK3LawPKd to i8*), i32 noundef %36, %struct.Law* noundef nonnull %20, %struct.Law* noundef nonnull %22, i32 noundef %36, double* noundef nonnull %1, double* noundef nonnull %6)
  %37 = getelementptr inbounds %struct.Cubic, %struct.Cubic* %3, i64 0, i32 0, i32 1
  %38 = load double, double* %37, align 8, !tbaa !11
  %39 = fsub double %38, %28
  %40 = call double @llvm.fabs.f64(double %39) #11
  %41 = call double @llvm.fabs.f64(double %28) #11
  %42 = fadd double %41, 1.000000e+00
  %43 = fmul double %42, 0x3EB0C6F7A0B5ED8D
  %44 = fcmp ugt double %40, %43
  br i1 %44, label %45, label %47

45:                                               ; preds = %0
  %46 = call i32 (i8*, ...) @printf(i8* noundef nonnull dereferenceable(1) getelementptr inbounds ([31 x i8], [31 x i8]* @.str.3, i64 0, i64 0), i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str, i64 0, i64 0), i32 noundef 0, double noundef %38, double noundef %28) #11
  store i1 true, i1* @_ZL3bad, align 4
  br label %47

47:                                               ; preds = %45, %0
  %48 = load double, double* %6, align 8, !tbaa !5
  %49 = fsub double %48, %32
  %50 = call double @llvm.fabs.f64(double %49) #11
  %51 = call double @llvm.fabs.f64(double %32) #11
  %52 = fadd double %51, 1.000000e+00
  %53 = fmul double %52, 0x3EB0C6F7A0B5ED8D
  %54 = fcmp ugt double %50, %53
  br i1 %54, label %55, label %57

55:                                               ; preds = %47
  %56 = call i32 (i8*, ...) @printf(i8* noundef nonnull dereferenceable(1) getelementptr inbounds ([31 x i8], [31 x i8]* @.str.3, i64 0, i64 0), i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str.1, i64 0, i64 0), i32 noundef 0, double noundef %48, double noundef %32) #11
  store i1 true, i1* @_ZL3bad, align 4
  br label %57

57:                                               ; preds = %55, %47
  store double 1.000000e+00, double* %37, align 8, !tbaa !11
  store double 2.000000e+00, double* %6, align 8, !tbaa !5
  %58 = load i32, i32* @enzyme_dup, align 4, !tbaa !13
  %59 = call noundef double (i8*, ...) @_Z16__enzyme_fwddiffPvz(i8* noundef bitcast (double (%struct.Law*, double*)* @_Z4workPK3LawPKd to i8*), i32 noundef %58, %struct.Law* noundef nonnull %20, %struct.Law* noundef nonnull %22, i32 noundef %58, double* noundef nonnull %1, double* noundef nonnull %6)
  %60 = call double @llvm.fmuladd.f64(double %32, double 2.000000e+00, double %28)
  %61 = fsub double %59, %60
  %62 = call double @llvm.fabs.f64(double %61) #11
  %63 = call double @llvm.fabs.f64(double %60) #11
  %64 = fadd double %63, 1.000000e+00
  %65 = fmul double %64, 0x3EB0C6F7A0B5ED8D
  %66 = fcmp ugt double %62, %65
  br i1 %66, label %67, label %69

67:                                               ; preds = %57
  %68 = call i32 (i8*, ...) @printf(i8* noundef nonnull dereferenceable(1) getelementptr inbounds ([31 x i8], [31 x i8]* @.str.3, i64 0, i64 0), i8* noundef getelementptr inbounds ([8 x i8], [8 x i8]* @.str.2, i64 0, i64 0), i32 noundef 0, double noundef %59, double noundef %60) #11
  store i1 true, i1* @_ZL3bad, align 4
  br label %69

69:                                               ; preds = %67, %57
  call void @llvm.lifetime.end.p0i8(i64 8, i8* nonnull %35) #11
  call void @llvm.lifetime.start.p0i8(i64 8, i8* nonnull %35) #11
  store double 0.000000e+00, double* %6, align 8, !tbaa !5
  %70 = load i32, i32* @enzyme_dup, align 4, !tbaa !13
  call void (i8*, ...) @_Z17__enzyme_autodiffPvz(i8* noundef bitcast (double (%struct.Law*, double*)* @_Z4workPK3LawPKd to i8*), i32 noundef %70, %struct.Law* noundef nonnull %21, %struct.Law* noundef nonnull %23, i32 noundef %70, double* noundef nonnull %1, double* noundef nonnull %6)
  %71 = getelementptr inbounds %struct.Soft, %struct.Soft* %5, i64 0, i32 0, i32 1
  %72 = load double, double* %71, align 8, !tbaa !11
  %73 = fsub double %72, %29
  %74 = call double @llvm.fabs.f64(double %73) #11
  %75 = call double @llvm.fabs.f64(double %29) #11
  %76 = fadd double %75, 1.000000e+00
  %77 = fmul double %76, 0x3EB0C6F7A0B5ED8D
  %78 = fcmp ugt double %74, %77
  br i1 %78, label %79, label %81

79:                                               ; preds = %69
  %80 = call i32 (i8*, ...) @printf(i8* noundef nonnull dereferenceable(1) getelementptr inbounds ([31 x i8], [31 x i8]* @.str.3, i64 0, i64 0), i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str, i64 0, i64 0), i32 noundef 1, double noundef %72, double noundef %29) #11
  store i1 true, i1* @_ZL3bad, align 4
  br label %81

81:                                               ; preds = %79, %69
  %82 = load double, double* %6, align 8, !tbaa !5
  %83 = fsub double %82, %34
  %84 = call double @llvm.fabs.f64(double %83) #11
  %85 = call double @llvm.fabs.f64(double %34) #11
  %86 = fadd double %85, 1.000000e+00
  %87 = fmul double %86, 0x3EB0C6F7A0B5ED8D
  %88 = fcmp ugt double %84, %87
  br i1 %88, label %89, label %91

89:                                               ; preds = %81
  %90 = call i32 (i8*, ...) @printf(i8* noundef nonnull dereferenceable(1) getelementptr inbounds ([31 x i8], [31 x i8]* @.str.3, i64 0, i64 0), i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str.1, i64 0, i64 0), i32 noundef 1, double noundef %82, double noundef %34) #11
  store i1 true, i1* @_ZL3bad, align 4
  br label %91

91:                                               ; preds = %89, %81
  store double 1.000000e+00, double* %71, align 8, !tbaa !11
  store double 2.000000e+00, double* %6, align 8, !tbaa !5
  %92 = load i32, i32* @enzyme_dup, align 4, !tbaa !13
  %93 = call noundef double (i8*, ...) @_Z16__enzyme_fwddiffPvz(i8* noundef bitcast (double (%struct.Law*, double*)* @_Z4workPK3LawPKd to i8*), i32 noundef %92, %struct.Law* noundef nonnull %21, %struct.Law* noundef nonnull %23, i32 noundef %92, double* noundef nonnull %1, double* noundef nonnull %6)
  %94 = call double @llvm.fmuladd.f64(double %34, double 2.000000e+00, double %29)
  %95 = fsub double %93, %94
  %96 = call double @llvm.fabs.f64(double %95) #11
  %97 = call double @llvm.fabs.f64(double %94) #11
  %98 = fadd double %97, 1.000000e+00
  %99 = fmul double %98, 0x3EB0C6F7A0B5ED8D
  %100 = fcmp ugt double %96, %99
  br i1 %100, label %104, label %101

101:                                              ; preds = %91
  %102 = load i1, i1* @_ZL3bad, align 4
  %103 = zext i1 %102 to i32
  br label %106

104:                                              ; preds = %91
  %105 = call i32 (i8*, ...) @printf(i8* noundef nonnull dereferenceable(1) getelementptr inbounds ([31 x i8], [31 x i8]* @.str.3, i64 0, i64 0), i8* noundef getelementptr inbounds ([8 x i8], [8 x i8]* @.str.2, i64 0, i64 0), i32 noundef 1, double noundef %93, double noundef %94) #11
  store i1 true, i1* @_ZL3bad, align 4
  br label %106

106:                                              ; preds = %101, %104
  %107 = phi i32 [ %103, %101 ], [ 1, %104 ]
  call void @llvm.lifetime.end.p0i8(i64 8, i8* nonnull %35) #11
  call void @llvm.lifetime.end.p0i8(i64 16, i8* nonnull %17) #11
  call void @llvm.lifetime.end.p0i8(i64 16, i8* nonnull %14) #11
  call void @llvm.lifetime.end.p0i8(i64 16, i8* nonnull %11) #11
  call void @llvm.lifetime.end.p0i8(i64 16, i8* nonnull %8) #11
  call void @llvm.lifetime.end.p0i8(i64 8, i8* nonnull %7) #11
  ret i32 %107
}

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #2

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nofree nounwind willreturn writeonly
declare double @tanh(double noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare double @llvm.fmuladd.f64(double, double, double) #4

declare void @_Z17__enzyme_autodiffPvz(i8* noundef, ...) local_unnamed_addr #5

declare noundef double @_Z16__enzyme_fwddiffPvz(i8* noundef, ...) local_unnamed_addr #5

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK5Cubic5forceEd(%struct.Cubic* noundef nonnull align 8 dereferenceable(16) %0, double noundef %1) unnamed_addr #6 comdat align 2 {
  %3 = getelementptr inbounds %struct.Cubic, %struct.Cubic* %0, i64 0, i32 0, i32 1
  %4 = load double, double* %3, align 8, !tbaa !11
  %5 = fmul double %4, %1
  %6 = fmul double %5, %1
  %7 = fmul double %6, %1
  ret double %7
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN5CubicD0Ev(%struct.Cubic* noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #7 comdat align 2 {
  %2 = bitcast %struct.Cubic* %0 to i8*
  tail call void @_ZdlPv(i8* noundef nonnull %2) #12
  ret void
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN3LawD2Ev(%struct.Law* noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat align 2 {
  ret void
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(i8* noundef) local_unnamed_addr #9

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK4Soft5forceEd(%struct.Soft* noundef nonnull align 8 dereferenceable(16) %0, double noundef %1) unnamed_addr #6 comdat align 2 {
  %3 = getelementptr inbounds %struct.Soft, %struct.Soft* %0, i64 0, i32 0, i32 1
  %4 = load double, double* %3, align 8, !tbaa !11
  %5 = fmul double %4, %1
  %6 = tail call double @tanh(double noundef %5) #11
  ret double %6
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN4SoftD0Ev(%struct.Soft* noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #7 comdat align 2 {
  %2 = bitcast %struct.Soft* %0 to i8*
  tail call void @_ZdlPv(i8* noundef nonnull %2) #12
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare double @llvm.fabs.f64(double) #4

; Function Attrs: nofree nounwind
declare noundef i32 @printf(i8* nocapture noundef readonly, ...) local_unnamed_addr #10

attributes #0 = { mustprogress uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { norecurse uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #3 = { mustprogress nofree nounwind willreturn writeonly "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #5 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { inlinehint nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nobuiltin nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nofree nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { nounwind }
attributes #12 = { builtin nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{!"Debian clang version 14.0.6"}
!5 = !{!6, !6, i64 0}
!6 = !{!"double", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"vtable pointer", !8, i64 0}
!11 = !{!12, !6, i64 8}
!12 = !{!"_ZTS3Law", !6, i64 8}
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !7, i64 0}
