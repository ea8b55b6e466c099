<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>bingo/bingo-best-panel.ui</file>
    <file>bingo/bingo-caller-window.ui</file>
    <file>bingo/bingo-cards-panel.ui</file>
    <file>bingo/bingo-game-panel.ui</file>
    <file>bingo/bingo-odds-panel.ui</file>
    <file>bingo/bingo-panel.ui</file>
    <file>bingo/bingo-pattern-panel.ui</file>
    <file>css/bingo.css</file>
  </gresource>
</gresources>
