"""A table of where library functions take text and bytes from, and where they put them.

None of these functions has a derivative. engine/losses uses the table to find an active value that
goes out through one of them and comes back through another, as in `sprintf` and then `strtod`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from xad.ir import std_names
from xad.ir.name_patterns import Prefixed
from xad.ir.std_names import INPUT_STREAM, LIBCXX, OUTPUT_STREAM, STRING, TAG, mangled
from xad.rules.libc import functions
from xad.rules.registry import Key, Table


class Handle(IntEnum):
    """The ways in which a program names a file. runtime/bodies/ledger_files.h has the same list."""

    DESCRIPTOR = 0
    FILE = 1
    STREAM = 2
    STREAM_BUFFER = 3
    DESCRIPTOR_POINTER = 4
    PATH = 5
    """A pointer, and a length in the next operand."""
    ENVIRONMENT = 6
    ANY = 7
    """Any file that is open."""
    PROCESS = 8
    """Another process, which may read any file and write any other."""
    MEMORY = 9
    """Any `FILE` whose contents are in memory."""
    UNIT = 10
    """A Fortran unit number."""


class File(NamedTuple):
    """A file, a pipe or a stream, and the operand that names it."""

    handle: Handle
    operand: int | None = None
    variable: str = ""
    """The global that holds its `FILE *`, if no operand does."""


ALL = range(1 << 10)
"""Every operand."""


@dataclass(frozen=True)
class Channel:
    """What one function does with text. Operands that are not pointers are ignored.

    A negative operand number counts from the last.
    """

    reads: Sequence[int] = ()
    """The operands that point at the characters or the strings that it reads."""
    writes: Sequence[int] = ()
    """The operands that point at memory which it fills."""
    source: File | None = None
    """The file that it reads."""
    target: File | None = None
    """The file that it writes."""
    is_deep: bool = False
    """Whether it also follows the pointers that it finds there."""
    is_verbatim: bool = False
    """Whether it moves bytes as they are, so that they may be those of floats."""
    prints_memory: bool = False
    """Whether it prints the floats that `reads` lead to. All print their float operands."""
    format: int | None = None
    """The operand that is a format for `printf`."""
    parses: bool = False
    """Whether its result, or what it stores through `writes`, may be a number that it read."""
    replaces: bool = False
    """Whether `target` loses what it held."""
    is_sequential: bool = False
    """Whether it reads or writes at its file's position, and moves that on."""
    forks: bool = False
    """Whether it gives another process a copy of all memory."""


CHANNELS = Table[Channel]()
UNKNOWN_CODE = Channel(reads=ALL, writes=ALL, is_deep=True, parses=True)
"""The worst that a function which is not in the table may do."""


def _add(names: Key, channel: Channel, signature: str | None = None) -> None:
    """Registers a channel. A function that has a rule has its signature already."""
    CHANNELS.add(
        channel, functions(names) if isinstance(names, str) else names, signature=signature
    )


# C

for _names, _with_list, _format, _file in (
    ("sprintf asprintf", "vsprintf", 1, None),
    ("snprintf swprintf strfromd strfromf", "vsnprintf", 2, None),
    ("__sprintf_chk", "__vsprintf_chk", 3, None),
    ("__snprintf_chk", "__vsnprintf_chk", 4, None),
    ("fprintf fwprintf", "vfprintf", 1, File(Handle.FILE, 0)),
    ("__fprintf_chk", "__vfprintf_chk", 2, File(Handle.FILE, 0)),
    ("dprintf", "vdprintf", 1, File(Handle.DESCRIPTOR, 0)),
):
    _channel = Channel(ALL[_format:], () if _file else [0], target=_file, format=_format)
    _add(_names, _channel)
    _add(_with_list, replace(_channel, is_deep=True, prints_memory=True))
