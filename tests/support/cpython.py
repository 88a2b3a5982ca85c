"""Reads a JSON list of programs, and writes a list of what CPython makes of each.

The arguments are the function to ask, and the folder of the modules that the programs may import.
"""
import ast
import contextlib
import functools
import io
import json
import sys
import tempfile
import traceback
import types
import warnings

FUNCTION, MODULES = sys.argv[1:]


def run(source):
    """What the program prints, and the exception that ends it."""
    answer = {}
    printed = io.StringIO()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), contextlib.redirect_stdout(printed):
            exec(compile(source, "<program>", "exec"), vars(main))
    except SystemExit:
        pass
    except BaseException as error:
        lines = [call.lineno for call in traceback.extract_tb(error.__traceback__)
                 if call.filename.startswith(("<program>", MODULES))]
        answer = {"type": type(error).__name__, "message": str(error),
                  "line": lines[-1] if lines else error.lineno}
    if printed.getvalue()[-1:] not in "\n":
        printed.write("\n")
    return answer | {"printed": printed.getvalue()}


def validity(source):
    """Why the program cannot be compiled. It is empty if it can."""
    try:
        compile(source, "<program>", "exec")
        return ""
    except (SyntaxError, ValueError) as error:
        return str(error)


class Simplifier(ast.NodeTransformer):
    """Leaves out of a tree what Framewise's does not keep."""

    def visit_BoolOp(self, node):
        self.generic_visit(node)
        return functools.reduce(lambda *pair: ast.BoolOp(node.op, list(pair)), node.values)

    def visit_With(self, node):
        self.generic_visit(node)
        return functools.reduce(lambda body, item: [ast.With([item], body)], node.items[::-1], node.body)

    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node):
        return ast.arg(node.arg)

    def visit_JoinedStr(self, node):
        values = []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values += [self.visit(part.value)] + (self.visit(part.format_spec).elts if part.format_spec else [])
        return ast.List(values, ast.Load())


def tree(source):
    """The syntax tree, as text."""
    return ast.dump(Simplifier().visit(ast.parse(source)), indent=0)


warnings.simplefilter("ignore")
sys.path[0] = MODULES
ask = globals()[FUNCTION]
json.dump([ask(source) for source in json.load(sys.stdin)], sys.stdout)
