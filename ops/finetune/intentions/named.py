"""Sentences that come with their rule's names, but with no marks on their words."""

from dataclasses import dataclass
from pathlib import Path

from intentions.labels import Example, number, split, stem

_SENSES = {"MIN": {"MIN", "NEED"}, "FREE": {"FREE", "MAY"}}
_BOUNDS = {"MIN": {0: "GE", -1: "GT"}, "MAX": {0: "LE", 1: "LT"}, "EXACT": {0: "EQ"}}


@dataclass(frozen=True)
class Frame:
    subject: str
    verb: str
    filler: str


def rows(path: Path) -> list[list[str]]:
    """The fields of each line, without the header, blank lines and comments."""
    lines = path.read_text(encoding="utf-8").splitlines()[1:]
    return [line.split("|") for line in lines if line and not line.startswith("#")]


def read(path: Path) -> tuple[list[Example], list[Frame]]:
    table = rows(path)
    frames = dict.fromkeys(Frame(*row[2:5]) for row in table)
    return [_example(*row) for row in table], list(frames)


def _example(
    sense: str, defines: str, subject: str, _: str, filler: str, count: str, text: str
) -> Example:
    """A word that spells out a name has its role. Of the others, less is known."""
    words = [word for word, _ in split(text)]
    known: dict[int, set[str]] = {}
    possible = {"NONE", "PROPERTY"}
    names = sorted([(subject, "SUBJECT"), (filler, "FILLER")], key=lambda pair: -len(pair[0]))
    for name, role in names:
        stems = [stem(word) for word, _ in split(name)]
        found = _find(stems, words, known)
        if not found:
            possible.add(role)
            found = _find(stems[-1:], words, known)
        known |= {index: {role} for index in found}
        for index, word in enumerate(words):
            if index not in known and stem(word) in stems:
                known[index] = {"NONE", "PROPERTY", "SUBJECT", "FILLER"}
    if sense in _BOUNDS:
        offsets = {i: n - float(count) for i, w in enumerate(words) if (n := number(w)) is not None}
        bounds = {i: _BOUNDS[sense][int(o)] for i, o in offsets.items() if o in _BOUNDS[sense]}
        sure = len(bounds) == 1 and "one" not in [words[index] for index in bounds]
        known |= {index: {role} if sure else {role, "NONE"} for index, role in bounds.items()}
    return Example(
        tuple(words),
        tuple(frozenset(known.get(index, possible)) for index in range(len(words))),
        frozenset(_SENSES.get(sense, {sense})),
        {"DEFINES": defines == "D", "VALUE": False, "CLOSED": False, "JOINT": False},
    )


def _find(stems: list[str], words: list[str], taken: dict[int, set[str]]) -> list[int]:
    spans = [range(start, start + len(stems)) for start in range(len(words) - len(stems) + 1)]
    return [
        index
        for span in spans
        if [stem(words[i]) for i in span] == stems and all(len(taken.get(i, "")) != 1 for i in span)
        for index in span
    ]
