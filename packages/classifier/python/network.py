"""The classifier: an encoder with a tagger, and one network over all the pairs of a group of mentions."""

import torch
from torch import Tensor, nn

TAGS = 3  # outside, beginning, inside
KINDS = 2  # event, time
STATUSES = 3  # happened, negated, hypothetical
PHRASE_REACH = 20  # words, to each side
DETAILS = 4  # at that time, on that day; and for a mention paired with itself: undated, key
PAIR_WIDTH = 256
POINTER_WIDTH = 32
PATH_WIDTH = 24
END_WIDTH = 32
ROUNDS = 2
LOWER_LAYERS = 3
DROPOUT = 0.15


def silent_linear(inputs: int, outputs: int) -> nn.Linear:
    """Adds nothing until it is trained, so a model that was saved without it gives the same scores."""
    linear = nn.Linear(inputs, outputs)
    nn.init.zeros_(linear.weight)
    nn.init.zeros_(linear.bias)
    return linear


class Reader(nn.Module):
    """Gives each word a vector, tags for each kind of mention, a status, and the ends of its phrase."""

    def __init__(self, encoder: nn.Module, width: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.lower_layers = nn.Parameter(torch.zeros(LOWER_LAYERS, 1, 1))
        self.dropout = nn.Dropout(DROPOUT)
        self.tagger = nn.Linear(width, KINDS * TAGS + STATUSES)
        self.phrase_head = nn.Linear(width, 2 * (POINTER_WIDTH + PHRASE_REACH))
        self.phrase_end = nn.Linear(width, 2 * POINTER_WIDTH)

    def encode(self, ids: Tensor, words: Tensor, mask: Tensor | None = None) -> Tensor:
        """`words` indexes each word's first token in the flattened batch."""
        layers = self.encoder(input_ids=ids, attention_mask=mask, output_hidden_states=True).hidden_states
        # The middle layers know more of the syntax than the last one.
        last, *lower = (
            layers[max(0, len(layers) - 1 - 2 * step)].flatten(0, 1).index_select(0, words).float()
            for step in range(1 + LOWER_LAYERS)
        )
        vectors: Tensor = last + (self.lower_layers * torch.stack(lower)).sum(dim=0)
        return vectors

    def tag(self, vectors: Tensor) -> Tensor:
        return self.tagger(self.dropout(vectors))

    def point(self, vectors: Tensor, heads: Tensor) -> Tensor:
        """For each head word, how many words its phrase has before it, and how many after."""
        steps = torch.arange(PHRASE_REACH, device=heads.device)
        wanted = heads[:, None, None] + torch.stack([-steps, steps])
        last = torch.ones_like(vectors[:, 0], dtype=torch.long).sum() - 1
        words = torch.minimum(wanted.clamp(min=0), last)
        sides = torch.arange(2, device=heads.device)[:, None]
        ends = self.phrase_end(vectors).view(-1, POINTER_WIDTH)[2 * words + sides]
        asked = self.phrase_head(vectors.index_select(0, heads)).view(-1, 2, POINTER_WIDTH + PHRASE_REACH)
        query, by_distance = asked.split([POINTER_WIDTH, PHRASE_REACH], dim=2)
        scores: Tensor = (ends * query[:, :, None]).sum(dim=3) * POINTER_WIDTH**-0.5 + by_distance
        return scores.masked_fill(words != wanted, -1e4)

    def forward(self, ids: Tensor, words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        vectors = self.encode(ids, words)
        return (
            vectors,
            self.tag(vectors),
            self.point(vectors, torch.ones_like(words).cumsum(0) - 1).flatten(1),
        )


class Round(nn.Module):
    """Lets a pair see the others: the paths through each third mention, and the rivals at its two ends.

    Whether a cause is direct depends on what lies between, which no pair can tell alone.
    """

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(PAIR_WIDTH)
        self.edges = nn.Linear(PAIR_WIDTH, 2 * (4 * PATH_WIDTH + END_WIDTH))
        self.path_norm = nn.LayerNorm(PATH_WIDTH)
        self.paths = silent_linear(2 * PATH_WIDTH, PAIR_WIDTH)
        self.as_earlier = silent_linear(END_WIDTH, PAIR_WIDTH)
        self.as_later = silent_linear(END_WIDTH, PAIR_WIDTH)
        self.inner_norm = nn.LayerNorm(PAIR_WIDTH)
        self.inner = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.outer = silent_linear(PAIR_WIDTH, PAIR_WIDTH)

    def forward(self, pairs: Tensor, first: Tensor, second: Tensor, cells: Tensor) -> Tensor:
        edges = self.edges(self.norm(pairs)).view(-1, 4 * PATH_WIDTH + END_WIDTH)
        values, gates, ends = edges.split([2 * PATH_WIDTH, 2 * PATH_WIDTH, END_WIDTH], dim=1)
        left, right = (values * gates.sigmoid())[cells].permute(2, 0, 1).split([PATH_WIDTH, PATH_WIDTH])
        paths = self.path_norm((left @ right).flatten(1).transpose(0, 1))
        size = cells.shape[0]
        both_ways = [
            paths.index_select(0, first * size + second),
            paths.index_select(0, second * size + first),
        ]
        strongest = ends[cells].amax(dim=1)
        pairs = (
            pairs
            + self.paths(torch.cat(both_ways, dim=1))
            + self.as_earlier(strongest).index_select(0, first)
            + self.as_later(strongest).index_select(0, second)
        )
        updated: Tensor = pairs + self.outer(torch.relu(self.inner(self.inner_norm(pairs))))
        return updated


class PairScorer(nn.Module):
    """Scores pairs in text order. Direction is part of the class, so two directions never both win.

    It takes every pair of a group, each mention with itself too: (0, 0), (0, 1), (1, 1), (0, 2), and so on.
    """

    def __init__(self, width: int, feature_count: int, class_count: int) -> None:
        super().__init__()
        self.width = width
        self.dropout = nn.Dropout(DROPOUT)
        # Each mention is projected once; only the product and the layers after it are paid for each pair.
        self.earlier = nn.Linear(width, 2 * PAIR_WIDTH)
        self.later = nn.Linear(width, 2 * PAIR_WIDTH)
        self.product = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.features = nn.Embedding(feature_count, PAIR_WIDTH)
        nn.init.normal_(self.features.weight, std=0.1)
        self.rounds = nn.ModuleList(Round() for _ in range(ROUNDS))
        self.hidden = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.classes = nn.Linear(PAIR_WIDTH, class_count)
        self.details = nn.Linear(PAIR_WIDTH, DETAILS)
        # What differs under the corpora's conventions, which link implied pairs too.
        self.corpus_shift = nn.Parameter(torch.zeros(PAIR_WIDTH))
        self.corpus_classes = silent_linear(PAIR_WIDTH, class_count)

    def encode(
        self, mentions: Tensor, first: Tensor, second: Tensor, features: Tensor, corpus: Tensor
    ) -> Tensor:
        mentions = self.dropout(nn.functional.layer_norm(mentions, [self.width]))
        a_own, a_shared = self.earlier(mentions).index_select(0, first).split(PAIR_WIDTH, dim=1)
        b_own, b_shared = self.later(mentions).index_select(0, second).split(PAIR_WIDTH, dim=1)
        pairs = a_own + b_own + self.product(a_shared * b_shared) + self.features(features).sum(dim=1)
        pairs = pairs + corpus * self.corpus_shift

        # A square of the pairs as directed edges: a pair's row is twice its place, plus 1 if it points back.
        places = torch.ones_like(mentions[:, 0], dtype=torch.long).cumsum(0) - 1
        low, high = torch.minimum(places[:, None], places), torch.maximum(places[:, None], places)
        cells = high * (high + 1) + 2 * low + (places[:, None] > places).long()
        for one in self.rounds:
            pairs = one(pairs, first, second, cells)
        return torch.relu(self.hidden(torch.relu(pairs)))

    def classify(self, pairs: Tensor, corpus: Tensor) -> tuple[Tensor, Tensor]:
        return self.classes(pairs) + corpus * self.corpus_classes(pairs), self.details(pairs)

    def forward(
        self, mentions: Tensor, first: Tensor, second: Tensor, features: Tensor, corpus: Tensor
    ) -> tuple[Tensor, Tensor]:
        return self.classify(self.encode(mentions, first, second, features, corpus), corpus)
