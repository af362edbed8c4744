# The library: the game's planner as one file, with its own allocator in place of base/memory.c.

library_sources = $(planner_sources) %D%/crowd.c %D%/crowd.h %D%/nearest.c %D%/nearest.h \
	%D%/pool.c %D%/pool.h %D%/hounded.c
lib/hounded.c: scripts/amalgamate $(library_sources) Makefile
	$(AM_V_GEN)$(MKDIR_P) lib
	$(AM_V_at)$(SHELL) '$(srcdir)/scripts/amalgamate' '$(srcdir)' $(VERSION) $(library_sources) >$@.new
	$(AM_V_at)mv $@.new $@
nodist_pkgdata_DATA = lib/hounded.c
include_HEADERS = %D%/hounded.h

noinst_LTLIBRARIES = lib/libhounded.la
nodist_lib_libhounded_la_SOURCES = lib/hounded.c
lib_libhounded_la_CPPFLAGS = -I$(srcdir)/%D%
lib_libhounded_la_CFLAGS = -std=c11 $(WARNING_CFLAGS)
# With each release that adds a call, raise the first and the last number: the soname then stays.
lib_libhounded_la_LDFLAGS = -version-info 2:0:1 -no-undefined -rpath '$(libdir)'

# As with the program, libtool does not install. It only names the files.
install-exec-local: lib/libhounded.la
	$(MKDIR_P) '$(DESTDIR)$(libdir)'
	. ./lib/libhounded.la && for file in $$library_names $$old_library; do \
		if test -h lib/.libs/$$file; then copy='cp -RPf'; else copy='$(INSTALL_DATA)'; fi; \
		$$copy lib/.libs/$$file '$(DESTDIR)$(libdir)' || exit; \
	done

# hounded.pc is written here, since `make install prefix=...` can change what it says.
pkgconfigdir = $(libdir)/pkgconfig
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(pkgconfigdir)'
	printf '%s\n' 'prefix=$(prefix)' 'libdir=$(libdir)' 'includedir=$(includedir)' \
		'version=$(VERSION)' | sed -e 's|dir=$(prefix)/|dir=$${prefix}/|' -e 's/ /\\ /g' | \
		cat - '$(srcdir)/%D%/hounded.pc.in' >'$(DESTDIR)$(pkgconfigdir)/hounded.pc'
	chmod 644 '$(DESTDIR)$(pkgconfigdir)/hounded.pc'
uninstall-local:
	rm -f '$(DESTDIR)$(pkgconfigdir)/hounded.pc' '$(DESTDIR)$(libdir)'/libhounded.*

EXTRA_DIST += $(library_sources) %D%/hounded.pc.in
CLEANFILES += lib/hounded.c
