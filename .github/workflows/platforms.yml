name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: platforms-${{ github.ref }}
  cancel-in-progress: true

jobs:
  start-and-test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, python: "3.11" } # reads .pth files in the locale's encoding
          - { os: windows-11-arm, python: "3.14" }
          - { os: macos-latest, python: "3.14" }
          - { os: macos-15-intel, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Lint, types and tests
        run: python start.py test
      - name: A first start in a Chinese folder, and a double-click with no network
        if: ${{ !cancelled() }}
        shell: bash
        run: |
          python=$(find .venv/Scripts/python.exe .venv/bin/python 2>/dev/null || true)
          "$python" -X utf8 -m pytest --full tests/test_install.py -k first_start
