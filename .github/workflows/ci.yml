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
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      # The corpora's licences keep them out of this repository, and a fork's pull request gets no secrets.
      HAS_CORPORA: ${{ vars.CORPORA_REPOSITORY != '' && secrets.CORPORA_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          path: erekit
          persist-credentials: false

      - name: Get the corpora
        if: env.HAS_CORPORA == 'true'
        uses: actions/checkout@v7
        with:
          repository: ${{ vars.CORPORA_REPOSITORY }}
          token: ${{ secrets.CORPORA_TOKEN }}
          path: corpora
          persist-credentials: false

      - name: Say that there are no corpora
        if: env.HAS_CORPORA != 'true'
        run: echo "::warning::The tests of real corpora are skipped. CONTRIBUTING.md says how to provide them."

      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
          cache-dependency-path: erekit/package-lock.json

      - uses: actions/setup-python@v7
        with:
          python-version-file: erekit/.python-version

      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none

      - name: Make room for the trainers' 7 GB
        run: sudo rm -rf /usr/local/lib/android

      - name: Install the npm that package.json names
        working-directory: erekit
        run: npm install --global "$(node --print 'require("./package.json").packageManager')"

      - run: .ci/run
        working-directory: erekit
        env:
          ERE_DATA: ${{ env.HAS_CORPORA == 'true' && format('{0}/corpora', github.workspace) || 'none' }}
