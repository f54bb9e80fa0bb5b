<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridwright.Gridwright</id>
  <name>Gridwright</name>
  <summary>Draw, solve and play Jump and Battleships puzzles</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Gridwright is an editor, a solver and a game for two grid puzzles. In Jump you cross a grid by jumps that cost
      energy, charging on the way. In solitaire Battleships you find a hidden fleet from its row and column counts.
    </p>
    <p>Every answer comes with its reasons, step by step, and a coach follows your own games.</p>
    <p>Paste a screenshot or a photo of a Battleships board to play it here and get a hint.</p>
  </description>
  <launchable type="desktop-id">org.gridwright.Gridwright.desktop</launchable>
  <provides>
    <binary>gridwright</binary>
    <mediatype>application/x-gridwright</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
