# Add this job to .gitlab-ci.yml, set ONTOLOGY below, and set the CI/CD variable ONTOSTREAM_ARCHIVE
# to the address where you keep the distribution archive.
ontology:
  image: eclipse-temurin:17-jre-noble
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    ONTOLOGY: ontology
    # The merge base may be older than a shallow clone reaches.
    GIT_DEPTH: "0"
  script:
    - tool=$(mktemp -d)
    - curl -fsSL "${ONTOSTREAM_ARCHIVE:?}" | tar -xz --strip-components=1 -C "$tool"
    # A merged-results pipeline runs on a merge with the target's tip, any other on the branch.
    - base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    # GitLab sets pipefail, so the status is the review's.
    - >-
      "$tool/ontostream" check "$ONTOLOGY" --since "$base" --fail-on warning --format markdown
      | tee ontology-review.md
  artifacts:
    when: always
    expose_as: Ontology review
    paths: [ontology-review.md]
