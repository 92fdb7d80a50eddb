"""Parsing a student's code, without running it."""

import ast
import warnings

# Longer code gets no advice, since a huge expression can overflow the grader's own stack.
MAX_SOURCE = 20_000


def parse(text: str) -> ast.Module | SyntaxError:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Only the compiler finds some errors, such as a return outside a function.
            compile(text, "<code>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
            tree = _tree_of(text)
    except SyntaxError as error:
        return error
    except (RecursionError, MemoryError):
        return SyntaxError("it is nested too deeply")
    except ValueError as error:  # The text has a NUL, or half of a surrogate pair.
        return SyntaxError(str(error))
    if "\ufffd" in text:
        return _garbled_string(tree) or tree
    return tree


def _tree_of(text: str) -> ast.Module:
    try:
        return ast.parse(text)
    except SystemError:
        # Python 3.11 before 3.11.8 raises this, rarely, if another thread parses at the same time.
        return ast.parse(text)


def _garbled_string(tree: ast.Module) -> SyntaxError | None:
    """Bytes that did not decode cost nothing in a docstring, but they spoil any other string."""
    for node in literals_in(tree):
        if "\ufffd" in str(node.value):
            return SyntaxError("this text is not UTF-8", ("<code>", node.lineno, 0, ""))
    return None


def literals_in(tree: ast.AST) -> list[ast.Constant]:
    """Return the values that are written out in the code, apart from its docstrings."""
    nodes = list(ast.walk(tree))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return [node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
