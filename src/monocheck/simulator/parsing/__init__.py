"""Reading a simulator's output: its answer and its table of odds.

`output` is the way in. A new layout of table goes in `layouts`, a new form of answer in `answers`,
and a new way to write a number or a square in `tokens`.
"""
