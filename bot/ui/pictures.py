"""Draws pictures as PNG. Only the chart has translated words, so only the chart needs a Japanese font."""

import io
from collections.abc import Container
from datetime import date, timedelta
from enum import Enum
from functools import cache
from importlib.resources import files
from math import ceil

from PIL import Image, ImageDraw, ImageFont

_BACKGROUND = "#23262e"
_PALE = "#e8eaf0"
_DIM = "#8b91a1"
_EMPTY = "#333844"
_INK = "#2b2620"
_PAPER = "#f6dfb2"
_RED = "#c8452f"

_WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"  # Japanese calendars often use these too.
# Each bar of the survey's chart starts at one of these numbers of patterns.
_BAR_MINIMUMS = (0, 1, 2, 3, 5, 10, 20, 50, 100)
# The columns in a grid of targets, and the most targets for which that many are used.
_GRID_COLUMNS = (10, 200), (25, 1_000), (50, 2_500), (100, 10_000)


class Mark(Enum):
    """A day's result on the calendar. The colours match the emoji squares in the calendar's legend."""

    SOLVED = "#4f9d55"
    EVERY_WAY = "#d9a514"
    EXCUSED = "#4a8fd1"
    SAVED = "#9166c9"


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@cache
def _label_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(files("bot.ui").joinpath("fonts/labels.otf").read_bytes()), size)


def _encode_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def draw_ticket(numbers: tuple[int, ...], day: date) -> bytes:
    """Draws a cardboard train ticket at twice its size, then shrinks it to smooth the curves."""
    image = Image.new("RGBA", (1440, 720), _PAPER + "00")
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, 1439, 719), 48, _PAPER)
    for y in range(190, 560, 24):
        draw.line((0, y, 1440, y), "#f0d39c", 6)
    draw.rectangle((0, 150, 1440, 166), _RED)
    draw.text((72, 80), "MAKE 10", _RED, _font(84), "lm", stroke_width=2)
    draw.text((1368, 80), f"{day:%Y.%m.%d}", _INK, _font(72), "rm")
    for place, number in enumerate(numbers):
        draw.text((300 + 280 * place, 370), str(number), _INK, _font(340), "mm", stroke_width=5)
    for x in range(24, 1440, 48):
        draw.line((x, 570, x + 24, 570), "#b99b62", 5)
    draw.text((1368, 645), "= 10", _RED, _font(96), "rm", stroke_width=2)
    for place, sign in enumerate("+−×÷"):
        _draw_operator(draw, 110 + 110 * place, 645, sign)
    for x in 0, 1440:  # Cut a punch hole in each side.
        draw.ellipse((x - 44, 526, x + 44, 614), _PAPER + "00")
    return _encode_png(image.reduce(2))


def _draw_operator(draw: ImageDraw.ImageDraw, x: int, y: int, sign: str) -> None:
    """Draws +, −, × or ÷ with lines, because the built-in font lacks the last three."""
    across, down = (-30, 0, 30, 0), (0, -30, 0, 30)
    strokes = {"+": [across, down], "−": [across], "×": [(-23, -23, 23, 23), (-23, 23, 23, -23)], "÷": [across]}
    for x1, y1, x2, y2 in strokes[sign]:
        draw.line((x + x1, y + y1, x + x2, y + y2), _INK, 9)
    if sign == "÷":
        draw.circle((x, y - 22), 7, _INK)
        draw.circle((x, y + 22), 7, _INK)


def draw_chart(hands_by_patterns: dict[int, int], title: str, patterns_label: str, hands_label: str) -> bytes:
    """Draws a horizontal bar chart, with labels large enough to read on a phone."""
    bars = []
    for low, high in zip(_BAR_MINIMUMS, [*_BAR_MINIMUMS[1:], None], strict=True):
        if high is None:
            label = f"{low}+"
        elif high == low + 1:
            label = str(low)
        else:
            label = f"{low}-{high - 1}"
        inside = (n for n in hands_by_patterns if low <= n and (high is None or n < high))
        bars.append((label, sum(hands_by_patterns[n] for n in inside)))
    image = Image.new("RGB", (800, 168 + 64 * len(bars)), _BACKGROUND)
    draw = ImageDraw.Draw(image)
    draw.text((400, 52), title, _PALE, _label_font(34), "mm")
    draw.text((166 - 14, 116), patterns_label, _DIM, _label_font(26), "rm")
    draw.text((166 + 14, 116), hands_label, _DIM, _label_font(26), "lm")
    longest = max(hands for _, hands in bars)
    for row, (label, hands) in enumerate(bars):
        y, end = 176 + 64 * row, 170 + round(510 * hands / longest)
        draw.text((146, y), label, _PALE, _font(36), "rm")
        if hands:
            colour = {"0": "#596070", "1": Mark.EVERY_WAY.value}.get(label, Mark.EXCUSED.value)
            draw.rounded_rectangle((166, y - 22, end, y + 22), 6, colour)
        draw.text((end + 14, y), str(hands), _PALE if hands else _DIM, _font(34), "lm")
    return _encode_png(image)


