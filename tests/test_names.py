import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("cogs", "data", "engine", "render", "wordlists")


def public_classes():
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                yield str(path.relative_to(ROOT)), node


def test_no_two_classes_share_a_name():
    files = defaultdict(list)
    for file, node in public_classes():
        files[node.name].append(file)
    assert {name: found for name, found in files.items() if len(found) > 1} == {}


def test_every_public_class_says_what_it_is_for():
    assert [f"{file}: {node.name}" for file, node in public_classes() if not ast.get_docstring(node)] == []
