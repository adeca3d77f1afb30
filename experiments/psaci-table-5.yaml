title: "PSACI, Table 5: by the length of the document"
note: >-
  The paper names no base model, so this is Llama-3-8B-Instruct. Its figures are not comparable: it names no folds,
  and counts other pairs than the released corpus has.

data:
  path: ${ERE_DATA}/event-story-line
  train: { split: train }
  dev: { split: dev }
  test: { split: test }
  folds: [topic:1, topic:2, topic:3, topic:4, topic:5]
  score: { by: sentences }

# To train on a teacher's sentences in place of quoted evidence, add: teacher: { server: URL, model: NAME }
defaults:
  base: hf:meta-llama/Meta-Llama-3-8B-Instruct
  method: psaci
  wording: standard
  # As in the paper, each question repeats the document, and its answer is written freely and kept as it is.
  layout: paper
  greedy: true
  repair: false
arms:
  psaci: {}
