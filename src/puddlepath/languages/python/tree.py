"""Turn Python's own syntax tree into the one of `syntax/tree.py`."""

import ast
import re
from itertools import accumulate

from puddlepath.languages.probes.trees import ParserFor
from puddlepath.languages.python.syntax import parsed
from puddlepath.languages.tokens import code_only
from puddlepath.syntax.tree import Kind, Node

_KINDS: dict[type[ast.AST], Kind] = {
    ast.Name: Kind.NAME,
    ast.arg: Kind.NAME,
    ast.Attribute: Kind.MEMBER,
    ast.Subscript: Kind.INDEX,
    ast.Tuple: Kind.LIST,
    ast.List: Kind.LIST,
    ast.Call: Kind.CALL,
    ast.IfExp: Kind.CHOICE,
    ast.Expr: Kind.STATEMENT,
    ast.Return: Kind.RETURN,
    ast.Break: Kind.BREAK,
    ast.Continue: Kind.CONTINUE,
}
_SIGN = re.compile(r"not\s+in|is\s+not|\w+|[^\s()\\\w]+")


def read_tree(source: str, parser_for: ParserFor) -> Node | None:
    """Return the root, or None if Python 3 cannot read the source."""
    tree = parsed(source)
    return _Reader(source).block(tree.body) if tree and tree.body else None


class _Reader:
    def __init__(self, source: str) -> None:
        self.source, self.lines = source, source.split("\n")
        self.code = code_only(source, "python")  # a comment may stand beside an operator
        self.line_starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))

    def block(self, statements: list[ast.stmt]) -> Node:
        parts = [self.convert(statement) for statement in statements]
        return Node(Kind.BLOCK, self.source, parts[0].start, parts[-1].end, parts)

    def convert(self, node: ast.AST) -> Node:
        match node:
            case ast.Constant(int() | float()) | ast.UnaryOp(ast.USub(), ast.Constant()):
                is_truth = isinstance(getattr(node, "value", None), bool)
                return self._node(Kind.LITERAL if is_truth else Kind.NUMBER, node)
            case ast.Constant() | ast.JoinedStr():
                return self._node(Kind.LITERAL, node)
            case ast.arg(name):  # without its annotation
                start = self._node(Kind.NAME, node).start
                return Node(Kind.NAME, self.source, start, start + len(name))
            case ast.UnaryOp(ast.Not(), operand):
                return self._node(Kind.NOT, node, self.convert(operand))
            case ast.BinOp(left, _, right):
                return self._operations(Kind.OPERATION, node, [left, right])
            case ast.BoolOp(_, values):
                return self._operations(Kind.OPERATION, node, values)
            case ast.Compare(left, _, others):
                return self._operations(Kind.OPERATION, node, [left, *others])
            case ast.Assign([target], value) | ast.AugAssign(target, _, value):
                assignment = self._operations(Kind.ASSIGNMENT, node, [target, value])
                return self._node(Kind.STATEMENT, node, assignment)
            case ast.AnnAssign(target, _, ast.expr() as value):
                parts = [self.convert(target), self.convert(value)]
                start = self.code.rindex("=", 0, parts[1].start)
                whole, sign = (
                    self._node(Kind.OTHER, node),
                    Node(Kind.OTHER, self.source, start, start + 1),
                )
                assignment = Node(Kind.ASSIGNMENT, self.source, whole.start, whole.end, parts, sign)
                return self._node(Kind.STATEMENT, node, assignment)
            case ast.If(test, then, otherwise):
                branches = [self.block(each) for each in (then, otherwise) if each]
                return self._node(Kind.IF, node, self.convert(test), *branches)
            case ast.While(test, body):
                return self._node(Kind.LOOP, node, self.convert(test), self.block(body))
            case ast.For(variable, collection, body):
                header = self.convert(variable), self.convert(collection)
                return self._node(Kind.EACH, node, *header, self.block(body))
            case ast.FunctionDef(name, arguments, body):
                parameters = map(self.convert, arguments.args)
                function = self._node(Kind.FUNCTION, node, *parameters, self.block(body))
                function.title = name
                return function
            case ast.ClassDef(name) | ast.alias(name):
                definition = self._node(Kind.DEFINITION, node, *self._parts(node))
                definition.title = getattr(node, "asname", None) or name
                return definition
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehension(node)
        return self._node(_KINDS.get(type(node), Kind.OTHER), node, *self._parts(node))

    def _parts(self, node: ast.AST) -> list[Node]:
        parts = []
        for _, value in ast.iter_fields(node):
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                parts.append(self.block(value))
            else:
                children = value if isinstance(value, list) else [value]
                parts += [self.convert(each) for each in children if hasattr(each, "lineno")]
        return parts

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> Node:
        tests = [self.convert(test) for each in node.generators for test in each.ifs]
        inside = self._node(Kind.OTHER, node, *self._parts(node), *tests)
        for each in reversed(node.generators):
            header = self.convert(each.target), self.convert(each.iter)
            inside = self._node(Kind.EACH, node, *header, inside)
        return inside

    def _operations(self, kind: Kind, node: ast.AST, operands: list[ast.expr]) -> Node:
        """Join the operands from the left. Python's tree does not say where an operator stands."""
        whole = self._node(kind, node)
        left, *others = map(self.convert, operands)
        for right in others:
            found = _SIGN.search(self.code, left.end, right.start)
            sign = Node(Kind.OTHER, self.source, *found.span()) if found else None
            end = whole.end if right is others[-1] else right.end
            left = Node(kind, self.source, whole.start, end, [left, right], sign)
        return left

    def _node(self, kind: Kind, node: ast.AST, *parts: Node) -> Node:
        place = vars(node)
        start = self._offset(place["lineno"], place["col_offset"])
        end = self._offset(place["end_lineno"], place["end_col_offset"])
        return Node(kind, self.source, start, end, list(parts))

    def _offset(self, line: int, column_in_bytes: int) -> int:
        before = self.lines[line - 1].encode()[:column_in_bytes].decode()
        return self.line_starts[line - 1] + len(before)
