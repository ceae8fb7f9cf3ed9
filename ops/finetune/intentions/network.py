"""MiniLM's six layers, with heads for a text's sense, its remarks and each word's role."""

import torch
from transformers import BertModel

from intentions import base
from intentions.labels import REMARKS, ROLES, SENSES


class Reader(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, frozen: base.Base) -> None:
        super().__init__()
        bert = BertModel.from_pretrained(
            base.NAME,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.05,
        )
        embeddings = bert.embeddings
        width = bert.config.hidden_size
        longest = base.LONGEST
        places = embeddings.position_embeddings.weight[:longest]
        self.places = torch.nn.Parameter((places + embeddings.token_type_embeddings.weight[0]).data)
        self.norm = embeddings.LayerNorm
        self.layers = bert.encoder.layer
        self.scale, self.zero = frozen.scale, frozen.zero
        self.sense = torch.nn.Linear(2 * width, len(SENSES))
        self.remarks = torch.nn.Linear(2 * width, len(REMARKS))
        self.roles = torch.nn.Linear(width, len(ROLES))

    def forward(self, pieces: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Takes rows of the base's table. A batch's texts have one length, so none is masked."""
        states = (pieces.float() - self.zero) * self.scale + self.places[: pieces.shape[1]]
        states = self.norm(states)
        for layer in self.layers:
            states = layer(states)
        # The mean carries the rule, and the maximum a remark of two words in a long text.
        whole = torch.cat([states.mean(1), states.amax(1)], -1)
        return self.sense(whole), self.remarks(whole), self.roles(states)
