"""Every call that goes through ctypes: what pygame does not wrap, or wraps with the interpreter's lock held.

A library or a function that is not there raises `MissingCall`. Only glibc's are optional, as other systems lack them.
"""

import ctypes
import platform
import subprocess
import sys
from collections.abc import Iterable, Sequence
from ctypes import POINTER, c_char_p, c_int, c_int64, c_size_t, c_uint8, c_uint16, c_uint32, c_void_p
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from thorvg_python.engine import Engine

Box = tuple[int, int, int, int]
"""Left, top, width and height."""


class MissingCall(RuntimeError):
    """The installation is damaged, or pygame has changed."""


class _Chunk(ctypes.Structure):
    _fields_ = (("allocated", c_int), ("samples", c_void_p), ("size", c_uint32), ("volume", c_uint8))


# By a function's prefix: a pygame module that is linked to its library, and that library's name on Windows.
_LIBRARIES = {
    "SDL": ("key", "SDL2.dll"),
    "Mix": ("mixer", "SDL2_mixer.dll"),
    "op": ("mixer", "libopusfile-0.dll"),
}
# Each function's result, then its arguments.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "SDL_GetError": (c_char_p,),
    "SDL_GetWindowFromID": (c_void_p, c_uint32),
    "SDL_GetWindowFlags": (c_uint32, c_void_p),
    "SDL_UpdateWindowSurfaceRects": (c_int, c_void_p, c_void_p, c_int),
    "SDL_GetDisplayBounds": (c_int, c_int, c_void_p),
    "SDL_GetKeyFromScancode": (c_int, c_int),
    "SDL_InitSubSystem": (c_int, c_uint32),
    "SDL_QuitSubSystem": (None, c_uint32),
    "SDL_GetNumAudioDevices": (c_int, c_int),
    "SDL_GetAudioDeviceStatus": (c_int, c_uint32),
    "SDL_RWFromConstMem": (c_void_p, c_char_p, c_int),
    "Mix_Init": (c_int, c_int),
    "Mix_OpenAudioDevice": (c_int, c_int, c_uint16, c_int, c_int, c_char_p, c_int),
    "Mix_CloseAudio": (None,),
    "Mix_AllocateChannels": (c_int, c_int),
    "Mix_LoadWAV_RW": (POINTER(_Chunk), c_void_p, c_int),
    "Mix_FreeChunk": (None, POINTER(_Chunk)),
    "Mix_PlayChannelTimed": (c_int, c_int, POINTER(_Chunk), c_int, c_int),
    "Mix_Volume": (c_int, c_int, c_int),
    "Mix_LoadMUS_RW": (c_void_p, c_void_p, c_int),
    "Mix_FreeMusic": (None, c_void_p),
    "Mix_PlayMusic": (c_int, c_void_p, c_int),
    "Mix_VolumeMusic": (c_int, c_int),
    "op_open_memory": (c_void_p, c_char_p, c_size_t, c_void_p),
    "op_pcm_total": (c_int64, c_void_p, c_int),
    "op_read_stereo": (c_int, c_void_p, c_void_p, c_int),
    "op_free": (None, c_void_p),
    "tvg_swcanvas_create": (c_void_p, c_int),
    "tvg_swcanvas_set_target": (c_uint8, c_void_p, c_void_p, c_uint32, c_uint32, c_uint32, c_int),
    "tvg_picture_new": (c_void_p,),
    "tvg_picture_load_data": (c_uint8, c_void_p, c_char_p, c_uint32, c_char_p, c_char_p, ctypes.c_bool),
    "tvg_canvas_add": (c_uint8, c_void_p, c_void_p),
    "tvg_canvas_draw": (c_uint8, c_void_p, ctypes.c_bool),
    "tvg_canvas_sync": (c_uint8, c_void_p),
    "tvg_canvas_destroy": (c_uint8, c_void_p),
}


@cache
def _thorvg() -> "Engine":
    from thorvg_python.engine import Engine

    return Engine()


@cache
def _library(prefix: str) -> ctypes.CDLL:
    """The very one that pygame has loaded. Asked for by name, Windows would load a second copy from a download."""
    import pygame

    if prefix == "tvg":
        return _thorvg().thorvg_lib
    module, name = _LIBRARIES[prefix]
    if sys.platform == "win32":
        find = ctypes.WINFUNCTYPE(c_void_p, ctypes.c_wchar_p)(("GetModuleHandleW", ctypes.windll.kernel32))
        if not (handle := find(name)):
            raise OSError(f"{name} is not loaded")
        return ctypes.CDLL(name, handle=handle)
    # A module's handle reaches all that it links to.
    return ctypes.CDLL(getattr(pygame, module).__file__)


@cache
def function(name: str) -> Any:
    try:
        return ctypes.CFUNCTYPE(*SIGNATURES[name])((name, _library(name.partition("_")[0])))
    except (OSError, AttributeError, NotImplementedError) as error:
        raise MissingCall(f"{name}: {error}") from error


def call(name: str, *arguments: object) -> Any:
    """Other threads run meanwhile."""
    return function(name)(*arguments)


def last_error() -> str:
    return str(call("SDL_GetError").decode(errors="replace"))


# The window and the keyboard.

