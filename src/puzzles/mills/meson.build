# SPDX-License-Identifier: MIT

subdir('engine')
