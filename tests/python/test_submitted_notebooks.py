"""Which lines of a notebook are Python, and what its scratch cells may not spoil."""

import ast

import pytest
from IPython.core.inputtransformer2 import TransformerManager
from robochase._teach.checker import check_program
from robochase._teach.common.notebook import cell_as_python
from robochase._teach.common.program import Program
from teaching import notebook, practice, verdict_on, words_of

TOTAL = "def total(prices):\n    return sum(prices)\n"
CELLS = [
    "%matplotlib inline\nx = 1",
    "!pip install \\\n  numpy\nx = 1",
    "files = !ls\nx = 1",
    "t = %timeit -o f()\nx = 1",
    "len?\nx = 1",
    "?len\nx = 1",
    "str.*find*?\nx = 1",
    "if True:\n    !ls\nx = 1",
    "%%bash\nx = 1",
    ">>> if True:\n...     x = 1",
    "    x = 1\n    y = 2",
    "x = (7\n     % 4)",
    "x = 7 \\\n    % 4",
    "x = (1\n     != 2)",
    "x = '''\n%d items\n!\n'''",
    "x = 1  # Why?",
    "ls = [p for p in prices\nx = 1",
    "cd ..\nx = 1",
    "pip install numpy\nx = 1",
    "x = 1\ny = x +",
    "x = 1\ny = ! 2 +",
    "x = 1\nif x ? 2",
]


def python_in(text):
    """The assignments to x, or None if Python cannot read it."""
    try:
        nodes = ast.walk(ast.parse(text))
    except SyntaxError:
        return None
    lines = [ast.unparse(node) for node in nodes if isinstance(node, ast.Assign)]
    return [line for line in lines if line.startswith("x = ")]


@pytest.mark.parametrize("cell", CELLS)
def test_a_line_is_skipped_only_if_ipython_takes_it_for_a_magic(cell):
    assert python_in(cell_as_python(cell)) == python_in(TransformerManager().transform_cell(cell))


def verdict(name, text):
    return check_program(practice(), Program.from_bytes(name, text.encode())).results["total"]


@pytest.mark.parametrize("line", ["ls = [p for p in prices if p > 0", "cd prices", "pip = (1"])
def test_a_syntax_error_that_looks_like_a_magic_fails_its_function(line):
    text = TOTAL.replace("\n", f"\n    {line}\n", 1)
    assert "SyntaxError" in verdict("a.py", text).headline
    assert "SyntaxError" in verdict("a.ipynb", notebook(text)).headline


@pytest.mark.parametrize("line", ["%time x = 1", "!ls", "prices?"])
def test_a_magic_is_python_only_in_a_notebook(line):
    text = TOTAL.replace("\n", f"\n    {line}\n", 1)
    assert "SyntaxError" in verdict("a.py", text).headline
    assert verdict("a.ipynb", notebook(text)) is None


def test_a_name_that_a_later_cell_reuses_spoils_nothing():
    assert verdict("a.ipynb", notebook(TOTAL, "sum = 2 + 3\nsum")) is None


def test_in_a_file_the_line_that_reuses_a_name_is_blamed():
    found = verdict_on(practice(), TOTAL + "sum = 2 + 3", "total").first_failure
    assert (found.mistake, found.line) == ("replaced-builtin", 3)


def test_a_function_in_a_markdown_cell_is_pointed_out():
    text = notebook(TOTAL).replace('"code"', '"markdown"')
    assert "Markdown cell" in words_of(verdict("a.ipynb", text))
