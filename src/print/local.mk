game_sources += %D%/printer.c %D%/printer.h
