"""Reads a JSON list of programs, and writes a list of what CPython makes of each.

The arguments are the function to ask, and the folder of the modules that the programs may import.
"""
import contextlib
import io
import json
import sys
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
        with contextlib.redirect_stdout(printed):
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


warnings.simplefilter("ignore")
sys.path[0] = MODULES
ask = globals()[FUNCTION]
json.dump([ask(source) for source in json.load(sys.stdin)], sys.stdout)
