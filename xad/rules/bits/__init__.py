"""Arithmetic on the bits of floats, rewritten as arithmetic on floats before it is differentiated.

Read as an integer, a float's bits are a piecewise linear function of it, with a slope of one over
its ulp. Integer sums, products and shifts are then taken to be those of real numbers. This one
reading gives a derivative to scaling by the exponent field, to a guess at a root, to a fast
logarithm or exponential, and to narrowing by rounding or masking.

`chains` finds such arithmetic, `slopes` follows the derivative through it, `conversions` has the
two ends, and `rewriting` puts the result in place.
"""
