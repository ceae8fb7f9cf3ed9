global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: ontostream
    # Every container of a role has this alias. The dot keeps the host's search domains out of it.
    dns_sd_configs:
      - names: [ontostream.]
        type: A
        port: 8080
        refresh_interval: 10s
