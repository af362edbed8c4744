/* Steps that the editor's whole-program tests share. */
#ifndef SUPPORT_EDITING_H
#define SUPPORT_EDITING_H

#include "support/terminal.h"

#define CONTROL_A "\001"
#define CONTROL_E "\005"
#define CONTROL_F "\006"
#define CONTROL_G "\007"
#define CONTROL_K "\013"
#define CONTROL_L "\014"
#define CONTROL_N "\016"
#define CONTROL_O "\017"
#define CONTROL_P "\020"
#define CONTROL_Q "\021"
#define CONTROL_R "\022"
#define CONTROL_S "\023"
#define CONTROL_T "\024"
#define CONTROL_U "\025"
#define CONTROL_V "\026"
#define CONTROL_W "\027"
#define CONTROL_X "\030"
#define CONTROL_Y "\031"

/* The cursor starts at 2,1. */
#define ROOM "#######\n#@....#\n#.....#\n#*....#\n#######\n"

/* With small tiles, so that the map can be read. Returns once the whole first frame is there. */
struct pty *editing_start(const char *operand);

/* Clicks an item of the Esc menu. */
void editing_choose(struct pty *pty, const char *label);

/* Saves, and checks what the file then holds. */
void editing_save(struct pty *pty, const char *path, const char *expected);

/* Leaves, which must not be asked about. */
void editing_leave(struct pty *pty);

#endif
