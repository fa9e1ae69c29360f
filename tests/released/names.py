"""Lists the public names of the installed packages, with each function's parameters. Run it to record a release."""

import ast
import dis
import importlib
import inspect
import pkgutil
from pathlib import Path

PACKAGES = ("scopa_app", "scopa_engine")


def public_names():
    for package in PACKAGES:
        found = pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}.")
        for name in sorted([package, *(each.name for each in found if not each.name.endswith("__main__"))]):
            module = importlib.import_module(name)
            yield name
            for defined in sorted({*_defined(module), *getattr(module, "__all__", ())}):
                if not defined.startswith("_") and hasattr(module, defined):
                    yield from _describe(f"{name}:{defined}", getattr(module, defined), name)


def parameters(value):
    """Those that may be left out end in `=`, and those that must be named begin with `*`."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(value).parameters.values()
    ]


def attributes(kind):
    """Of the class, and those that its methods set."""
    found = set(dir(kind))
    for base in kind.__mro__:
        found |= set(vars(base).get("__annotations__", ()))
        if base.__module__.startswith(PACKAGES) and inspect.isfunction(init := vars(base).get("__init__")):
            found |= {op.argval for op in dis.get_instructions(init) if op.opname == "STORE_ATTR"}
    return found


def _defined(module):
    for node in ast.parse(Path(module.__file__).read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            yield from (at.id for at in ast.walk(node) if isinstance(at, ast.Name) and isinstance(at.ctx, ast.Store))


def _describe(path, value, module):
    yield " ".join([path, *(parameters(value) if inspect.isfunction(value) else ())])
    if inspect.isclass(value) and value.__module__ == module:
        inherited = {name for base in value.__mro__ if not base.__module__.startswith(PACKAGES) for name in dir(base)}
        for name in sorted(attributes(value) - inherited | {"__init__"}):
            member = getattr(value, name, None)
            if not name.startswith("_") or (name == "__init__" and inspect.isfunction(vars(value).get(name))):
                yield from _describe(f"{path}.{name}", member, None)


if __name__ == "__main__":
    print("\n".join(public_names()))
