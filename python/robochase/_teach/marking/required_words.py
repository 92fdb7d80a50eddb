"""What an exercise's code must use, and must not. This reads the code, and does not run it."""

import ast
import builtins
from collections.abc import Iterator

from robochase._language import tr
from robochase._teach.common.failure import Failure
from robochase._teach.common.syntax import parse
from robochase._teach.lessons.lesson import Exercise
from robochase._teach.sandbox.statement import Definition, parameter_names, stored_names

RECURSION, COUNTING = "recursion", "counted-number"
# The keywords and operators, and the nodes that Python makes of each.
NODES: dict[str, tuple[type[ast.AST], ...]] = {
    "for": (ast.For, ast.comprehension),
    "while": (ast.While,),
    "if": (ast.If, ast.IfExp),
    "elif": (),
    "else": (ast.IfExp,),
    "match": (ast.Match,),
    "break": (ast.Break,),
    "continue": (ast.Continue,),
    "try": (ast.Try,),
    "except": (ast.ExceptHandler,),
    "finally": (),
    "raise": (ast.Raise,),
    "assert": (ast.Assert,),
    "with": (ast.With,),
    "def": (ast.FunctionDef,),
    "class": (ast.ClassDef,),
    "lambda": (ast.Lambda,),
    "return": (ast.Return,),
    "yield": (ast.Yield, ast.YieldFrom),
    "import": (ast.Import, ast.ImportFrom),
    "global": (ast.Global,),
    "nonlocal": (ast.Nonlocal,),
    "del": (ast.Delete,),
    "and": (ast.And,),
    "or": (ast.Or,),
    "not": (ast.Not, ast.NotIn, ast.IsNot),
    "in": (ast.In, ast.NotIn),
    "is": (ast.Is, ast.IsNot),
    "+": (ast.Add,),
    "-": (ast.Sub,),
    "*": (ast.Mult,),
    "/": (ast.Div,),
    "//": (ast.FloorDiv,),
    "%": (ast.Mod,),
    "**": (ast.Pow,),
    "=": (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.NamedExpr),
    "loop": (ast.For, ast.While, ast.comprehension),
    "def-with-parameter": (),
    COUNTING: (),
    "comprehension": (ast.comprehension,),
    "slice": (ast.Slice,),
    "f-string": (ast.JoinedStr,),
}
METHODS_OF_COLLECTIONS = {name for kind in (list, dict, set, str) for name in dir(kind)}


def broken_requirement(exercise: Exercise, tree: ast.Module, task: str) -> Failure | None:
    """`tree` is the student's code with all that it uses. What the `task` gave them is left out."""
    name = exercise.name
    if not tree.body:
        return Failure(tr("{name} is too long to be checked. Make it shorter.", name=name))
    code = _Code(tree, task)
    for word in exercise.must_not_use:
        if line := min(code.lines_with(word), default=0):
            headline = tr(
                "{name} must not use {word}, but line {line} does.",
                name=name,
                word=_shown(word),
                line=line,
            )
            advice = tr("This task is to do the work without {word}.", word=_shown(word))
            advice = exercise.reasons.get(word, advice)
            return Failure(headline, mistake="must-not-use", advice=advice, line=line)
    for word in exercise.must_use:
        if not any(code.lines_with(word)):
            headline = tr("{name} must use {word}.", name=name, word=_shown(word))
            advice = tr("This task is for practice with {word}.", word=_shown(word))
            return Failure(headline, mistake="must-use", advice=exercise.reasons.get(word, advice))
    return None


def _shown(word: str) -> str:
    return tr("must use::recursion") if word == RECURSION else f"`{word}`"


