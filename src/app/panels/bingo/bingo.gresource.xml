<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>css/bingo.css</file>
    <file>bingo/bingo-best.ui</file>
    <file>bingo/bingo-calls.ui</file>
    <file>bingo/bingo-cards.ui</file>
    <file>bingo/bingo-evening.ui</file>
    <file>bingo/bingo-game.ui</file>
    <file>bingo/bingo-odds-table.ui</file>
    <file>bingo/bingo-odds.ui</file>
    <file>bingo/bingo-pattern.ui</file>
    <file>bingo/bingo-print.ui</file>
    <file>bingo/bingo-round.ui</file>
    <file>bingo/bingo-screen.ui</file>
    <file>bingo/bingo-words.ui</file>
    <file>bingo/bingo.ui</file>
  </gresource>
</gresources>
