assistant_id: in-car-assistant
language: en
pipeline:
- name: WhitespaceTokenizer
- backbone_options:
    hidden: 12
  embedder: transformer
  embedder_options:
    lengths:
    - 1
    model: encoder
  epochs: 12
  name: rasa_slu_plugins.RPFSLUClassifier
  width: 16
policies:
- max_history: 3
  name: AugmentedMemoizationPolicy
- name: RulePolicy
recipe: default.v1
