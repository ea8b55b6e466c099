<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera/mills">
    <file alias="network.bin">mills-network.bin</file>
  </gresource>
</gresources>
