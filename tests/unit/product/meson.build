# SPDX-License-Identifier: MIT

unit_tests += {
  'test-product-answer': files('test-product-answer.c'),
  'test-product-cli': files('test-product-cli.c'),
  'test-product-figure': files('test-product-figure.c'),
  'test-product-text': files('test-product-text.c'),
}
