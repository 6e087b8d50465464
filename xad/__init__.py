"""xad: an automatic-differentiation compiler."""
