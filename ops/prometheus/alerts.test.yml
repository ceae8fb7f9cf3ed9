# For `promtool test rules`: each alert fires for its fault, and not for the series beside it.
rule_files: [alerts.yml]

tests:
  - name: nothing is scraped
    interval: 1m
    input_series:
      - {series: 'ontostream_ready{role="tally"}', values: 1x10 stale}
    promql_expr_test:
      - expr: count(ALERTS)
        eval_time: 10m
      - expr: sum(ALERTS{alertname="OntostreamAbsent", alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: "{}", value: 1}]

  - name: a role has gone, a role never got ready, and a role has lost one of two replicas
    interval: 1m
    input_series:
      - {series: 'ontostream_ready{role="tally", instance="a"}', values: 1x10 stale}
      - {series: 'ontostream_ready{role="extractor", instance="b"}', values: 0x20}
      - {series: 'ontostream_ready{role="reviewer", instance="c"}', values: 1x10 stale}
      - {series: 'ontostream_ready{role="reviewer", instance="d"}', values: 1x20}
    promql_expr_test:
      - expr: sum by (alertname, role) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="OntostreamRoleDown", role="tally"}', value: 1}
          - {labels: '{alertname="OntostreamRoleDown", role="extractor"}', value: 1}

  - name: backlogs, dead letters, models, repositories and memory
    interval: 1m
    input_series:
      - {series: 'ontostream_ready{role="tally"}', values: 1x40}
      - {series: 'ontostream_lag{processor="tally"}', values: 7x40}
      - {series: 'ontostream_lag{processor="reviewer"}', values: 9000x20 0 9000x20}
      - {series: 'ontostream_dead_letters_total{processor="extractor"}', values: 0x35 1x5}
      - {series: 'ontostream_dead_letters_total{processor="answerer"}', values: 0x5 1x35}
      - {series: 'ontostream_model_failures_total{model="down"}', values: 0+4x40}
      - {series: 'ontostream_model_failures_total{model="flaky"}', values: 0+4x40}
      - {series: 'ontostream_model_calls_seconds_count{model="flaky"}', values: 0+9x40}
      - {series: 'ontostream_model_queue_depth{lane="bulk"}', values: 150x40}
      - {series: 'ontostream_model_queue_depth{lane="urgent"}', values: 8x40}
      - {series: 'ontostream_repository_failures_total{project="lost", step="fetch"}', values: 0+1x40}
      - {series: 'ontostream_repository_failures_total{project="back", step="fetch"}', values: 0+1x20 20x20}
      - {series: 'jvm_memory_used_bytes{job="ontostream", area="heap", instance="full"}', values: 95x40}
      - {series: 'jvm_memory_max_bytes{job="ontostream", area="heap", instance="full"}', values: 100x40}
      - {series: 'jvm_memory_used_bytes{job="ontostream", area="heap", instance="fine"}', values: 80x40}
      - {series: 'jvm_memory_max_bytes{job="ontostream", area="heap", instance="fine"}', values: 100x40}
    promql_expr_test:
      - expr: sum without (severity, alertstate) (ALERTS{alertstate="firing"})
        eval_time: 40m
        exp_samples:
          - {labels: '{alertname="OntostreamBacklog", processor="tally"}', value: 1}
          - {labels: '{alertname="OntostreamDeadLetters", processor="extractor"}', value: 1}
          - {labels: '{alertname="OntostreamModelFailing", model="down"}', value: 1}
          - {labels: '{alertname="OntostreamModelBacklog", lane="bulk"}', value: 1}
          - {labels: '{alertname="OntostreamRepositoryFailing", project="lost", step="fetch"}', value: 1}
          - {labels: '{alertname="OntostreamHeapFull", instance="full"}', value: 1}

  - name: answers turn slow after half an hour
    interval: 1m
    input_series:
      - {series: 'ontostream_ready{role="answerer"}', values: 1x60}
      - {series: 'ontostream_answer_seconds_bucket{le="5.0"}', values: 0+10x30 300x30}
      - {series: 'ontostream_answer_seconds_bucket{le="10.0"}', values: 0+10x60}
      - {series: 'ontostream_answer_seconds_bucket{le="+Inf"}', values: 0+10x60}
    promql_expr_test:
      - expr: count(ALERTS)
        eval_time: 30m
      - expr: sum by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 60m
        exp_samples: [{labels: '{alertname="OntostreamSlowAnswers"}', value: 1}]
