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
    environment:
      # Set these behind a proxy: see docs/hosting.md.
      NIM_PUBLIC_URL: ${NIM_PUBLIC_URL:-}
      NIM_TRUSTED_PROXY: ${NIM_TRUSTED_PROXY:-}
    read_only: true
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  nim-data:
    name: nim-data
