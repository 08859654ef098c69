FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
# Linked statically, getrandom would look for /dev/urandom unless told to use the system call.
ENV RUSTFLAGS='-C target-feature=+crt-static --cfg getrandom_backend="linux_getrandom"'
# With an explicit target those flags reach the binary, and not the macros that build it.
RUN target="$(rustc --print host-tuple)" \
 && cargo build --release --locked --target "$target" \
 && cp "target/$target/release/nim-server" /nim-server \
 && mkdir -p /volume/data /volume/tmp \
 && chmod 1777 /volume/data /volume/tmp

FROM scratch
COPY --from=build /nim-server /nim-server
# A new volume takes this folder's owner and mode. The mode lets `--user` choose any other uid.
COPY --from=build --chown=10001:10001 /volume/ /
USER 10001:10001
# No port here, so that a hosting platform's PORT can set it.
ENV NIM_LISTEN=[::] NIM_DATABASE=/data/nim.db
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=5s CMD ["/nim-server", "healthcheck"]
ENTRYPOINT ["/nim-server"]
