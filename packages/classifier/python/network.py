"""The classifier: an encoder, a tagger, and one network over pairs with a head for each task."""

import torch
from torch import Tensor, nn

TAGS = 3  # outside, beginning, inside
KINDS = 2  # event, time
STATUSES = 3  # happened, negated, hypothetical
PAIR_WIDTH = 256
DROPOUT = 0.25


class Reader(nn.Module):
    """Gives each word a vector, tags for each kind of mention, and a status."""

    def __init__(self, encoder: nn.Module, width: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.dropout = nn.Dropout(DROPOUT)
        self.tagger = nn.Linear(width, KINDS * TAGS + STATUSES)

    def encode(self, ids: Tensor, words: Tensor, mask: Tensor | None = None) -> Tensor:
        """`words` indexes each word's first token in the flattened batch."""
        tokens = self.encoder(input_ids=ids, attention_mask=mask, return_dict=False)[0]
        return tokens.flatten(0, 1).index_select(0, words).float()

    def tag(self, vectors: Tensor) -> Tensor:
        return self.tagger(self.dropout(vectors))

    def forward(self, ids: Tensor, words: Tensor) -> tuple[Tensor, Tensor]:
        vectors = self.encode(ids, words)
        return vectors, self.tag(vectors)


class PairScorer(nn.Module):
    """Scores pairs in text order. Direction is part of the class, so two directions never both win."""

    def __init__(self, width: int, feature_count: int, class_count: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(DROPOUT)
        # Each mention is projected once; only the product and the layers after it are paid for each pair.
        self.earlier = nn.Linear(width, 2 * PAIR_WIDTH)
        self.later = nn.Linear(width, 2 * PAIR_WIDTH)
        self.product = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.features = nn.Embedding(feature_count, PAIR_WIDTH)
        nn.init.normal_(self.features.weight, std=0.1)
        self.hidden = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.classes = nn.Linear(PAIR_WIDTH, class_count)

    def forward(self, mentions: Tensor, first: Tensor, second: Tensor, features: Tensor) -> Tensor:
        mentions = self.dropout(nn.functional.layer_norm(mentions, [self.earlier.in_features]))
        a_own, a_shared = self.earlier(mentions).index_select(0, first).split(PAIR_WIDTH, dim=1)
        b_own, b_shared = self.later(mentions).index_select(0, second).split(PAIR_WIDTH, dim=1)
        joined = a_own + b_own + self.product(a_shared * b_shared) + self.features(features).sum(dim=1)
        logits: Tensor = self.classes(torch.relu(self.hidden(torch.relu(joined))))
        return logits
