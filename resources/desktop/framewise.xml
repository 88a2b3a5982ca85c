<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-framewise-lesson">
    <comment>Framewise lesson</comment>
    <sub-class-of type="application/toml"/>
    <icon name="framewise"/>
    <!-- Other TOML files stay with the text editor. The second star is for a copy, "a.framewise (1).toml". -->
    <glob pattern="*.framewise*.toml" weight="60"/>
  </mime-type>
</mime-info>
