<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>partition/partition-editor.ui</file>
    <file>partition/partition-panel.ui</file>
    <file>partition/partition-solve-panel.ui</file>
    <file>partition/partition-clock.ui</file>
    <file>partition/partition-maker.ui</file>
    <file>partition/partition-play-panel.ui</file>
    <file>partition/partition-set-panel.ui</file>
  </gresource>
</gresources>
