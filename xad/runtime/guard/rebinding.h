// Has the libraries that a program uses call the replacements too.
//
// GSL's errors end in `abort`, and LAPACK's in `exit`. xad did not compile those libraries, so it
// changes the addresses that the system's loader has put in their global offset tables.

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>

#define REPLACED(name) {#name, (void *)xad_guard_for_##name}
static const struct {
  const char *name;
  void *replacement;
} replaced[] = {
    REPLACED(exit),   REPLACED(_exit),   REPLACED(_Exit),    REPLACED(quick_exit),    REPLACED(abort),          REPLACED(__assert_fail),
    REPLACED(fopen),  REPLACED(fopen64), REPLACED(tmpfile),  REPLACED(fwrite),        REPLACED(fputs),          REPLACED(fputc),
    REPLACED(putc),   REPLACED(putchar), REPLACED(puts),     REPLACED(vfprintf),      REPLACED(vprintf),        REPLACED(printf),
    REPLACED(perror), REPLACED(fprintf), REPLACED(dprintf),  REPLACED(__printf_chk),  REPLACED(__vfprintf_chk), REPLACED(__fprintf_chk),
    REPLACED(write),  REPLACED(_Unwind_RaiseException),
};

// When one of these ends the process, its own state is broken.
static const char *const left_alone[] = {"ld-", "libc.", "libm.", "libgcc_s.", "libomp", "libgomp", "libiomp", "libmpi"};

typedef struct {
  const struct link_map *map;
  ElfW(Addr) sealed_start, sealed_end; // The pages that the loader has made read-only.
} Library;

static int find_sealed_pages(struct dl_phdr_info *object, size_t, void *given) {
  Library *library = given;
  if (object->dlpi_addr != library->map->l_addr) return 0;
  for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++)
    if (segment->p_type == PT_GNU_RELRO) {
      library->sealed_start = (object->dlpi_addr + segment->p_vaddr) & -getpagesize();
      library->sealed_end = (object->dlpi_addr + segment->p_vaddr + segment->p_memsz) & -getpagesize();
    }
  return 1;
}

static void overwrite(const Library *library, ElfW(Addr) slot, void *value) {
  bool is_sealed = library->sealed_start <= slot && slot < library->sealed_end;
  void *page = (void *)(slot & -getpagesize());
  if (is_sealed && mprotect(page, 1, PROT_READ | PROT_WRITE)) return;
  __atomic_store_n((void **)slot, value, __ATOMIC_RELEASE);
  if (is_sealed) mprotect(page, 1, PROT_READ);
}

static ElfW(Xword) dynamic_entry(const Library *library, ElfW(Sxword) tag) {
  for (const ElfW(Dyn) *entry = library->map->l_ld; entry->d_tag != DT_NULL; entry++)
    if (entry->d_tag == tag) return entry->d_un.d_val;
  return 0;
}

// The loader makes these addresses absolute only if the dynamic section is writable.
static const void *dynamic_address(const Library *library, ElfW(Sxword) tag) {
  ElfW(Addr) address = dynamic_entry(library, tag), base = library->map->l_addr;
  return (void *)(address < base ? base + address : address);
}

static void rebind_table(const Library *library, ElfW(Sxword) table, ElfW(Sxword) size) {
  const ElfW(Rela) *relocations = dynamic_address(library, table);
  const ElfW(Sym) *symbols = dynamic_address(library, DT_SYMTAB);
  const char *names = dynamic_address(library, DT_STRTAB);
  for (size_t index = 0; index < dynamic_entry(library, size) / sizeof *relocations; index++) {
    const ElfW(Rela) *relocation = &relocations[index];
    int type = ELF64_R_TYPE(relocation->r_info);
    const ElfW(Sym) *symbol = &symbols[ELF64_R_SYM(relocation->r_info)];
    if ((type != R_X86_64_JUMP_SLOT && type != R_X86_64_GLOB_DAT) || symbol->st_shndx != SHN_UNDEF) continue;
    for (size_t n = 0; n < sizeof replaced / sizeof *replaced; n++)
      if (!strcmp(names + symbol->st_name, replaced[n].name))
        overwrite(library, library->map->l_addr + relocation->r_offset, replaced[n].replacement);
  }
}

// Whether it is met for the first time. Python holds its lock meanwhile, and unloads nothing.
static bool is_new(const struct link_map *map) {
  static const struct link_map **seen;
  static size_t count;
  for (size_t n = 0; n < count; n++)
    if (seen[n] == map) return false;
  const struct link_map **longer = realloc(seen, (count + 1) * sizeof *seen);
  if (longer) seen = longer, seen[count++] = map;
  return longer;
}

static bool is_left_alone(const char *path) {
  for (size_t n = 0; n < sizeof left_alone / sizeof *left_alone; n++)
    if (!strncmp(basename(path), left_alone[n], strlen(left_alone[n]))) return true;
  return false;
}

// For a library from `dlopen`, and all that it needs.
void xad_guard_rebind(void *handle) {
  Library library = {};
  if (dlinfo(handle, RTLD_DI_LINKMAP, &library.map) || is_left_alone(library.map->l_name) || !is_new(library.map)) return;
  dl_iterate_phdr(find_sealed_pages, &library);
  rebind_table(&library, DT_RELA, DT_RELASZ);
  rebind_table(&library, DT_JMPREL, DT_PLTRELSZ);
  const char *names = dynamic_address(&library, DT_STRTAB);
  for (const ElfW(Dyn) *entry = library.map->l_ld; entry->d_tag != DT_NULL; entry++) {
    void *needed = entry->d_tag == DT_NEEDED ? dlopen(names + entry->d_un.d_val, RTLD_LAZY | RTLD_NOLOAD) : 0;
    if (needed) xad_guard_rebind(needed);
  }
}

void xad_guard_use_rust(void *(*cleanup)(void *)) { forget_panic = cleanup; }