FULL_SCREEN, MINIMISED, MAXIMISED = 0x1, 0x40, 0x80


def _window(id: int) -> int:
    if not (window := call("SDL_GetWindowFromID", id)):
        raise MissingCall(f"this copy of SDL does not know window {id}")
    return int(window)


def window_flags(id: int) -> int:
    return int(call("SDL_GetWindowFlags", _window(id)))


def flip(id: int, patches: Sequence[Iterable[int]]) -> None:
    """`Window.flip` sends the desktop the whole picture, however little has changed."""
    boxes = (c_int * (4 * len(patches)))(*(number for patch in patches for number in patch))
    if call("SDL_UpdateWindowSurfaceRects", _window(id), boxes, len(patches)):
        raise RuntimeError(last_error())


def display_bounds(index: int) -> Box:
    box = (c_int * 4)()
    if call("SDL_GetDisplayBounds", index, box):
        raise RuntimeError(last_error())
    return box[0], box[1], box[2], box[3]


def key_at(scancode: int) -> int:
    return int(call("SDL_GetKeyFromScancode", scancode))


# Pictures.

_PREMULTIPLIED, _STRAIGHT, _PLAIN_ENGINE = 1, 3, 1


def draw_svg(document: bytes, pixels: int, width: int, height: int, is_opaque: bool) -> None:
    """Into the ARGB pixels at this address. ThorVG is five times as fast as SDL's rasteriser.

    Its Python classes would copy the pixels, and leave a ctypes type behind for each size. It takes one thread at a time.
    """
    canvas, picture = call("tvg_swcanvas_create", _PLAIN_ENGINE), call("tvg_picture_new")
    space = _PREMULTIPLIED if is_opaque else _STRAIGHT
    failures = (
        call("tvg_swcanvas_set_target", canvas, pixels, width, width, height, space),
        call("tvg_picture_load_data", picture, document, len(document), b"svg", None, True),
        call("tvg_canvas_add", canvas, picture),
        call("tvg_canvas_draw", canvas, False),
        call("tvg_canvas_sync", canvas),
    )
    call("tvg_canvas_destroy", canvas)
    if any(failures):
        raise RuntimeError(f"ThorVG could not draw a picture: {failures}")


# Sound.

FRAME_BYTES = 4


def decode_opus(file: bytes) -> bytes:
    """As 16-bit stereo at 48 kHz, or as much of that as can be read."""
    if not (stream := call("op_open_memory", file, len(file), None)):
        return b""
    try:
        size = max(0, call("op_pcm_total", stream, -1)) * FRAME_BYTES
        samples, done = ctypes.create_string_buffer(size), 0
        while (frames := call("op_read_stereo", stream, ctypes.byref(samples, done), (size - done) // 2)) > 0:
            done += frames * FRAME_BYTES
        return samples.raw[:done]
    finally:
        call("op_free", stream)


# Memory.


def glibc(name: str, *arguments: int) -> None:
    """Does nothing with any other C library."""
    if library := _glibc():
        library[name](*arguments)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None


# Windows.

ANY_PROCESS, ERROR_ICON, IN_PROCESS = -1, 0x10, 1
SHELL_LINK = "00021401-0000-0000-c000-000000000046"
I_SHELL_LINK_W = "000214f9-0000-0000-c000-000000000046"
I_PERSIST_FILE = "0000010b-0000-0000-c000-000000000046"
# Where each method is in its interface's table.
QUERY_INTERFACE, RELEASE = 0, 2
SET_ARGUMENTS, SET_ICON_LOCATION, SET_PATH = 11, 17, 20
SAVE = 6


def share_the_foreground() -> None:
    """Windows lets a window come forward only if the program that has just been started allows it."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROCESS)


def windows_message_box(title: str, words: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, words, title, ERROR_ICON)


def write_windows_link(path: Path, words: list[str], icon: str) -> None:
    """`WScript.Shell`, the usual way, loses every letter that is not in the system's code page."""
    if sys.platform == "win32":
        from uuid import UUID

        def method(interface: c_void_p, number: int, *arguments: object) -> None:
            """ctypes turns a failure into an `OSError`."""
            ctypes.WINFUNCTYPE(ctypes.HRESULT, *map(type, arguments))(number, "method")(interface, *arguments)

        kind, as_link, as_file = (UUID(id).bytes_le for id in (SHELL_LINK, I_SHELL_LINK_W, I_PERSIST_FILE))
        ole, link, file = ctypes.OleDLL("ole32"), c_void_p(), c_void_p()
        ole.CoInitialize(None)
        try:
            ole.CoCreateInstance(kind, None, IN_PROCESS, as_link, ctypes.byref(link))
            method(link, SET_PATH, ctypes.c_wchar_p(words[0]))
            method(link, SET_ARGUMENTS, ctypes.c_wchar_p(subprocess.list2cmdline(words[1:])))
            method(link, SET_ICON_LOCATION, ctypes.c_wchar_p(icon), c_int(0))
            method(link, QUERY_INTERFACE, c_char_p(as_file), ctypes.pointer(file))
            method(file, SAVE, ctypes.c_wchar_p(str(path)), c_int(True))
        finally:
            for interface in filter(None, (file, link)):
                method(interface, RELEASE)
            ctypes.WinDLL("ole32").CoUninitialize()
