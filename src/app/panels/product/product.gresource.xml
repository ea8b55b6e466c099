<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>product/product-lesson.ui</file>
    <file>product/product.ui</file>
  </gresource>
</gresources>
