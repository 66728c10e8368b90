<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask icons` draws both layers from assets/icon/icon.svg. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@mipmap/icon_sky"/>
  <foreground android:drawable="@mipmap/icon_emblem"/>
</adaptive-icon>
