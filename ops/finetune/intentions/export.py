"""Writes the trained layers as ONNX, a byte for each weight, with calibrated confidence."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import onnx
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from intentions.base import Base
from intentions.labels import REMARKS, ROLES, SENSES, Example
from intentions.network import Reader
from intentions.training import batches, remark_surprise, surprise

_OUTPUTS = ["sense", "remarks", "roles"]
_TEMPERATURES = [tenths / 10 for tenths in range(5, 31)]


def export(reader: Reader, frozen: Base, development: list[Example], path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, "whole.onnx")
        torch.onnx.export(
            reader,
            (torch.tensor(frozen.table[None, :8]),),
            whole,
            input_names=["pieces"],
            output_names=_OUTPUTS,
            dynamic_axes={"pieces": {1: "length"}, "roles": {1: "length"}},
            opset_version=17,
            dynamo=False,
        )
        # Signed weights saturate on processors without VNNI, and so read differently there.
        quantize_dynamic(whole, path, ["MatMul"], per_channel=True, weight_type=QuantType.QUInt8)
    model = onnx.load(path)
    onnx.helper.set_model_props(
        model,
        {
            "sense": " ".join(SENSES),
            "remarks": " ".join(REMARKS.values()),
            "roles": " ".join(ROLES),
            "table.offset": str(frozen.offset),
            "table.length": str(frozen.table.size),
            "table.sha256": frozen.digest,
            **_calibrate(path, frozen, development),
        },
    )
    onnx.save(model, path)


def _calibrate(path: Path, frozen: Base, development: list[Example]) -> dict[str, str]:
    """For each head, the temperature under which unseen domains surprise it least."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options)
    texts = batches(development, frozen, size=1)
    outputs = [session.run(_OUTPUTS, {"pieces": frozen.table[text.ids.numpy()]}) for text in texts]
    sense, remarks, roles = (
        torch.cat([torch.tensor(output[head]).flatten(0, -2) for output in outputs])
        for head in range(len(_OUTPUTS))
    )
    senses = torch.cat([text.senses for text in texts])
    true_remarks = torch.cat([text.remarks for text in texts])
    true_roles = torch.cat([text.roles[0] for text in texts])
    losses: dict[str, Callable[[float], float]] = {
        "sense": lambda heat: float(surprise(sense / heat, senses).sum()),
        "remarks": lambda heat: float(remark_surprise(remarks / heat, true_remarks).sum()),
        "roles": lambda heat: float(surprise(roles / heat, true_roles).sum()),
    }
    heats = {head: min(_TEMPERATURES, key=loss) for head, loss in losses.items()}
    confidence, chosen = (sense / heats["sense"]).softmax(-1).max(-1)
    right = senses.gather(1, chosen[:, None])[:, 0]
    print(f"temperatures: {heats}")
    for least in (0, 0.8, 0.9, 0.97):
        sure = confidence >= least
        print(f"sure from {least}: {int(right[sure].sum())} of {int(sure.sum())} senses are right")
    return {f"{head}.temperature": str(heat) for head, heat in heats.items()}
