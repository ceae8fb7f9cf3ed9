"""Trains a LoRA adapter for a chat model on conversations that end in the wanted reply."""

from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, set_seed

from finetune.examples import Example, UnusableInputError
from finetune.recipes import LORA_ALPHA, LORA_DROPOUT, LORA_RANK, Recipe
from finetune.training import Encoded, Report, fit, uses_bf16

# The label that the loss passes over.
UNSCORED = -100


def train_adapter(train: list[Example], test: list[Example], recipe: Recipe, out: Path) -> Report:
    set_seed(recipe.seed)
    tokenizer = AutoTokenizer.from_pretrained(recipe.model)
    if not tokenizer.chat_template:
        raise UnusableInputError(f"{recipe.model} has no chat template; use an instruction model")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    tokenizer.padding_side = "right"
    base = AutoModelForCausalLM.from_pretrained(
        recipe.model, dtype=torch.bfloat16 if uses_bf16(recipe) else torch.float32
    )
    lora = LoraConfig(
        task_type="CAUSAL_LM", r=LORA_RANK, lora_alpha=LORA_ALPHA, lora_dropout=LORA_DROPOUT
    )
    return fit(
        get_peft_model(base, lora),
        tokenizer,
        [encode(example, tokenizer) for example in train],
        [encode(example, tokenizer) for example in test],
        recipe,
        out,
    )


def encode(example: Example, tokenizer: Any) -> Encoded:
    """The prompt as a model server renders it, then the reply, which alone is scored."""
    messages = example["messages"]
    prompt = tokenizer.apply_chat_template(
        messages[:-1], tokenize=False, add_generation_prompt=True
    )
    whole = tokenizer.apply_chat_template(messages, tokenize=False)
    if not whole.startswith(prompt):
        raise UnusableInputError("the model's chat template does not put a reply after its prompt")
    prompt_ids = tokenizer.encode(prompt, add_special_tokens=False)
    reply_ids = tokenizer.encode(whole.removeprefix(prompt), add_special_tokens=False)
    return {"input_ids": prompt_ids + reply_ids, "labels": [UNSCORED] * len(prompt_ids) + reply_ids}
