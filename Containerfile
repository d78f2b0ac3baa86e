FROM docker.io/library/python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/playhall \
    && /opt/playhall/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[cluster,engines]"

FROM docker.io/library/python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data playhall \
    && install --directory --owner playhall --group playhall --mode 700 /data
COPY --from=build /opt/playhall /opt/playhall
# Level 6 keeps its compiled code and endgame tables in $XDG_CACHE_HOME, so a new container need not build the tables again.
ENV PATH=/opt/playhall/bin:$PATH \
    PLAYHALL_HOST=0.0.0.0 \
    PLAYHALL_PORT=8000 \
    PLAYHALL_DATA=/data/hall \
    XDG_CACHE_HOME=/data/cache
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["python", "-c", "import http.client, os, sys; hall = http.client.HTTPConnection('127.0.0.1', int(os.environ['PLAYHALL_PORT'])); hall.request('GET', '/healthz'); sys.exit(hall.getresponse().status != 200)"]
ENTRYPOINT ["playhall"]
CMD ["serve"]