_add("gcvt", Channel(writes=[2]))
_add("fputs fputs_unlocked", Channel(reads=[0], target=File(Handle.FILE, 1)))
_add("fputc putc putc_unlocked", Channel([0], target=File(Handle.FILE, 1), is_verbatim=True))
_add(
    "fwrite fwrite_unlocked",
    Channel(reads=[0], target=File(Handle.FILE, 3), is_verbatim=True, is_sequential=True),
)
_add("write", Channel([1], target=File(Handle.DESCRIPTOR, 0), is_verbatim=True, is_sequential=True))
_add(
    "pwrite pwrite64 send",
    Channel([1], target=File(Handle.DESCRIPTOR, 0), is_verbatim=True),
    "ipii->i",
)
_add(
    "fmemopen open_memstream",
    Channel([0], [0], target=File(Handle.MEMORY), is_deep=True),
    "pi?p->p",
)
_add("fork", Channel(target=File(Handle.PROCESS), forks=True), "->i")
_add("strcpy strncpy strcat strncat stpcpy", Channel(reads=[1], writes=[0]))
_add("setenv putenv", Channel(reads=ALL, target=File(Handle.ENVIRONMENT)))
_add("getenv secure_getenv", Channel(source=File(Handle.ENVIRONMENT)))
_add(
    "system popen posix_spawn posix_spawnp",
    Channel(reads=ALL, source=File(Handle.PROCESS), target=File(Handle.PROCESS), is_deep=True),
    "p+->[pi]",
)

_add("fgets fgets_unlocked", Channel(writes=[0], source=File(Handle.FILE, 2)), "pip->p")
_add("getline __getdelim getdelim", Channel(writes=[0], source=File(Handle.FILE, -1)), "ppi?p->i")
_add("fgetc getc getc_unlocked", Channel(source=File(Handle.FILE, 0), is_verbatim=True), "p->i")
_add("fread fread_unlocked", Channel(source=File(Handle.FILE, 3), is_sequential=True))
_add("read", Channel(source=File(Handle.DESCRIPTOR, 0), is_sequential=True))
_add("pread pread64 recv", Channel(source=File(Handle.DESCRIPTOR, 0)))
_add("mmap mmap64", Channel(source=File(Handle.DESCRIPTOR, 4)), "piiiii->p")
_add(re.compile(r"@(__isoc\d\d_)?sscanf"), Channel(reads=[0], writes=ALL[2:], parses=True))
_add(
    re.compile(r"@(__isoc\d\d_)?fscanf"),
    Channel(writes=ALL[2:], source=File(Handle.FILE, 0), parses=True),
)
_add(
    re.compile(r"@(__isoc23_)?(str|wcs)to(f|d|ld|u?ll?)(_l)?"),
    Channel(reads=[0], parses=True),
    "ppi?p?->[fi]",
)
_add("atof atol atoll", Channel(reads=[0], parses=True))

# C++

_STREAM, _OTHER_STREAM = File(Handle.STREAM, 0), File(Handle.STREAM, 1)
_BUFFER, _OTHER_BUFFER = File(Handle.STREAM_BUFFER, 0), File(Handle.STREAM_BUFFER, 1)
_OF_BUFFER = r"(?=\w*?15basic_stringbufI)(?!\w*?stringstreamI)"
_TAKES_CHARACTERS = rf"(?=N{STRING}.*(PK?[cah]|string_view|[Em]c$))"

