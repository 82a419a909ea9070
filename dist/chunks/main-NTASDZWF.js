import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{rendered}from"./chunk-BQMDUYDN.js";import{USAGE}from"./chunk-NFJ4LCQS.js";import{parseCall}from"./chunk-X6GCKRGW.js";import"./chunk-UOOMN3YB.js";import"./chunk-5R52ZJUH.js";
import"./chunk-YVKALGQL.js";import{DEFAULT_TIMEOUT,parseTimeout}from"./chunk-MAOKSG6O.js";import"./chunk-TXSB3Q7S.js";import"./chunk-SESBXCYJ.js";import"./chunk-PO72OY6P.js";
import"./chunk-MJ7X4NMZ.js";import{isOutOfTime,withTimeLimit}from"./chunk-6QEVNSHT.js";import{InputError,messageOf}from"./chunk-EZKISV6C.js";import"./chunk-ROKBE74I.js";import{
say,withoutWorkflowCommands}from"./chunk-KCBIEK5R.js";import"./chunk-U5TVJYJJ.js";import{setImmediate}from"node:timers/promises";var version="1.0.0";var LOCAL_FLAGS=["log","base-log","comment","diff","base","head","worktree"];async function main(argv){for(let stream of[process.stdout,process.stderr])stream.on("error",()=>{});try{let{output,status=0}=await dispatch(
parseCall(argv));return await print(output),status}catch(error){return process.stderr.write(`premerge-triage: ${withoutWorkflowCommands(messageOf(error))}
`),2}}async function print(output){if(output==="")return;await setImmediate(),await setImmediate();let error=await new Promise(done=>process.stdout.write(output,done));if(error&&error.code!=="EPIPE")throw new Error(
`Could not write the report: ${error.message}.`)}async function dispatch(call){let[command]=call.words;if(call.flags.help)return{output:USAGE};if(call.flags.version)return{output:`${version}
`};if(command==="run")throw new InputError('The word "run" must come before every flag. See --help.');if(command==="which"||command==="links")return{output:await(await import("./queries-6AQL72R3.js"))[command](
call)};if(command==="replay")return(await import("./replay-JQRWLXTX.js")).replayRepository(call);if(command===void 0&&LOCAL_FLAGS.some(flag=>flag in call.flags))return present(call,await triageInTime(
call));let remote=await import("./remote-GBEQPPW2.js");if(command==="report")return{output:await remote.reportRecurring(call)};let{report,links:options}=await remote.triageRemote(call);return present(
call,report,options)}async function triageInTime(call){let{triageLocal}=await import("./local-JIWVQLIT.js"),end=Date.now()+parseTimeout(call.flags.timeout??DEFAULT_TIMEOUT,"--timeout")*1e3,unlessLate=error=>{
if(!isOutOfTime())throw error;return{verdict:"unknown",findings:[],notes:[say`The time limit was reached before the input was read.`]}};return withTimeLimit(()=>end,()=>triageLocal(call).catch(unlessLate))}
function present({format,failOn},report,options){return{output:rendered(report,format,process.stdout,options),status:Number(failOn.includes(report.verdict))}}export{main};
