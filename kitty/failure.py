"""A failure with no window to say it in. It imports little, since anything else may be what is broken."""

import os
import subprocess
import sys
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

TITLE = "Kitty Games"
# For when the translations are among what cannot be loaded.
CANNOT_LOAD = "Kitty Games is damaged: install it again.\nKitty Games est abîmé : réinstallez-le."
DIALOGS = (
    ("osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv)", "-e", "end run"),
    ("zenity", "--error", "--no-markup", "--title", TITLE, "--text"),
    ("kdialog", "--title", TITLE, "--error"),
    ("xmessage", "-title", TITLE, "-center"),
)


def log() -> Path | None:
    """Write down the exception that is being handled, in the family's folder or else among temporary files."""
    import tempfile

    report = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{traceback.format_exc()}"
    for place in (_home, lambda: Path(tempfile.mkdtemp(prefix="kitty-games-"))):
        with suppress(Exception):
            (folder := place()).mkdir(parents=True, exist_ok=True)
            (file := folder / "errors.log").write_text(report, encoding="utf-8", errors="replace")
            return file
    return None


def _home() -> Path:
    from kitty.core.home import home_folder

    return home_folder()


def is_unseen(arguments: Sequence[str]) -> bool:
    """Whether nobody reads standard error, as when an icon was opened. A script is never kept waiting for a click."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return False
    return sys.stderr is None or not (arguments or sys.stderr.isatty())


def show(words: str, file: Path | None) -> None:
    words += f"\n\n{file}" if file else ""
    with suppress(Exception):
        import textwrap

        import pygame

        pygame.display.quit()  # An empty window may have been left open.
        # SDL's box does not wrap its lines on X11.
        lines = [part for line in words.splitlines() for part in textwrap.wrap(line, 90) or [" "]]
        pygame.display.message_box(TITLE, "\n".join(lines), "error")
        return
    if sys.platform == "win32":
        from kitty.ui.native import windows_message_box

        windows_message_box(TITLE, words)
        return
    for dialog in DIALOGS:
        with suppress(OSError):
            subprocess.run([*dialog, words], capture_output=True, check=False)
            return
