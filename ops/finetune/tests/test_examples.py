from pathlib import Path

import pytest

from finetune.__main__ import main
from finetune.examples import read_pairs

PAIR = '{"input": "What holds water?", "target": "A tank."}'


def test_reads_a_file_as_windows_saves_it(tmp_path: Path) -> None:
    path = tmp_path / "pairs.jsonl"
    path.write_bytes(f"\ufeff{PAIR}\r\n\r\n{PAIR}\r\n".encode())

    assert read_pairs(path) == [{"input": "What holds water?", "target": "A tank."}] * 2


@pytest.mark.parametrize(
    ("command", "content", "complaint"),
    [
        ("t5", b"\n", "holds no examples"),
        ("t5", PAIR.encode("utf-16"), "is not UTF-8"),
        ("t5", f"{PAIR}\n{PAIR[:20]}".encode(), "export.jsonl:2 is not JSON"),
        ("t5", b'{"input": "Why?", "target": 3}', 'export.jsonl:1 needs "input" and "target"'),
        ("causal", PAIR.encode(), 'needs "messages"'),
        ("causal", b'{"messages": [{"role": "user", "content": "Why?"}]}', "assistant's reply"),
    ],
)
def test_names_what_is_wrong_with_an_export(
    command: str, content: bytes, complaint: str, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    path = tmp_path / "export.jsonl"
    path.write_bytes(content)

    assert main([command, f"--train={path}", f"--test={path}", f"--out={tmp_path}"]) == 2
    assert complaint in capsys.readouterr().err
