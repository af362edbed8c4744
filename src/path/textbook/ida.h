/* The bound on IDA*'s work, and the words for meeting it. */
#ifndef PATH_TEXTBOOK_IDA_H
#define PATH_TEXTBOOK_IDA_H

enum { IDA_MOST_EXPANSIONS = 20000000 };

#define IDA_GAVE_UP                                                                                \
    "ida gave up at its bound of 20 million expansions, though a route exists; it suits small "    \
    "maps only, so choose another algorithm, such as astar"

#endif
