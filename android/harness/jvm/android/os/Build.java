// The phone and the version of Android that are being played.
package android.os;

public final class Build {
    public static String MANUFACTURER = "Google", MODEL = "Pixel 8";

    private Build() {}

    public static final class VERSION {
        /** It is not final here, so that one run can play every level. */
        public static int SDK_INT;
        public static String RELEASE = "14";

        private VERSION() {}
    }
}
