title: "LLMERE, Table 6: where the rationales go"

data:
  # Appendix C: train.jsonl is cut 8:2, and valid.jsonl is the test set.
  train: { path: "${ERE_DATA}/maven-ere/train.jsonl", split: paper-train }
  dev: { path: "${ERE_DATA}/maven-ere/train.jsonl", split: paper-dev }
  test: { path: "${ERE_DATA}/maven-ere/valid.jsonl", split: paper-test }
  standIn: ${ERE_DATA}/maven-ere/sample.jsonl
  removeOverlap: true
  score: { protocol: paper }
  paper:
    source: LLMERE, Table 6
    split: paper-test
    protocol: paper
    documents: 710
    f1:
      no-rationales: { temporal: 53.7, causal: 34.0, subevent: 24.9, coreference: 90.7 }
      before: { temporal: 54.3, causal: 33.4, subevent: 25.1, coreference: 90.3 }
      after: { temporal: 54.3, causal: 35.6, subevent: 27.0, coreference: 90.7 }

defaults: { base: hf:meta-llama/Llama-2-7b-hf, preset: paper }
baseline: no-rationales
arms:
  no-rationales: { rationales: none }
  before: { rationalesFirst: true }
  after: {}
