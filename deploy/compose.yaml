# Three Parlor nodes behind Caddy. See docs/cluster.md.
name: parlor

services:
  parlor1: &node
    build: ..
    restart: unless-stopped
    stop_grace_period: 20s
    environment:
      PARLOR_POSTGRES: postgres://parlor@postgres/parlor
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
      PARLOR_NATS: nats://nats:4222
      PARLOR_PUBLIC_URL: ${PUBLIC_URL:-http://localhost}
      # Only the balancer can reach a node.
      PARLOR_TRUSTED_PROXY: 0.0.0.0/0,::/0
    networks: [inside]
    depends_on:
      postgres:
        condition: service_healthy
      nats:
        condition: service_started
  parlor2: *node
  parlor3: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parlor]
      interval: 2s
      retries: 30
    volumes: [database:/var/lib/postgresql/data]
    networks: [inside]

  nats:
    image: nats:2
    restart: unless-stopped
    networks: [inside]

  balancer:
    image: caddy:2
    restart: unless-stopped
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost}
    ports: ["80:80", "443:443"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    networks: [default, inside]
    depends_on: [parlor1, parlor2, parlor3]

networks:
  inside:
    internal: true

volumes:
  database:
  certificates:
