<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>css/mills.css</file>
    <file>mills/mills-analyse-panel.ui</file>
    <file>mills/mills-count-panel.ui</file>
    <file>mills/mills-game-panel.ui</file>
    <file>mills/mills-move-grid.ui</file>
    <file>mills/mills-panel.ui</file>
    <file>mills/mills-play-panel.ui</file>
    <file>mills/mills-setup-panel.ui</file>
    <file>mills/mills-tables-panel.ui</file>
  </gresource>
</gresources>
