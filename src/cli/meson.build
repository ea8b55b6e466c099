# SPDX-License-Identifier: MIT

cli_sources = files('main.c', 'tsr-command.c', 'tsr-meter.c')

# Loading cairo and Pango takes longer than most puzzles do, so the CLI leaves their functions
# unbound and loads them only to draw. That needs lazy binding, which this program tries with the
# build's own flags. Where it fails, as in a hardened build, they are linked as usual.
drawing_library = 'libpangocairo-1.0.so.0'
unbound_args = ['-Wl,--unresolved-symbols=ignore-in-object-files', '-Wl,--export-dynamic']
lazy_probe = f'''
  #include <dlfcn.h>
  int cairo_version (void);
  int main (void) { return !dlopen ("@drawing_library@", RTLD_LAZY | RTLD_GLOBAL) || cairo_version () <= 0; }
'''
binds_lazily = false
if not meson.is_cross_build() and pango_dep.get_variable('prefix', default_value: '') == '/usr'
  probe = cc.run(lazy_probe, args: unbound_args, name: 'lazy binding')
  binds_lazily = probe.compiled() and probe.returncode() == 0
endif

if binds_lazily
  cli_drawing_dep = declare_dependency(
    compile_args: f'-DTSR_DRAWING_LIBRARY="@drawing_library@"',
    link_args: unbound_args,
    dependencies: pango_headers_dep,
  )
else
  cli_drawing_dep = pango_dep
endif
