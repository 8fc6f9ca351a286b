#!/usr/bin/env bash
# consumer.sh JDK25_HOME: uses the installed jar from a Maven project outside the checkout.
set -euo pipefail
jdk25=${1:?name the home folder of JDK 25}
checkout=$(cd "$(dirname "$0")/.." && pwd)
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp -r "$checkout/.ci/consumer/." "$project"
cd "$project"

fail() { echo "$1" >&2; exit 1; }

mvn -B -q compile dependency:copy-dependencies -DoutputDirectory=lib -Dmdep.stripVersion
[[ $(ls lib) == gnn4j.jar ]] || fail "gnn4j brings other jars: $(ls lib)"
bytes=$(wc -c < lib/gnn4j.jar)
((bytes < 1500000)) || fail "the jar has $bytes bytes; expected under 1.5 MB"
modules=$(jdeps --add-modules ALL-SYSTEM --list-deps lib/gnn4j.jar)
for module in $modules; do
  grep -qF "| \`$module\` |" "$checkout/docs/application.md" || fail "docs/application.md does not list the module $module"
done

# expect KERNELS COMMAND...
expect() {
  local found
  found=$("${@:2}" 2> errors) || fail "${*:2} failed: $(cat errors)"
  [[ $found == "large $1"* ]] || fail "${*:2} printed '$found'; expected 'large $1'"
}

path=target/classes:lib/gnn4j.jar
for java in java "$jdk25/bin/java"; do
  expect vector "$java" --add-modules jdk.incubator.vector -cp "$path" consumer.Main
  expect vector "$java" --add-modules jdk.incubator.vector -p "$path" -m consumer/consumer.Main
  expect scalar "$java" --limit-modules java.base,java.xml -cp "$path" consumer.Main
  expect scalar "$java" -p "$path" -m consumer/consumer.Main
done
echo "The jar has $bytes bytes, and works on both paths and both JDKs, with and without the vector module."
