"""Reads the JSON Lines that Ontostream exports."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

Example = dict[str, Any]


class UnusableInputError(Exception):
    """Something that the user can mend; the message says what."""


def read_conversations(path: Path) -> list[Example]:
    return _read(path, _is_conversation, '"messages" that end in the assistant\'s reply')


def read_pairs(path: Path) -> list[Example]:
    return _read(path, lambda pair: _has_text(pair, "input", "target"), '"input" and "target"')


def _read(path: Path, fits: Callable[[Any], bool], wanted: str) -> list[Example]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        raise UnusableInputError(f"{path} is not UTF-8 text") from error
    examples = []
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            example = json.loads(line)
        except json.JSONDecodeError as error:
            raise UnusableInputError(f"{path}:{number} is not JSON: {error.msg}") from error
        if not fits(example):
            raise UnusableInputError(f"{path}:{number} needs {wanted}")
        examples.append(example)
    if not examples:
        raise UnusableInputError(f"{path} holds no examples")
    return examples


def _is_conversation(example: Any) -> bool:
    match example:
        case {"messages": [_, *_, {"role": "assistant"}] as messages}:
            return all(_has_text(message, "role", "content") for message in messages)
    return False


def _has_text(value: Any, *fields: str) -> bool:
    return isinstance(value, dict) and all(isinstance(value.get(field), str) for field in fields)
