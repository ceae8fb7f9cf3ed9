# Add this to .pre-commit-config.yaml, and put your ontology's file or folder in place of `ontology`.
# It needs ontostream on the PATH.
repos:
  - repo: local
    hooks:
      - id: ontostream
        name: Review the ontology
        language: system
        entry: ontostream check ontology --since HEAD --fail-on warning
        # An edit to one file can break a term in another, so the project is reviewed as a whole.
        pass_filenames: false
        files: '\.(owl|ttl|rdf|owx|ofn|omn|obo|jsonld|xml)(\.gz)?$|(^|/)ontostream[^/]*$'
