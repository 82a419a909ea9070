import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var OWN_LINE="[premerge-triage] ",RUN_STEP_INPUTS=["run","build","shell","working-directory","budget","base","token"],isRunStep=uses=>/premerge-triage\/run(?:@|$)/.test(uses);export{OWN_LINE,RUN_STEP_INPUTS,isRunStep};
