// clang includes this header of the toolkit, of which the simulation needs nothing.
