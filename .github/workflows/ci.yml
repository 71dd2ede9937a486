name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      # Debian, because Ubuntu's chromium package is a snap. Its SCOWL is the one that the word list was built from.
      image: python:3.11-bookworm
      # The tests kill bots and check that their workers are gone, so something must reap orphans.
      options: --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run
