# From the project's root: docker compose -f docker/compose.yaml up
# The first start prints the host's link. For a new one:
#   docker compose -f docker/compose.yaml exec earshot earshot host-link
name: earshot

services:
  earshot:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    ports:
      # Only this machine can connect. Set EARSHOT_LISTEN=0.0.0.0 to let friends in.
      - "${EARSHOT_LISTEN:-127.0.0.1}:8420:8420"
    volumes:
      - data:/data

volumes:
  data:
