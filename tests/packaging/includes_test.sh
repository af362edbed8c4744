#!/bin/sh
# Shows that scripts/check-includes passes a small sound tree, and refuses each kind of breach.
set -eu
# shellcheck source=tests/packaging/expect.sh
. "$(dirname -- "$0")/expect.sh"

cd "$scratch"
cat >page.md <<'END'
| Folder | Job |
|---|---|
| `base/` | below `stray/` |
| `path/` | |
| `path/inner/` | |
| `ui/term/` | |

| `later/` | only the first table counts |
END

# Usage: add FILE [INCLUDED]
add() {
    mkdir -p "src/$(dirname "$1")"
    echo "#include ${2:-<stdio.h>}" >>"src/$1"
}

# Prints the findings and the exit status for a sound tree with one more include, as for add.
check_with() {
    rm -rf src
    add base/a.h '<sys/stat.h>'
    add path/inner/a.c '"path/a.h"'
    add ui/term/a.c '<curses.h>'
    add "$@"
    "$root/scripts/check-includes" src page.md 2>&1 && echo passed || echo failed
}

expect 'a folder includes one above it' passed "$(check_with path/a.c '"base/a.h"')"
expect 'a folder includes itself' passed "$(check_with path/a.c '"path/a.h"')"
expect 'an include of a later folder fails, even with no cycle' \
    'base/a.h:2: *base/ may not include ui/term/*failed' "$(check_with base/a.h '"ui/term/a.h"')"
expect 'a folder may not include its own later subfolder' \
    '*path/ may not include path/inner/*failed' "$(check_with path/a.c '"path/inner/a.h"')"
expect 'a subfolder is held to the order' \
    '*path/inner/ may not include ui/term/*failed' "$(check_with path/inner/a.c '<ui/term/a.h>')"
expect 'a relative include cannot go round the order' \
    '*name the header by a folder*failed' "$(check_with path/a.c '"inner/a.h"')"
for folder in stray later path/inner/deeper; do
    expect "$folder/ is not in the table" \
        "$folder/a.c: its folder is not in the table*failed" "$(check_with "$folder/a.c")"
done
expect 'curses stays in input/ and ui/' \
    '*only input/ and ui/ may know curses*failed' "$(check_with path/inner/a.c '<ncurses.h>')"
