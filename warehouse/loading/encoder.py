"""The optional sentence encoder: finds an ONNX model, and turns one title into one vector."""

from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import snapshot_download
from tokenizers import Tokenizer, Truncation

from netnew.core.errors import NetnewError

_TOKENIZER = "tokenizer.json"
_NETWORKS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
_MOST_TOKENS = 64
_UNKNOWN_TOKENS = ("[UNK]", "<unk>")
_MOST_UNREAD_SHARE = 0.2
_LENGTH = 1000  # of a vector. Its components are whole numbers, so that sums of them are exact.


class Encoder:
    def __init__(self, model: str, root: Path) -> None:
        """`model` is a name on the Hugging Face hub, or a folder, which may be relative to `root`."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a title is too short to share among threads
        try:
            folder = _folder_of(model, root)
            self.tokenizer = Tokenizer.from_file(_first_file(folder, (_TOKENIZER,))).compile()
            self.session = onnxruntime.InferenceSession(
                _first_file(folder, _NETWORKS), options, providers=["CPUExecutionProvider"]
            )
            self.encode("title")  # a network of another kind fails here
        except Exception as error:  # the three libraries' errors have no narrower base in common
            raise NetnewError(
                f"the encoder {model!r} in netnew.toml cannot be loaded: {error}\n"
                "Name an ONNX sentence encoder on the Hugging Face hub or a folder that holds one, or remove [encoder]."
            ) from error

    def encode(self, title: str) -> list[int] | None:
        """None for a title in a script that the model does not read.

        Titles go one at a time: a quantized network gives a title a slightly different vector in each batch.
        """
        encoding = self.tokenizer.encode(title, padding=None, truncation=Truncation(_MOST_TOKENS))
        tokens = [self.tokenizer.id_to_token(number) or "" for number in encoding.ids]
        if sum(map(_is_unread, tokens)) > _MOST_UNREAD_SHARE * len(tokens):
            return None
        given = {
            "input_ids": encoding.ids,
            "attention_mask": encoding.attention_mask,
            "token_type_ids": encoding.type_ids,
        }
        inputs = {wanted.name: np.array([given[wanted.name]], np.int64) for wanted in self.session.get_inputs()}
        vector = np.atleast_2d(self.session.run(None, inputs)[0][0]).mean(axis=0)
        return [round(component) for component in (vector * _LENGTH / np.linalg.norm(vector)).tolist()]


def _is_unread(token: str) -> bool:
    """A model spells out, letter by letter, the words of an alphabet that it was not trained on."""
    is_one_more_letter = token.startswith("##") and len(token) == len("##x")
    return token in _UNKNOWN_TOKENS or (is_one_more_letter and not token.isascii())


def _folder_of(model: str, root: Path) -> Path:
    folder = root / Path(model).expanduser()
    if folder.is_dir():
        return folder
    if model.startswith((".", "~")) or Path(model).is_absolute():
        raise FileNotFoundError(f"there is no folder {folder}")
    # The copy in the cache comes first: it needs no network, and it is the one that made the stored vectors.
    for cached_only in (True, False):
        for network in _NETWORKS:
            if found := _download(model, network, cached_only=cached_only):
                return found
    raise FileNotFoundError(f"it has no {_TOKENIZER}, or none of {', '.join(_NETWORKS)}")


def _download(model: str, network: str, *, cached_only: bool) -> Path | None:
    files = [_TOKENIZER, network]
    try:
        folder = Path(snapshot_download(model, allow_patterns=files, local_files_only=cached_only))
    except FileNotFoundError:
        if cached_only:
            return None
        raise
    return folder if all((folder / file).is_file() for file in files) else None


def _first_file(folder: Path, names: tuple[str, ...]) -> Path:
    for name in names:
        if (folder / name).is_file():
            return folder / name
    raise FileNotFoundError(f"{folder} has no {' or '.join(names)}")
