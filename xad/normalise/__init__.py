"""Brings functions into the one structured form that the engine works on."""
