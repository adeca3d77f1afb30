title: The classifier, trained on one corpus
note: >-
  The papers' figures are not comparable: LLMERE's HiEve gold differs from the corpus, and PSACI names no folds.

data:
  - name: hieve
    path: ${ERE_DATA}/hieve
    train: { split: train }
    dev: { split: dev }
    test: { split: test }
    score: { tasks: subevent }
  - name: event-story-line
    path: ${ERE_DATA}/event-story-line
    train: { split: train }
    dev: { split: dev }
    test: { split: test }
    folds: [topic:1, topic:2, topic:3, topic:4, topic:5]
    score: { by: distance }
  - name: causal-timebank
    path: ${ERE_DATA}/causal-timebank
    train: { split: train }
    test: { split: test }
    folds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

arms:
  minilm: { base: hf:sentence-transformers/all-MiniLM-L12-v2 }
  roberta: { base: hf:FacebookAI/roberta-base }
