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
    <key name="language" type="s">
      <default>""</default>
      <summary>The code of the language from the next start on, or nothing for the system's</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value=""/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>""</default>
      <summary>Light or dark, or nothing to follow the system</summary>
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
    <key name="export-title" type="s">
      <default>""</default>
      <summary>The title on the pages of a PDF</summary>
    </key>
    <key name="export-dark" type="b">
      <default>false</default>
      <summary>Whether an exported picture has dark colours</summary>
    </key>
    <key name="export-last-contents" type="a{sv}">
      <default>{}</default>
      <summary>For each puzzle, the title of the content that was last chosen for export</summary>
    </key>
    <key name="export-folder" type="s">
      <default>""</default>
      <summary>The URI of the folder of the last export</summary>
    </key>
    <key name="document-folder" type="s">
      <default>""</default>
      <summary>The URI of the folder in which a document was last opened or saved</summary>
    </key>
    <key name="print-settings" type="a{sv}">
      <default>{}</default>
      <summary>The printer and the settings of the last print job</summary>
    </key>
    <key name="partition-welcomed" type="b">
      <default>false</default>
      <summary>Whether Partition is past its welcome</summary>
    </key>
    <key name="partition-collection-ramp" type="b">
      <default>true</default>
      <summary>Whether the puzzles that are added to a collection rise from easy</summary>
    </key>
    <key name="product-lesson-first" type="u">
      <range min="1" max="999999000"/>
      <default>6</default>
      <summary>The first n of a Product worksheet or table</summary>
    </key>
    <key name="product-lesson-count" type="u">
      <range min="1" max="1000"/>
      <default>10</default>
      <summary>How many numbers it has</summary>
    </key>
    <key name="product-lesson-with-steps" type="b">
      <default>false</default>
      <summary>Whether worked solutions follow the answer key</summary>
    </key>
    <key name="bingo-print-cut-marks" type="b">
      <default>false</default>
      <summary>Whether bingo cards are printed with cut marks</summary>
    </key>
    <key name="bingo-print-ink-saving" type="b">
      <default>false</default>
      <summary>Whether they are printed in outlines only</summary>
    </key>
    <key name="bingo-print-call-sheet" type="b">
      <default>false</default>
      <summary>Whether a call sheet follows them</summary>
    </key>
    <key name="mills-maker-goal" type="u">
      <range min="0" max="3"/>
      <default>0</default>
      <summary>What new Mills puzzles ask for: wins and holds, wins, holds, or the number of mills</summary>
    </key>
    <key name="mills-maker-difficulty" type="u">
      <range min="0" max="3"/>
      <default>0</default>
      <summary>Their difficulty: rising, or from 1 for easy to 3 for hard</summary>
    </key>
    <key name="mills-maker-length" type="u">
      <range min="1" max="1000"/>
      <default>12</default>
      <summary>How many are made at once</summary>
    </key>
    <key name="partition-maker-rows" type="u">
      <range min="3" max="12"/>
      <default>5</default>
      <summary>The rows of a new Partition puzzle</summary>
    </key>
    <key name="partition-maker-columns" type="u">
      <range min="3" max="12"/>
      <default>5</default>
      <summary>The columns of a new Partition puzzle</summary>
    </key>
    <key name="partition-maker-group-size" type="u">
      <default>5</default>
      <summary>How many cells its groups should have, as nearly as they can</summary>
    </key>
    <key name="partition-maker-difficulty" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>Its difficulty, from 0 for easy to 2 for hard</summary>
    </key>
    <key name="partition-maker-booklet-length" type="u">
      <range min="1" max="1000"/>
      <default>12</default>
      <summary>How many puzzles go into a booklet</summary>
    </key>
  </schema>
</schemalist>
