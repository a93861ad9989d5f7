# The bot on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://make10:${POSTGRES_PASSWORD:?set it in .env}@database/make10
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s
    init: true

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: make10
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "make10"]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
