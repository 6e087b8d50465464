"""Queries about the rules that a user has registered for a function."""

from collections.abc import Mapping
from typing import Any, cast

from xdsl.ir import Operation

from xad.dialects.functions import is_defined, is_library, is_variadic


def registered(function: Operation) -> Mapping[str, Any]:
    """Nothing counts for a function that is also inactive."""
    rules = cast(Any, function.attributes.get("xad_rules"))
    return rules.data if rules and "xad_inactive" not in function.attributes else {}


def is_overridden(function: Operation, is_reverse: bool) -> bool:
    """Whether a registration stands in for the function's body, or for xad's own rule."""
    if "xad_inactive" in function.attributes:
        return not is_defined(function) or is_variadic(function)
    other_mode = {"forward"} if is_reverse else {"augmented", "reverse"}
    return bool(registered(function).keys() - other_mode)


def has_own_derivative(function: Operation, is_reverse: bool) -> bool:
    """Whether calls to it are differentiated by a rule, rather than through its body."""
    return is_library(function) or is_variadic(function) or is_overridden(function, is_reverse)
