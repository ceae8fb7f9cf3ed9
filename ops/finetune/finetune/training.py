"""The training loop that both recipes share."""

import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from transformers import DataCollatorForSeq2Seq, Trainer, TrainingArguments

from finetune.examples import UnusableInputError
from finetune.recipes import Recipe

# An example as "input_ids" and "labels".
Encoded = dict[str, list[int]]
Report = dict[str, Any]


def uses_bf16(recipe: Recipe) -> bool:
    if recipe.bf16 is not None:
        return recipe.bf16
    return bool(
        torch.cuda.is_available() and torch.cuda.is_bf16_supported(including_emulation=False)
    )


def fit(
    model: Any,
    tokenizer: Any,
    train: list[Encoded],
    test: list[Encoded],
    recipe: Recipe,
    out: Path,
) -> Report:
    """Trains the model, and saves it in `out` with a report of the held-out loss."""
    arguments = TrainingArguments(
        output_dir=str(out),
        num_train_epochs=recipe.epochs,
        per_device_train_batch_size=recipe.batch_size,
        per_device_eval_batch_size=recipe.batch_size,
        learning_rate=recipe.learning_rate,
        label_smoothing_factor=recipe.label_smoothing,
        seed=recipe.seed,
        bf16=uses_bf16(recipe),
        use_cpu=not torch.cuda.is_available(),
        # Batches of like length spend little on padding.
        train_sampling_strategy="group_by_length",
        prediction_loss_only=True,
        logging_steps=0.1,
        save_strategy="no",
        report_to="none",
        disable_tqdm=not sys.stderr.isatty(),
    )
    kept_train = _within(recipe.max_tokens, train, "training")
    kept_test = _within(recipe.max_tokens, test, "held-out")
    trainer = Trainer(
        model=model,
        args=arguments,
        data_collator=DataCollatorForSeq2Seq(tokenizer, model),
        train_dataset=kept_train,
        eval_dataset=kept_test,
        processing_class=tokenizer,
    )
    # The trainer prints its progress, and standard output is for the report.
    with redirect_stdout(sys.stderr):
        loss_before = trainer.evaluate()["eval_loss"]
        steps = trainer.train().global_step
        loss_after = trainer.evaluate()["eval_loss"]
    trainer.save_model()
    report = asdict(recipe) | {
        "bf16": arguments.bf16,
        "device": arguments.device.type,
        "training_examples": len(kept_train),
        "held_out_examples": len(kept_test),
        "too_long": len(train) + len(test) - len(kept_train) - len(kept_test),
        "steps": steps,
        "held_out_loss_before": round(loss_before, 4),
        "held_out_loss_after": round(loss_after, 4),
    }
    (out / "report.json").write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")
    return report


def _within(max_tokens: int, examples: list[Encoded], kind: str) -> list[Encoded]:
    """Leaves out long examples: cutting one would teach an answer to a question never asked."""
    kept = [example for example in examples if max(map(len, example.values())) <= max_tokens]
    if not kept:
        raise UnusableInputError(
            f"every {kind} example is longer than {max_tokens} tokens; raise --max-tokens"
        )
    return kept
