// CUDA's runtime for the simulated device, whose memory is the host's.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "simulator.h"

enum { MOST_THREADS = 1024, MOST_DEPTH = 64, MOST_ROWS = 65535, SHARED_BYTES = 48 << 10 };
enum { MOST_SHARED_BYTES = 163 << 10 };  // What a kernel can ask for, on sm_80.

static _Thread_local cudaError_t last_error;

static cudaError_t report(cudaError_t error) { return error ? last_error = error : error; }
cudaError_t cudaPeekAtLastError(void) { return last_error; }
cudaError_t cudaGetLastError(void) {
  cudaError_t error = last_error;
  return last_error = cudaSuccess, error;
}

static const char *describe(cudaError_t error, bool by_name) {
#define CASE(name, text) case name: return by_name ? #name : text;
  switch (error) {
    CASE(cudaSuccess, "no error")
    CASE(cudaErrorInvalidValue, "invalid argument")
    CASE(cudaErrorMemoryAllocation, "out of memory")
    CASE(cudaErrorInvalidConfiguration, "invalid configuration argument")
    CASE(cudaErrorInvalidSymbol, "invalid device symbol")
    CASE(cudaErrorInvalidDeviceFunction, "invalid device function")
    CASE(cudaErrorInvalidDevice, "invalid device ordinal")
    CASE(cudaErrorLaunchOutOfResources, "too many resources requested for launch")
    default: return "unrecognized error code";
  }
}
const char *cudaGetErrorString(cudaError_t error) { return describe(error, false); }
const char *cudaGetErrorName(cudaError_t error) { return describe(error, true); }

// Registration, which clang's constructors do. xad puts the entries where the last word is.

typedef struct { int magic, version; const void *binary; const Entry *entries; } Image;
typedef struct Known {
  struct Known *next;
  const Image *image;
  const void *on_host;
  const Entry *entry;
  size_t most_shared;
} Known;

static Known *known;
static pthread_mutex_t known_lock = PTHREAD_MUTEX_INITIALIZER;

static void learn(const Image *image, const void *on_host, const char *name) {
  const Entry *entry = image->entries;
  while (entry && entry->name && strcmp(entry->name, name)) entry++;
  Known *new = entry && entry->name ? malloc(sizeof *new) : NULL;
  pthread_mutex_lock(&known_lock);
  if (new) *new = (Known){known, image, on_host, entry, SHARED_BYTES - entry->static_shared}, known = new;
  pthread_mutex_unlock(&known_lock);
}

static Known *find(const void *on_host) {
  pthread_mutex_lock(&known_lock);
  Known *one = known;
  while (one && one->on_host != on_host) one = one->next;
  pthread_mutex_unlock(&known_lock);
  return one;
}

const Image *__cudaRegisterFatBinary(const Image *image) { return image; }
void __cudaRegisterFatBinaryEnd(const Image *image) {}
int __cudaRegisterFunction(const Image *image, const void *stub, const char *name) { return learn(image, stub, name), 0; }
void __cudaRegisterVar(const Image *image, const void *variable, const char *name) { learn(image, variable, name); }
void __cudaUnregisterFatBinary(const Image *image) {
  pthread_mutex_lock(&known_lock);
  for (Known **link = &known, *one; (one = *link);)
    if (one->image == image) *link = one->next, free(one);
    else link = &one->next;
  pthread_mutex_unlock(&known_lock);
}

// Launches. A kernel's arguments may launch others, so configurations stack up.

static _Thread_local struct Configuration { dim3 grid, block; size_t shared; void *stream; } pending[16];
static _Thread_local unsigned depth;

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared, void *stream) {
  if (depth == sizeof pending / sizeof *pending) return report(cudaErrorInvalidConfiguration);
  return pending[depth++] = (struct Configuration){grid, block, shared, stream}, 0;
}

unsigned __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, void **stream) {
  struct Configuration top = depth ? pending[--depth] : (struct Configuration){0};
  return *grid = top.grid, *block = top.block, *shared = top.shared, *stream = top.stream, 0;
}

cudaError_t cudaLaunchKernel(const void *stub, dim3 grid, dim3 block, void **arguments, size_t shared, cudaStream_t stream) {
  Known *kernel = find(stub);
  double threads = (double)block.x * block.y * block.z;
  if (!kernel) return report(cudaErrorInvalidDeviceFunction);
  if (!threads || threads > MOST_THREADS || block.z > MOST_DEPTH || grid.x - 1 >= INT32_MAX ||
      grid.y - 1 >= MOST_ROWS || grid.z - 1 >= MOST_ROWS)
    return report(cudaErrorInvalidConfiguration);
  unsigned bound = kernel->entry->most_threads;
  if (shared > kernel->most_shared || (bound && threads > bound)) return report(cudaErrorInvalidValue);
  return report(xad_gpu_run(kernel->entry, grid, block, arguments, shared));
}

cudaError_t cudaFuncSetAttribute(const void *stub, cudaFuncAttribute attribute, int value) {
  Known *kernel = find(stub);
  if (!kernel) return report(cudaErrorInvalidDeviceFunction);
  if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize) return cudaSuccess;
  if (value < 0 || value + kernel->entry->static_shared > MOST_SHARED_BYTES) return report(cudaErrorInvalidValue);
  return kernel->most_shared = value, cudaSuccess;
}

