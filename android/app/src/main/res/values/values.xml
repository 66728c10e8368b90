<?xml version="1.0" encoding="utf-8"?>
<!-- The app's name and its window. -->
<resources>
  <string name="name">Sundown Roundup</string>
  <!-- The loading screen's ground, so that the launch runs into it with no flash. -->
  <color name="dusk">#54408C</color>
  <style name="Dusk" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
    <item name="android:windowBackground">@color/dusk</item>
  </style>
  <style name="Roundup" parent="Dusk"/>
</resources>
