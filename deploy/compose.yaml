# A hall with automatic https. In this folder:
#   echo DOMAIN=hall.example > .env
#   docker compose up --detach --build
name: playhall

services:
  hall:
    build:
      context: ..
      dockerfile: Containerfile
    # Any PLAYHALL_ setting may go in this file too.
    env_file: .env
    environment:
      PLAYHALL_PUBLIC_URL: https://${DOMAIN:?write your domain name in .env, as in DOMAIN=hall.example}
      PLAYHALL_TRUSTED_PROXIES: &caddy_address 10.203.47.2
    volumes:
      - data:/data
    networks:
      default:
        ipv4_address: 10.203.47.3
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging: &bounded_log
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

  caddy:
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      HALL_ADDRESS: hall:8000
    # IPv4 alone: Docker would pass on IPv6 connections from its own address, and hide the players'.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    networks:
      default:
        ipv4_address: *caddy_address
    restart: unless-stopped
    logging: *bounded_log

networks:
  default:
    ipam:
      config:
        - subnet: 10.203.47.0/29

volumes:
  data:
  certificates:
