title: "LLMERE, Table 3: MATRES"
note: >-
  The paper's figures are not comparable: its prompts mark only the events that gold relates to the one asked about,
  and its scorer counts 18 pairs as unanswered.

data:
  path: ${ERE_DATA}/matres
  train: { split: train }
  dev: { split: dev }
  test: { split: test }

defaults: { preset: paper }
baseline: llama2-7b
arms:
  # These two need OPENAI_API_KEY.
  chatgpt-zero-shot: &chatgpt { server: https://api.openai.com/v1, model: gpt-3.5-turbo }
  chatgpt-cot: { <<: *chatgpt, chainOfThought: true }

  llama2-7b: { base: hf:meta-llama/Llama-2-7b-hf }
  llama3-8b: { base: hf:meta-llama/Meta-Llama-3-8B }
