import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{trusted}from"./chunk-KCBIEK5R.js";var UNKNOWN_RUNNER="unknown",WAYS_TO_FAIL=[[/^(?:XPASS|UNEXPECTEDPASS)$/,"passed, but it is marked as expected to fail"],[/^time(?:d )?out/i,"timed out"],[/^(?:UNRESOLVED|Not Run)/,"could not be run"],
[/^did not finish$/,"did not finish"],[/^(?:Exception|SEGFAULT|Subprocess aborted|CRASH)/i,"crashed"]],howItFailed=({status})=>trusted(WAYS_TO_FAIL.find(([pattern])=>pattern.test(status))?.[1]??"faile\
d");export{UNKNOWN_RUNNER,howItFailed};
