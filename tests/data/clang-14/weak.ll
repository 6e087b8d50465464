; ModuleID = 'data/clang-14/weak.c'
source_filename = "data/clang-14/weak.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Item = type { float, i32 }

@__const.main.item = private unnamed_addr constant %struct.Item { float 2.000000e+00, i32 3 }, align 4
@__const.main.tangent = private unnamed_addr constant %struct.Item { float 1.000000e+00, i32 0 }, align 4
@enzyme_dup = external global i32, align 4
@table = internal global [4 x double] [double 1.000000e+00, double 2.000000e+00, double 3.000000e+00, double 4.000000e+00], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.Item, align 4
  %3 = alloca %struct.Item, align 4
  store i32 0, i32* %1, align 4
  %4 = bitcast %struct.Item* %2 to i8*
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %4, i8* align 4 bitcast (%struct.Item* @__const.main.item to i8*), i64 8, i1 false)
  %5 = bitcast %struct.Item* %3 to i8*
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %5, i8* align 4 bitcast (%struct.Item* @__const.main.tangent to i8*), i64 8, i1 false)
  %6 = load i32, i32* @enzyme_dup, align 4
  %7 = bitcast %struct.Item* %2 to i64*
  %8 = load i64, i64* %7, align 4
  %9 = bitcast %struct.Item* %3 to i64*
  %10 = load i64, i64* %9, align 4
  %11 = call float (i8*, ...) @__enzyme_fwddiff_item(i8* noundef bitcast (float (i64)* @weigh to i8*), i32 noundef %6, i64 %8, i64 %10)
  %12 = fcmp une float %11, 1.200000e+01
  br i1 %12, label %13, label %14

13:                                               ; preds = %0
  store i32 2, i32* %1, align 4
  br label %18

14:                                               ; preds = %0
  %15 = call double (i8*, ...) @__enzyme_autodiff(i8* noundef bitcast (double (double)* @f to i8*), double noundef 5.000000e+00)
  %16 = fcmp une double %15, 6.000000e+01
  %17 = zext i1 %16 to i32
  store i32 %17, i32* %1, align 4
  br label %18

18:                                               ; preds = %14, %13
  %19 = load i32, i32* %1, align 4
  ret i32 %19
}

; Function Attrs: argmemonly nofree nounwind willreturn
declare void @llvm.memcpy.p0i8.p0i8.i64(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i64, i1 immarg) #1

declare float @__enzyme_fwddiff_item(i8* noundef, ...) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal float @weigh(i64 %0) #0 {
  %2 = alloca %struct.Item, align 4
  %3 = bitcast %struct.Item* %2 to i64*
  store i64 %0, i64* %3, align 4
  %4 = getelementptr inbounds %struct.Item, %struct.Item* %2, i32 0, i32 0
  %5 = load float, float* %4, align 4
  %6 = getelementptr inbounds %struct.Item, %struct.Item* %2, i32 0, i32 0
  %7 = load float, float* %6, align 4
  %8 = fmul float %5, %7
  %9 = getelementptr inbounds %struct.Item, %struct.Item* %2, i32 0, i32 1
  %10 = load i32, i32* %9, align 4
  %11 = sitofp i32 %10 to float
  %12 = fmul float %8, %11
  ret float %12
}

declare double @__enzyme_autodiff(i8* noundef, ...) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal double @f(double noundef %0) #0 {
  %2 = alloca double, align 8
  store double %0, double* %2, align 8
  br i1 icmp ne (void ()* @absent, void ()* null), label %3, label %4

3:                                                ; preds = %1
  call void @absent()
  br label %4

4:                                                ; preds = %3, %1
  %5 = load double, double* %2, align 8
  %6 = load double, double* %2, align 8
  %7 = fmul double %5, %6
  %8 = load double, double* getelementptr inbounds ([4 x double], [4 x double]* @table, i64 0, i64 zext (i1 icmp eq (void ()* @absent, void ()* null) to i64)), align 8
  %9 = fmul double %7, %8
  %10 = fmul double %9, sitofp (i32 select (i1 icmp ne (void ()* @absent, void ()* null), i32 7, i32 3) to double)
  ret double %10
}

declare extern_weak void @absent() #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly nofree nounwind willreturn }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 14.0.6"}
