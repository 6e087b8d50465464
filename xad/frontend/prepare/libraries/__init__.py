"""Rules for libraries that come as source, and whose short cuts no trial can undo.

Each edits the working copy before it is optimised, while the library's functions still have their
names. Most make a function inactive, and give its results the derivatives of a model that is
written in C under runtime/bodies.
"""

import re
from collections.abc import Collection

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.libraries import boost, decompositions, standard
from xad.frontend.prepare.libraries.editor import Editor
from xad.llvm.text.module import TextModule

_RULES = boost.RULES | decompositions.RULES | standard.RULES
_ANY = re.compile("|".join(f"(?:{pattern})" for pattern in _RULES))


def apply_library_rules(module: TextModule, reached: Collection[str]) -> bool:
    """Applies the rules to the functions among `reached` that the user has not registered.

    Returns whether anything may have changed.
    """
    editor = Editor(module, reached)
    names = {name for name in reached if _ANY.match(name) and module.symbols[name].body}
    if not names:
        return False
    for name in sorted(names - enzyme_abi.registered_functions(module)):
        for pattern, rule in _RULES.items():
            if found := re.match(pattern, name):
                rule(editor, module.symbols[name], found)
    return True
