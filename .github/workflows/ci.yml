# Runs every check. Each release gets the static command and the page, so that users need not compile.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12
      # The judge's sandbox needs namespaces, which an ordinary container refuses. The init process
      # collects the orphans that the tests of clean-up leave.
      options: --privileged --init
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run
      - run: scripts/build-portable gridwit-linux-x86_64
      - uses: actions/upload-artifact@v4
        with:
          name: command
          path: gridwit-linux-x86_64
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: build/web

  release:
    if: github.event_name == 'release'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: command
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: gridwit-web
      - run: zip -r gridwit-web.zip gridwit-web
      - run: gh release upload "$TAG" gridwit-linux-x86_64 gridwit-web.zip --clobber
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}

  # In the repository's settings, Pages must have GitHub Actions as its source, and the environment
  # github-pages must allow the tags of releases.
  pages:
    if: github.event_name == 'release'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: gridwit-web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: gridwit-web
      - id: deployment
        uses: actions/deploy-pages@v4
