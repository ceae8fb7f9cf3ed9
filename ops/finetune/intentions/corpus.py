"""The stream of examples that training sees: written ones, varied, and ones from templates."""

import random
import re
from dataclasses import replace
from pathlib import Path

from intentions import named
from intentions.grammar import Grammar, plural
from intentions.labels import NUMBER_WORDS, Example, number, parse

# The share of sentences that get talk around them.
_CHATTY = 0.25


def marked(path: Path) -> list[tuple[str, str]]:
    return [(label, text) for label, text, *_ in named.rows(path)]


def development(corpus: Path) -> list[Example]:
    """Sentences of domains that training never sees."""
    return [
        parse(*row) for path in sorted(corpus.glob("development/*.psv")) for row in marked(path)
    ]


class Corpus:
    def __init__(self, folder: Path, seed: int) -> None:
        self._chance = random.Random(seed)
        self._named, frames = named.read(folder / "named.psv")
        self._grammar = Grammar(folder, frames, self._chance)
        self._marked = [row for path in sorted(folder.glob("marked/*.psv")) for row in marked(path)]
        chatter = marked(folder / "chatter.psv")
        self._before = [text for place, text in chatter if place == "before"]
        self._after = [text for place, text in chatter if place == "after"]

    def epoch(self, first: bool, generated: int) -> list[Example]:
        """Every written sentence once, unvaried in the first epoch, and fresh generated ones."""
        rows = [(label, text if first else self._vary(label, text)) for label, text in self._marked]
        rows += [self._grammar.sentence() for _ in range(generated)]
        rows = [(label, self._surround(text)) for label, text in rows]
        return [self._mistype(example) for example in [parse(*row) for row in rows] + self._named]

    def _vary(self, label: str, text: str) -> str:
        """Other names and numbers, so that the wording is what gets learnt."""
        chance = self._chance
        names = self._grammar.names()
        if chance.random() < 0.35:
            text = _rename(text, "{}", names.subject)
        if chance.random() < 0.35 and "V" not in label.partition(" ")[2]:
            text = _rename(text, "[]", names.filler)
        counts = re.findall(r"(\w+)#", text)
        if len(counts) == 1 and counts[0] in NUMBER_WORDS[2:]:
            value = chance.randint(2, 12)
            other = chance.choice([NUMBER_WORDS[value], str(value)])
            text = re.sub(rf"\b{counts[0]}\b", other, text)
        if chance.random() < 0.1 and len(text) < 90:
            text += self._grammar.fill(" $reason .")
        return text

    def _surround(self, text: str) -> str:
        """Talk before and after the rule, which may name its terms."""
        subject, filler = re.search(r"\{(.+?)\}", text), re.search(r"\[(.+?)\]", text)
        if subject is None or filler is None or self._chance.random() > _CHATTY:
            return text
        before, after = self._chance.choice([(1, 0), (1, 0), (0, 1), (1, 1)])
        parts = [self._grammar.fill(part) for part in self._chance.sample(self._before, before)]
        parts.append(text if text.rstrip()[-1] in ".!?)" or not after else text + ".")
        parts += [self._grammar.fill(part) for part in self._chance.sample(self._after, after)]
        return " ".join(parts).replace("@s", subject[1]).replace("@f", filler[1].replace("#", ""))

    def _mistype(self, example: Example) -> Example:
        words = list(example.words)
        index = self._chance.randrange(len(words))
        word = words[index]
        if len(word) > 5 and number(word) is None and self._chance.random() < 0.3:
            at = self._chance.randrange(2, len(word) - 1)
            words[index] = word[:at] + word[at + 1 :]
        return replace(example, words=tuple(words))


def _rename(text: str, marks: str, noun: str) -> str:
    spans = re.findall(f"{re.escape(marks[0])}(.+?){re.escape(marks[1])}", text)
    if len(spans) != 1 or "#" in spans[0]:
        return text
    other = plural(noun) if spans[0].endswith("s") else noun
    return re.sub(rf"(?<!\w){re.escape(spans[0])}(?!\w)", other, text)
