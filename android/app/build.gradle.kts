// The app: the Java and resources here, round a library that cargo-ndk builds.
plugins {
    id("com.android.application")
}

val checkout: File = rootDir.parentFile
val cargoTarget = checkout.resolve("target/gradle")
val rustLibraries = cargoTarget.resolve("jniLibs")
val oldestApi = 26

// Phones, and the emulator on an x86-64 computer.
val rustTargets = mapOf("arm64-v8a" to "aarch64-linux-android", "x86_64" to "x86_64-linux-android")

val cargoVersion = Regex("""(?m)^version = "([\d.]+)""")
    .find(checkout.resolve("Cargo.toml").readText())!!.groupValues[1]

android {
    namespace = "org.sundownroundup.game"
    compileSdk = 36
    // From r28 on, libraries are laid out for 16 KB pages.
    ndkVersion = "28.2.13676358"

    defaultConfig {
        applicationId = "org.sundownroundup.game"
        minSdk = oldestApi
        targetSdk = 36
        versionName = cargoVersion
        versionCode = cargoVersion.split(".").fold(0) { code, part -> code * 100 + part.toInt() }
    }

    val keystore = System.getenv("ROUNDUP_KEYSTORE")
    if (keystore != null) {
        signingConfigs.create("release") {
            storeFile = checkout.resolve(keystore)
            storePassword = System.getenv("ROUNDUP_KEYSTORE_PASSWORD")
            keyAlias = System.getenv("ROUNDUP_KEY_ALIAS")
            keyPassword = System.getenv("ROUNDUP_KEYSTORE_PASSWORD")
        }
    }

    buildTypes.getByName("release") {
        // Rust finds Java's methods by name, so they must keep their names.
        isMinifyEnabled = false
        signingConfig = signingConfigs.getByName(if (keystore != null) "release" else "debug")
    }

    sourceSets.getByName("main") {
        jniLibs.srcDir(rustLibraries)
        res.srcDir(checkout.resolve("target/icons/android"))
    }
}

val drawIcons = tasks.register<Exec>("drawIcons") {
    workingDir = checkout
    commandLine("cargo", "xtask", "icons")
}

val compileRust = rustTargets.map { (abi, triple) ->
    val compile = tasks.register<Exec>("compileRust-$abi") {
        workingDir = checkout
        environment("CARGO_TARGET_DIR", cargoTarget.path)
        environment("ANDROID_NDK_HOME", androidComponents.sdkComponents.ndkDirectory.get().asFile.path)
        commandLine(
            "cargo", "ndk", "--target", abi, "--platform", "$oldestApi",
            "rustc", "--locked", "--lib", "--crate-type", "cdylib", "--profile", "phone",
        )
    }
    tasks.register<Copy>("copyRust-$abi") {
        dependsOn(compile)
        from(cargoTarget.resolve("$triple/phone/libsundown_roundup.so"))
        into(rustLibraries.resolve(abi))
    }
}

tasks.named("preBuild") {
    dependsOn(drawIcons, compileRust)
}
