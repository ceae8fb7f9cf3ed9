apiVersion: 1
providers:
  - name: Ontostream
    type: file
    options:
      path: /etc/grafana/dashboards
