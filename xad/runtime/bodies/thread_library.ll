; Made by `make bodies` from thread_library.c (92cf9a0c1ff0cc51). Do not edit.

define linkonce_odr void @_ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE(ptr noundef %0, ptr noundef captures(none) %1, ptr noundef readnone captures(none) %2) local_unnamed_addr #0 {
  %4 = load ptr, ptr %1, align 8, !tbaa !7
  %5 = tail call i32 @pthread_create(ptr noundef %0, ptr noundef null, ptr noundef nonnull @run_state, ptr noundef %4) #11
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %8, label %7

7:
  tail call void @_ZSt20__throw_system_errori(i32 noundef %5) #12
  unreachable

8:
  store ptr null, ptr %1, align 8, !tbaa !7
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #2

define internal noalias noundef ptr @run_state(ptr noundef %0) #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !10
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %4 = load ptr, ptr %3, align 8, !tbaa !13
  tail call void %4(ptr noundef nonnull %0)
  %5 = load ptr, ptr %0, align 8, !tbaa !10
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !13
  tail call void %7(ptr noundef nonnull %0)
  ret ptr null
}

declare void @_ZSt20__throw_system_errori(i32 noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @_ZNSt6thread6_StateD2Ev(ptr noundef readnone captures(none) %0) local_unnamed_addr #4 {
  ret void
}

define linkonce_odr void @_ZNSt13__future_base12_Result_baseC2Ev(ptr noundef writeonly captures(none) initializes((8, 16)) %0) local_unnamed_addr #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr null, ptr %2, align 8, !tbaa !14
  ret void
}

define linkonce_odr void @_ZNSt13__future_base12_Result_baseD2Ev(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #11
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !14
  store ptr %4, ptr %2, align 8, !tbaa !13
  %5 = icmp eq ptr %4, null
  br i1 %5, label %7, label %6

6:
  call void @_ZNSt15__exception_ptr13exception_ptr10_M_releaseEv(ptr noundef nonnull %2)
  br label %7

7:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #11
  ret void
}

declare void @_ZNSt15__exception_ptr13exception_ptr10_M_releaseEv(ptr noundef) local_unnamed_addr #6

define linkonce_odr void @_ZNSt6thread4joinEv(ptr noundef captures(none) %0) local_unnamed_addr #0 {
  %2 = load i64, ptr %0, align 8, !tbaa !16
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %7, label %4

4:
  %5 = tail call i32 @pthread_join(i64 noundef %2, ptr noundef null)
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %9, label %7

7:
  %8 = phi i32 [ %5, %4 ], [ 22, %1 ]
  tail call void @_ZSt20__throw_system_errori(i32 noundef %8) #12
  unreachable

9:
  store i64 0, ptr %0, align 8, !tbaa !16
  ret void
}

declare i32 @pthread_join(i64 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr void @_ZNSt3__16thread4joinEv(ptr noundef captures(none) %0) local_unnamed_addr #0 {
  %2 = load i64, ptr %0, align 8, !tbaa !16
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %7, label %4

4:
  %5 = tail call i32 @pthread_join(i64 noundef %2, ptr noundef null)
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %8, label %7

7:
  tail call void @abort() #13
  unreachable

8:
  store i64 0, ptr %0, align 8, !tbaa !16
  ret void
}

declare void @abort() local_unnamed_addr #7

define linkonce_odr i32 @xad_boxed_pthread_create(ptr noundef writeonly captures(none) %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #8 {
  %5 = tail call noalias dereferenceable_or_null(32) ptr @malloc(i64 noundef 32) #14
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  tail call void @abort() #13
  unreachable

8:
  store ptr %2, ptr %5, align 8, !tbaa !18
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %3, ptr %9, align 8, !tbaa !20
  %10 = ptrtoint ptr %5 to i64
  store i64 %10, ptr %0, align 8, !tbaa !16
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %12 = tail call i32 @pthread_create(ptr noundef nonnull %11, ptr noundef %1, ptr noundef nonnull @run_boxed, ptr noundef nonnull %5) #11
  ret i32 %12
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #9

define internal noalias noundef ptr @run_boxed(ptr noundef captures(none) initializes((16, 24)) %0) #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !18
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !20
  %5 = tail call ptr %2(ptr noundef %4)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %5, ptr %6, align 8, !tbaa !21
  ret ptr null
}

define linkonce_odr i32 @xad_boxed_pthread_join(i64 noundef %0, ptr noundef writeonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = inttoptr i64 %0 to ptr
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %5 = load i64, ptr %4, align 8, !tbaa !22
  %6 = tail call i32 @pthread_join(i64 noundef %5, ptr noundef null)
  %7 = icmp eq ptr %1, null
  br i1 %7, label %11, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %10 = load ptr, ptr %9, align 8, !tbaa !21
  store ptr %10, ptr %1, align 8, !tbaa !13
  br label %11

11:
  tail call void @free(ptr noundef nonnull %3) #11
  ret i32 %6
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #10

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nounwind }
attributes #12 = { noreturn }
attributes #13 = { noreturn nounwind }
attributes #14 = { nounwind allocsize(0) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"p1 _ZTS5State", !9, i64 0}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!11, !12, i64 0}
!11 = !{!"State", !12, i64 0}
!12 = !{!"any p2 pointer", !9, i64 0}
!13 = !{!9, !9, i64 0}
!14 = !{!15, !9, i64 8}
!15 = !{!"", !9, i64 0, !9, i64 8}
!16 = !{!17, !17, i64 0}
!17 = !{!"long", !5, i64 0}
!18 = !{!19, !9, i64 0}
!19 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !17, i64 24}
!20 = !{!19, !9, i64 8}
!21 = !{!19, !9, i64 16}
!22 = !{!19, !17, i64 24}
