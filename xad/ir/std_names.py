"""Patterns for the mangled names of the C++ library's strings, streams and throws.

Both libstdc++ and libc++ are covered. The front end keeps calls to these functions from being
inlined, and the rules then describe them by name.
"""

import re

from xad.ir.name_patterns import Prefixed

THROWS = re.compile(r"__cxa_(re)?throw|_ZSt\d+__throw_(?!bad_alloc|bad_array|length_error).*")
"""The functions that throw, apart from those that report a lack of memory."""

LIBCXX = "St3__1"
TAG = r"(?:B\d+[a-z]+\d{6}|B5cxx11)?"
"""The ABI tag that may follow a function's own name."""

STRING = (
    r"(?:St7__cxx1112basic_stringI.St11char_traitsI.ESaI.EE"
    r"|St3__112basic_stringI.NS_11char_traitsI.EENS_9allocatorI.EEE)"
)
STRING_STREAM = (
    r"(?:St7__cxx11\d+basic_[io]?string(?:buf|stream)I.St11char_traitsI.ESaI.EE"
    r"|St3__1\d+basic_[io]?string(?:buf|stream)I.NS_11char_traitsI.EENS_9allocatorI.EEE)"
)
OUTPUT_STREAM = r"(?:So|St3__113basic_ostreamI.NS_11char_traitsI.EEE)"
INPUT_STREAM = r"(?:Si|St3__113basic_istreamI.NS_11char_traitsI.EEE)"

_NOT_AN_EDIT = r"\d+(?:_S_|__sv_wrapper|__fits_in_sso|__recommend|__align_it|_*resize_and_over)"
EDITS_STRING = rf"N[RO]?{STRING}(?!{_NOT_AN_EDIT}).*"
"""The members that are not const, apart from the static ones and those that call the user back."""
MAKES_STRING = (
    rf"NK[RO]?{STRING}6substr.*|N{LIBCXX}plI\w+basic_string.*"
    rf"|N(?:St7__cxx11|{LIBCXX})(?:9to_string|10to_wstring).*"
)
TAKES_STRING = rf"NK?[RO]?{STRING_STREAM}3str{TAG}(?:I\w+)?Ev"
"""`str()`, which gives a stream's text as a new string."""
READS_STRING = rf"(?:St|N{LIBCXX})(?:7getline|rs){TAG}I\w+basic_istream\w+basic_string.*"
SETS_STREAM = rf"N{STRING_STREAM}(?:C[12]|3str(?!{TAG}(?:I\w+)?Ev)).*"
"""The constructors, and `str(text)`."""
WRITES_STREAM = (
    rf"N{LIBCXX}13basic_ostreamI.NS_11char_traitsI.EEE(?:ls|3put|5write|5flush).*"
    rf"|N{LIBCXX}24__put_character_sequence.*"
)
READS_STREAM = rf"N{LIBCXX}13basic_istreamI.NS_11char_traitsI.EEE(?:rs|3get|7getline|4read).*"
"""Like `WRITES_STREAM`, only for libc++: libstdc++ has these out of line."""

_BUFFER = (
    r"(?:St15basic_streambufI.St11char_traitsI.EE"
    r"|St3__115basic_streambufI.NS_11char_traitsI.EEE)"
)
WRITES_BUFFER = rf"N{_BUFFER}5sput[cn].*"
READS_BUFFER = rf"N{_BUFFER}(?:5sget[cn]|6sbumpc|6snextc).*"
COPIES_STRING = rf"NK{STRING}4copy.*"


def mangled(*names: str) -> Prefixed:
    """Returns a pattern that matches a call to any of `names`, in the form that keys rules."""
    return Prefixed("@_Z", "|".join(names))


KEPT_AS_CALLS = mangled(
    EDITS_STRING,
    MAKES_STRING,
    TAKES_STRING,
    READS_STRING,
    SETS_STREAM,
    WRITES_STREAM,
    READS_STREAM,
    WRITES_BUFFER,
    READS_BUFFER,
    COPIES_STRING,
)
"""The functions that must not be inlined.

If they were, their stores would be repeated on a string's shadow, which need not have the same
length or capacity, and the analysis could not follow the text through a stream.
"""

RUST_TO_STRING = re.compile(
    r'@"?(_ZN49_\$LT\$T\$u20\$as|_R\w+5alloc6string[dfNR]).*SpecToString.*14spec_to_string.*'
)
"""Rust's `to_string` for any type that it formats by `Display`. It too is kept as a call."""
