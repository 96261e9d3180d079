"""One folder for each language: its record, and the harness that calls a solution in it."""

from puddlepath.running.languages.cpp import program as cpp_program
from puddlepath.running.languages.cpp.language import CPP
from puddlepath.running.languages.java import program as java_program
from puddlepath.running.languages.java.language import JAVA
from puddlepath.running.languages.javascript import program as javascript_program
from puddlepath.running.languages.javascript.language import JAVASCRIPT
from puddlepath.running.languages.python import program as python_program
from puddlepath.running.languages.python.language import PYTHON

LANGUAGES = (PYTHON, JAVA, CPP, JAVASCRIPT)

# How each language builds a program that reads standard input.
PROGRAM_BUILDS = {
    PYTHON.id: python_program.build,
    JAVA.id: java_program.build,
    CPP.id: cpp_program.build,
    JAVASCRIPT.id: javascript_program.build,
}
