services:
  nim:
    build: .
    image: nim-server
    container_name: nim
    restart: unless-stopped
    ports:
      - "8080:8080"
    volumes:
      - nim-data:/data
    # The settings: see docs/settings.md.
    env_file:
      - path: .env
        required: false
    # These overrule that file, since they must match the port and the volume above.
    environment:
      NIM_LISTEN: "[::]:8080"
      NIM_DATABASE: /data/nim.db
    read_only: true
    # Where a backup is made when the volume is full.
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  nim-data:
    name: nim-data
