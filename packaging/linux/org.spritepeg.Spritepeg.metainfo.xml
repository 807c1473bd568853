<?xml version="1.0" encoding="utf-8"?>
<component type="desktop-application">
  <id>org.spritepeg.Spritepeg</id>
  <name>Spritepeg</name>
  <summary>Turn sprite sheets into clips with collision shapes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Spritepeg cuts sprite sheets into regions, times them into clips, draws collision shapes on
      their frames, and plays them as the game will.
    </p>
    <p>
      It edits MonoGame atlas files in place, leaving what was not edited as it was, and exports
      for Phaser, PixiJS, Godot, libGDX and Starling.
    </p>
  </description>
  <launchable type="desktop-id">spritepeg.desktop</launchable>
  <provides>
    <binary>spritepeg</binary>
    <binary>spritepeg-cli</binary>
  </provides>
  <content_rating type="oars-1.1" />
</component>
