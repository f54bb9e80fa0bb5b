<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwright">
    <comment>Gridwright puzzles</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.gridwright.Gridwright"/>
    <glob pattern="*.gridwright"/>
    <magic priority="50">
      <match type="string" offset="0" value="gridwright "/>
    </magic>
  </mime-type>
</mime-info>
