"""Programs, and what a worker does for one: reading signatures, and compiling entries."""
