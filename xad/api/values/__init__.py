"""Python's values as arguments: checked, converted and laid out in native memory."""
