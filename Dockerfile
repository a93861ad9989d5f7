FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv==0.14.0
ENV UV_PROJECT_ENVIRONMENT=/opt/make10 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
COPY pyproject.toml uv.lock README.md ./
RUN uv sync --locked --no-dev --extra postgres --no-install-project --no-cache
COPY solver solver
COPY bot bot
RUN uv sync --locked --no-dev --extra postgres --no-editable --no-cache

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home make10 && install -d -o make10 /data
COPY --from=build /opt/make10 /opt/make10
ENV PATH=/opt/make10/bin:$PATH DATABASE_URL=sqlite:////data/make10.db METRICS_PORT=9110
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import bot.config as c, urllib.request as r; r.urlopen(f'http://127.0.0.1:{c.load_settings().metrics_port}/health', timeout=5)"]
ENTRYPOINT ["make10"]
CMD ["run"]
