<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>partition/partition-collection.ui</file>
    <file>partition/partition-editor.ui</file>
    <file>partition/partition-entry-list.ui</file>
    <file>partition/partition-explain.ui</file>
    <file>partition/partition-hint.ui</file>
    <file>partition/partition-library.ui</file>
    <file>partition/partition-maker.ui</file>
    <file>partition/partition-play.ui</file>
    <file>partition/partition-proposal.ui</file>
    <file>partition/partition-set.ui</file>
    <file>partition/partition-solve.ui</file>
    <file>partition/partition.ui</file>
  </gresource>
</gresources>
