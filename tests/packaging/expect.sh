# shellcheck shell=sh
# What the packaging tests share: the tree, a scratch folder and one kind of check.

# shellcheck disable=SC2034 # The tests use it.
root=$(CDPATH='' cd -P -- "$(dirname -- "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME="$scratch/config" XDG_DATA_HOME="$scratch/data"

# Usage: expect BEHAVIOUR PATTERN TEXT
expect() {
    # shellcheck disable=SC2254 # It is a pattern.
    case $3 in
    $2) echo "ok: $1" ;;
    *)
        printf 'FAILED: %s\nexpected: %s\nbut got: %s\n' "$1" "$2" "$3"
        exit 1
        ;;
    esac
}
