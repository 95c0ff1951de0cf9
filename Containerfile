# Any Debian-like image with Python 3.11 or newer, and its venv module, will do as the base.
ARG BASE=docker.io/library/python:3.11-slim
FROM $BASE AS build
COPY . /source
RUN python3 -m venv /opt/brloh \
    && /opt/brloh/bin/pip install --no-cache-dir --quiet -c /source/constraints.txt /source

FROM $BASE
COPY --from=build /opt/brloh /opt/brloh
RUN useradd --uid 10001 --user-group --create-home brloh && install -d -o brloh -g brloh -m 700 /data
ENV PATH=/opt/brloh/bin:/usr/local/bin:/usr/bin:/bin \
    XDG_CACHE_HOME=/home/brloh/.cache \
    BRLOH_DATA_DIR=/data \
    BRLOH_WEB_LISTEN=0.0.0.0:8080 \
    BRLOH_METRICS_LISTEN=127.0.0.1:9090
USER 10001:10001
WORKDIR /home/brloh
# The rules and the AI are compiled now, for this machine's kind of processor, and not at each start.
RUN python -c 'from brloh import ai, engine; [ai.warm_up(game) for game in engine.GAMES]'
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m CMD ["brloh", "health"]
ENTRYPOINT ["brloh"]
CMD ["serve"]
