title: "PSACI, Table 1: EventStoryLine and Causal-TimeBank"
note: >-
  The paper names no base model, so this is Llama-3-8B-Instruct. Its figures are not comparable: it names no folds,
  and counts other pairs than the released corpus has. CHEER, SENDIR and ERGO are other systems.

data:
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

# To train on a teacher's sentences in place of quoted evidence, add: teacher: { server: URL, model: NAME }
defaults:
  base: hf:meta-llama/Meta-Llama-3-8B-Instruct
  method: psaci
  wording: standard
  # As in the paper, each question repeats the document, and its answer is written freely and kept as it is.
  layout: paper
  greedy: true
  repair: false
baseline: gpt-3.5-zero-shot
arms:
  psaci: {}
  # This needs OPENAI_API_KEY.
  gpt-3.5-zero-shot: { server: https://api.openai.com/v1, model: gpt-3.5-turbo }
