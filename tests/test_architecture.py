"""What holds of the whole package, beyond the contracts that import-linter checks."""

import ast
import graphlib
from collections import Counter
from pathlib import Path

import grimp

import sonic_tetris

FILES = sorted(Path(sonic_tetris.__file__).parent.rglob("*.py"))
MODULES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in FILES}
CLASSES = [n for tree in MODULES.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]


def test_there_is_no_import_cycle():
    """Imports inside functions, and those only for types, count too."""
    graph = grimp.build_graph("sonic_tetris", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(FILES)


def test_no_class_name_is_used_twice():
    counts = Counter(each.name.lstrip("_") for each in CLASSES)
    assert [name for name, count in counts.items() if count > 1] == []


def test_every_module_and_class_says_what_it_is():
    assert [path.name for path, tree in MODULES.items() if not ast.get_docstring(tree)] == []
    assert [each.name for each in CLASSES if not ast.get_docstring(each)] == []
