name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  UV_VERSION: "0.14.0" # As in the Dockerfile.

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          version: ${{ env.UV_VERSION }}
          python-version: ${{ matrix.python }}
      - run: uv run --locked pytest -n 3
      - run: uv run --locked pytest -n 3 -m slow

  # The tests again with PostgreSQL and PgBouncer, then the linters, the types and the wheel.
  postgres-and-lint:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          version: ${{ env.UV_VERSION }}
          python-version: "3.11"
      # Unlike `uv sync`, this leaves uv.lock alone.
      - run: uv venv && uv pip install --resolution lowest-direct -r pyproject.toml --extra postgres --group dev -e .
      - run: uv run --no-sync pytest -n 3
      - run: uv run --no-sync pytest -n 3 -m slow

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          version: ${{ env.UV_VERSION }}
      - run: uv run --locked python -m scripts.smoke_test_image docker
