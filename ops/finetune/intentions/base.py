"""The parts of all-MiniLM-L6-v2 that the product already has, in LangChain4j's jar."""

import hashlib
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from tokenizers import Tokenizer

NAME = "sentence-transformers/all-MiniLM-L6-v2"
LONGEST = 128
_TABLE = "embeddings.word_embeddings.weight"


@dataclass(frozen=True)
class Base:
    """The word embeddings, a byte for each number, and where they lie in the model's file."""

    tokenizer: Tokenizer
    table: np.ndarray
    scale: float
    zero: float
    offset: int
    digest: str


def load(jar: Path) -> Base:
    with zipfile.ZipFile(jar) as archive:
        model = archive.read("all-minilm-l6-v2-q.onnx")
        tokenizer = Tokenizer.from_str(archive.read("all-minilm-l6-v2-q-tokenizer.json").decode())
    tokenizer.no_padding()
    tensors = {
        tensor.name: onnx.numpy_helper.to_array(tensor)
        for tensor in onnx.load_from_string(model).graph.initializer
    }
    table = tensors[f"{_TABLE}_quantized"]
    return Base(
        tokenizer,
        table,
        float(tensors[f"{_TABLE}_scale"]),
        float(tensors[f"{_TABLE}_zero_point"]),
        model.index(table.tobytes()),
        hashlib.sha256(table.tobytes()).hexdigest(),
    )
