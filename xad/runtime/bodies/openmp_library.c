// Bodies for OpenMP's reductions, in terms of its critical sections.
//
// Returning 1 tells each thread to add its own share to the result. It does that in code that the
// compiler wrote, and that can be differentiated.

void __kmpc_critical(void *location, int id, void *lock), __kmpc_end_critical(void *location, int id, void *lock);
void __kmpc_barrier(void *location, int id);

int __kmpc_reduce_nowait(void *location, int id, int, long, void *, void *, void *lock) {
  __kmpc_critical(location, id, lock);
  return 1;
}

void __kmpc_end_reduce_nowait(void *location, int id, void *lock) { __kmpc_end_critical(location, id, lock); }

int __kmpc_reduce(void *location, int id, int, long, void *, void *, void *lock) {
  __kmpc_critical(location, id, lock);
  return 1;
}

void __kmpc_end_reduce(void *location, int id, void *lock) {
  __kmpc_end_critical(location, id, lock);
  __kmpc_barrier(location, id);
}
