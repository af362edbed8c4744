game_sources += \
	%D%/campaign.c %D%/campaign.h \
	%D%/daily.c \
	%D%/daily_puzzle.c \
	%D%/days.c %D%/days.h \
	%D%/endless.c %D%/endless.h \
	%D%/introduction.c %D%/introduction.h \
	%D%/modes.c %D%/modes.h \
	%D%/perk_screen.c %D%/perk_screen.h \
	%D%/perks.c %D%/perks.h \
	%D%/playlist.c %D%/playlist.h \
	%D%/vignettes.c %D%/vignettes.h \
	%D%/winnable.c %D%/winnable.h
