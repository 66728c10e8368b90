// The Gradle build, for Android Studio and for Play. `cargo xtask apk` does not use it.
pluginManagement {
    repositories {
        google()
        mavenCentral()
        gradlePluginPortal()
    }
}

dependencyResolutionManagement {
    repositories {
        google()
        mavenCentral()
    }
}

rootProject.name = "sundown-roundup"
include(":app")
