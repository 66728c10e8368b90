<?xml version="1.0" encoding="utf-8"?>
<!-- The picture runs under a notch. The game keeps its buttons clear of it. -->
<resources>
  <style name="Roundup" parent="Dusk">
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>
