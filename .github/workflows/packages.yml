# Builds the zip for players: the plugin, the program and the install script.
name: Windows

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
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
          cmake --install build/plugin --config Release --component player --prefix build/zip
      - name: Run the main job
        run: build/zip/runback.exe demo build/demo
      - uses: actions/upload-artifact@v4
        with:
          name: runback-windows
          path: build/zip
          if-no-files-found: error
