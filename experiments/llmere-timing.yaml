title: "LLMERE, section 4.5: time against pairwise questions"
note: >-
  The paper does not say which 50 documents or which model it timed, so only the ratio of the two times can be set
  beside its own, 90.3 to 14.4 seconds. Run this alone on its machine.

data:
  # Appendix C: train.jsonl is cut 8:2, and valid.jsonl is the test set.
  train: { path: "${ERE_DATA}/maven-ere/train.jsonl", split: paper-train }
  dev: { path: "${ERE_DATA}/maven-ere/train.jsonl", split: paper-dev }
  test: { path: "${ERE_DATA}/maven-ere/valid.jsonl", split: paper-test, limit: 50 }
  standIn: ${ERE_DATA}/maven-ere/sample.jsonl
  removeOverlap: true
  score: { protocol: paper }

defaults: { base: hf:meta-llama/Llama-2-7b-hf, preset: paper }
baseline: pairwise
arms:
  pairwise: { method: pairwise }
  llmere: {}
