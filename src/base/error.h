/* The cause of a failure, carried back to whoever can show it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

struct error {
    char message[1024]; /* may quote the user's text: show it through base/text.h */
    int code;           /* errno, where the system refused; otherwise 0 */
};

/* Both return false, so that a failing function can end with `return error_set(...)`. */
[[gnu::format(printf, 2, 3)]]
bool error_set(struct error *error, const char *format, ...);

/* Says "cannot VERB PATH: REASON", with the reason from errno. */
bool error_from_system(struct error *error, const char *verb, const char *path);

#endif
