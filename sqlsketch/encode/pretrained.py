"""The frozen part of the encoder: a tokenizer and embeddings, by name from the Hub or a folder."""

import os
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from sqlsketch.config import MINILM
from sqlsketch.errors import SQLSketchError


class Pretrained:
    def __init__(self, name: str) -> None:
        self.name = name
        self._tokenizer = Tokenizer.from_file(self.file("tokenizer.json"))
        self._tokenizer.no_padding()
        (self.start,), (self.separator,) = self._pieces("[CLS]"), self._pieces("[SEP]")
        self.pieces = lru_cache(maxsize=50_000)(self._pieces)

    @cached_property
    def words(self) -> NDArray[np.float32]:
        return self._tensor("word_embeddings")

    @cached_property
    def positions(self) -> NDArray[np.float32]:
        """Position embeddings, with that of the first segment added as BERT adds it."""
        return self._tensor("position_embeddings") + self._tensor("token_type_embeddings")[0]

    def _pieces(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids or self._pieces("[UNK]")

    def _tensor(self, part: str) -> NDArray[np.float32]:
        with safe_open(self.file("model.safetensors"), "np") as weights:
            names = weights.keys()
            return weights.get_tensor(next(name for name in names if part in name)).astype(
                np.float32, copy=False
            )

    def file(self, filename: str) -> str:
        if Path(self.name).is_dir():
            if not (path := Path(self.name, filename)).is_file():
                raise SQLSketchError(f"The encoder's folder {self.name} has no {filename}.")
            return str(path)
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        # The cache comes first, so that no later start waits for the network.
        if isinstance(cached := try_to_load_from_cache(self.name, filename), str):
            return cached
        try:
            return hf_hub_download(self.name, filename)
        except Exception as error:  # the Hub client raises its HTTP library's own errors too
            setting = "SQLSKETCH_ENCODER" if self.name == MINILM else "model.encoder"
            raise SQLSketchError(
                f"Cannot download {filename} of {self.name} from huggingface.co"
                f" ({type(error).__name__}). The first start needs the network once. Without it,"
                f" set {setting} to a folder that holds a copy of that model."
            ) from error


_opened = cache(Pretrained)


def pretrained(name: str) -> Pretrained:
    copy = os.environ.get("SQLSKETCH_ENCODER") if name == MINILM else None
    return _opened(copy or name)