// Memory

cudaError_t cudaMalloc(void **memory, size_t size) {
  return report(!memory ? cudaErrorInvalidValue : posix_memalign(memory, 256, size) ? cudaErrorMemoryAllocation : cudaSuccess);
}
cudaError_t cudaMallocManaged(void **memory, size_t size, unsigned flags) { return cudaMalloc(memory, size); }
cudaError_t cudaMallocHost(void **memory, size_t size) { return cudaMalloc(memory, size); }
cudaError_t cudaHostAlloc(void **memory, size_t size, unsigned flags) { return cudaMalloc(memory, size); }
cudaError_t cudaMallocAsync(void **memory, size_t size, cudaStream_t stream) { return cudaMalloc(memory, size); }
cudaError_t cudaMallocPitch(void **memory, size_t *pitch, size_t width, size_t height) {
  return cudaMalloc(memory, (*pitch = (width + 511) / 512 * 512) * height);
}
cudaError_t cudaFree(void *memory) { return free(memory), cudaSuccess; }
cudaError_t cudaFreeHost(void *memory) { return cudaFree(memory); }
cudaError_t cudaFreeAsync(void *memory, cudaStream_t stream) { return cudaFree(memory); }

cudaError_t cudaMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind) {
  if (width && height && !(to && from)) return report(cudaErrorInvalidValue);
  for (size_t row = 0; width && row < height; row++)
    memmove((char *)to + row * to_pitch, (const char *)from + row * from_pitch, width);
  return cudaSuccess;
}
cudaError_t cudaMemcpy(void *to, const void *from, size_t size, cudaMemcpyKind kind) {
  return cudaMemcpy2D(to, 0, from, 0, size, 1, kind);
}
cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  return cudaMemcpy(to, from, size, kind);
}
cudaError_t cudaMemset(void *memory, int byte, size_t size) {
  if (memory) memset(memory, byte, size);
  return report(memory || !size ? cudaSuccess : cudaErrorInvalidValue);
}
cudaError_t cudaMemsetAsync(void *memory, int byte, size_t size, cudaStream_t stream) { return cudaMemset(memory, byte, size); }

static cudaError_t locate(void **address, const void *symbol, size_t offset, size_t size) {
  Known *variable = find(symbol);
  if (!variable) return report(cudaErrorInvalidSymbol);
  if (offset > variable->entry->size || size > variable->entry->size - offset) return report(cudaErrorInvalidValue);
  return *address = (char *)variable->entry->address + offset, cudaSuccess;
}
cudaError_t cudaGetSymbolAddress(void **address, const void *symbol) { return locate(address, symbol, 0, 0); }
cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset, cudaMemcpyKind kind) {
  void *to;
  return locate(&to, symbol, offset, size) ?: cudaMemcpy(to, from, size, kind);
}
cudaError_t cudaMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset, cudaMemcpyKind kind) {
  void *from;
  return locate(&from, symbol, offset, size) ?: cudaMemcpy(to, from, size, kind);
}

// The one device, its streams and its events

cudaError_t cudaDeviceSynchronize(void) { return cudaSuccess; }
cudaError_t cudaDeviceReset(void) { return cudaSuccess; }
cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) { return cudaSuccess; }
cudaError_t cudaGetDeviceCount(int *count) { return *count = 1, cudaSuccess; }
cudaError_t cudaGetDevice(int *device) { return *device = 0, cudaSuccess; }
cudaError_t cudaSetDevice(int device) { return report(device ? cudaErrorInvalidDevice : cudaSuccess); }
cudaError_t cudaGetDeviceProperties(cudaDeviceProp *properties, int device) {
  *properties = (cudaDeviceProp){"xad's simulation on the CPU", 1ull << 32, SHARED_BYTES, 32, MOST_THREADS,
                                 {MOST_THREADS, MOST_THREADS, MOST_DEPTH}, {INT32_MAX, MOST_ROWS, MOST_ROWS}, 8, 0, 2};
  return cudaSetDevice(device);
}

cudaError_t cudaStreamCreate(cudaStream_t *stream) { return cudaMalloc((void **)stream, 1); }
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags) { return cudaStreamCreate(stream); }
cudaError_t cudaStreamSynchronize(cudaStream_t stream) { return cudaSuccess; }
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) { return cudaSuccess; }
cudaError_t cudaStreamDestroy(cudaStream_t stream) { return cudaFree(stream); }

struct CUevent_st { struct timespec time; };
cudaError_t cudaEventCreate(cudaEvent_t *event) { return cudaMalloc((void **)event, sizeof **event); }
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags) { return cudaEventCreate(event); }
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) { return clock_gettime(CLOCK_MONOTONIC, &event->time), cudaSuccess; }
cudaError_t cudaEventSynchronize(cudaEvent_t event) { return cudaSuccess; }
cudaError_t cudaEventDestroy(cudaEvent_t event) { return cudaFree(event); }
cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end) {
  *milliseconds = (end->time.tv_sec - start->time.tv_sec) * 1e3 + (end->time.tv_nsec - start->time.tv_nsec) * 1e-6;
  return cudaSuccess;
}
