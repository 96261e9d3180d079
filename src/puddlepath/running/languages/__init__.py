"""One folder for each language.

`language.py` is its record. `function.py` builds a solution that the judge calls, for the harness
beside it, and `program.py` one that reads standard input. `recorder.py` puts probes in either.
"""

from puddlepath.running.languages.cpp.language import CPP
from puddlepath.running.languages.java.language import JAVA
from puddlepath.running.languages.javascript.language import JAVASCRIPT
from puddlepath.running.languages.python.language import PYTHON

LANGUAGES = (PYTHON, JAVA, CPP, JAVASCRIPT)
