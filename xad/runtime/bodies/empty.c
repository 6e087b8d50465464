// A program with nothing in it. A jitted function that calls no native code is loaded beside it.
