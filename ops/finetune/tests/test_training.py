"""Runs the job on tiny models made on the spot, so that nothing is downloaded."""

import json
from pathlib import Path
from typing import Any

import pytest

from finetune.__main__ import main
from finetune.examples import Example, read_pairs

torch = pytest.importorskip("torch", reason="install requirements.txt to test training")

import gguf  # noqa: E402
import tokenizers  # noqa: E402
import transformers  # noqa: E402
from peft import load_peft_weights  # noqa: E402

from finetune.causal import UNSCORED, encode  # noqa: E402

WORDS = ["pad", "end", "user", "assistant", "what", "pump", "tank", "valve", "is", "a", "machine"]
TEMPLATE = (
    "{% for m in messages %}{{ m.role }} {{ m.content }} end {% endfor %}"
    "{% if add_generation_prompt %}assistant {% endif %}"
)


def tokenizer() -> Any:
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel({w: i for i, w in enumerate(WORDS)}))
    words.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    return transformers.TokenizersBackend(
        tokenizer_object=words, pad_token="pad", eos_token="end", chat_template=TEMPLATE
    )


def conversation(term: str) -> Example:
    return {
        "messages": [
            {"role": "user", "content": f"what is a {term}"},
            {"role": "assistant", "content": "a machine"},
        ]
    }


def pair(term: str) -> Example:
    return {"id": term, "input": f"what is a {term}", "target": "a machine end"}


def run(command: str, model: Any, train: list[Example], test: Example, folder: Path) -> Any:
    """Trains into folder/out, and returns the report."""
    model.save_pretrained(folder / "base")
    tokenizer().save_pretrained(folder / "base")
    (folder / "train").write_text("\n".join(map(json.dumps, train)))
    (folder / "test").write_text(json.dumps(test))
    paths = [f"--{name}={folder / name}" for name in ("train", "test", "out")]
    settings = ["--epochs=30", "--learning-rate=0.01", "--max-tokens=20"]
    assert main([command, f"--model={folder / 'base'}", *paths, *settings]) == 0
    return json.loads((folder / "out/report.json").read_text())


def test_scores_the_reply_and_its_end_but_not_the_prompt() -> None:
    encoded = encode(conversation("pump"), tokenizer())

    scored = [WORDS[label] for label in encoded["labels"] if label != UNSCORED]
    assert scored == ["a", "machine", "end"]
    assert encoded["labels"][-3:] == encoded["input_ids"][-3:]


def test_an_adapter_learns_and_converts_for_llama_cpp(tmp_path: Path) -> None:
    torch.manual_seed(1)
    config = transformers.LlamaConfig(
        vocab_size=len(WORDS),
        hidden_size=8,
        intermediate_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
        initializer_range=0.3,
    )
    train = [conversation("pump"), conversation("tank"), conversation("pump " * 20)]

    report = run(
        "causal", transformers.LlamaForCausalLM(config), train, conversation("valve"), tmp_path
    )

    assert report["held_out_loss_after"] < report["held_out_loss_before"]
    assert (report["training_examples"], report["too_long"]) == (2, 1)

    assert main(["gguf", str(tmp_path / "out"), f"--out={tmp_path / 'adapter.gguf'}"]) == 0
    written = {t.name: t.data.tolist() for t in gguf.GGUFReader(tmp_path / "adapter.gguf").tensors}
    trained = load_peft_weights(str(tmp_path / "out"), device="cpu")
    attention = "base_model.model.model.layers.0.self_attn"
    queries, values = (trained[f"{attention}.{part}_proj.lora_B.weight"] for part in "qv")
    assert written["blk.0.attn_q.weight.lora_b"] == queries[[0, 2, 1, 3, 4, 6, 5, 7]].tolist()
    assert written["blk.0.attn_v.weight.lora_b"] == values.tolist()


def test_t5_learns_and_answers_the_held_out_question(tmp_path: Path) -> None:
    torch.manual_seed(1)
    config = transformers.T5Config(
        vocab_size=len(WORDS), d_model=32, d_kv=8, d_ff=32, num_layers=1, decoder_start_token_id=0
    )
    model = transformers.T5ForConditionalGeneration(config)

    report = run("t5", model, [pair("pump"), pair("tank")], pair("valve"), tmp_path)

    assert report["held_out_loss_after"] < report["held_out_loss_before"]
    predictions = read_pairs(tmp_path / "out/predictions.jsonl")
    assert predictions == [pair("valve") | {"prediction": "a machine"}]


def test_refuses_a_folder_with_no_model(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    assert main(["gguf", str(tmp_path), f"--out={tmp_path / 'model.gguf'}"]) == 2
    assert str(tmp_path) in capsys.readouterr().err
