"""A solution as one syntax tree for every language, and the edits that can be made to it.

`tree.py` is the tree, `edits.py` changes its text, and a `dialect.py` says how a language writes
things. `code.py`, `loops.py`, `puddles.py` and `memos.py` find the parts that solutions share.
Nothing here depends on a comment, a bracket that only groups, or the order of two operands.
"""
