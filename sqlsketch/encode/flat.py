"""The SQLSketch paper's encoder: plain BERT over every word piece of equation 1."""

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel

from sqlsketch.config import Config
from sqlsketch.encode.layers import in_rows, pool
from sqlsketch.encode.nodes import Nodes
from sqlsketch.encode.pretrained import Pretrained


class Encoder(nn.Module):
    def __init__(self, frozen: Pretrained, config: Config) -> None:
        super().__init__()
        shape = AutoConfig.from_pretrained(frozen.file("config.json"))
        shape.num_hidden_layers, shape.hidden_dropout_prob = config.layers, config.dropout
        shape.attention_probs_dropout_prob = config.dropout
        self.bert = AutoModel.from_config(shape, add_pooling_layer=False)
        del self.bert.embeddings.word_embeddings  # frozen, and handed to `forward`
        self.width, self.last_position = shape.hidden_size, shape.max_position_embeddings - 1

    @property
    def pretrained_layers(self) -> list[list[nn.Module]]:
        first, *rest = self.bert.encoder.layer
        return [[self.bert.embeddings, first], *([layer] for layer in rest)]

    def start_from(self, bert: nn.Module) -> None:
        theirs = bert.state_dict()
        self.bert.load_state_dict({name: theirs[name] for name in self.bert.state_dict()})

    def forward(self, nodes: Nodes[Tensor], vectors: Tensor) -> Tensor:
        x, mask = in_rows(vectors, nodes.sizes.sum(1))
        places = torch.arange(x.shape[1], device=x.device).expand_as(mask)
        states = self.bert(
            inputs_embeds=x,
            attention_mask=mask,
            position_ids=places.clamp(max=self.last_position),
            token_type_ids=(places >= nodes.positions.amax(1, keepdim=True)).long(),
        ).last_hidden_state
        return pool(states[mask], nodes)
