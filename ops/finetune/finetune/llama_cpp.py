"""Writes a Llama model, or a LoRA adapter for one, as the GGUF file that llama.cpp loads.

llama.cpp's own converters cover more architectures, but come only with its source tree.
"""

import json
from pathlib import Path
from typing import Any

import gguf
import torch
from peft import LoraConfig, load_peft_weights
from transformers import AutoConfig, AutoModelForCausalLM, TokenizersBackend

from finetune.examples import UnusableInputError

# The one way of splitting text that this converter declares to llama.cpp, which calls it "smollm".
SMOLLM_SPLITTERS = ["Digits", "ByteLevel"]


def convert(source: str, out: Path) -> None:
    """Converts the adapter in the folder `source`, or else the model that `source` names."""
    writer = gguf.GGUFWriter(out, "llama")
    if Path(source, "adapter_config.json").is_file():
        _add_adapter(writer, source)
    else:
        _add_model(writer, source)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_adapter(writer: gguf.GGUFWriter, folder: str) -> None:
    lora = LoraConfig.from_pretrained(folder)
    config = _llama_config(lora.base_model_name_or_path)
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, lora.lora_alpha)
    for key, weight in load_peft_weights(folder, device="cpu").items():
        module, factor, _ = key.removeprefix("base_model.model.").rsplit(".", 2)
        name = _gguf_name(f"{module}.weight", config)
        # The update is B times A, so its rows are B's.
        rows = _in_rotary_order(weight, name, config) if factor == "lora_B" else weight
        writer.add_tensor(f"{name}.{factor.lower()}", rows.float().numpy())


def _add_model(writer: gguf.GGUFWriter, source: str) -> None:
    config = _llama_config(source)
    if config.rope_parameters["rope_type"] != "default":
        raise _needs_llama_cpp(source, "scales its positions")
    _add_tokenizer(writer, source)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    model = AutoModelForCausalLM.from_pretrained(source, dtype=torch.float16)
    for key, parameter in model.named_parameters():
        name = _gguf_name(key, config)
        weight = _in_rotary_order(parameter.detach(), name, config)
        # llama.cpp takes norms in full precision only.
        writer.add_tensor(name, (weight.float() if weight.ndim == 1 else weight).numpy())


def _add_tokenizer(writer: gguf.GGUFWriter, source: str) -> None:
    tokenizer = TokenizersBackend.from_pretrained(source)
    layout = json.loads(tokenizer.backend_tokenizer.to_str())
    splitters = (layout["pre_tokenizer"] or {}).get("pretokenizers", [])
    if [splitter["type"] for splitter in splitters] != SMOLLM_SPLITTERS:
        raise _needs_llama_cpp(source, "does not have SmolLM's tokenizer")
    ids = range(len(tokenizer))
    added = tokenizer.added_tokens_decoder
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokenizer.convert_ids_to_tokens(list(ids)))
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in added else gguf.TokenType.NORMAL for token in ids]
    )
    writer.add_token_merges([" ".join(pair) for pair in layout["model"]["merges"]])
    writer.add_bos_token_id(tokenizer.bos_token_id)
    writer.add_eos_token_id(tokenizer.eos_token_id)
    writer.add_add_bos_token(False)
    writer.add_chat_template(tokenizer.chat_template)


def _llama_config(source: str) -> Any:
    config = AutoConfig.from_pretrained(source)
    if config.model_type != "llama":
        raise _needs_llama_cpp(source, f"is a {config.model_type} model")
    return config


def _gguf_name(key: str, config: Any) -> str:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    name: str | None = names.get_name(key, try_suffixes=[".weight"])
    if name is None:
        raise UnusableInputError(f"llama.cpp has no place for the tensor {key}")
    return name


def _in_rotary_order(weight: torch.Tensor, name: str, config: Any) -> torch.Tensor:
    """Transformers rotates a head's first half against its second; llama.cpp rotates neighbours."""
    heads = {"attn_q": config.num_attention_heads, "attn_k": config.num_key_value_heads}
    kind = name.split(".")[-2]
    if kind not in heads:
        return weight
    return weight.unflatten(0, (heads[kind], 2, -1)).transpose(1, 2).flatten(0, 2)


def _needs_llama_cpp(source: str, reason: str) -> UnusableInputError:
    return UnusableInputError(
        f"{source} {reason}; use convert_hf_to_gguf.py or convert_lora_to_gguf.py from llama.cpp"
    )
