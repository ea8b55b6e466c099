# SPDX-License-Identifier: MIT

translations = i18n.gettext('tessera', preset: 'glib')[0]
alias_target('translations', translations)
