import re
from pathlib import Path

from bot import features

PACKAGE = Path(features.__file__).parent
DECLARATION = re.compile(r"^(@command\(|@action\(|GAME = register\()", re.MULTILINE)


def test_features_imports_every_module_that_declares_something():
    """Otherwise a command exists only for as long as some other module happens to import it."""
    imported = {Path(value.__file__) for value in vars(features).values() if hasattr(value, "__file__")}
    declaring = {path for path in PACKAGE.rglob("*.py") if DECLARATION.search(path.read_text(encoding="utf-8"))}
    assert imported | {PACKAGE / "routing.py"} == declaring
