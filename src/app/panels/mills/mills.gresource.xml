<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>css/mills.css</file>
    <file>mills/mills-analysis.ui</file>
    <file>mills/mills-count.ui</file>
    <file>mills/mills-features.ui</file>
    <file>mills/mills-game.ui</file>
    <file>mills/mills-maker.ui</file>
    <file>mills/mills-move-button.ui</file>
    <file>mills/mills-move-grid.ui</file>
    <file>mills/mills-notes.ui</file>
    <file>mills/mills-play.ui</file>
    <file>mills/mills-review.ui</file>
    <file>mills/mills-rules.ui</file>
    <file>mills/mills-setup.ui</file>
    <file>mills/mills-tables.ui</file>
    <file>mills/mills-train.ui</file>
    <file>mills/mills.ui</file>
  </gresource>
</gresources>
