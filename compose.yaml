# Put RUMMY_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d (docs/running.md).
name: rummy-bot

services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      RUMMY_TOKEN: ${RUMMY_TOKEN:?set it in .env}
      RUMMY_DATABASE_URL: postgresql://rummy@database/rummy
      # Apart from the address, so that any character may be in it.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      RUMMY_LISTEN: 0.0.0.0:8080
      RUMMY_API_URL: ${RUMMY_API_URL:-}
      RUMMY_PROXY: ${RUMMY_PROXY:-}
      RUMMY_WEBHOOK_URL: ${RUMMY_WEBHOOK_URL:-}
      RUMMY_WEBHOOK_SECRET: ${RUMMY_WEBHOOK_SECRET:-}
      RUMMY_EPHEMERAL: ${RUMMY_EPHEMERAL:-}
      RUMMY_KEEP_DAYS: ${RUMMY_KEEP_DAYS:-}
    ports:
      - 127.0.0.1:8080:8080

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rummy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rummy]
      interval: 5s
      retries: 12

volumes:
  database:
