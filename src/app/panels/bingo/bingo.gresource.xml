<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>css/bingo.css</file>
    <file>bingo/bingo.ui</file>
  </gresource>
</gresources>
