"""Python's part of the recorder: put probes in the source, with Python's own parser."""

import ast
from pathlib import Path

from puddlepath.checking.recording import Act
from puddlepath.languages.probes.plan import (
    LOADED,
    MOST_KEYS,
    PROBE,
    Function,
    Instrumented,
    ProbePlan,
    Site,
    probe_source,
)
from puddlepath.languages.probes.trees import ParserFor
from puddlepath.languages.python.syntax import parsed

_PROBE_FILE = Path(__file__).with_name("probe.py")
_WATCHED = "puddlepath_watched"
_PRELUDE = f"""
puddlepath_names = dict()
exec({{source!r}}, puddlepath_names)
{PROBE}, {_WATCHED} = puddlepath_names["probe"], puddlepath_names["Watched"]
"""


def instrument(source: str, parser_for: ParserFor) -> Instrumented | None:
    """Return a copy with probes, or None if the source is too deeply nested to rewrite."""
    tree = parsed(source)
    if tree is None:
        return None
    try:
        plan = ProbePlan()
        _Prober(plan).visit(tree)
        futures = [s for s in tree.body if getattr(s, "module", None) == "__future__"]
        rest = [statement for statement in tree.body if statement not in futures]
        prelude = ast.parse(_PRELUDE.format(source=probe_source(_PROBE_FILE))).body
        tree.body = [*futures, *prelude, *rest, _mark(LOADED)]
        return Instrumented(ast.unparse(tree), plan)
    except (SyntaxError, ValueError, RecursionError):
        return None


class _Prober(ast.NodeTransformer):
    """Rewrites a tree, and adds each site to the plan."""

    def __init__(self, plan: ProbePlan) -> None:
        self.plan = plan
        self.inside: list[Function] = []

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        names = [argument.arg for argument in [*node.args.posonlyargs, *node.args.args]]
        function = Function(node.name, node.lineno, tuple(names[:MOST_KEYS]))
        self.inside.append(function)
        body = [self.visit(statement) for statement in node.body]
        self.inside.pop()
        keys = function.parameters
        number = self.plan.add(Site(Act.CALL, node.lineno, node.name, len(keys), function))
        arguments = [_probe(key, ast.Name(name)) for key, name in enumerate(keys, number + 1)]
        node.body = [*map(ast.Expr, arguments), _mark(number), *body]
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        function = self.inside[-1]
        value = self.visit(node.value) if node.value else ast.Constant(None)
        site = Site(Act.RETURN, node.lineno, function.name, function=function)
        node.value = _probe(self.plan.add(site), value)
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        inner = [part for statement in node.body for part in ast.walk(statement)]
        self.generic_visit(node)
        if any(isinstance(part, ast.For | ast.While) for part in inner):
            node.body.insert(0, _mark(self.plan.add(Site(Act.LAP, node.lineno, ""))))
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        return self.visit_For(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value:  # the annotation's list[int] is no array
            node.value = self.visit(node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        chain = [node]
        while isinstance(chain[-1].value, ast.Subscript):
            chain.append(chain[-1].value)
        base = chain[-1].value
        name = getattr(base, "id", None) or getattr(base, "attr", None)
        has_slice = any(
            isinstance(part, ast.Slice) for link in chain for part in ast.walk(link.slice)
        )
        if name is None or has_slice or isinstance(node.ctx, ast.Del) or len(chain) > MOST_KEYS:
            return self.generic_visit(node)
        for link in chain:
            link.slice = self.visit(link.slice)
        sites = [Site(act, node.lineno, name, len(chain)) for act in (Act.READ, Act.WRITE)]
        numbers = [ast.Constant(number) for number in (len(chain), *map(self.plan.add, sites))]
        chain[-1].value = ast.Call(ast.Name(_WATCHED), [base, *numbers], [])
        return node


def _probe(number: int, value: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(PROBE), [ast.Constant(number), value], [])


def _mark(number: int) -> ast.stmt:
    """Return a statement that logs only that it was reached."""
    return ast.Expr(_probe(number, ast.Constant(0)))
