"""Signatures and requests as plain data, which the user's process and the workers share."""
