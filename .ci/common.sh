# What the steps share. They run from the root of the checkout.
# shellcheck shell=bash
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export root=$PWD CARGO_TERM_QUIET=true CMAKE_BUILD_PARALLEL_LEVEL=2
export thin=-DSWEEP_STEP=37 # a sample of the sweeps, for slow or repeated runs
export warnings=(-Wall -Wextra -Wpedantic -Wconversion -Werror)
export bare_metal=(-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)
export answer="'c' was held for 20 ticks"
export cores=(cortex-m0 cortex-m4f rv32imc)

# The oldest Rust that Dwell promises to build with, and where .ci/install puts it.
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
export cache=${XDG_CACHE_HOME:-$HOME/.cache}/dwell
export oldest_rust_folder=$cache/rust-$oldest_rust

# A folder outside the checkout, with a space in its name.
scratch=$(mktemp -d "${TMPDIR:-/tmp}/dwell ci.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Shows a command's output only if it fails or warns.
quietly() {
  if ! "$@" >"$scratch/log" 2>&1 || grep -qi 'warning' "$scratch/log"; then
    cat "$scratch/log" >&2
    fail "$*"
  fi
}

# Usage: prints TEXT COMMAND... The command must succeed, and print the text.
prints() {
  local text=$1 output
  output=$("${@:2}") || fail "${*:2}"
  [[ $output == *"$text"* ]] || fail "${*:2} printed \"$output\", without \"$text\""
}

# Usage: refuses TEXT COMMAND... The command must fail, and say the text, however it wraps it.
refuses() {
  local text=$1 output
  output=$("${@:2}" 2>&1) && fail "${*:2} succeeded"
  [[ $(tr -s ' \n' ' ' <<<"$output") == *"$text"* ]] || fail "${*:2} said \"$output\", without \"$text\""
}

# Usage: snippet PAGE NAME. Prints the block of the manual whose opening fence ends in name=NAME.
# Send it to a file or a variable: in a command's arguments, the shell would ignore its failure.
snippet() {
  awk -v name="name=$2" '
    /^```/ { inside = $NF == name; found += inside; next }
    inside
    END { exit found != 1 }' "$root/$1" || fail "$1 must have exactly one snippet named $2"
}

# Copies the files of the checkout, committed or not, to a new folder.
copy_checkout() {
  mkdir "$1"
  git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null -T - -c | tar -C "$1" -x
}

# The same, as a git repository.
new_repository() {
  copy_checkout "$1"
  git -C "$1" init -q -b main
  git -C "$1" add -A
  git -C "$1" -c user.name=Dwell -c user.email=dwell@example.invalid commit -qm 'A copy'
}

# Usage: new_project NAME SNIPPET. A CMake project that gets Dwell by that snippet of install.md.
new_project() {
  mkdir "$1"
  snippet docs/solvers.md first-program >"$1/main.c"
  {
    printf 'cmake_minimum_required(VERSION 3.21)\nproject(app C)\nadd_executable(app main.c)\n'
    snippet docs/install.md "$2"
  } >"$1/CMakeLists.txt"
}

build_and_run() {
  quietly cmake -S "$1" -B "$1/b" "${@:2}"
  quietly cmake --build "$1/b"
  prints "$answer" "$1/b/app"
  if readelf -d "$1/b/app" | grep libdwell; then fail "dwell::dwell is not static"; fi
}

# Usage: build_tests NAME CMAKE_OPTION... Builds c_tests in target/NAME.
build_tests() {
  quietly cmake -S c_tests -B "target/$1" "${@:2}"
  quietly cmake --build "target/$1"
}

# Reads the output of tests/main.c, and counts the tests that passed or were skipped.
summarise() {
  tr -d '\r' | awk -F ': ' '
    /: ok$/ { ok++; next }
    /Test +#[0-9]+: .* Passed/ { next }
    /: skipped: / { skipped[$NF]++; next }
    1
    END { printf "%d ok", ok; for (why in skipped) printf ", %d skipped (%s)", skipped[why], why
          print ""; exit !ok }'
}

# Reads the output of a quiet `cargo test`, and counts the tests that passed. Some must have.
count_tests() {
  awk '/^test result: ok/ { ok += $4; next } /^(running .*|[.i]*( [0-9\/]+)?)$/ { next } 1
    END { print ok + 0 " ok"; exit !ok }'
}

# Usage: run_tests NAME [REMARK]. Runs what build_tests built.
run_tests() {
  echo "-- $1${2:+, $2}"
  ctest --test-dir "target/$1" --verbose --no-tests=error </dev/null | grep -E '^[0-9]+: |Test +#' |
    grep -vE ': (passed$|Test command|Working Directory|Test timeout)' | summarise
}

# Usage: under_sanitizers NAME CMAKE_OPTION... Builds and runs the tests. The runtime cannot cope with
# the widest address randomisation, which setarch turns off.
under_sanitizers() {
  local sanitize='-fsanitize=address,undefined -fno-sanitize-recover=all'
  build_tests "$@" -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
    "-DCMAKE_C_FLAGS=$sanitize $thin" "-DCMAKE_CXX_FLAGS=$sanitize"
  echo "-- $1"
  setarch -R "target/$1/tests" | summarise
}

# Usage: at_most RATIO WHAT. Reads lines of "name old new", and prints and checks the worst ratio.
at_most() {
  awk -v limit="$1" -v what="$2" '
    $3 / $2 > worst { worst = $3 / $2; name = $1 }
    END { printf "at most %.3f times %s (%s)\n", worst, what, name; exit !(NR && worst <= limit) }' ||
    fail "that must be at most $1"
}

# Usage: check_figures COMMAND [--write]. Reads lines of "name figure". Each must be within its row of
# budgets.txt, and be in docs/figures.md, where --write puts it. All are shown before any fails.
check_figures() {
  local name figure budget title over='' stale=''
  while read -r name figure; do
    read -r _ budget title < <(grep "^$name " c_tests/bench/budgets.txt) || fail "$name has no budget"
    if ((figure > 0 && figure <= budget)); then
      echo "$title: $figure"
    else
      echo "$title: $figure, but its budget is $budget"
      over+=" $name"
    fi
    [[ ${2-} != --write ]] || sed -Ei "s/^(\| $title +\|) +[0-9]+ /\1 $figure /" docs/figures.md
    grep -qP "^\| \Q$title\E +\| +$figure \|" docs/figures.md || stale+=" $name"
  done
  [[ -z $over ]] || fail "over budget:$over"
  [[ -z $stale ]] || ! .ci/is-recorded-rust ||
    fail "docs/figures.md has another figure, or no row, for$stale. To update its rows: $1 --write"
}

# Usage: compile_source FILE OPTION... Compiles C or C++ against today's headers, with no warning.
compile_source() {
  local compiler=(gcc -std=c99)
  [[ $1 == *.c ]] || compiler=(g++ -std=c++17)
  "${compiler[@]}" "${warnings[@]}" -I"$root/include" "$@"
}

# Usage: flash_and_ram SIZE_TOOL IMAGE NAME. Prints the two as figures for check_figures.
flash_and_ram() {
  "$1" "$2" | awk -v name="$3" 'NR == 2 { print name "-flash", $1 + $2; print name "-ram", $2 + $3 }'
}

# Builds target/simulator, which runs programs for an AVR.
build_simulator() {
  mkdir -p target
  quietly gcc -std=c99 -O2 "${warnings[@]}" -isystem /usr/include/simavr \
    c_tests/firmware/simulator.c -lsimavr -lelf -o target/simulator
}

# Builds the simulator, and makes a copy of the checkout the library that sketches use.
set_up_uno() {
  mkdir "$scratch"/{libraries,build,sketch}
  copy_checkout "$scratch/libraries/Dwell"
  rm -r "$scratch/libraries/Dwell/.ci" # Arduino 1.8 warns of a hidden folder that it does not know.
  build_simulator
}

# Usage: build_sketch FILE. Builds `uno_image`, with Arduino's own core. Every sketch is built under
# one name, since Arduino would otherwise compile its core and the library again.
uno_image=$scratch/build/sketch.ino.elf
build_sketch() {
  cp "$1" "$scratch/sketch/sketch.ino" || fail "there is no sketch $1"
  # Debian's core needs this macro, which its compiler lacks.
  quietly arduino-builder -hardware /usr/share/arduino-builder -hardware /usr/share/arduino/hardware \
    -tools /usr/bin -libraries "$scratch/libraries" -fqbn arduino:avr:uno -warnings more \
    -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=9 -build-path "$scratch/build" \
    "$scratch/sketch/sketch.ino" </dev/null
}

# Usage: on_uno SWITCH... FLIP... Runs the sketch that was built last, as simulator.c says.
on_uno() { "$root/target/simulator" atmega328p "$uno_image" "$@" | tr -d '\r'; }

# Usage: bouncing KEY:FROM:TO... Prints the flips of holds whose edges bounce. Times are in ms.
bouncing() {
  local key from to
  printf '%s\n' "$@" | while IFS=: read -r key from to; do
    printf "%s:$key\n" {"$from","$to"}{000,300,900}
  done | sort -n
}

# A hold of 250 ms whose edges both bounce, a spike of noise, and a hold of 80 ms with a dropout.
export two_holds=({100000,100300,100900,101500,102000,350000,350400,351000,351500,352000}:0
  {420000,421500,500000,540000,541500,580000}:0)

# Usage: agrees_on_uno WANTED PRINTED. The two files must have the same words. A number from 50 up
# may be 2 off, since millis() advances every 1.024 ms and makes that up in skips.
agrees_on_uno() {
  paste <(tr -s ' ' '\n' <"$1") <(tr -s ' ' '\n' <"$2") | awk -F '\t' '
    $1 != $2 && !($1 ~ /^[0-9]+$/ && $1 >= 50 && $2 ~ /^[0-9]+$/ && ($1 - $2) ^ 2 <= 4) {
      print "\"" $2 "\" should be \"" $1 "\""; exit 1 }'
}

# Usage: check_symbols NM ARCHIVE [PATTERN]. It defines only Dwell's functions, and needs only the
# mem* functions and those that match the pattern. So it has no heap, formatting, division or
# floating point, and no call can panic: the panic handler calls abort.
check_symbols() {
  local defined needed
  defined=$("$1" --extern-only --defined-only -j "$2")
  needed=$("$1" --undefined-only -j "$2")
  [[ $defined == *dwell_version* ]] || fail "$2 lacks Dwell"
  if grep -x abort <<<"$needed"; then fail "a call in $2 can panic"; fi
  if grep -v '^dwell_' <<<"$defined"; then fail "$2 defines the above"; fi
  if grep -vE "^(|mem(cpy|move|set)|_GLOBAL_OFFSET_TABLE_|${3-})$" <<<"$needed"; then
    fail "$2 needs the above"
  fi
}

# Usage: check_no_ram NM ARCHIVE. On a board, Dwell has no variable of its own.
check_no_ram() { if "$1" "$2" | grep -E ' [bBCdDgGsS] '; then fail "$2 can write the above"; fi; }

# Lays out systick.c in the current folder, as the files that the manual's firmware lines name.
new_firmware() {
  local board=$root/c_tests/firmware
  cp "$board/board.h" .
  cp "$root/c_tests/examples/systick.c" main.c
  cat "$board"/{board,arm}.c >startup.c
  { echo 'flash_origin = 0; ram_origin = 0x20000000;' && cat "$board/board.ld"; } >board.ld
}

on_cortex_m0() {
  timeout 30 qemu-system-arm -M microbit -nographic -semihosting -kernel "$1" 2>&1 </dev/null
}

# Usage: runs_systick IMAGE. What new_firmware laid out must run, and hold only what it calls.
runs_systick() {
  prints 'key 3 is stuck' on_cortex_m0 "$1"
  if arm-none-eabi-nm "$1" | grep -E 'dwell_(tracker|slowest_key)'; then fail "the link kept the above"; fi
}

# Usage: check_links FOLDER. Each link of the manual in that folder leads to a file, and to its heading.
check_links() {
  local page link target
  for page in "$1"/*.md "$1"/docs/*.md; do
    while read -r link; do
      target=${page%/*}/${link%#*}
      [[ $link != \#* ]] || target=$page
      [[ -e $target ]] || fail "$page links to $link, which is not there"
      [[ $link != *\#* ]] || sed -n 's/^#\+ //p' "$target" | tr 'A-Z ' 'a-z-' | tr -d ",'" |
        grep -x "${link#*#}" >/dev/null || fail "$page links to $link, which is no heading"
    done < <(grep -oP '\]\(\K(?!https:)[^)]+' "$page")
  done
}
