// The handler by which code that XLA has compiled calls a thunk of xad's, without Python.
// The structs are the leading members of those in version 0.3 of xla/ffi/api/c_api.h, which XLA
// extends only at the end. api/interop/custom_calls.py makes the `Target`.

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum { METADATA_EXTENSION = 1, INVALID_ARGUMENT = 3 };

typedef struct { size_t size; void *extension; } Header;
typedef struct { Header header; int major, minor; } Version;
typedef struct { size_t size; Version version; uint32_t traits; } Metadata;
typedef struct { size_t size; int type; void *next; Metadata *metadata; } Extension;
typedef struct { Header header; const char *message; int code; } Failure;
typedef struct { Header header; Version version; void *internal; void *(*fail)(Failure *); } Api;
typedef struct { Header header; int dtype; void *data; } Buffer;
typedef struct { Header header; int64_t count; int *types; Buffer **items; } Buffers;

typedef struct {
  char *(*thunk)(const void *block);
  int64_t returns_first;  // Whether the first output is the function's result.
  int64_t constant_count;
  void *constants[];  // The arrays that the function takes between its inputs and its outputs.
} Target;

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

// api/compiling/thunks.py describes the block. Each source here is followed by a stride of zero.
static void *call(Frame *frame) {
  Extension *extension = frame->header.extension;
  if (extension && extension->type == METADATA_EXTENSION) {
    extension->metadata->version = (Version){{sizeof(Version)}, 0, frame->api->version.minor};
    extension->metadata->traits = 0;
    return NULL;
  }
  Target *target = *frame->attributes.items[0]->value;
  Buffers *inputs = &frame->inputs, *outputs = &frame->outputs;
  intptr_t block[3 + 2 * (inputs->count + target->constant_count + outputs->count)], *next = block;
  *next++ = 0, *next++ = 1, *next++ = (intptr_t)&outputs->items[0]->data;
  for (int64_t i = 0; i < inputs->count; i++)
    *next++ = (intptr_t)&inputs->items[i]->data, *next++ = 0;
  for (int64_t i = 0; i < target->constant_count; i++)
    *next++ = (intptr_t)&target->constants[i], *next++ = 0;
  for (int64_t i = target->returns_first; i < outputs->count; i++)
    *next++ = (intptr_t)&outputs->items[i]->data, *next++ = 0;
  char *message = target->thunk(block);
  if (!message) return NULL;
  void *error = frame->api->fail(&(Failure){{sizeof(Failure)}, message, INVALID_ARGUMENT});
  free(message);
  return error;
}

void *(*xad_xla_handler)(Frame *) = call;
