# shellcheck shell=bash
# What the release calls this machine: $platform as npm has it, such as linux-x64, and the binary's file name.
case $(uname -s) in
  Linux) platform=linux ;;
  Darwin) platform=darwin ;;
  MINGW* | MSYS*) platform=win32 ;;
  *) platform=unknown ;;
esac
case $(uname -m) in
  x86_64) platform+=-x64 ;;
  aarch64 | arm64) platform+=-arm64 ;;
  *) platform+=-unknown ;;
esac
binary=dicechess-oracle
[[ $platform != win32-* ]] || binary+=.exe

sha256() { if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }
