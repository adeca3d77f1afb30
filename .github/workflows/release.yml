name: Release

on:
  push:
    branches: [main]

permissions:
  contents: write
  pull-requests: write

concurrency: ${{ github.workflow }}

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          # A changelog names the commit that added each changeset.
          fetch-depth: 0

      - uses: actions/setup-node@v7
        with:
          node-version: 26
          package-manager-cache: false

      - name: Install the npm that package.json names
        run: npm install --global "$(node --print 'require("./package.json").packageManager')"

      - run: npm ci

      # Version 2 of the action is for Changesets 3, which needs Node 22.
      - name: Keep the pull request for the next versions, or publish once it is merged
        uses: changesets/action@v1
        with:
          version: npm run version-packages
          publish: ${{ secrets.NPM_TOKEN != '' && 'npm run release' || '' }}
          commit: Version the packages
          title: Version the packages
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
