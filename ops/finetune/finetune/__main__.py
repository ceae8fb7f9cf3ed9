"""The command line. PyTorch takes seconds to import, so it waits until the input has been read."""

import argparse
import json
import math
import os
import sys
from collections.abc import Callable
from dataclasses import asdict, fields
from pathlib import Path

from finetune.examples import UnusableInputError, read_conversations, read_pairs
from finetune.recipes import SU, VSPO, Recipe


def main(argv: list[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        options.run(options)
    # Transformers reports a model that is missing, gated or out of reach as an OSError, and a
    # folder that holds none, or a model of the wrong kind, as a ValueError.
    except (UnusableInputError, OSError, ValueError) as error:
        print(f"finetune: {error}", file=sys.stderr)
        return 2
    return 0


def _causal(options: argparse.Namespace) -> None:
    train, test = read_conversations(options.train), read_conversations(options.test)
    from finetune.causal import train_adapter

    print(json.dumps(train_adapter(train, test, _recipe(options), options.out)))


def _t5(options: argparse.Namespace) -> None:
    train, test = read_pairs(options.train), read_pairs(options.test)
    from finetune.t5 import train_t5

    print(json.dumps(train_t5(train, test, _recipe(options), options.out)))


def _gguf(options: argparse.Namespace) -> None:
    from finetune.llama_cpp import convert

    convert(options.source, options.out)


def _recipe(options: argparse.Namespace) -> Recipe:
    return Recipe(**{field.name: getattr(options, field.name) for field in fields(Recipe)})


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("finetune", description="Fine-tunes on Ontostream's exports.")
    commands = parser.add_subparsers(required=True)

    causal = commands.add_parser("causal", help="train a LoRA adapter for a chat model")
    _add_training_options(causal, VSPO)
    causal.set_defaults(run=_causal)

    t5 = commands.add_parser("t5", help="fine-tune T5, and answer the held-out questions")
    _add_training_options(t5, SU)
    t5.set_defaults(run=_t5)

    gguf = commands.add_parser("gguf", help="convert an adapter or a model for llama.cpp")
    gguf.add_argument("source", help="an adapter's folder, or a model's name or folder")
    gguf.add_argument("--out", type=Path, required=True, help="the file to write")
    gguf.set_defaults(run=_gguf)
    return parser


def _add_training_options(command: argparse.ArgumentParser, recipe: Recipe) -> None:
    command.set_defaults(**asdict(recipe))
    add = command.add_argument
    add("--train", type=Path, required=True, help="the examples to learn from")
    add("--test", type=Path, required=True, help="the held-out examples")
    add("--out", type=Path, required=True, help="the folder to write")
    add("--model", help="a name on Hugging Face, or a folder (%(default)s)")
    add("--epochs", type=_positive(float), help="passes over the examples (%(default)s)")
    add("--batch-size", type=_positive(int), help="examples in a step (%(default)s)")
    add("--learning-rate", type=_positive(float), help="falls in a line to 0 (%(default)s)")
    add("--max-tokens", type=_positive(int), help="longer examples are left out (%(default)s)")
    add("--seed", type=_positive(int), help="fixes the order and the dropout (%(default)s)")
    add("--bf16", action=argparse.BooleanOptionalAction, help="by default, if a GPU has it")


def _positive(parse: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < (value := parse(text)) < math.inf:
            raise argparse.ArgumentTypeError(f"{text} is not a number above zero")
        return value

    return number


if __name__ == "__main__":
    sys.exit(main())
