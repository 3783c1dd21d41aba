# Checks the levels at each push. A tag also goes to itch.io: the site, and a program for each system.
#
# Give the repository these, under Settings > Secrets and variables > Actions:
#   WICKHILL_URL     variable: what you gave pip to install Wickhill, such as git+https://...
#   ITCH_PROJECT     variable: USER/GAME
#   BUTLER_API_KEY   secret
name: Check and publish

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  WICKHILL_URL: ${{ vars.WICKHILL_URL }}
  ITCH_PROJECT: ${{ vars.ITCH_PROJECT }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install pytest "wickhill @ ${WICKHILL_URL:?Set this variable in the repository}"
      - run: python -m pytest

  publish:
    if: github.ref_type == 'tag' && vars.ITCH_PROJECT != ''
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, butler: linux-amd64, what: --runtime=bundled }
          # A program runs on the Linux that made it and on later ones, so an old one makes it.
          - { os: ubuntu-22.04, butler: linux-amd64, what: --desktop }
          - { os: windows-latest, butler: windows-amd64, what: --desktop }
          - { os: macos-latest, butler: darwin-amd64, what: --desktop }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install "wickhill[package] @ $WICKHILL_URL"
      - name: Install butler
        run: |
          curl --fail --location --output "$RUNNER_TEMP/butler.zip" https://broth.itch.zone/butler/${{ matrix.butler }}/LATEST/archive/default
          python -m zipfile --extract "$RUNNER_TEMP/butler.zip" "$RUNNER_TEMP/butler"
          chmod +x "$RUNNER_TEMP"/butler/*
          echo "$RUNNER_TEMP/butler" >> "$GITHUB_PATH"
      - run: wickhill publish game.py "$ITCH_PROJECT" ${{ matrix.what }} --userversion "$GITHUB_REF_NAME"
        env:
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
