"""The teaching methods, one to a file, written to be read.

Without its `yield` lines each `solution` is an ordinary one, and that is how the lesson shows it.
So a `yield Step(...)` stays on one line. In every language, a closing comment such as
`# step: sum` names the kinds of step that light its line; the reader never sees it.
"""

from puddlepath.lesson.methods.bfs import BFS
from puddlepath.lesson.methods.border_first import BORDER_FIRST
from puddlepath.lesson.methods.bottom_up import BOTTOM_UP
from puddlepath.lesson.methods.brute_force import BRUTE_FORCE
from puddlepath.lesson.methods.memo import MEMO

METHODS = {method.id: method for method in [BRUTE_FORCE, MEMO, BOTTOM_UP, BORDER_FIRST, BFS]}
