#!/usr/bin/env bash
# time-hooks.sh BEFORE AFTER EDIT ROUNDS HOOK... Sends the two payloads with the benchmark's own EDIT between them, and
# prints the microseconds that the two hooks took together in each round.
for ((round = 0; round < $4; round++)); do
  a=$EPOCHREALTIME
  "${@:5}" <<<"$1" >/dev/null || exit
  b=$EPOCHREALTIME
  eval "$3"
  c=$EPOCHREALTIME
  "${@:5}" <<<"$2" >/dev/null || exit
  d=$EPOCHREALTIME
  echo $((${b/[.,]/} - ${a/[.,]/} + ${d/[.,]/} - ${c/[.,]/}))
done
