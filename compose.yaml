# POSTGRES_PASSWORD=$(openssl rand -hex 16) goes in .env, beside any of cardroom's own settings.
# Compose expands $ in that file, so put a value that holds one in single quotes.
services:
  cardroom:
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://cardroom@postgres/cardroom
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      CARDROOM_LISTEN: 0.0.0.0:8080
    ports:
      - "127.0.0.1:8080:8080"
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: cardroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=cardroom"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
