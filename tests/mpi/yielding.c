// MPICH's idle ranks spin on UCX. With this preloaded they make way for ranks that have work.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <sched.h>

unsigned ucp_worker_progress(void *worker) {
  static unsigned (*progress)(void *);
  if (!progress) progress = dlsym(dlopen("libucp.so.0", RTLD_LAZY), "ucp_worker_progress");
  unsigned events = progress(worker);
  if (!events) sched_yield();
  return events;
}
