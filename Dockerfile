# Unbuilt: no container engine has run this file yet. See docs/hosting.md.
FROM python:3.12-slim AS build
COPY . /source
RUN pip wheel --no-cache-dir -c /source/constraints.txt --wheel-dir /wheels "/source[postgres]"

FROM python:3.12-slim
RUN --mount=from=build,source=/wheels,target=/wheels \
    pip install --no-cache-dir --no-index /wheels/*.whl \
    && useradd --system ridgeline && install -d -o ridgeline /data
USER ridgeline
VOLUME /data
ENV RIDGELINE_HOST=0.0.0.0 RIDGELINE_DATABASE=/data/server.sqlite3
EXPOSE 8052
HEALTHCHECK CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:8052/healthz').raise_for_status()"]
CMD ["ridgeline", "serve"]
