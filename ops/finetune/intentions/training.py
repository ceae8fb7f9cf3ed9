"""The loop, and the batches that keep it cheap on a CPU."""

import random
import time
from collections import defaultdict
from dataclasses import dataclass

import torch

from intentions.base import Base
from intentions.labels import REMARKS, ROLES, SENSES, Example
from intentions.network import Reader

_PIECES_PER_BATCH = 512
_RATE = 2e-4
_HEAD_RATE = 1e-3
_WARM_UP = 0.06
# A role is one of some twenty in its text, and counts for less than the sense without this.
_ROLE_WEIGHT = 3.0
_UNKNOWN = -1.0


@dataclass(frozen=True)
class Batch:
    """Texts of one length. `senses` and `roles` are true for each label that may be right."""

    ids: torch.Tensor
    senses: torch.Tensor
    remarks: torch.Tensor
    roles: torch.Tensor


def batches(examples: list[Example], frozen: Base, size: int = _PIECES_PER_BATCH) -> list[Batch]:
    by_length = defaultdict(list)
    for example in examples:
        pieces = frozen.tokenizer.encode(list(example.words), is_pretokenized=True)
        roles = [set(ROLES) if word is None else example.roles[word] for word in pieces.word_ids]
        by_length[len(pieces.ids)].append(
            (
                pieces.ids,
                [sense in example.senses for sense in SENSES],
                [float(example.remarks.get(name, _UNKNOWN)) for name in REMARKS.values()],
                [[role in allowed for role in ROLES] for allowed in roles],
            )
        )
    made = []
    for length, rows in by_length.items():
        count = min(len(rows), -(-len(rows) * length // size))
        for part in range(count):
            made.append(Batch(*map(torch.tensor, zip(*rows[part::count], strict=True))))
    return made


def surprise(logits: torch.Tensor, allowed: torch.Tensor) -> torch.Tensor:
    """Cross-entropy where any of several labels will do."""
    return logits.logsumexp(-1) - logits.masked_fill(~allowed, -1e4).logsumexp(-1)


def remark_surprise(logits: torch.Tensor, remarks: torch.Tensor) -> torch.Tensor:
    each = torch.nn.functional.binary_cross_entropy_with_logits(
        logits, remarks.clamp(min=0), reduction="none"
    )
    return (each * (remarks != _UNKNOWN)).sum(-1)


def train(reader: Reader, frozen: Base, epochs: list[list[Example]], seed: int) -> None:
    chance = random.Random(seed)
    steps = []
    for examples in epochs:
        chance.shuffle(examples)
        epoch = batches(examples, frozen)
        chance.shuffle(epoch)
        steps += epoch
    heads = [p for head in (reader.sense, reader.remarks, reader.roles) for p in head.parameters()]
    body = [p for p in reader.parameters() if all(p is not head for head in heads)]
    optimizer = torch.optim.AdamW(
        [{"params": body, "lr": _RATE}, {"params": heads, "lr": _HEAD_RATE}], fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda at: min((at + 1) / (_WARM_UP * len(steps)), 1 - at / len(steps))
    )
    table = torch.tensor(frozen.table)
    # The few very long texts make batches of one or two, which must not count as full ones.
    usual = sum(len(batch.ids) for batch in steps) / len(steps)
    # Sixteen bits are twice as fast where the processor has them, and far slower elsewhere.
    halved = torch.cpu.get_capabilities().get("avx512_bf16", False)
    recent = 0.0
    reader.train()
    for step, batch in enumerate(steps, 1):
        with torch.autocast("cpu", enabled=halved):
            scores = reader(table[batch.ids])
        sense, remarks, roles = (score.float() for score in scores)
        loss = (
            surprise(sense, batch.senses)
            + remark_surprise(remarks, batch.remarks)
            + _ROLE_WEIGHT * surprise(roles, batch.roles).mean(-1)
        ).sum() / max(usual, len(batch.ids))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(reader.parameters(), 3.0, foreach=True)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent += loss.item()
        if step % 50 == 0:
            spent = time.process_time()
            print(f"step {step}/{len(steps)}: loss {recent / 50:.3f}, {spent:.0f} s", flush=True)
            recent = 0.0
    reader.eval()
