"""The teaching methods: run one on a grid and keep its steps, or read it as a solution."""

from puddlepath.lesson.method import CodeLanguage, Method
from puddlepath.lesson.methods import METHODS
from puddlepath.lesson.steps import Step, StepKind
from puddlepath.lesson.trace import Trace, explain
from puddlepath.lesson.workload import work

__all__ = ["METHODS", "CodeLanguage", "Method", "Step", "StepKind", "Trace", "explain", "work"]
