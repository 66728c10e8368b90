#!/bin/bash
# Xcode runs this to build the game for its destination and put it in the app's bundle.
set -euo pipefail
cd "$SRCROOT/.."

# Xcode's own PATH has no cargo, and leads with a linker that cannot build cargo's tools for the Mac.
export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin"
export CARGO_TARGET_DIR="$PWD/target/xcode"
# rustc then finds the right SDK for each of the Mac and the phone.
unset SDKROOT

if ! command -v cargo > /dev/null; then
  echo "error: cargo is not in $PATH. Install Rust with rustup." >&2
  exit 1
fi

programs=()
for arch in $ARCHS; do
  case "$PLATFORM_NAME-$arch" in
    iphoneos-arm64) target=aarch64-apple-ios ;;
    iphonesimulator-arm64) target=aarch64-apple-ios-sim ;;
    iphonesimulator-x86_64) target=x86_64-apple-ios ;;
    *)
      echo "error: the game does not build for $arch on $PLATFORM_NAME. Choose an iPhone, an iPad or a simulator." >&2
      exit 1
      ;;
  esac
  cargo build --locked --profile phone --bin roundup --target "$target"
  programs+=("$CARGO_TARGET_DIR/$target/phone/roundup")
done
lipo -create -output "$TARGET_BUILD_DIR/$EXECUTABLE_PATH" "${programs[@]}"
