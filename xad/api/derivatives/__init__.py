"""The transformations that users call, and the forms that work in place."""
