/* The watch screen: a chase with its searches drawn on the maze. */
#ifndef UI_WATCH_WATCH_H
#define UI_WATCH_WATCH_H

#include "level/format/read.h"
#include "trace/setup.h"
#include "ui/term/screen.h"

struct watch;

/*
 * NULL, with the cause, if the level cannot be watched as chosen. No terminal is needed yet. With
 * `reload` it follows the level's file, which must have a path. It keeps no pointer to `file`.
 */
struct watch *watch_new(const struct level_file *file, const struct setup_choices *choices,
                        bool reload, struct error *error);
void watch_free(struct watch *watch);

/* The same for the demonstration, on a map that suits the canvas. */
struct watch *watch_new_demonstration(const struct canvas *canvas,
                                      const struct setup_choices *choices, struct error *error);

/* Runs until the viewer leaves, or a learner's program fails. */
void watch_run(struct watch *watch, struct ui *ui);

/* For a menu: runs a lesson, or for NULL the demonstration. A refusal is shown over `behind`. */
void watch_show(struct ui *ui, const struct screen *behind, const struct level_file *lesson);

#endif