class _Code:
    def __init__(self, tree: ast.Module, task: str) -> None:
        given = set(map(ast.dump, getattr(parse(task), "body", [])))
        own = [it for it in tree.body if _is_import(it) or ast.dump(it) not in given]
        self._tree = ast.Module(own, [])
        self._nodes = nodes = list(ast.walk(self._tree))
        self._variables = {*stored_names(self._tree), *parameter_names(self._tree)}
        self._defined = {node.name for node in nodes if isinstance(node, Definition)}
        stored = (it for it in nodes if isinstance(getattr(it, "ctx", None), ast.Store))
        self._attributes = {it.attr for it in stored if isinstance(it, ast.Attribute)}
        self._called = {node.func for node in nodes if isinstance(node, ast.Call)}

    def lines_with(self, word: str) -> Iterator[int]:
        if word == RECURSION:
            return _lines_of_recursion(self._nodes)
        if word == COUNTING:
            return _lines_that_use_a_count(self._nodes)
        if word in NODES:
            return (line for node in self._nodes for line in _lines_of_keyword(node, word))
        name = word.rpartition(".")[2]
        return (getattr(node, "lineno", 1) for node in self._nodes if self._names(node, name))

    def _names(self, node: ast.AST, word: str) -> bool:
        """A student's own variable or function may happen to be called `sum`, or `count`."""
        match node:
            case ast.Name(name, ast.Load()) if name == word:
                if name in self._defined:
                    return name not in vars(builtins)
                return name not in self._variables or node in self._called
            case ast.Attribute(ast.Name("self"), name) if name == word:
                return name in self._defined and name not in METHODS_OF_COLLECTIONS
            case ast.Attribute(_, name, ast.Load()) if name == word:
                return name not in self._attributes or node in self._called
            case ast.alias(name, str()) | ast.ImportFrom(str(name)):
                return word in name.split(".")
        return False


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) or any(
        alias.asname for alias in ast.walk(statement) if isinstance(alias, ast.alias)
    )


def _lines_of_keyword(node: ast.AST, word: str) -> Iterator[int]:
    """An operator has no line of its own, so it is looked for from the node that holds it."""
    if not isinstance(node, ast.stmt | ast.expr | ast.ExceptHandler):
        return
    parts = [node, *(it for it in ast.iter_child_nodes(node) if not hasattr(it, "lineno"))]
    if any(isinstance(part, NODES[word]) for part in parts):
        yield node.lineno
    match word, node:
        case "if", _ if any(getattr(part, "ifs", None) for part in parts):
            yield node.lineno
        case "elif" | "else", ast.If(orelse=[ast.If() as inner]) if (
            inner.col_offset == node.col_offset
        ):
            yield from [inner.lineno] if word == "elif" else []
        case "else", ast.stmt(orelse=[first, *_]):  # type: ignore[misc]
            yield first.lineno
        case "def-with-parameter", ast.FunctionDef() if parameter_names(node.args):
            yield node.lineno
        case "finally", ast.Try(finalbody=[first, *_]):
            yield first.lineno


def _lines_that_use_a_count(nodes: list[ast.AST]) -> Iterator[int]:
    """Yield each line that reads a variable which is added to, unless it only adds or prints."""
    counts, idle = set[str](), set[ast.AST]()
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)):
                parts = list(ast.walk(node))
                if any(isinstance(part, ast.Add) for part in parts):
                    counts.add(name)
                    idle.update(it for it in parts if getattr(it, "id", "") == name)
            case ast.Call(ast.Name("print")):
                idle.update(ast.walk(node))
    for node in nodes:
        match node:
            case ast.Name(name, ast.Load()) if name in counts and node not in idle:
                yield node.lineno


def _lines_of_recursion(nodes: list[ast.AST]) -> Iterator[int]:
    """Yield each line from which a function comes back to itself, perhaps by way of others."""
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    calls = {function.name: list(_calls_in(function)) for function in functions}
    for name, own_calls in calls.items():
        for called, line in own_calls:
            reached = [called]
            for other in reached:
                reached += {it for it, _ in calls.get(other, ())} - set(reached)
            if name in reached:
                yield line


def _calls_in(function: ast.FunctionDef) -> Iterator[tuple[str, int]]:
    """A method called pop that calls a list's pop does not call itself."""
    nodes = list(ast.walk(function))
    variables = {*stored_names(function), *parameter_names(function)}
    for node in nodes:
        match node:
            case ast.Name(name, ast.Load()) if name not in variables:
                yield name, node.lineno
            case ast.Call(ast.Attribute(ast.Name("self"), name)):
                yield name, node.lineno
            case ast.Call(ast.Attribute(ast.Call(ast.Name("super")))):
                pass
            case ast.Call(ast.Attribute(_, name)) if _is_method(function):
                if name not in METHODS_OF_COLLECTIONS:
                    yield name, node.lineno


def _is_method(function: ast.FunctionDef) -> bool:
    return parameter_names(function.args)[:1] == ["self"]
