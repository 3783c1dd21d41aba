name: Test and publish

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[dev]"
      - run: python -m pytest -m "not browser"

  # Every check, the browser tests among them. The runtime's source build needs Debian.
  debian:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 60
    env:
      WICKHILL_CACHE: /tmp/wickhill-cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /tmp/wickhill-cache
          key: runtime-${{ hashFiles('platformer/tools/web/source_build.py', 'platformer/tools/web/runtime.py') }}
      - run: git config --global --add safe.directory '*' && bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: runtime
          path: /tmp/wickhill-cache/runtime-*/*

  # The browser tests again, on the pygame-ce that Pyodide publishes, which is what a newcomer's build downloads.
  published-runtime:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: wickhill build --out "$RUNNER_TEMP/site"
      - name: The wheel is the published one, and not a build from source
        run: grep -q "\"$(basename "$HOME"/.cache/wickhill/runtime-*/*.whl)\"" ~/.cache/wickhill/runtime-*/pyodide-lock.json
      - run: WICKHILL_CHROMIUM=$(command -v google-chrome) python -m pytest -m browser

  # Needs the variable ITCH_PROJECT (USER/GAME) and the secret BUTLER_API_KEY.
  publish:
    if: github.ref_type == 'tag' && vars.ITCH_PROJECT != ''
    needs: [desktop, debian, published-runtime]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Take the runtime that the browser tests ran on
        uses: actions/download-artifact@v4
        with:
          name: runtime
          path: ${{ runner.temp }}/cache
      - name: Install butler
        run: |
          curl --fail --location --output "$RUNNER_TEMP/butler.zip" https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default
          unzip "$RUNNER_TEMP/butler.zip" -d "$RUNNER_TEMP/butler"
          chmod +x "$RUNNER_TEMP/butler/butler"
          echo "$RUNNER_TEMP/butler" >> "$GITHUB_PATH"
      - run: python -m pip install .
      - run: wickhill publish "$ITCH_PROJECT" --runtime-dir "$RUNNER_TEMP"/cache/runtime-* --userversion "$GITHUB_REF_NAME"
        env:
          ITCH_PROJECT: ${{ vars.ITCH_PROJECT }}
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
