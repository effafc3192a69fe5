# The bot with PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, and run `docker compose up -d --build`.
#
# Check the set-up:  docker compose exec bot dicehall doctor --channel LINK
# See its health:    docker compose ps
# Back up:           docker compose exec -T database pg_dump -U dicehall -Fc dicehall > dicehall.dump
# Restore into a new `database` volume, keeping the `bot` volume, before the bot starts on it:
#                    docker compose up -d --wait database
#                    docker compose exec -T database pg_restore -U dicehall -d dicehall < dicehall.dump
# Stop:              docker compose down. Adding --volumes also DELETES THE DATABASE.
#
# PostgreSQL reads POSTGRES_PASSWORD only when it creates the database. To change the password later, first run
# docker compose exec database psql -U dicehall -c '\password'
name: dicehall

services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      DATABASE_URL: postgresql://dicehall@database:5432/dicehall
      # Not in the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env, as a long string of random letters and digits}
      HEALTH_HOST: 127.0.0.1
      HEALTH_PORT: "8080"
    volumes:
      - bot:/var/lib/dicehall # the odds tables, and dicehall.db.forgotten, which a restore needs
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8080/health', timeout=4)"]
      interval: 30s
      timeout: 10s
      start_period: 2m
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates, where the default fills the disk

  database:
    # Another major version cannot read this one's files. Back up, and restore into a new volume.
    image: postgres:17
    restart: unless-stopped
    stop_grace_period: 1m
    shm_size: 128mb
    environment:
      POSTGRES_USER: dicehall
      POSTGRES_DB: dicehall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env, as a long string of random letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that creates the database at the first start listens only on a socket file.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dicehall]
      interval: 5s
      start_period: 1m
    logging:
      driver: local

volumes:
  bot:
  database:
