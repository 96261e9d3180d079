"""One folder for each language: its record, and the harness that calls a solution in it."""

from puddlepath.running.languages.cpp.language import CPP
from puddlepath.running.languages.java.language import JAVA
from puddlepath.running.languages.javascript.language import JAVASCRIPT
from puddlepath.running.languages.python.language import PYTHON

LANGUAGES = (PYTHON, JAVA, CPP, JAVASCRIPT)
