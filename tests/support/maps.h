/* Maps made to order, as the text of a .maze file. The caller frees the text. */
#ifndef SUPPORT_MAPS_H
#define SUPPORT_MAPS_H

/* Open floor. */
char *maps_room(int width, int height);

/* One corridor that winds from 0,0 along every other row, to and fro. `height` is odd. */
char *maps_serpent(int width, int height);

#endif
