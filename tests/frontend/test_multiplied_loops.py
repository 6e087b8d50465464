"""Which functions a large working copy is optimised again without inlining."""

import pytest

from xad.frontend.prepare.multiplied_loops import multiplied_functions
from xad.llvm.text.module import TextModule


def inlined(copies):
    """Returns a function that holds so many copies of the loop of `pack`, and one of `scale`."""
    places = ["!3"] * copies + ["!4"]
    loops = "".join(
        f"loop{n}:\n  br i1 %again, label %loop{n}, label %loop{n + 1}, !dbg {place}\n\n"
        for n, place in enumerate(places)
    )
    return TextModule(f"""define void @f(i1 %again) {{
entry:
  br label %loop0

{loops}loop{len(places)}:
  ret void
}}

!0 = distinct !DISubprogram(name: "pack", linkageName: "_QPpack")
!1 = distinct !DISubprogram(name: "scale")
!2 = !DILocation(line: 1, scope: !1)
!3 = !DILocation(line: 7, scope: !0, inlinedAt: !2)
!4 = !DILocation(line: 9, scope: !1, inlinedAt: !2)
""")


@pytest.mark.parametrize(
    ("copies", "lines", "expected"),
    [(50, 20_000, {"@_QPpack"}), (50, 2_000, set()), (10, 20_000, set())],
)
def test_only_many_copies_in_a_large_module_count(copies, lines, expected):
    assert multiplied_functions(inlined(copies), lines) == expected
