"""Fine-tunes T5 on question-answer pairs, and answers the held-out questions with it."""

import json
from pathlib import Path
from typing import Any

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, set_seed

from finetune.examples import Example
from finetune.recipes import BEAMS, LENGTH_PENALTY, MAX_ANSWER_TOKENS, NO_REPEATED_NGRAM, Recipe
from finetune.training import Encoded, Report, fit


def train_t5(train: list[Example], test: list[Example], recipe: Recipe, out: Path) -> Report:
    set_seed(recipe.seed)
    tokenizer = AutoTokenizer.from_pretrained(recipe.model)
    model = AutoModelForSeq2SeqLM.from_pretrained(recipe.model)
    # Saved with the model, so that whoever loads it decodes as it was scored.
    model.generation_config.update(
        num_beams=BEAMS,
        length_penalty=LENGTH_PENALTY,
        no_repeat_ngram_size=NO_REPEATED_NGRAM,
        max_new_tokens=MAX_ANSWER_TOKENS,
        early_stopping=True,
    )
    report = fit(model, tokenizer, _encode(train, tokenizer), _encode(test, tokenizer), recipe, out)
    model.eval()
    with (out / "predictions.jsonl").open("w", encoding="utf-8") as predictions:
        for start in range(0, len(test), recipe.batch_size):
            batch = test[start : start + recipe.batch_size]
            for pair, answer in zip(batch, _answer(batch, model, tokenizer, recipe), strict=True):
                print(json.dumps(pair | {"prediction": answer}), file=predictions)
    return report


def _encode(pairs: list[Example], tokenizer: Any) -> list[Encoded]:
    return [
        {"input_ids": tokenizer.encode(pair["input"]), "labels": tokenizer.encode(pair["target"])}
        for pair in pairs
    ]


def _answer(pairs: list[Example], model: Any, tokenizer: Any, recipe: Recipe) -> list[str]:
    # Long questions are cut here, not left out, so that two runs answer the same ones.
    inputs = tokenizer(
        [pair["input"] for pair in pairs],
        padding=True,
        truncation=True,
        max_length=recipe.max_tokens,
        return_tensors="pt",
    )
    tokens = model.generate(**inputs.to(model.device), use_cache=True)
    return list(tokenizer.batch_decode(tokens, skip_special_tokens=True))
