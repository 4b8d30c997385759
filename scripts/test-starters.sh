#!/usr/bin/env bash
# Writes every starter, and runs its README's commands and its language's linters: untouched, and then with the
# rules of tests/starters. scripts/test-starters.sh [LANGUAGE...]
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
PATH=$repository/target/debug:$repository/node_modules/.bin:$PATH
[ $# -gt 0 ] || set -- cpp java python javascript rust

lint() {
  case $1 in
    cpp)
      g++ -std=c++17 -fsyntax-only -Wall -Wextra -Wpedantic -Werror main.cpp
      cppcheck --quiet --error-exitcode=1 --enable=warning,portability --std=c++17 main.cpp
      ;;
    java)
      javac -Xlint:all -Werror -d build ./*.java
      checkstyle -c "$repository/tests/starters/checkstyle.xml" ./*.java
      ;;
    python) mypy --strict --cache-dir "$repository/target/starters/mypy" . ;;
    javascript)
      tsc --ignoreConfig --noEmit --allowJs --checkJs --strict --module nodenext --target es2023 --types node \
        --typeRoots "$repository/node_modules/@types" port.mjs
      ;;
    rust) cargo fmt --check && cargo clippy --quiet -- -D warnings ;;
  esac
}

follow_readme() { awk '/^```/ { inside = !inside; next } inside' README.md | bash -e >report.txt; }

for language; do
  for game in dicechess banqi; do
    echo "== $game in $language"
    folder=$repository/target/starters/$game-$language
    rm -rf "$folder"
    dicechess-oracle init --game "$game" --lang "$language" "$folder" >/dev/null
    cd "$folder"
    # The two games share the build of their dependencies.
    if [ "$language" = rust ]; then mkdir -p ../cargo && ln -s ../cargo target; fi

    lint "$language"
    if follow_readme; then exit 1; fi
    grep -q '^notation  *holds' report.txt
    grep -q 'not judged  it needs .[a-z_]*s.' report.txt
    if grep BROKEN report.txt; then exit 1; fi

    cp -R "$repository/tests/starters/$game/$language/." .
    lint "$language"
    follow_readme || { cat report.txt && exit 1; }
    tail -n 1 report.txt | grep ' 0 failed.*the claim holds'
    port=$(sed -n 's/^dicechess-oracle check --claim [a-z,]* //p' README.md)
    dicechess-oracle arena "port:$port" random --games 2 --jobs 1 --json | grep -q '"forfeits": *\[\]'
  done
done
