from pathlib import Path

import pytest

from intentions.corpus import Corpus, development, marked
from intentions.labels import SENSES, parse

CORPUS = Path(__file__).parents[3] / "evaluation" / "corpora" / "intentions"


def test_gives_each_word_its_role() -> None:
    example = parse("MIN C", "A {trio} <has> more than two#! [players].")

    assert [min(role) for role in example.roles] == [
        *("NONE", "SUBJECT", "PROPERTY", "NONE", "NONE", "GT", "FILLER", "NONE")
    ]
    assert [name for name, said in example.remarks.items() if said] == ["CLOSED"]


def test_refuses_a_stray_mark() -> None:
    with pytest.raises(ValueError, match="stray mark"):
        parse("SOME", "A {pump has a [seal].")


def test_an_epoch_teaches_every_sense_and_no_development_sentence() -> None:
    epoch = Corpus(CORPUS, seed=1).epoch(first=True, generated=500)
    held_out = development(CORPUS) + [parse(*row) for row in marked(CORPUS / "unseen.psv")]

    assert {sense for example in epoch for sense in example.senses} == set(SENSES)
    assert not {example.words for example in epoch} & {example.words for example in held_out}
