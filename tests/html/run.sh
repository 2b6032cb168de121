#!/bin/sh
# Runs the browser tests on the onwake that $1 names. 77 tells meson that they were skipped.
here=$(dirname "$0")
if [ ! -d "$here/node_modules" ] || ! command -v node >/dev/null ||
    ! command -v "${CHROMIUM:-chromium}" >/dev/null; then
    echo "skipped: these need Chromium and 'npm ci --prefix tests/html'; ./dev test sets both up"
    exit 77
fi
ONWAKE=$1 exec node --test-reporter=spec "$here/page.test.js"
