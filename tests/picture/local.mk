# The manual's pictures.
EXTRA_PROGRAMS += %D%/film %D%/picture
.PHONY: pictures
pictures: hounded$(EXEEXT) tests/picture/film$(EXEEXT) tests/picture/picture$(EXEEXT)
	$(SHELL) '$(srcdir)/scripts/pictures' '$(srcdir)/docs/images'
