// The Android plugin's version. It needs Gradle 8.13 and JDK 17.
plugins {
    id("com.android.application") version "8.13.0" apply false
}
