"""The NumPy-facing functions. Each subpackage imports only those after it:

interop, derivatives, loaded, execution, compiling, values, traced, descriptions
"""
