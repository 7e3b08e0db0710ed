"""Parts of the library, written as plain Python that the machine runs as it runs an encoder.

A class here must define each operation whose default would be wrong for it: truth, `==` and
order. Any other that it lacks is refused.
"""
