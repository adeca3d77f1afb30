title: "LLMERE, Table 4: HiEve"
note: >-
  The paper's figures are not comparable: in its gold, 335 of the 680 test pairs have parent and child the other way
  round from the corpus. bert and roberta are erekit's classifier on the paper's encoders.

data:
  path: ${ERE_DATA}/hieve
  train: { split: train }
  dev: { split: dev }
  test: { split: test }
  score: { tasks: subevent }

baseline: roberta
arms:
  bert: { base: hf:google-bert/bert-base-uncased }
  roberta: { base: hf:FacebookAI/roberta-base }
  llama2-7b: { base: hf:meta-llama/Llama-2-7b-hf, preset: paper }
  llama3-8b: { base: hf:meta-llama/Meta-Llama-3-8B, preset: paper }
