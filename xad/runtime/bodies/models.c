// Two functions with which the other bodies control their own derivatives. These definitions are
// for plain calls. In a derivative, the rules in rules/surrogates.py take their place.

// Returns `value`, with the derivatives of `model`.
double xad_surrogate(double value, double model) { return value; }

// Returns whether `value` may depend on an active input.
int xad_is_active(double value) { return 0; }
