#!/bin/sh
# Installs and plays a tarball and a clone, as a packager and a new user would.
# Usage: release_test.sh BUILD_FOLDER
set -eu
# shellcheck source=tests/packaging/expect.sh
. "$(dirname -- "$0")/expect.sh"

make -s -C "$1" dist >/dev/null
name=$("$1/hounded" --version | tr ' ' -)
mkdir "$scratch/a folder"
tar -xzf "$1/$name.tar.gz" -C "$scratch/a folder"
cd "$scratch"
tree="$scratch/a folder/$name"
printf '#####\n#@*>#\n#####\n' >near.maze
# Nothing here is timed, and this builds several times faster.
export CFLAGS=-O0

expect 'the tarball holds every tracked file' '' "$(git -C "$root" ls-files |
    while read -r file; do [ "$file" = .gitignore ] || [ -e "$tree/$file" ] || echo "$file"; done)"

(cd "$tree" && ./configure -q --prefix=/usr PKG_CONFIG=false)
expect 'a tree configured in place plays a level in the current folder' '{"tick":1,*' \
    "$("$tree/scripts/play" sim near.maze --json)"
expect 'make check names the missing libraries' '*needs cmocka and libvterm*' \
    "$(make -s -C "$tree" check 2>&1)"

make -s -C "$tree" install DESTDIR="$scratch/stage" >/dev/null
for file in bin/hounded share/man/man6/hounded.6 share/zsh/site-functions/_hounded \
    share/bash-completion/completions/hounded.bash share/doc/hounded/docs/playing.md \
    share/hounded/starters/fox.py share/hounded/starters/heuristic.py; do
    expect "$file is installed" "stage/usr/$file" "$(ls "stage/usr/$file")"
done
cp -R stage kept
make -s -C "$tree" uninstall DESTDIR="$scratch/stage" >/dev/null
expect 'make uninstall leaves no file' '' "$(find stage ! -type d)"
rm -rf "$tree"
expect 'the installed game wins a level with its source gone' '*won*' \
    "$(kept/usr/bin/hounded sim first-scent --player auto --summary)"

tree="$scratch/a folder/clone"
git clone -q "file://$root" "$tree"
expect 'a clone builds, and leaves standard input and output to the game' "$(tr '*' '?' <near.maze)" \
    "$("$tree/scripts/play" convert - <near.maze)"
expect 'the build leaves the clone clean' '' "$(git -C "$tree" status --porcelain)"
expect 'a second run prints nothing of its own' "$(echo "$name" | tr - ' ')" \
    "$("$tree/scripts/play" --version 2>&1)"

mv "$tree" moved
printf 'name: Just Pulled\n@*>\n' >moved/levels/lessons/99-pulled.maze
echo 'embedded_files += levels/lessons/99-pulled.maze' >>moved/Makefile.am
expect 'a moved and changed tree is rebuilt' '*Just Pulled*' "$(moved/scripts/play levels)"
