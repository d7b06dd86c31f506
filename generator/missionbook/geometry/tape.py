"""Lengths as people read them."""

EIGHTHS = ("", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞")


def tape(inches: float, measure: str) -> str:
    """Rounded to the marks of a tape measure: eighths of an inch, or millimetres."""
    if measure == "cm":
        return f"{round(inches * 2.54, 1) + 0:g} cm"
    whole, eighths = divmod(round(abs(inches) * 8), 8)
    return f'{whole if whole or not eighths else ""}{EIGHTHS[eighths]}"'


def tape_size(across: float, down: float, measure: str) -> str:
    return f"{tape(across, measure).removesuffix(' cm')} × {tape(down, measure)}"


def exact(inches: float, measure: str, unlike: float | None = None) -> str:
    """To two decimals, or as many more as it takes not to read the same as `unlike`."""
    scale, unit = (2.54, " cm") if measure == "cm" else (1, '"')
    digits = 2
    while unlike is not None and digits < 8:
        if round(inches * scale, digits) != round(unlike * scale, digits):
            break
        digits += 1
    return f"{inches * scale:.{digits}f}".rstrip("0").rstrip(".") + unit


def millimetres(*inches: float) -> str:
    return " × ".join(f"{round(length * 25.4, 1):g}" for length in inches) + " mm"
