import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{USAGE}from"./chunk-NFJ4LCQS.js";import{LOCAL_FLAGS,parseCall,tell}from"./chunk-VFUMMWA5.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import{DEFAULT_TIMEOUT,
parseTimeout}from"./chunk-JFBYVNY4.js";import{InputError,isOutOfTime,messageOf,pendingSignals,say,withTimeLimit}from"./chunk-6XRWUKLT.js";import"./chunk-U5TVJYJJ.js";var version="1.0.0";async function main(argv){try{let{output,status=0}=await dispatch(parseCall(argv));return await print(output),status}catch(error){return tell(messageOf(error)),2}}async function print(output){if(output===
"")return;await pendingSignals();let error=await new Promise(done=>process.stdout.write(output,done));if(error&&error.code!=="EPIPE")throw new Error(`Could not write the report: ${error.message}.`)}async function dispatch(call){
let[command]=call.words;if(call.flags.help)return{output:USAGE};if(call.flags.version)return{output:`${version}
`};if(command==="run")throw new InputError('The word "run" must come before every flag. See --help.');if(command==="which"||command==="links")return{output:await(await import("./queries-UCWTHE32.js"))[command](
call)};if(command===void 0&&LOCAL_FLAGS.some(flag=>flag in call.flags))return present(call,await triageInTime(call));let remote=await import("./remote-OT5KNS2Y.js");if(command==="replay")return remote.
replayRepository(call);if(command==="report")return{output:await remote.reportRecurring(call)};let{report,links:options}=await remote.triageRemote(call);return present(call,report,options)}async function triageInTime(call){
let{triageLocal}=await import("./local-ZB3PK3NF.js"),end=Date.now()+parseTimeout(call.flags.timeout??DEFAULT_TIMEOUT,"--timeout")*1e3,until=()=>end,unlessLate=error=>{if(!isOutOfTime())throw error;
return{verdict:"unknown",findings:[],notes:[say`The time limit was reached before the input was read.`]}};return withTimeLimit(until,()=>triageLocal(call).catch(unlessLate))}async function present({format,
failOn},report,options){let{rendered}=await import("./rendered-YB2YIJKH.js");return{output:rendered(report,format,process.stdout,options),status:Number(failOn.includes(report.verdict))}}export{main};
