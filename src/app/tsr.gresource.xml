<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>css/style.css</file>
    <file>tsr-answer-view.ui</file>
    <file>tsr-export-dialog.ui</file>
    <file>tsr-item-dialog.ui</file>
    <file>tsr-job-bar.ui</file>
    <file>tsr-number-row.ui</file>
    <file>tsr-page.ui</file>
    <file>tsr-preferences.ui</file>
    <file>tsr-problem.ui</file>
    <file>tsr-shortcuts.ui</file>
    <file>tsr-text-pane.ui</file>
    <file>tsr-window.ui</file>
    <file>tsr-workspace.ui</file>
  </gresource>
  <gresource prefix="/org/tessera/Tessera/icons/scalable/apps">
    <file alias="org.tessera.Tessera-symbolic.svg">icons/org.tessera.Tessera-symbolic.svg</file>
    <file alias="org.tessera.Tessera.svg">icons/org.tessera.Tessera.svg</file>
    <file alias="tessera-bingo-symbolic.svg">icons/tessera-bingo-symbolic.svg</file>
    <file alias="tessera-mills-symbolic.svg">icons/tessera-mills-symbolic.svg</file>
    <file alias="tessera-partition-symbolic.svg">icons/tessera-partition-symbolic.svg</file>
    <file alias="tessera-product-symbolic.svg">icons/tessera-product-symbolic.svg</file>
  </gresource>
</gresources>
