# Copy this to .github/workflows/ontology.yml, set ONTOLOGY below, and set the repository variable
# ONTOSTREAM_ARCHIVE to the address where you keep the distribution archive.
name: Ontology

on:
  pull_request:
  push:
    branches: [main]

env:
  ONTOLOGY: ontology

permissions:
  actions: read
  contents: read
  pull-requests: write
  security-events: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # A pull request is checked out as a merge, whose first parent is the target branch.
          fetch-depth: 2
          persist-credentials: false

      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          java-package: jre

      - name: Install Ontostream
        id: install
        env:
          ONTOSTREAM_ARCHIVE: ${{ vars.ONTOSTREAM_ARCHIVE }}
        run: |
          mkdir "$RUNNER_TEMP/ontostream"
          curl -fsSL "${ONTOSTREAM_ARCHIVE:?}" | tar -xz --strip-components=1 -C "$RUNNER_TEMP/ontostream"
          echo "$RUNNER_TEMP/ontostream" >>"$GITHUB_PATH"

      - name: Fail on new findings
        id: gate
        if: github.event_name == 'pull_request'
        shell: bash # Named, it sets pipefail.
        run: |
          ontostream check "$ONTOLOGY" --since HEAD^1 --fail-on warning --format markdown |
            tee "$RUNNER_TEMP/review.md" >>"$GITHUB_STEP_SUMMARY"

      # Code scanning closes the alerts that an upload leaves out, so it gets the whole review.
      # Old findings (1) and an incomplete review (3) are for the step above to judge.
      - name: Review the whole ontology
        id: sarif
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: |
          ontostream check "$ONTOLOGY" --format sarif >"$RUNNER_TEMP/review.sarif" || [ $? -ne 2 ]

      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && steps.sarif.outcome == 'success' }}
        with:
          sarif_file: ${{ runner.temp }}/review.sarif
          category: ontostream

      # The token of a pull request from a fork cannot comment. The job's summary has the same text.
      - name: Keep one comment up to date
        id: comment
        if: >-
          !cancelled() && steps.gate.outcome != 'skipped' &&
          github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        shell: bash
        # Every workflow comments as github-actions, so ours is told by its first line.
        run: |
          api() {
            curl -fsS --retry 3 -H "Authorization: Bearer $GH_TOKEN" -H "Content-Type: application/json" \
              "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues/$1" "${@:2}"
          }
          export MARK="<!-- ontostream check $ONTOLOGY -->"
          id=
          for page in $(seq 50); do
            comments=$(api "$NUMBER/comments?per_page=100&page=$page")
            id=$(jq 'first(.[] | select(.user.login == "github-actions[bot]" and (.body | startswith(env.MARK))) | .id)' <<<"$comments")
            if [ -n "$id" ] || [ "$(jq length <<<"$comments")" -lt 100 ]; then break; fi
          done
          jq -Rs '{body: (env.MARK + "\n" + .)}' "$RUNNER_TEMP/review.md" >"$RUNNER_TEMP/comment.json"
          if [ -n "$id" ]; then
            api "comments/$id" -X PATCH -d "@$RUNNER_TEMP/comment.json" >/dev/null
          else
            api "$NUMBER/comments" -d "@$RUNNER_TEMP/comment.json" >/dev/null
          fi
