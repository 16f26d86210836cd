import ast
import inspect
from importlib import import_module
from pkgutil import walk_packages

import anywidget
import ipywidgets

import chalkdeck

MEANT = {"_esm", "children", "close", "send_state", "open", "model_id", "_repr_mimebundle_"}
MEANT |= {"add_traits"}


def test_no_widget_takes_over_a_name_of_ipywidgets_by_accident():
    theirs = {*dir(ipywidgets.Box()), *dir(anywidget.AnyWidget())} - MEANT
    modules = [
        import_module(found.name)
        for found in walk_packages(chalkdeck.__path__, "chalkdeck.")
        if found.name != "chalkdeck.__main__"
    ]
    ours = {
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, ipywidgets.Widget)
        if value.__module__ == module.__name__
    }
    clashes = []
    for widget in ours:
        for node in ast.walk(ast.parse(inspect.getsource(widget))):
            match node:
                case ast.FunctionDef(name) | ast.Attribute(ast.Name("self"), name, ast.Store()):
                    clashes += [f"{widget.__name__}.{name}"] * (name in theirs and "__" not in name)
    assert len(ours) > 30
    assert clashes == []