# The first pattern that matches a name wins, so the narrower ones come first.
for _names, _channel in (
    (rf"N{STRING}D[12].*", Channel()),
    (rf"N{STRING}.*istreambuf_iterator.*", Channel(writes=[0], source=_OTHER_BUFFER)),
    (rf"N{STRING}4swap.*", Channel(reads=ALL, writes=ALL)),
    (std_names.COPIES_STRING, Channel(reads=[0], writes=[1], is_verbatim=True, parses=True)),
    (std_names.WRITES_BUFFER, Channel(reads=[1], target=_BUFFER, is_verbatim=True)),
    (std_names.READS_BUFFER, Channel(writes=[1], source=_BUFFER, is_verbatim=True)),
    (_TAKES_CHARACTERS + std_names.EDITS_STRING, Channel(ALL, writes=[0], is_verbatim=True)),
    (std_names.EDITS_STRING, Channel(reads=ALL, writes=[0])),
    (rf"{std_names.MAKES_STRING}|StplI\w+basic_string.*", Channel(reads=ALL[1:], writes=[0])),
    (_OF_BUFFER + std_names.TAKES_STRING, Channel(writes=[0], source=_OTHER_BUFFER)),
    (std_names.TAKES_STRING, Channel(writes=[0], source=_OTHER_STREAM)),
    (_OF_BUFFER + std_names.SETS_STREAM, Channel(ALL[1:], target=_BUFFER, replaces=True)),
    (std_names.SETS_STREAM, Channel(reads=ALL[1:], target=_STREAM, replaces=True)),
    (std_names.READS_STRING, Channel(writes=[1], source=_STREAM)),
    (
        rf"N{OUTPUT_STREAM}ls{TAG}EP\w+basic_streambuf.*",
        Channel(source=_OTHER_BUFFER, target=_STREAM),
    ),
    (rf"N{OUTPUT_STREAM}(3put|5write).*", Channel(reads=[1], target=_STREAM, is_verbatim=True)),
    (
        rf"N{OUTPUT_STREAM}(ls|9_M_insert).*|(St|N{LIBCXX})lsI.*(basic_ostream|RSo).*"
        rf"|St16__ostream_insert.*|N{LIBCXX}24__put_character_sequence.*",
        Channel(reads=[1], target=_STREAM),
    ),
    (rf"N{INPUT_STREAM}(4read|8readsome).*", Channel(source=_STREAM)),
    (rf"N{INPUT_STREAM}(rs|10_M_extract).*", Channel(writes=[1], source=_STREAM, parses=True)),
    (rf"N{INPUT_STREAM}(3get|7getline).*", Channel(writes=[1], source=_STREAM, is_verbatim=True)),
    (r"St17__istream_extract.*", Channel(writes=[1], source=_STREAM)),
    (rf"(St|N{LIBCXX})8to_chars.*", Channel(writes=[0])),
    (r"St10from_chars.*", Channel(reads=[0])),
    (rf"N{LIBCXX}\dsto(f|d|ld|u?ll?)E.*", Channel(reads=[0], parses=True)),
):
    _add(mangled(_names), _channel)

# Rust. A name is matched by its end, in v0 mangling or the legacy one.


def _rust(path: str) -> Prefixed:
    return Prefixed("@_", rf"(R|ZN).*(?:{path})(17h\w+E)?")


RUST_WRITES_FILE = _rust(r"2fs5write5inner|(4File|fs\.\.File).*Write\S*?5write")
_RUST_FILE = File(Handle.DESCRIPTOR_POINTER, 0)

_add(
    _rust(r"6format12format_inner|14spec_to_string\w*"),
    Channel(ALL[1:], [0], is_deep=True, prints_memory=True),
)
_add(
    _rust("4core3fmt5write"),
    Channel(ALL[2:], [0], target=File(Handle.ANY), is_deep=True, prints_memory=True),
)
_add(
    _rust(r"3fmt5float.*3fmt"),
    Channel(reads=[0], writes=[1], is_deep=True, prints_memory=True),
)
_add(_rust("2fs5write5inner"), Channel([2], target=File(Handle.PATH, 0), is_verbatim=True))
_add(RUST_WRITES_FILE, Channel(reads=[1], target=_RUST_FILE, is_verbatim=True))
_add(_rust(r"2fs(4read|14read_to_string)5inner"), Channel(writes=[0], source=File(Handle.PATH, 1)))
_add(
    _rust(r"(4File|fs\.\.File).*Read\S*?(4read|8read_buf|11read_to_end|14read_to_string)"),
    Channel(writes=[1], source=_RUST_FILE, is_deep=True, is_verbatim=True),
)
_add(_rust(r"dec2flt.*8from_str"), Channel(reads=[-2], writes=[-3], parses=True))

# Fortran. One statement is several calls, which all take the cookie that the first returns.

FORTRAN_BEGINS = re.compile(r"_FortranAioBegin(Internal)?\w*(Input|Output)")
FORTRAN_ENDS = "_FortranAioEndIoStatement"

_add(
    re.compile(r"@_FortranAioOutput(Descriptor|Namelist)"),
    Channel(reads=[1], is_deep=True, is_verbatim=True, prints_memory=True),
)
_add(re.compile(r"@_FortranAioOutput\w+"), Channel(reads=[1]))
_add(re.compile(r"@_FortranAioInput(Descriptor|Namelist)"), Channel(writes=[1], is_deep=True))
_add(re.compile(r"@_FortranAioInput\w+"), Channel(writes=[1]))
_add(
    re.compile(r"@_FortranA(Trim|Adjust[lr]|Repeat)"), Channel(reads=[1], writes=[0], is_deep=True)
)
_add(
    "_FortranAExecuteCommandLine",
    Channel(reads=[0], source=File(Handle.PROCESS), target=File(Handle.PROCESS), is_deep=True),
)
