game_sources += \
	%D%/checkpoints.c %D%/checkpoints.h \
	%D%/entry.c %D%/entry.h \
	%D%/playback.c %D%/playback.h \
	%D%/record_file.c %D%/record_file.h \
	%D%/recorder.c %D%/recorder.h \
	%D%/recording.c %D%/recording.h \
	%D%/recording_read.c
