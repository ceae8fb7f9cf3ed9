"""Makes marked sentences from templates, filled with the names of other sentences."""

import random
import re
from pathlib import Path

from intentions.labels import NUMBER_WORDS
from intentions.named import Frame, rows

_GROUP = re.compile(r"\(([^()]*)\)")
_SLOT = re.compile(r"\b(?:[SUTFGJH]s?|V(?:P|B|N|PN|G)?|[ANMKQ])\b")
_QUANTITIES = (
    *("age", "price", "weight", "height", "length", "duration", "temperature", "pressure"),
    *("capacity", "speed", "rating", "score", "salary", "voltage", "floor area", "diameter"),
    *("alcohol content", "balance", "volume", "power output", "fee", "depth", "grade", "width"),
)


class Grammar:
    def __init__(self, corpus: Path, frames: list[Frame], chance: random.Random) -> None:
        self._phrases = {row[0]: row[1] for row in rows(corpus / "phrases.psv")}
        self._templates = rows(corpus / "templates.psv")
        self._weights = [int(weight) for _, weight, _ in self._templates]
        self._frames = [frame for frame in frames if frame.verb.split()[0].endswith("s")]
        self._chance = chance

    def sentence(self) -> tuple[str, str]:
        """A label and its text, often with words around the rule that do not change it."""
        label, _, template = self._chance.choices(self._templates, self._weights)[0]
        before = "$before " if self._chance.random() < 0.17 else ""
        after = " $after" if self._chance.random() < 0.22 else ""
        if "D" in label.partition(" ")[2]:
            after = after and " , because $reason"
        return label, self.fill(f"{before}{template}{after} (./././././!/)")

    def fill(self, template: str) -> str:
        text = self._expand(template).replace("\0", "(").replace("\1", ")")
        text = text.replace("\N{DIVISION SLASH}", "/")
        slots = self._slots()
        text = _SLOT.sub(lambda slot: slots[slot[0]], text)
        return re.sub(r"\ba (?=[{\[]?[aeio])", "an ", text)

    def names(self) -> Frame:
        return self._chance.choice(self._frames)

    def _expand(self, template: str) -> str:
        text = re.sub(r"\$([a-z]+)", lambda m: self._expand(f"({self._phrases[m[1]]})"), template)
        while _GROUP.search(text):
            text = _GROUP.sub(self._choose, text)
        return text

    def _choose(self, group: re.Match[str]) -> str:
        """Brackets that offer no choice are the sentence's own."""
        options = group[1].split("/")
        return f" {self._chance.choice(options)}" if len(options) > 1 else f" \0{group[1]}\1"

    def _slots(self) -> dict[str, str]:
        chance = self._chance
        frame = self.names()
        low = chance.choice([2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10, 12, 20, 50])
        spelt = chance.random() < 0.65
        slots = _verbs(frame.verb, chance) | {
            "A": f"[{chance.choice(_QUANTITIES)}]",
            "N": _numeral(low, spelt),
            "M": _numeral(low + chance.randint(1, 6), spelt),
            "K": _numeral(chance.choice([2, 3, 4, 5, 7, 12, 30]), chance.random() < 0.5),
            "Q": chance.choice([str(chance.randint(51, 500)), "60.5", "100", "1,000", "65", "75"]),
        }
        subject = frame.subject
        general = subject.split()[-1] if " " in subject and chance.random() < 0.6 else None
        for slot, marks, noun in (
            ("S", "{}", subject),
            ("U", "{}", self.names().subject),
            ("T", "  ", general or self.names().subject),
            ("F", "[]", frame.filler),
            ("G", "[]", self.names().filler),
            ("J", "[]", self.names().filler),
            ("H", "  ", self.names().filler.split()[-1]),
        ):
            slots[slot] = marks[0] + noun + marks[1]
            slots[slot + "s"] = marks[0] + plural(noun) + marks[1]
        return slots


def plural(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(ss|x|ch|sh|us)$", noun) else "" if noun[-1] == "s" else "s")


def _numeral(value: int, spelt: bool) -> str:
    return NUMBER_WORDS[value] if spelt and value < len(NUMBER_WORDS) else str(value)


def _verbs(verb: str, chance: random.Random) -> dict[str, str]:
    """The forms of "contains", "is driven by" or "has part", which is said as "has"."""
    head, _, rest = verb.partition(" ")
    no = chance.choice([" not", "n't"])
    if head == "is":
        forms = ("is", "are", "be", f"is{no}", f"are{no}", "being")
        said = [f"{form} <{rest}>" if rest else form for form in forms]
    else:
        base = re.sub(r"(?<=ss|ch|sh)es$|(?<=[xo])es$|s$", "", re.sub(r"ies$", "y", head))
        base, rest = ("have", "") if head == "has" else (base, rest)
        third, bare, gerund = (f"<{v} {rest}>" for v in (head, base, base.rstrip("e") + "ing"))
        said = [third, bare, bare, f"does{no} {bare}", f"do{no} {bare}", gerund]
    return dict(zip(("V", "VP", "VB", "VN", "VPN", "VG"), said, strict=True))
