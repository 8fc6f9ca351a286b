#!/usr/bin/env bash
# released.sh JAR: runs the Java and shell examples of the manual of 0.1.0 against JAR, outside the checkout.
# If one fails, mend the library and not the example.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'wait; rm -rf "$folder"' EXIT
mkdir "$folder/target"
cp "${1:?name the jar}" "$folder/target/gnn4j.jar"
cd "$folder"

# The test data, under the names that the examples use. A folder wins over a public graph, so nothing is downloaded.
cp -r "$checkout/testdata" .
mkdir -p cora photo FOLDER/npz
for name in {cora,photo}/graph.npz large.npz cora_split_0.6_0.2_{0,1}.npz \
  FOLDER/npz/{planetoid-cora,planetoid-citeseer,nell,amazon_electronics_photo}.npz; do
  cp testdata/npz/products.npz "$name"
done
cp testdata/fixtures/pyg/gat-3.safetensors weights.safetensors
sed '1s/label/segment/' testdata/sample/synthetic-products.csv > customers.csv
cp testdata/sample/synthetic-bought-together.csv payments.csv
cp testdata/sample/synthetic-products.csv people.csv
cp testdata/sample/synthetic-products.csv shops.csv
cp payments.csv visits.csv
tail -n +2 payments.csv | cut -d, -f1,2 | tr , ' ' > email-Eu-core.txt
awk -F, 'NR > 1 && $2 { print $1, $2 }' customers.csv > email-Eu-core-department-labels.txt

# Shows a command's output only if it fails.
quietly() { "$@" > output 2>&1 || { cat output; echo "This example failed: $*"; exit 1; } >&2; }
# The optimising compiler would cost these short runs more than it gains.
short_run() { quietly java -Dgnn4j.kernels=scalar -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "$@"; }

# The Java examples run meanwhile, in a folder of their own.
mkdir java
cp -r testdata FOLDER target java
(
  cd java
  quietly javac -J-XX:TieredStopAtLevel=1 -p target/gnn4j.jar -d classes \
    "$checkout"/.ci/released/{module-info.java,released/*.java}
  short_run -p classes:target/gnn4j.jar -m released/released.Examples
) &
java_examples=$!

# Each command stands as printed. These add options after it, which win, to spare time and downloads.
gnn4j() { short_run -jar target/gnn4j.jar "$@"; }
brief() { gnn4j "$@" --epochs 2 --hidden 8; }
once() { brief "$@" --runs 1; }
paper() { once reproduce "$@" --data FOLDER; }

# README
brief train testdata/sample --out target/model.safetensors
gnn4j predict target/model.safetensors testdata/sample
gnn4j explain target/model.safetensors testdata/sample lamp-100
# your-own-data, tables, features, data
gnn4j inspect --nodes customers.csv --edges payments.csv --label segment
brief train --nodes customers.csv --edges payments.csv --label segment --out model.safetensors
gnn4j predict model.safetensors --nodes customers.csv --edges payments.csv --out predictions.csv
gnn4j explain model.safetensors --nodes customers.csv --edges payments.csv -- lamp-100
gnn4j inspect --nodes person=people.csv shop=shops.csv --edges person:shop=visits.csv
brief train --edges email-Eu-core.txt --labels email-Eu-core-department-labels.txt --split 0.6/0.2/0.2 --runs 5
brief train cora
# explain, command-line
brief train testdata/sample --out model.safetensors
gnn4j explain model.safetensors testdata/sample lamp-100 --count 4
brief train testdata/sample --model gcn --split per-class:20 --runs 10 --set dropout=0.3
gnn4j predict model.safetensors testdata/sample --probabilities --out predictions.csv
gnn4j evaluate model.safetensors testdata/sample
brief embed testdata/sample --out products.npy
brief similar testdata/sample lamp-100 --count 5
# reports, tuning, large-graphs
brief train testdata/sample --report target/report.html
brief embed testdata/sample --report target/embedding.html
brief embed FOLDER/npz/amazon_electronics_photo.npz --no-probe --out target/photo.npy
gnn4j tune testdata/sample --budget 60s --out best.safetensors --budget 200ms
brief train large.npz --model dynamic-deep --layers 64 --checkpoint run.checkpoint --resume
# pyg, baselines
brief train testdata/sample --model gat --layers 3 --set heads=4
gnn4j import weights.safetensors --out model.safetensors --classes spam ham --set act=elu
brief train cora --model gcnii --preset paper
brief train cora --model gcn --layers 8 --set residual=true dropEdge=0.3
brief embed cora --model grace
# reproduce
paper two-order --quick
paper dynamic-deep --data-sets cora --parts ablation --depths 2,8,32 --runs 3
# accuracy
once train cora --model two-order --preset paper --runs 100
once train photo --split 0.1/0.1/0.8 --runs 3
paper two-order --parts public --data-sets cora,citeseer --methods chebnet,label-propagation --runs 10
paper two-order --parts public --data-sets nell --runs 1
paper two-order --parts few-labels --data-sets cora,citeseer
brief train cora --model dynamic-deep --layers 128 --split 'cora_split_0.6_0.2_*.npz'
paper dynamic-deep --data-sets cora --parts baselines,ablation --depths 2,8,32 --runs 2
paper dynamic-deep --data-sets cora --parts drop-edge --depths 8 --runs 2
once embed cora --runs 10
paper dual-view --data-sets cora --parts probe,augmentations,rates --runs 3
paper dual-view --data-sets cora --parts memory,convergence --runs 1
paper dual-view --data-sets photo --parts memory --methods dual-view,grace
once train cora --model appnp --preset paper --runs 5
brief embed cora --model grace --preset paper --split 0.1/0.1/0.8
gnn4j tune cora --budget 120s --budget 200ms
once train photo --split 0.1/0.1/0.8 --runs 3 --epochs 200 --batches 8
once embed photo --split 0.1/0.1/0.8 --runs 3 --hidden 256 --batches 8

wait "$java_examples"
echo "The examples of 0.1.0 ran in $SECONDS s."
