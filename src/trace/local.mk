game_sources += \
	%D%/advice.c %D%/advice.h \
	%D%/demonstration.c %D%/demonstration.h \
	%D%/edit_log.c %D%/edit_log.h \
	%D%/history.c %D%/history.h \
	%D%/hunt.c %D%/hunt.h \
	%D%/narrate.c %D%/narrate.h \
	%D%/note_map.c %D%/note_map.h \
	%D%/picture.c %D%/picture.h \
	%D%/raster.c %D%/raster.h \
	%D%/round.c %D%/round.h \
	%D%/scene.c %D%/scene.h \
	%D%/setup.c %D%/setup.h \
	%D%/tracer.c %D%/tracer.h
