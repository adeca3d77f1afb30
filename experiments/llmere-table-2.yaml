title: "LLMERE, Table 2: MAVEN-ERE"
note: >-
  joint and split are erekit's classifier on the paper's encoder, and ERGO and ProtoERE are other systems. The paper
  quotes its 5-shot rows from other work, with other prompts, so they have no figure here.

data:
  # Appendix C: train.jsonl is cut 8:2, and valid.jsonl is the test set.
  train: { path: "${ERE_DATA}/maven-ere/train.jsonl", split: paper-train }
  dev: { path: "${ERE_DATA}/maven-ere/train.jsonl", split: paper-dev }
  test: { path: "${ERE_DATA}/maven-ere/valid.jsonl", split: paper-test }
  standIn: ${ERE_DATA}/maven-ere/sample.jsonl
  removeOverlap: true
  score: { protocol: paper }
  paper:
    source: LLMERE, Table 2
    split: paper-test
    protocol: paper
    documents: 710
    f1:
      joint: { temporal: 52.5, causal: 29.9, subevent: 22.7, coreference: 90.4, overall: 48.8 }
      split: { temporal: 52.4, causal: 29.4, subevent: 23.9, coreference: 90.4, overall: 49.0 }
      doc-sft: { temporal: 24.4, causal: 27.7, subevent: 23.0, coreference: 82.5, overall: 39.4 }
      llama2-7b-chat: { temporal: 53.7, causal: 34.6, subevent: 25.0, coreference: 91.1, overall: 51.1 }
      llama2-7b-base: { temporal: 54.3, causal: 35.6, subevent: 27.0, coreference: 90.7, overall: 51.9 }
      llama3-8b-instruct: { temporal: 54.8, causal: 35.5, subevent: 25.7, coreference: 90.7, overall: 51.7 }
      llama3-8b-base: { temporal: 54.7, causal: 36.0, subevent: 28.2, coreference: 90.9, overall: 52.5 }

baseline: joint
arms:
  joint: { base: hf:FacebookAI/roberta-base }
  split: { base: hf:FacebookAI/roberta-base, oneTaskAtATime: true }

  llama2-5-shot: &few-shot
    model: hf:meta-llama/Llama-2-7b-chat-hf
    method: whole-document
    preset: paper
    shots: 5
  # These two need OPENAI_API_KEY.
  chatgpt-5-shot: { <<: *few-shot, server: https://api.openai.com/v1, model: gpt-3.5-turbo }
  gpt4-5-shot: { <<: *few-shot, server: https://api.openai.com/v1, model: gpt-4 }

  doc-sft: { base: hf:meta-llama/Llama-2-7b-hf, preset: paper, method: whole-document }
  llama2-7b-chat: { base: hf:meta-llama/Llama-2-7b-chat-hf, preset: paper }
  llama2-7b-base: { base: hf:meta-llama/Llama-2-7b-hf, preset: paper }
  llama3-8b-instruct: { base: hf:meta-llama/Meta-Llama-3-8B-Instruct, preset: paper }
  llama3-8b-base: { base: hf:meta-llama/Meta-Llama-3-8B, preset: paper }
