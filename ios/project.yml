# The Xcode project, for XcodeGen. Run `cargo xtask icons` first. `cargo xtask ipa` does not use it.
name: SundownRoundup
options:
  deploymentTarget:
    iOS: "15.0"
targets:
  Roundup:
    type: application
    platform: iOS
    # There is nothing for Xcode to compile: the script puts cargo's program in the bundle.
    sources:
      - path: ../target/icons/ios/Assets.xcassets
      - path: PrivacyInfo.xcprivacy
        buildPhase: resources
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: org.sundownroundup.game
        MARKETING_VERSION: "0.1.0"
        CURRENT_PROJECT_VERSION: "1"
        INFOPLIST_FILE: Info.plist
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        TARGETED_DEVICE_FAMILY: "1,2"
        CODE_SIGN_STYLE: Automatic
        # cargo reads and writes far outside the files that the script declares.
        ENABLE_USER_SCRIPT_SANDBOXING: "NO"
        # That would have Xcode supply a program of its own.
        ENABLE_DEBUG_DYLIB: "NO"
    postCompileScripts:
      - name: Build the game with cargo
        script: /bin/bash "$SRCROOT/build-for-xcode.sh"
        basedOnDependencyAnalysis: false
        outputFiles:
          - $(TARGET_BUILD_DIR)/$(EXECUTABLE_PATH)
    scheme: {}
