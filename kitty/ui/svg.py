"""SVG sources from `assets/art`, made ready for the rasteriser.

Two things are added to what it can draw. `<image href="animals/cat.svg" x y width height/>` puts
another picture of the folder in a box; it may have a `transform`, and a `color` to tint it. And the
three magentas below stand for a tint that is chosen when the picture is drawn.
"""

import re
from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache, lru_cache

from kitty.core.assets import ASSETS

ART = ASSETS / "art"
TINT, TINT_DARK, TINT_LIGHT = "#FF00FF", "#990099", "#FFAAFF"

_ROOT = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)
_IMAGE = re.compile(r"<image\b([^>]*)/>")
_ATTRIBUTE = re.compile(r'([\w:-]+)="([^"]*)"')
_NAMES = re.compile(r'(\bid="|url\(#)')


@lru_cache(1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` in it."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tinted(body: str, tint: str | None) -> str:
    if tint is None:
        return body
    body = body.replace(TINT_DARK, mix(tint, "#2A1420", 0.35)).replace(TINT_LIGHT, mix(tint, "#FFFFFF", 0.55))
    return body.replace(TINT, tint)


def mirrored(body: str, width: float) -> str:
    """What stood at 0 stands at `width`."""
    return f'<g transform="translate({width} 0) scale(-1 1)">{body}</g>'


@cache
def _file(name: str) -> tuple[dict[str, str], str]:
    found = _ROOT.search((ART / f"{name}.svg").read_text(encoding="utf-8"))
    assert found is not None, name
    return dict(_ATTRIBUTE.findall(found[1])), found[2]


@cache
def picture(name: str) -> tuple[float, float, str]:
    """The width, height and elements of `assets/art/<name>.svg`."""
    attributes, body = _file(name)
    _, _, width, height = map(float, attributes["viewBox"].split())
    prefix = name.replace("/", "-")
    return width, height, expand(_NAMES.sub(lambda found: f"{found[1]}{prefix}-", body))


def coloured(name: str, tint: str) -> str:
    """A picture's elements in this colour. Its `data-shades` change as the first of them must to become it."""
    shades, body = _file(name)[0].get("data-shades", "").split(), picture(name)[2]
    if shades and shades[0] != tint:
        body = re.sub("|".join(shades), lambda shade: _shifted(shade[0], shades[0], tint), body)
    return tinted(body, tint)


def _shifted(shade: str, old: str, new: str) -> str:
    (hue, light, rich), before, after = (
        rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(each[1:7]))) for each in (shade, old, new)
    )
    light = min(1.0, max(0.0, light + (after[1] - before[1]) * (1 - light) / (1 - before[1])))
    channels = hls_to_rgb((hue + after[0] - before[0]) % 1, light, min(1.0, rich * after[2] / before[2]))
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def expand(body: str) -> str:
    return _IMAGE.sub(_include, body)


def _include(found: re.Match[str]) -> str:
    given = dict(_ATTRIBUTE.findall(found[1]))
    width, height, body = picture(given["href"].removeprefix("../").removesuffix(".svg"))
    box_width = float(given["width"])
    box_height = float(given.get("height", box_width * height / width))
    scale = min(box_width / width, box_height / height)
    x = float(given.get("x", 0)) + (box_width - width * scale) / 2
    y = float(given.get("y", 0)) + (box_height - height * scale) / 2
    transform = f"{given.get('transform', '')} translate({x:.3f} {y:.3f}) scale({scale:.5f})"
    opacity = f' opacity="{given["opacity"]}"' if "opacity" in given else ""
    return f'<g transform="{transform.strip()}"{opacity}>{tinted(body, given.get("color"))}</g>'


def document(body: str, width: float, height: float, pixels: tuple[int, int]) -> bytes:
    """A whole SVG file that draws `body` at exactly this many pixels."""
    across, down = pixels
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {across} {down}">'
        f'<g transform="scale({across / width:.6f} {down / height:.6f})">{body}</g></svg>'
    ).encode()
