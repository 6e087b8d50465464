"""Rewrites arithmetic on the bits of floats as arithmetic on floats, before it is differentiated.

    bits = as_integer(x) + (3L << 52);    // Adds 3 to the exponent,
    y = as_double(bits);                  // so dy/dx is 8.

Read as an integer, a float's bits are a piecewise linear function of it, with a slope of one over
its ulp. Integer sums, products and shifts are then taken to be those of real numbers. This one
reading gives a derivative to scaling by the exponent field, to a guess at a root, to a fast
logarithm or exponential, and to narrowing by rounding or masking.

`chains` finds such arithmetic, `slopes` follows the derivative through it, `conversions` has the
two ends, and `rewriting` puts the result in place. `losses` stops the program at what is left.
"""