def draw_calendar(marks: dict[date, Mark], first_monday: date, today: date) -> bytes:
    weeks = (today - first_monday).days // 7 + 1
    image = Image.new("RGB", (592, 72 + 80 * weeks), _BACKGROUND)
    draw = ImageDraw.Draw(image)
    for column, weekday in enumerate(_WEEKDAYS):
        draw.text((56 + 80 * column, 34), weekday, _DIM, _font(26), "mm")
    for index in range((today - first_monday).days + 1):
        day = first_monday + timedelta(days=index)
        x, y = 20 + 80 * (index % 7), 60 + 80 * (index // 7)
        mark = marks.get(day)
        outline = _PALE if day == today else None
        draw.rounded_rectangle((x, y, x + 72, y + 72), 10, mark.value if mark else _EMPTY, outline, 4)
        label = f"{day.month}/{day.day}" if day.day == 1 or index == 0 else str(day.day)
        draw.text((x + 36, y + 36), label, "white" if mark else _DIM, _font(24 if "/" in label else 30), "mm")
    return _encode_png(image)


def draw_grid(targets: range, made: Container[int]) -> bytes:
    """Draws a square for each target. Up to 200 squares hold their numbers, and a larger grid labels its edges."""
    has_numbers = len(targets) <= 200 and max(abs(targets[0]), abs(targets[-1])) < 10_000
    columns = next(columns for columns, most in _GRID_COLUMNS if len(targets) <= most)
    left = 20 if has_numbers else 30 + 17 * max(len(str(targets[0])), len(str(targets[-1])))
    top = 20 if has_numbers else 60
    pitch = 700 // columns
    gap = max(1, pitch // 10)
    image = Image.new("RGB", (left + 720 - gap, top + 20 + pitch * ceil(len(targets) / columns) - gap), _BACKGROUND)
    draw = ImageDraw.Draw(image)
    rows_for_each_label = {10: 1, 25: 2}.get(columns, 10)
    for index, target in enumerate(targets):
        row, column = divmod(index, columns)
        x, y, side = left + pitch * column, top + pitch * row, pitch - gap - 1
        draw.rectangle((x, y, x + side, y + side), Mark.SOLVED.value if target in made else _EMPTY)
        if has_numbers:
            font = _font(30 if len(str(target)) < 4 else 21)
            draw.text((x + side / 2, y + side / 2), str(target), "white" if target in made else _DIM, font, "mm")
        elif not column and not row % rows_for_each_label:
            draw.text((left - 10, y + side / 2), str(target), _PALE, _font(28), "rm")
        if not has_numbers and not row and not column % (columns // 5):
            draw.text((x + side / 2, top - 10), f"+{column}", _PALE, _font(28), "ms")
    return _encode_png(image)


def draw_ratings(ratings: list[int]) -> bytes:
    """Draws a line through the ratings, with the highest and lowest marked."""
    image = Image.new("RGB", (1184, 480), _BACKGROUND)
    draw = ImageDraw.Draw(image)
    low, high = min(ratings), max(ratings)

    def height_of(rating: int) -> float:
        return 410 - 340 * (rating - low) / max(high - low, 1)

    for rating in low, high:
        draw.line((210, height_of(rating), 1144, height_of(rating)), _EMPTY, 4)
        draw.text((190, height_of(rating)), str(rating), _PALE, _font(60), "rm")
    points = [(230 + 890 * at / max(len(ratings) - 1, 1), height_of(rating)) for at, rating in enumerate(ratings)]
    draw.line(points, Mark.EXCUSED.value, 10, "curve")
    draw.circle(points[-1], 16, _PALE)
    return _encode_png(image.reduce(2))
