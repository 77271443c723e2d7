# Builds the zip for players and the Python wheels. On a tag it attaches them to a release, because
# a workflow's artifact needs a sign-in and expires.
name: Packages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  zip:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: bakkesmodorg/BakkesModSDK
          ref: 803920dc654dd67696e52d1266cc07d64ac98c10
          path: build/sdk
      - name: Build
        env:
          BAKKESMOD_SDK_DIR: ${{ github.workspace }}/build/sdk
        run: |
          export VCPKG_ROOT="$VCPKG_INSTALLATION_ROOT"
          cmake --preset plugin
          cmake --build --preset plugin --parallel
          for part in program plugin; do
            cmake --install build/plugin --config Release --component "$part" --prefix runback-windows
          done
          cmake -E tar cf runback-windows.zip --format=zip -- runback-windows
      - name: Run the main job and the installer
        run: |
          runback-windows/bin/runback.exe demo build/demo
          mkdir -p "$APPDATA/bakkesmod/bakkesmod"
          runback-windows/bin/runback.exe plugin install
      - uses: actions/upload-artifact@v4
        with:
          name: zip
          path: runback-windows.zip
          if-no-files-found: error

  wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2022]
        python: ["3.10", "3.11", "3.12", "3.13"]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install Ubuntu's packages
        if: runner.os == 'Linux'
        run: |
          source tools/setup.sh
          need_build_tools
      - name: Use vcpkg
        if: runner.os == 'Windows'
        run: |
          echo "CMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" >>"$GITHUB_ENV"
          echo "CMAKE_ARGS=-DVCPKG_TARGET_TRIPLET=x64-windows-static-md" >>"$GITHUB_ENV"
      - name: Build and try
        run: |
          python -m pip wheel --no-deps --wheel-dir dist .
          python -m pip install dist/*.whl
          runback demo
          python -c "import runback; print(runback.read('runback-demo/made-up-match.replay').info)"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.system }}-${{ matrix.python }}
          path: dist/*.whl
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [zip, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" files/* --clobber
