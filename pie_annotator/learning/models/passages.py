"""What `transformer` reads of an instance: its text, with the components in <b> and </b>."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from pie_annotator.domain import Instance
from pie_annotator.learning.encoding.pretrained import Subwords
from pie_annotator.learning.encoding.windows import SUBWORDS_A_WORD, distance

_NO_TOKEN = -1


class Passage(NamedTuple):
    ids: list[int]
    # Each subword's owner is the index of its token.
    owners: list[int]


def cut_passage(instance: Instance, subwords: Subwords, limit: int) -> Passage:
    """Return the instance's text as at most `limit` subwords.

    The context is cut first, and then the tokens that are farthest from the components.
    """
    room, marked = limit - 2, set(instance.components)

    def split(index: int) -> list[int]:
        token = instance.tokens[index]
        ids = subwords.split(f"<b>{token}</b>" if index in marked else token)
        # However many components there are, each keeps its share.
        return ids[: max(1, room // len(marked)) if index in marked else SUBWORDS_A_WORD]

    nearest = sorted(
        range(len(instance.tokens)),
        key=lambda index: (index not in instance.sentence, distance(index, instance.components)),
    )
    pieces = {index: split(index) for index in nearest[:room]}
    used = accumulate(map(len, pieces.values()))
    kept = sorted(index for index, size in zip(pieces, used, strict=True) if size <= room)
    return Passage(
        [subwords.marks.start, *(id for index in kept for id in pieces[index]), subwords.marks.end],
        [_NO_TOKEN, *(index for index in kept for _ in pieces[index]), _NO_TOKEN],
    )


def as_inputs(passages: Sequence[Passage], padding: int, device: torch.device) -> dict[str, Tensor]:
    rows = [torch.tensor(each.ids) for each in passages]
    ids = pad_sequence(rows, batch_first=True, padding_value=padding).to(device)
    return {"input_ids": ids, "attention_mask": ids != padding}
