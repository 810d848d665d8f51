name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run

  # These runners may have no OpenGL 2.1, and then the drawing tests skip.
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python run.py test

  # On a Mac, since it has the signing tool and can start the Apple Silicon build.
  archives:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, others]
    runs-on: macos-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: The tag is the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - run: python run.py build --require-signature
      - name: The Apple Silicon build starts
        run: |
          ditto -x -k dist/*arm64.zip "$RUNNER_TEMP/unpacked"
          cd "$RUNNER_TEMP"/unpacked/*/
          "Pho Logic.app/Contents/MacOS/pho-logic" playtest 1 --games 60 --jobs 2
      - name: Attach the archives to a draft release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
