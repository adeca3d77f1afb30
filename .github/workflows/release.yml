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
          registry-url: https://registry.npmjs.org
          package-manager-cache: false

      - name: Install the npm that package.json names
        run: npm install --global "$(node --print 'require("./package.json").packageManager')"

      - run: npm ci

      - name: Keep the pull request for the next versions, or publish once it is merged
        uses: changesets/action@v2
        with:
          version-script: npm run version-packages
          publish-script: ${{ secrets.NPM_TOKEN != '' && 'npm run release' || '' }}
          commit-message: Version the packages
          pr-title: Version the packages
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
