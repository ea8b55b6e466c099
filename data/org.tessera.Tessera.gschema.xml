<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<schemalist>
  <schema id="org.tessera.Tessera" path="/org/tessera/Tessera/">
    <key name="window-width" type="i">
      <default>1060</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>740</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="tab" type="s">
      <default>"partition"</default>
      <summary>The puzzle that was showing last</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of recent files, the latest first</summary>
    </key>
    <key name="export-format" type="s">
      <default>"png"</default>
      <summary>The format of the last export</summary>
    </key>
    <key name="png-width" type="u">
      <default>1600</default>
      <summary>The width of an exported PNG, in pixels</summary>
    </key>
    <key name="paper" type="s">
      <choices>
        <choice value=""/>
        <choice value="a4"/>
        <choice value="letter"/>
      </choices>
      <default>""</default>
      <summary>The paper size, or empty for the locale’s</summary>
    </key>
    <key name="per-page" type="u">
      <default>4</default>
      <summary>How many puzzles or cards go on a page</summary>
    </key>
  </schema>
</schemalist>
