FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
# The image is used with DATABASE_URL, so it never needs to fetch PostgreSQL.
RUN cargo install --locked --no-default-features --path . --root /usr/local

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /usr/local/bin/cardroom /usr/local/bin/
USER 65534:65534
ENV CARDROOM_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK CMD ["curl", "-fsS", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["cardroom"]
