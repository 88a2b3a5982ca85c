"""Colours as hue, saturation, and value or lightness. Every part is from 0 to 1."""


def _hue(r: float, g: float, b: float, most: float, span: float) -> float:
    red, green, blue = (most - r) / span, (most - g) / span, (most - b) / span
    sixths = blue - green if r == most else 2.0 + red - blue if g == most else 4.0 + green - red
    return sixths / 6.0 % 1.0


def rgb_to_hsv(r: float, g: float, b: float) -> tuple:
    most = max(r, g, b)
    span = most - min(r, g, b)
    return (_hue(r, g, b, most, span), span / most, most) if span else (0.0, 0.0, most)


def rgb_to_hls(r: float, g: float, b: float) -> tuple:
    most, least = max(r, g, b), min(r, g, b)
    span, total = most - least, most + least
    if not span:
        return 0.0, total / 2.0, 0.0
    return _hue(r, g, b, most, span), total / 2.0, span / (total if total <= 1 else 2.0 - total)


def hsv_to_rgb(h: float, s: float, v: float) -> tuple:
    if s == 0:
        return v, v, v
    sixth = int(h * 6.0)
    part = h * 6.0 - sixth
    low, falling, rising = v * (1.0 - s), v * (1.0 - s * part), v * (1.0 - s * (1.0 - part))
    # Each of the three follows this course round the hues, a third of a turn behind the one before.
    course = (v, falling, low, low, rising, v)
    return course[sixth % 6], course[(sixth - 2) % 6], course[(sixth - 4) % 6]


def hls_to_rgb(h: float, lightness: float, s: float) -> tuple:
    if s == 0:
        return lightness, lightness, lightness
    high = lightness * (1.0 + s) if lightness <= 0.5 else lightness + s - lightness * s
    low = 2.0 * lightness - high

    def level(hue: float) -> float:
        if 1 / 6 <= hue < 0.5:
            return high
        return low + (high - low) * (hue if hue < 0.5 else max(2 / 3 - hue, 0)) * 6.0

    return level((h + 1 / 3) % 1.0), level(h % 1.0), level((h - 1 / 3) % 1.0)
