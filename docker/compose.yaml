# In this folder: docker compose up
# The first start prints the host's link. Settings go in a file .env here: see ../docs/installing.md.
name: earshot

services:
  earshot:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    stop_grace_period: 1m
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    # Unlike Docker's default, this driver rotates the log.
    logging: { driver: local }
    ports:
      # Only this machine can connect. On a home network, let friends in with EARSHOT_LISTEN=0.0.0.0.
      - '${EARSHOT_LISTEN:-127.0.0.1}:${EARSHOT_PORT:-8420}:${EARSHOT_PORT:-8420}'
    volumes:
      - data:/data
    environment:
      EARSHOT_PORT: ${EARSHOT_PORT:-8420}
      EARSHOT_PUBLIC_URL: ${EARSHOT_PUBLIC_URL:-${EARSHOT_DOMAIN:+https://${EARSHOT_DOMAIN}/}}
      # Caddy alone, and not its network: whoever uses the published port may come from the gateway.
      EARSHOT_TRUST_PROXY: ${EARSHOT_TRUST_PROXY:-10.84.20.2}
      # These are passed on if they are set.
      EARSHOT_BACKUP_HOURS:
      EARSHOT_CONNECTIONS:
      EARSHOT_IDLE_SECONDS:
      EARSHOT_LOG_FORMAT:
      EARSHOT_METRICS:
      EARSHOT_PATIENCE:
      EARSHOT_TABLE_MEGABYTES:

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    depends_on: [earshot]
    logging: { driver: local }
    ports: ['80:80', '443:443', '443:443/udp']
    networks:
      default: { ipv4_address: 10.84.20.2 }
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      EARSHOT_DOMAIN: ${EARSHOT_DOMAIN:-localhost}
      EARSHOT_PORT: ${EARSHOT_PORT:-8420}

networks:
  default:
    ipam:
      # Docker hands out addresses from ip_range, so that no other container gets Caddy's.
      config: [{ subnet: 10.84.20.0/24, gateway: 10.84.20.1, ip_range: 10.84.20.128/25 }]

volumes:
  data:
  certificates:
