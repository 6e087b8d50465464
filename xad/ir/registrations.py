"""Queries about the rules that a user has registered for a function."""

from collections.abc import Mapping
from typing import Any, cast

from xdsl.ir import Operation

from xad.dialects.functions import is_defined, is_library, is_variadic


def registered(function: Operation) -> Mapping[str, Any]:
    """Returns the user's rules for a function, by kind. An inactive function has none."""
    rules = cast(Any, function.attributes.get("xad_rules"))
    return rules.data if rules and "xad_inactive" not in function.attributes else {}


def is_overridden(function: Operation, is_reverse: bool) -> bool:
    """Returns whether a registration replaces the function's body, or xad's rule for it."""
    if "xad_inactive" in function.attributes:
        return not is_defined(function) or is_variadic(function)
    other_mode = {"forward"} if is_reverse else {"augmented", "reverse"}
    return bool(registered(function).keys() - other_mode)


def has_own_derivative(function: Operation, is_reverse: bool) -> bool:
    """Returns whether calls to the function are differentiated by a rule, not by its body."""
    return is_library(function) or is_variadic(function) or is_overridden(function, is_reverse)
