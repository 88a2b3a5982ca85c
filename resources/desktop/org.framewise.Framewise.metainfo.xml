<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.framewise.Framewise</id>
  <name>Framewise</name>
  <summary>Step through how things move in 2D programs</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Framewise teaches bounces, gravity, trigonometry and random motion. An animation, live graphs and the
      running Python or Lua code share one cursor that steps by frame or by statement, forward and back.
    </p>
  </description>
  <launchable type="desktop-id">framewise.desktop</launchable>
  <provides>
    <binary>framewise</binary>
    <mediatype>application/x-framewise-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
