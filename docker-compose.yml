# Parapet on one machine, a container for each part. docs/operations.md says how to write the .env file.
name: parapet

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-logging: &logging
  driver: local

x-parapet: &parapet
  <<: *confined
  image: parapet
  # It is built here. Whatever Docker Hub has under that name is not ours.
  pull_policy: never
  logging: *logging
  # Any other setting goes in this file too.
  env_file: .env
  environment:
    PARAPET_SECRET_KEY: ${PARAPET_SECRET_KEY:?set it in .env}
    DATABASE_URL: postgres://parapet:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/parapet
    NATS_URL: nats://parapet:${NATS_PASSWORD:?set it in .env}@nats:4222
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379
    PARAPET_PUBLIC_URL: ${PARAPET_PUBLIC_URL:-http://127.0.0.1:4000}
    PARAPET_CHAT_URL: http://chat-gateway:4001
  volumes: ['data:/data']
  tmpfs: [/tmp]

x-part: &part
  <<: *parapet
  restart: unless-stopped
  stop_grace_period: 60s
  depends_on:
    migrate: { condition: service_completed_successfully }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
    interval: 30s
    timeout: 10s
    start_period: 120s

x-server: &server
  restart: unless-stopped
  logging: *logging

services:
  # Also runs the other commands: docker compose run --rm migrate doctor
  migrate:
    <<: *parapet
    build: { context: ., dockerfile: deploy/Dockerfile }
    command: [migrate]
    volumes: ['data:/data', 'backups:/backups']
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_healthy }
      redis: { condition: service_healthy }

  gateway:
    <<: *part
    command: [serve, gateway]
    ports: ['${LISTEN_ADDRESS:-127.0.0.1:4000}:4000']

  identity:
    <<: *part
    command: [serve, identity]
  identity-worker:
    <<: *part
    command: [work, identity]

  catalog-quotes:
    <<: *part
    command: [serve, catalog-quotes]
  catalog-quotes-worker:
    <<: *part
    command: [work, catalog-quotes]

  assessments:
    <<: *part
    command: [serve, assessments]
  assessments-worker:
    <<: *part
    command: [work, assessments]

  ai-findings:
    <<: *part
    command: [serve, ai-findings]
  ai-findings-worker:
    <<: *part
    command: [work, ai-findings]

  chat-gateway:
    <<: *part
    command: [serve, chat-gateway]
  chat-gateway-worker:
    <<: *part
    command: [work, chat-gateway]

  notifications:
    <<: *part
    command: [serve, notifications]
  notifications-worker:
    <<: *part
    command: [work, notifications]

  postgres:
    <<: *server
    image: postgres:18
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: parapet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['postgres:/var/lib/postgresql']
    shm_size: 256m
    stop_grace_period: 60s
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, parapet]
      interval: 5s
      start_period: 60s

  nats:
    <<: [*server, *confined]
    image: nats:2.12-alpine
    # To read its settings from a clone that is private to its owner.
    cap_add: [DAC_OVERRIDE]
    command: [nats-server, --config, /etc/nats/parapet.conf]
    environment:
      # NATS parses the value, and without the quotes takes a password that starts with a digit for a number.
      NATS_PASSWORD: '"${NATS_PASSWORD:?set it in .env}"'
    volumes: ['nats:/data', './deploy/compose/nats.conf:/etc/nats/parapet.conf:ro']
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8222/healthz']
      interval: 5s
      start_period: 30s

  redis:
    <<: [*server, *confined]
    image: valkey/valkey:9-alpine
    user: valkey
    command:
      - valkey-server
      - --requirepass
      - ${REDIS_PASSWORD:?set it in .env}
      - --maxmemory-policy
      - noeviction
      - --stop-writes-on-bgsave-error
      - 'no'
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    volumes: ['redis:/data']
    healthcheck:
      test: [CMD-SHELL, 'valkey-cli -h 127.0.0.1 ping | grep -q PONG']
      interval: 5s
      start_period: 30s

volumes:
  data:
  backups:
  postgres:
  nats:
  redis:
