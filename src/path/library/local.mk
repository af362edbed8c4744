# The library: the game's planner compiled again, with its own allocator in place of base/memory.c.

lib_LIBRARIES = lib/libhounded.a
include_HEADERS = src/path/library/hounded.h
pkgconfigdir = $(libdir)/pkgconfig
shared_library = libhounded.so.1
OBJCOPY = objcopy

noinst_LIBRARIES += lib/libparts.a
lib_libparts_a_CFLAGS = -std=c11 $(WARNING_CFLAGS) -fPIC -fvisibility=hidden
lib_libparts_a_SOURCES = $(planner_sources) %D%/hounded.c

# The parts become one object, so that even the static library can keep their names to itself.
# macOS's linker does that unasked. The run-time libraries of instrumented builds stay out of it.
lib/hounded.o: lib/libparts.a
	$(AM_V_GEN)$(CC) $$(echo '$(CFLAGS)' | sed 's/--coverage//') -fno-sanitize=all -r -nostdlib \
		-o $@.new $(lib_libparts_a_OBJECTS)
	$(AM_V_at)test "$$(uname)" = Darwin || $(OBJCOPY) --localize-hidden -R .group $@.new
	$(AM_V_at)mv $@.new $@
lib_libhounded_a_SOURCES =
lib_libhounded_a_LIBADD = lib/hounded.o

noinst_DATA = lib/$(shared_library)
lib/$(shared_library): lib/hounded.o
	$(AM_V_GEN)name=-soname,; test "$$(uname)" != Darwin || name='-install_name,$(libdir)/'; \
		$(CC) $(CFLAGS) $(LDFLAGS) -shared "-Wl,$${name}$(shared_library)" -o $@ lib/hounded.o -lm

# hounded.pc is written here, since `make install prefix=...` can change what it says.
install-exec-local: lib/$(shared_library)
	$(MKDIR_P) '$(DESTDIR)$(libdir)' '$(DESTDIR)$(pkgconfigdir)'
	$(INSTALL_PROGRAM) lib/$(shared_library) '$(DESTDIR)$(libdir)/$(shared_library)'
	ln -sf $(shared_library) '$(DESTDIR)$(libdir)/libhounded.so'
	sed -e 's|@''libdir@|$(libdir)|' -e 's|@''includedir@|$(includedir)|' \
		-e 's|@''VERSION@|$(VERSION)|' '$(srcdir)/src/path/library/hounded.pc.in' \
		>'$(DESTDIR)$(pkgconfigdir)/hounded.pc'
	chmod 644 '$(DESTDIR)$(pkgconfigdir)/hounded.pc'
uninstall-local:
	rm -f '$(DESTDIR)$(libdir)/$(shared_library)' '$(DESTDIR)$(libdir)/libhounded.so' \
		'$(DESTDIR)$(pkgconfigdir)/hounded.pc'

# distcheck runs this, so the manual's example is built against an installed copy.
installcheck-local:
	CC='$(CC)' $(SHELL) '$(srcdir)/tests/packaging/library_test.sh' '$(pkgconfigdir)'

EXTRA_DIST += %D%/hounded.pc.in
CLEANFILES += lib/hounded.o $(noinst_DATA)
