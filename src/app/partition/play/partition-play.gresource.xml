<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>partition-play/partition-clock.ui</file>
    <file>partition-play/partition-maker.ui</file>
    <file>partition-play/partition-play-panel.ui</file>
    <file>partition-play/partition-set-panel.ui</file>
  </gresource>
</gresources>
