groups:
  - name: ontostream
    rules:
      - alert: OntostreamAbsent
        expr: absent(ontostream_ready)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Prometheus reaches no Ontostream process.

      # A stopped container leaves the targets, so the roles to expect are those of the last day.
      - alert: OntostreamRoleDown
        expr: >-
          max by (role) (max_over_time(ontostream_ready[1d]))
          unless max by (role) (ontostream_ready) == 1
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No {{ $labels.role }} is ready. Its log says why.

      - alert: OntostreamBacklog
        expr: max by (processor) (ontostream_lag) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.processor }} has not caught up for 30 minutes. Restart or scale it.

      - alert: OntostreamDeadLetters
        expr: sum by (processor) (increase(ontostream_dead_letters_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.processor }} gave up on a record. See ontostream dead-letters.

      - alert: OntostreamSlowAnswers
        expr: >-
          histogram_quantile(0.95, sum by (le) (rate(ontostream_answer_seconds_bucket[10m]))) > 5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: More than one answer in twenty takes over 5 seconds.

      - alert: OntostreamModelFailing
        expr: >-
          sum by (model) (rate(ontostream_model_failures_total[5m])) > 0
          unless sum by (model) (rate(ontostream_model_calls_seconds_count[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Every call to {{ $labels.model }} fails. Reviews go on without it.

      - alert: OntostreamModelBacklog
        expr: max by (lane) (ontostream_model_queue_depth) > 100
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Over 100 jobs wait in the {{ $labels.lane }} lane. Add workers or model servers.

      - alert: OntostreamRepositoryFailing
        expr: sum by (project, step) (increase(ontostream_repository_failures_total[10m])) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The step {{ $labels.step }} keeps failing for {{ $labels.project }}. The log says why.

      - alert: OntostreamHeapFull
        expr: >-
          sum by (instance) (jvm_memory_used_bytes{job="ontostream", area="heap"})
          / sum by (instance) (jvm_memory_max_bytes{job="ontostream", area="heap"} > 0) > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The heap of {{ $labels.instance }} stays over 90% full. Give it more memory.
