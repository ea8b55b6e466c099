<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>web/partition.css</file>
    <file>web/partition.html</file>
    <file>web/partition.js</file>
  </gresource>
</gresources>
