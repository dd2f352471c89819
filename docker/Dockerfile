# Build from the project's root: docker build -f docker/Dockerfile -t earshot .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
# The packages come first, so that a change to the source does not install them again.
COPY scripts/install scripts/packages.txt scripts/
RUN scripts/install build package speed
COPY . .
# How many compilers run at once. Unless it is given, one for each core.
ARG CMAKE_BUILD_PARALLEL_LEVEL
RUN --mount=type=cache,target=/root/.cache/ccache scripts/package

FROM ${BASE}
# The number owns the files in people's volumes, so it must never change.
RUN groupadd --system --gid 999 earshot \
 && useradd --system --uid 999 --gid earshot --home-dir /data earshot \
 && install --directory --owner earshot --group earshot --mode 700 /data
# The package knows which libraries it needs. curl is for the health check.
RUN --mount=type=bind,from=build,source=/src/build/package,target=/package \
    apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      --option 'DPkg::Options::=--path-include=/usr/share/doc/earshot/*' /package/*.deb curl \
 && rm -rf /var/lib/apt/lists/*

ENV EARSHOT_LISTEN=0.0.0.0 EARSHOT_PORT=8420 EARSHOT_DATA=/data
USER 999:999
WORKDIR /data
VOLUME /data
EXPOSE 8420
# An upgrade backs the data up before it serves.
HEALTHCHECK --start-period=5m --timeout=10s \
  CMD curl --fail --silent --show-error --noproxy '*' "http://127.0.0.1:${EARSHOT_PORT}/healthz" || exit 1
STOPSIGNAL SIGTERM
ENTRYPOINT ["earshot"]
CMD ["serve"]
