# The whole system on one Docker host; see docs/deployment.md. It needs ONTOSTREAM_TOKEN and
# GRAFANA_PASSWORD, in the environment or in .env. Ports are published on loopback only.
name: ontostream

x-role: &role
  build:
    context: .
    dockerfile: ops/Dockerfile
  restart: unless-stopped
  stop_grace_period: 30s
  mem_limit: 2g
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    ONTOSTREAM_BOOTSTRAP_SERVERS: kafka:19092
    ONTOSTREAM_SCHEMA_REGISTRY: http://schema-registry:8081
  # Unnamed, so that each replica has its own. Kafka restores one that is lost.
  volumes: [/data]
  networks:
    default:
      # Prometheus finds every replica of every role under this one name.
      aliases: [ontostream]
  depends_on:
    schema-registry:
      condition: service_healthy
  healthcheck:
    test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/health/ready"]
    interval: 10s
    start_period: 3m

services:
  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    ports: ["127.0.0.1:${KAFKA_PORT:-9092}:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_LISTENERS: INSIDE://:19092,HOST://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092,HOST://127.0.0.1:${KAFKA_PORT:-9092}
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      # Without these, groups, transactions and share groups on a single node wait for ever.
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_MIN_ISR: "1"
      # One node gains nothing from the usual 50 of each.
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "3"
      KAFKA_TRANSACTION_STATE_LOG_NUM_PARTITIONS: "3"
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_NUM_PARTITIONS: "3"
      # Processors and workers then join without a wait.
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
      KAFKA_GROUP_SHARE_MIN_HEARTBEAT_INTERVAL_MS: "500"
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-cluster.sh, cluster-id, --bootstrap-server, "kafka:19092"]
      interval: 30s
      start_period: 2m

  schema-registry:
    image: confluentinc/cp-schema-registry:8.1.1
    restart: unless-stopped
    ports: ["127.0.0.1:${REGISTRY_PORT:-8081}:8081"]
    environment:
      SCHEMA_REGISTRY_HOST_NAME: schema-registry
      SCHEMA_REGISTRY_LISTENERS: http://0.0.0.0:8081
      SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS: kafka:19092
      SCHEMA_REGISTRY_KAFKASTORE_TOPIC_REPLICATION_FACTOR: "1"
    depends_on:
      kafka:
        condition: service_healthy
    healthcheck:
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/8081"]
      interval: 10s
      start_period: 2m

  gateway:
    <<: *role
    command: >-
      run gateway --host=0.0.0.0 --port=8080 --data=/data --tokens=/tokens.yaml
      --advertised-bootstrap-servers=127.0.0.1:${KAFKA_PORT:-9092}
      --advertised-schema-registry=http://127.0.0.1:${REGISTRY_PORT:-8081}
    ports: ["127.0.0.1:${GATEWAY_PORT:-8080}:8080"]
    configs:
      - source: tokens
        target: /tokens.yaml

  extractor:
    <<: *role
    command: run extractor --host=0.0.0.0 --port=8080 --data=/data
    # It holds and classifies whole ontologies.
    mem_limit: ${EXTRACTOR_MEMORY:-6g}

  reviewer:
    <<: *role
    command: run reviewer --host=0.0.0.0 --port=8080 --data=/data

  questioner:
    <<: *role
    command: run questioner --host=0.0.0.0 --port=8080 --data=/data

  injector:
    <<: *role
    command: run injector --host=0.0.0.0 --port=8080 --data=/data

  tally:
    <<: *role
    command: run tally --host=0.0.0.0 --port=8080 --data=/data

  answerer:
    <<: *role
    # MODEL_ANSWERS, set to anything, lets it turn to the workers of the gpu profile.
    command: >-
      run answerer --host=0.0.0.0 --port=8080 --data=/data
      ${MODEL_ANSWERS:+--model-url=http://vllm:8000/v1 --model=${MODEL:-Qwen/Qwen2.5-7B-Instruct}}

  repositories:
    <<: *role
    profiles: [git]
    command: run repositories --host=0.0.0.0 --port=8080 --data=/data --repositories=/repositories.yaml
    ports: ["127.0.0.1:${HOOKS_PORT:-8082}:8080"]
    # Named, because Kafka cannot restore its journal.
    volumes: ["repositories:/data"]
    configs:
      - source: repositories
        target: /repositories.yaml
    env_file:
      - path: repositories.env
        required: false

  assistant:
    <<: *role
    profiles: [gpu]
    command: >-
      run assistant --host=0.0.0.0 --port=8080 --data=/data
      --model-url=http://vllm:8000/v1 --model=${MODEL:-Qwen/Qwen2.5-7B-Instruct}

  worker:
    <<: *role
    profiles: [gpu]
    command: >-
      run worker --host=0.0.0.0 --port=8080 --data=/data --model-in-flight=32
      --model-url=http://vllm:8000/v1 --model=${MODEL:-Qwen/Qwen2.5-7B-Instruct}

  vllm:
    image: vllm/vllm-openai:v0.19.1
    profiles: [gpu]
    restart: unless-stopped
    command: ${MODEL:-Qwen/Qwen2.5-7B-Instruct} --max-model-len=16384
    shm_size: 4g
    volumes: ["models:/root/.cache/huggingface"]
    environment:
      HF_TOKEN: ${HF_TOKEN:-}
      VLLM_NO_USAGE_STATS: "1"
      DO_NOT_TRACK: "1"
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8000/health"]
      interval: 10s
      # The first start downloads the model.
      start_period: 30m

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ["127.0.0.1:${PROMETHEUS_PORT:-9090}:9090"]
    volumes:
      - ./ops/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:${GRAFANA_PORT:-3000}:3000"]
    volumes:
      - ./ops/grafana/datasource.yml:/etc/grafana/provisioning/datasources/ontostream.yml:ro
      - ./ops/grafana/provider.yml:/etc/grafana/provisioning/dashboards/ontostream.yml:ro
      - ./ops/grafana/dashboard.json:/etc/grafana/dashboards/ontostream.json:ro
      - grafana:/var/lib/grafana
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?choose one, as docs/deployment.md shows}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/ontostream.json
      # Left alone, Grafana calls its maker and Gravatar.
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_PLUGINS_PUBLIC_KEY_RETRIEVAL_DISABLED: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"

configs:
  repositories:
    file: repositories.yaml
  tokens:
    content: |
      - token: '${ONTOSTREAM_TOKEN:?choose one, as docs/deployment.md shows}'
        projects: ["*"]
        scopes: [read, ask, publish]

volumes:
  kafka:
  repositories:
  models:
  prometheus:
  grafana:
