name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian, where .ci/run installs Chromium, Firefox and WebKit.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # The tests build the last release too.
      - run: git config --system --add safe.directory "$PWD"
      - run: bash .ci/run
        env:
          HOME: /root # Firefox refuses a home folder that belongs to another user.
      - run: python build.py
        env:
          SITE_URL: ${{ vars.SITE_URL }} # Only for a custom domain.
          # RELAYS: wss://relay.example.org # For live games; "" for none. See docs/development.md.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  library:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build.py test --ignore tests/browser

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
