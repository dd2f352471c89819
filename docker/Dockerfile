# Build from the project's root: docker build -f docker/Dockerfile -t earshot .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
# The packages come first, so that a change to the source does not install them again.
COPY scripts/install scripts/packages.txt scripts/
RUN scripts/install build speed
COPY . .
RUN scripts/build

FROM ${BASE}
RUN apt-get update \
 && apt-get install --yes --no-install-recommends \
      curl libboost-url1.81.0 libfmt9 libsodium23 libspdlog1.10 libsqlite3-0 libtomlplusplus3 \
      libvips42 \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --system --uid 999 --user-group earshot \
 && install --directory --owner earshot --group earshot --mode 700 /data
COPY --from=build /src/build/bin/earshot /usr/local/bin/earshot
COPY --from=build /src/build/share/earshot /usr/local/share/earshot
COPY LICENSE docs/credits.md /usr/local/share/doc/earshot/

ENV EARSHOT_LISTEN=0.0.0.0 EARSHOT_PORT=8420 EARSHOT_DATA=/data
USER earshot
VOLUME /data
EXPOSE 8420
HEALTHCHECK CMD curl --fail --silent "http://127.0.0.1:${EARSHOT_PORT}/healthz" || exit 1
ENTRYPOINT ["earshot"]
CMD ["serve"]
