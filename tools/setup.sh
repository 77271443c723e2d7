# shellcheck shell=bash
# What ./dev's commands need, and how to get it on Debian or Ubuntu.

as_root() {
  if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "Not Debian or Ubuntu, so assuming that you have the like of: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq || echo "Could not refresh the package lists; trying anyway." >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq -o DPkg::Lock::Timeout=600 --no-install-recommends "${missing[@]}" >/dev/null
}

need_python_tools() {
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv ca-certificates
  [[ -f $(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h ]] ||
    need_packages python3-dev
  cmp -s tools/requirements.txt build/venv/requirements.txt && return
  python3 -m venv build/venv
  build/venv/bin/pip install --quiet --disable-pip-version-check --upgrade pip
  build/venv/bin/pip install --quiet -r tools/requirements.txt
  # It asks for NumPy 1, but works with the 2 that the other tools need.
  build/venv/bin/pip install --quiet --no-deps rlgym-api==2.0.0 rlgym-rocket-league==2.0.1
  cp tools/requirements.txt build/venv/
}

rust_is_recent() {
  local minor
  minor=$(rustc --version 2>/dev/null | cut -d. -f2) && [[ ${minor:-0} -ge 88 ]]
}

need_rust() {
  rust_is_recent && return
  need_packages ca-certificates
  as_root apt-get update -qq
  if apt-cache show cargo-web >/dev/null 2>&1; then
    need_packages cargo-web rustc-web
  else
    need_packages rustup
    rustup toolchain install stable --profile minimal
    export RUSTUP_TOOLCHAIN=stable
  fi
  rust_is_recent || { echo "runback needs Rust 1.88 or later." >&2 && exit 1; }
}

need_boxcars() {
  need_build_tools
  cargo build --quiet --release --manifest-path bench/boxcars/Cargo.toml --target-dir build/boxcars
}

need_build_tools() {
  need_packages g++ cmake ninja-build libcli11-dev libfmt-dev libglm-dev nlohmann-json3-dev \
    libboost-dev libprotozero-dev libutfcpp-dev zlib1g-dev libdeflate-dev libssl-dev
  command -v npm >/dev/null || need_packages npm
  need_rust # cargo fetches RocketSim
}

# Fails where the system has no such packages.
need_clang() {
  command -v clang++-22 >/dev/null || apt-cache show clang-22 >/dev/null 2>&1 || return 1
  need_packages clang-22 libclang-rt-22-dev
}

need_test_tools() {
  need_build_tools
  need_packages libgtest-dev libgmock-dev librapidcheck-dev smpq chromium fonts-dejavu-core
  need_python_tools
}

need_lint_tools() {
  need_test_tools
  need_packages clang-22 clang-format-22 clang-tidy-22 libbenchmark-dev shellcheck
  if [[ viewer/package-lock.json -nt viewer/node_modules/.package-lock.json ]]; then
    npm ci --prefix viewer --ignore-scripts --loglevel=error
  fi
  [[ ! -x build/tools/actionlint ]] || return 0
  command -v go >/dev/null || need_packages golang-go
  GOBIN=$PWD/build/tools go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.1
}

need_windows_tools() {
  need_build_tools
  need_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev
}

need_plugin_tools() {
  need_build_tools
  need_packages clang-tools-22 lld-22 llvm-22 libz-mingw-w64-dev googletest
}

need_wine() {
  need_packages wine wine64
  need_python_tools
}

# An independent reader of the game's training packs. It asks for exactly Python 3.11.0.
need_nixwrap() {
  need_python_tools
  build/venv/bin/pip install --quiet --ignore-requires-python nixwrap-rl==0.1.3
}

need_firefox() {
  need_packages firefox-esr
  need_python_tools
  build/venv/bin/pip install --quiet marionette-driver
}

need_training_tools() {
  need_build_tools
  need_python_tools
  build/venv/bin/pip install --quiet matplotlib scikit-learn==1.9.1
}

need_bench_tools() {
  need_boxcars
  need_packages libbenchmark-dev hyperfine strace time chromium
  need_python_tools
  build/venv/bin/pip install --quiet matplotlib subtr-actor-py
}
