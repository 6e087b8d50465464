; Made by `make bodies` from once.c (de99f3d4c49574bb). Do not edit.

%union.pthread_mutex_t = type { %struct.__pthread_mutex_s }
%struct.__pthread_mutex_s = type { i32, i32, i32, i32, i32, i16, i16, %struct.__pthread_internal_list }
%struct.__pthread_internal_list = type { ptr, ptr }

@_ZSt11__once_call = external thread_local local_unnamed_addr global ptr, align 8
@_ZSt15__once_callable = external thread_local local_unnamed_addr global ptr, align 8
@running = internal global %union.pthread_mutex_t { %struct.__pthread_mutex_s { i32 0, i32 0, i32 0, i32 0, i32 1, i16 0, i16 0, %struct.__pthread_internal_list zeroinitializer } }, align 8

define linkonce_odr noundef i32 @pthread_once(ptr noundef nonnull captures(none) %0, ptr noundef nonnull readonly captures(none) %1) local_unnamed_addr #0 personality ptr @__gcc_personality_v0 {
  %3 = load atomic i32, ptr %0 acquire, align 4
  %4 = icmp eq i32 %3, 2
  br i1 %4, label %20, label %5

5:
  %6 = cmpxchg ptr %0, i32 0, i32 4 acquire monotonic, align 4
  %7 = extractvalue { i32, i1 } %6, 1
  br i1 %7, label %8, label %12

8:
  invoke void %1()
          to label %9 unwind label %10

9:
  store atomic i32 2, ptr %0 release, align 4
  br label %20

10:
  %11 = landingpad { ptr, i32 }
          cleanup
  store atomic i32 0, ptr %0 release, align 4
  resume { ptr, i32 } %11

12:
  %13 = extractvalue { i32, i1 } %6, 0
  %14 = icmp eq i32 %13, 2
  br i1 %14, label %17, label %15

15:
  %16 = tail call i32 @usleep(i32 noundef 50)
  br label %17

17:
  %18 = load atomic i32, ptr %0 acquire, align 4
  %19 = icmp eq i32 %18, 2
  br i1 %19, label %20, label %5

20:
  ret i32 0
}

declare i32 @__gcc_personality_v0(...)

declare i32 @usleep(i32 noundef) local_unnamed_addr #1

define linkonce_odr void @__once_proxy() local_unnamed_addr #0 {
  %1 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @_ZSt11__once_call)
  %2 = load ptr, ptr %1, align 8, !tbaa !7
  tail call void %2()
  ret void
}

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #2

define linkonce_odr noundef i32 @xad_call_once(ptr noundef captures(none) %0, ptr noundef readnone captures(none) %1) local_unnamed_addr #3 personality ptr @__gcc_personality_v0 {
  %3 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @_ZSt11__once_call)
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  %5 = tail call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @_ZSt15__once_callable)
  %6 = load ptr, ptr %5, align 8, !tbaa !7
  %7 = load atomic i32, ptr %0 acquire, align 4
  %8 = icmp eq i32 %7, 2
  br i1 %8, label %24, label %9

9:
  %10 = cmpxchg ptr %0, i32 0, i32 4 acquire monotonic, align 4
  %11 = extractvalue { i32, i1 } %10, 1
  br i1 %11, label %12, label %16

12:
  store ptr %6, ptr %5, align 8, !tbaa !7
  invoke void %4()
          to label %13 unwind label %14

13:
  store atomic i32 2, ptr %0 release, align 4
  br label %24

14:
  %15 = landingpad { ptr, i32 }
          cleanup
  store atomic i32 0, ptr %0 release, align 4
  resume { ptr, i32 } %15

16:
  %17 = extractvalue { i32, i1 } %10, 0
  %18 = icmp eq i32 %17, 2
  br i1 %18, label %21, label %19

19:
  %20 = tail call i32 @usleep(i32 noundef 50)
  br label %21

21:
  %22 = load atomic i32, ptr %0 acquire, align 4
  %23 = icmp eq i32 %22, 2
  br i1 %23, label %24, label %9

24:
  ret i32 0
}

define linkonce_odr void @_ZNSt3__111__call_onceERVmPvPFvS2_E(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #0 personality ptr @__gcc_personality_v0 {
  %4 = load atomic i64, ptr %0 acquire, align 8
  %5 = icmp eq i64 %4, -1
  br i1 %5, label %16, label %6

6:
  %7 = tail call i32 @pthread_mutex_lock(ptr noundef nonnull @running) #5
  %8 = load atomic i64, ptr %0 acquire, align 8
  %9 = icmp eq i64 %8, -1
  br i1 %9, label %14, label %10

10:
  invoke void %2(ptr noundef %1)
          to label %14 unwind label %11

11:
  %12 = landingpad { ptr, i32 }
          cleanup
  %13 = tail call i32 @pthread_mutex_unlock(ptr noundef nonnull @running) #5
  resume { ptr, i32 } %12

14:
  store atomic i64 -1, ptr %0 release, align 8
  %15 = tail call i32 @pthread_mutex_unlock(ptr noundef nonnull @running) #5
  br label %16

16:
  ret void
}

declare i32 @pthread_mutex_lock(ptr noundef) local_unnamed_addr #4

declare i32 @pthread_mutex_unlock(ptr noundef) local_unnamed_addr #4

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"any pointer", !5, i64 0}
