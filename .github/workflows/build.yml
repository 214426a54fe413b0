name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, node: '20.20', targets: tar.gz deb AppImage }
          - { os: windows-latest, node: '24', targets: zip nsis }
          - { os: macos-latest, node: '24', targets: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Let an unpacked app build its sandbox, and test in Chrome with a Chinese font
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y fonts-wqy-microhei
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          echo "CHROMIUM_PATH=$(command -v google-chrome)" >> "$GITHUB_ENV"
      - run: npm ci
      - run: npm test
      - run: npm run test:long
      # Naming the targets makes a skipped one a failure.
      - run: npm run package -- ${{ matrix.targets }}
      - run: npm run package:html
      - uses: actions/upload-artifact@v4
        with:
          name: shrinkbox-${{ runner.os }}
          path: |
            release/shrinkbox-*
            release/shrinkbox.html
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
          if-no-files-found: ignore
