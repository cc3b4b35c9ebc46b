"""Working that a reader types as they would on paper: read it, and check it line by line.

`tokens` and `parser` turn one formula into a `tree`, and `sheet` reads a whole page of them. These
need no SymPy. `meaning` and `marking` prove each line, and `slips` explains a false one.
"""
