"""The settings of a run, and the two recipes that give their defaults."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    model: str
    epochs: float
    batch_size: int
    learning_rate: float
    max_tokens: int
    label_smoothing: float = 0.0
    seed: int = 42
    # None chooses bf16 on a GPU that has it, and full precision elsewhere.
    bf16: bool | None = None


# Choi, Hwang and Lee's recipe (VSPO, AAAI 2026).
VSPO = Recipe(
    model="meta-llama/Llama-3.1-8B-Instruct",
    epochs=3,
    batch_size=4,
    learning_rate=3e-4,
    max_tokens=2048,
)
LORA_RANK = 8
LORA_ALPHA = 16
LORA_DROPOUT = 0.05

# Su's method: label smoothing, then beam search with a length penalty and no repeated n-grams.
# The values are our own.
SU = Recipe(
    model="google-t5/t5-small",
    epochs=3,
    batch_size=8,
    learning_rate=3e-4,
    max_tokens=512,
    label_smoothing=0.1,
)
BEAMS = 4
LENGTH_PENALTY = 1.2
NO_REPEATED_NGRAM = 3
MAX_ANSWER_TOKENS = 128
