// The handler by which code that XLA has compiled calls a thunk of xad's, without Python.
// The structs are the leading members of those in version 0.3 of xla/ffi/api/c_api.h, which XLA
// extends only at the end. api/interop/custom_calls.py makes the `Target`.

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { METADATA_EXTENSION = 1, INVALID_ARGUMENT = 3, CACHE_LINE = 64 };

typedef struct { size_t size; void *extension; } Header;
typedef struct { Header header; int major, minor; } Version;
typedef struct { size_t size; Version version; uint32_t traits; } Metadata;
typedef struct { size_t size; int type; void *next; Metadata *metadata; } Extension;
typedef struct { Header header; const char *message; int code; } Failure;
typedef struct { Header header; Version version; void *internal; void *(*fail)(Failure *); } Api;
typedef struct { Header header; int dtype; void *data; } Buffer;
typedef struct { Header header; int64_t count; int *types; Buffer **items; } Buffers;

// What a step does with its `target`, its `source` and its `size` in bytes.
enum {
  END,
  COPY,
  CLEAR,
  POINT,  // Stores the address of the source.
  CALL,   // Calls the thunk at the target, with the block at the source.
  TAKE,   // Copies the tensor whose descriptor is at the source, and frees it.
};

// An offset from one of the bases: null, the scratch room, each input, and then each output.
typedef struct { int64_t base, offset; } Place;
typedef struct { int64_t action; Place target, source; int64_t size; } Step;
typedef struct { int64_t room; Step steps[]; } Target;

typedef struct { int dtype; Target **value; } Attribute;
typedef struct { Header header; int64_t count; void *types, *names; Attribute **items; } Attributes;

typedef struct {
  Header header;
  const Api *api;
  void *context;
  int stage;
  Buffers inputs, outputs;
  Attributes attributes;
} Frame;

// Carries out the steps, and returns null or the text of an error.
static char *run(const Step *step, const uintptr_t *bases) {
  for (char *message; step->action != END; step++) {
    void *target = (void *)(bases[step->target.base] + step->target.offset);
    void **source = (void **)(bases[step->source.base] + step->source.offset);
    switch (step->action) {
      case COPY: memcpy(target, source, step->size); break;
      case CLEAR: memset(target, 0, step->size); break;
      case POINT: *(void **)target = source; break;
      case TAKE: memcpy(target, source[1], step->size), free(source[0]); break;
      case CALL:
        if ((message = ((char *(*)(const void *))target)(source))) return message;
    }
  }
  return NULL;
}

static void *fail(Frame *frame, const char *message) {
  return frame->api->fail(&(Failure){{sizeof(Failure)}, message, INVALID_ARGUMENT});
}

static void *call(Frame *frame) {
  Extension *extension = frame->header.extension;
  if (extension && extension->type == METADATA_EXTENSION) {
    extension->metadata->version = (Version){{sizeof(Version)}, 0, frame->api->version.minor};
    extension->metadata->traits = 0;
    return NULL;
  }
  Target *target = *frame->attributes.items[0]->value;
  Buffers *inputs = &frame->inputs, *outputs = &frame->outputs;
  void *room = aligned_alloc(CACHE_LINE, target->room);
  if (!room) return fail(frame, "xad has run out of memory");
  uintptr_t bases[2 + inputs->count + outputs->count], *next = bases;
  *next++ = 0, *next++ = (uintptr_t)room;
  for (int64_t i = 0; i < inputs->count; i++) *next++ = (uintptr_t)inputs->items[i]->data;
  for (int64_t i = 0; i < outputs->count; i++) *next++ = (uintptr_t)outputs->items[i]->data;
  char *message = run(target->steps, bases);
  free(room);
  if (!message) return NULL;
  void *error = fail(frame, message);
  free(message);
  return error;
}

void *(*xad_xla_handler)(Frame *) = call;
