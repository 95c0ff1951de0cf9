# Fill in .env, and run `docker compose up -d --build`. docs/hosting.md has the rest.
services:
  brloh:
    build:
      context: .
      dockerfile: Containerfile
    env_file: .env
    environment: # These name places inside the container, whatever .env says.
      BRLOH_DATA_DIR: /data
      BRLOH_WEB_LISTEN: 0.0.0.0:8080
    volumes:
      - data:/data
    ports:
      - 127.0.0.1:8080:8080 # the page, for your HTTPS proxy
    healthcheck: # Podman drops the image's own.
      test: [CMD, brloh, health]
      interval: 30s
      timeout: 20s
      start_period: 2m
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
