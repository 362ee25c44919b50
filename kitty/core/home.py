"""Where the family's folder is."""

import os
from pathlib import Path

import platformdirs

from kitty.core.text import Problem, text


def home_folder() -> Path:
    chosen = os.environ.get("KITTY_GAMES_HOME")
    if not chosen:
        return platformdirs.user_data_path("kitty-games", appauthor=False)
    try:
        return Path(chosen).expanduser()
    except RuntimeError as error:
        raise Problem(text("KITTY_GAMES_HOME: no such user in {path}", path=repr(chosen))) from error
