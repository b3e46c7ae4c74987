recipe: default.v1
assistant_id: in-car-assistant
language: en

pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_slu_plugins.RPFSLUClassifier
  - name: EntitySynonymMapper
  - name: FallbackClassifier
    threshold: 0.4

policies:
  - name: AugmentedMemoizationPolicy
    max_history: 3
  - name: RulePolicy
