"""What the model says of a text, and the marked sentences that teach it.

The corpus's README explains each label. The model file carries these lists, in this order.
"""

import re
from dataclasses import dataclass

SENSES = (
    *("SOME", "ONLY", "BOTH", "MIN", "NEED", "MAX", "EXACT", "RANGE", "NONE"),
    *("FREE", "MAY", "OPEN", "MANY", "OTHER"),
)
REMARKS = {
    "D": "DEFINES",
    "C": "CLOSED",
    "V": "VALUE",
    "A": "JOINT",
    "M": "MORE",
    "Z": "ZERO",
    "O": "OTHER_KINDS",
    "S": "OTHER_SUBJECTS",
}
ROLES = ("NONE", "SUBJECT", "PROPERTY", "FILLER", "GE", "GT", "LE", "LT", "EQ")

_BRACKETS = {"{": "SUBJECT", "[": "FILLER", "<": "PROPERTY"}
_SPAN = re.compile(r"(\{[^{}]+\}|\[[^\[\]]+\]|<[A-Za-z][^<>]*>)")
_WORD = re.compile(r"(\d+(?:[.,]\d+)+|[^\W_]+|[^\w\s])(#(?:!|[gl][et]|eq)?)?")
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=[a-z])(?=[A-Z])", " "),
        (r"(?i)\bcan(?:not|'t)\b", "can not"),
        (r"(?i)\bwon't\b", "will not"),
        (r"(?i)n't\b", " not"),
        (r"'s\b", ""),
        (r"['\"`*]", " "),
    )
]


@dataclass(frozen=True)
class Example:
    """A text's words with what is known of it. A set holds the labels that may be right."""

    words: tuple[str, ...]
    roles: tuple[frozenset[str], ...]
    senses: frozenset[str]
    remarks: dict[str, bool]


def split(text: str) -> list[tuple[str, str]]:
    """The words as the product's tokenizer gives them, each with its number mark."""
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    return [(word.lower(), mark) for word, mark in _WORD.findall(text)]


def parse(label: str, text: str) -> Example:
    """Reads `MIN C` and `A {trio} <has> at least three# [players] and nobody else`."""
    sense, _, letters = label.partition(" ")
    if sense not in SENSES or not set(letters) <= REMARKS.keys():
        raise ValueError(f"Unknown label {label!r} of: {text}")
    words: list[tuple[str, str, str]] = []
    for part in _SPAN.split(text):
        role = _BRACKETS[part[0]] if _SPAN.fullmatch(part) else "NONE"
        words += [
            (word, role, mark) for word, mark in split(part if role == "NONE" else part[1:-1])
        ]
    if any(word in "{}[]#" for word, _, _ in words):
        raise ValueError(f"A stray mark in: {text}")
    bounds = iter(_bounds(sense, [(word, mark) for word, _, mark in words if mark]))
    roles = [frozenset([next(bounds) if mark else role]) for _, role, mark in words]
    _allow_repeats([word for word, _, _ in words], roles, text)
    if sense in ("MANY", "OTHER"):
        roles = [frozenset(ROLES) if role == {"NONE"} else role for role in roles]
    return Example(
        tuple(word for word, _, _ in words),
        tuple(roles),
        frozenset([sense]),
        {name: letter in letters for letter, name in REMARKS.items()},
    )


def _allow_repeats(words: list[str], roles: list[frozenset[str]], text: str) -> None:
    """A name is marked once. Where it comes again, it may or may not be given its role."""
    stems = [stem(word) for word in words]
    for span in _SPAN.findall(text):
        name = [stem(word) for word, _ in split(span[1:-1])]
        for start in range(len(words)):
            places = range(start, start + len(name))
            if stems[start : places.stop] == name and all(roles[at] == {"NONE"} for at in places):
                for at in places:
                    roles[at] |= {_BRACKETS[span[0]]}


def stem(word: str) -> str:
    return word.removesuffix("s").removesuffix("e").removesuffix("i").removesuffix("y")


def _bounds(sense: str, numbers: list[tuple[str, str]]) -> list[str]:
    """A bare mark takes its side from the sense; in a range, the smaller number is the lower."""
    values = [number(word) or 0 for word, _ in numbers]
    roles = []
    for value, (word, mark) in zip(values, numbers, strict=True):
        lower = value == min(values) if sense == "RANGE" else sense in ("MIN", "NEED")
        if sense in ("MANY", "OTHER"):
            roles.append("NONE")
        elif mark not in ("#", "#!"):
            roles.append(mark[1:].upper())
        elif sense == "EXACT":
            roles.append("EQ")
        elif sense in ("MIN", "NEED", "MAX", "RANGE"):
            roles.append(("G" if lower else "L") + ("E" if mark == "#" else "T"))
        else:
            raise ValueError(f"{word}{mark} needs a side in a sentence of sense {sense}")
    return roles


NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_VALUES = {word: value for value, word in enumerate(NUMBER_WORDS)} | {
    **{"single": 1, "pair": 2, "couple": 2, "twice": 2, "dozen": 12, "thirty": 30, "forty": 40},
    **{"fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100},
}


def number(word: str) -> float | None:
    digits = word.replace(",", "")
    return float(digits) if re.fullmatch(r"\d+(\.\d+)?", digits) else _VALUES.get(word)
