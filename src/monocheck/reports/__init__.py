"""Results for people and tools to read.

Each format is a module or a package here. What they all show is worked out once, in `content`.
"""
