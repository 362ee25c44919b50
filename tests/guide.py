"""The example of `docs/adding-a-game.md`, added to the box as its reader would. With `-p tests.guide`, for a whole run."""

import re
import sys
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from kitty.core.text import text
from kitty.games.catalogue import GAMES, RULEBOOK, Entry

GUIDE = Path(__file__).parent.parent / "docs" / "adding-a-game.md"


@contextmanager
def example_added():
    guide = GUIDE.read_text(encoding="utf-8")
    entry = eval(re.search(r"`(Entry\(.*\))`", guide)[1], {"Entry": Entry, "text": text})
    with TemporaryDirectory() as folder, ExitStack() as stack:
        for name, source in re.findall(r"```python\n# (\S+)\n(.*?)```", guide, re.DOTALL):
            path = Path(folder, name)
            path.parent.mkdir(parents=True)
            path.write_text(source, encoding="utf-8")
            package = import_module(".".join(Path(name).parent.parts))
            stack.enter_context(patch.object(package, "__path__", [*package.__path__, str(path.parent)]))
            stack.callback(sys.modules.pop, f"{package.__name__}.{path.stem}", None)
        stack.enter_context(patch.dict(GAMES, {entry.id: entry}))
        stack.enter_context(patch("kitty.games.catalogue.RULEBOOK", (*RULEBOOK, entry)))
        yield entry


def pytest_configure(config):
    stack = ExitStack()
    stack.enter_context(example_added())
    config.add_cleanup(stack.close)
