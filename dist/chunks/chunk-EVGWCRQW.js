import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{Turn}from"./chunk-LD4STMOZ.js";import{catchInterrupts,networkNow,runCommand}from"./chunk-FA7TRAUA.js";import{orUndefined,runGit}from"./chunk-WRE7O2C4.js";import{ExplainedError,
reasonOf,say}from"./chunk-6XRWUKLT.js";import fs from"node:fs";import path from"node:path";var unusable=reason=>({begin:()=>Promise.reject(new ExplainedError(reason)),close:async()=>{}});async function openWorkTree(cwd,options){let answer=orUndefined(()=>runGit(cwd,["rev-parse","--show-topl\
evel","--absolute-git-dir"])),[top,gitDirectory]=answer?.toString().split(`
`)??[];if(!top||!gitDirectory)return unusable(say`this folder is not in a git work tree`);let place={top:path.resolve(top),store:path.resolve(gitDirectory,"premerge-triage"),say:options.say},onWait=pid=>place.
say(say`Waiting for another call (process ${pid}) that is using this work tree.`),turn=new Turn(gitDirectory,onWait,options.signal);try{for(;await turn.waitTo("running")&&!turn.isInExperiment&&fs.existsSync(
place.store);)await turn.waitTo("experimenting")&&await(await import("./checkout-47KYUYOG.js")).recover(place)}catch(error){return fs.existsSync(place.store)&&place.say(cannotRestore(place,error)),
{...unusable(say`${reasonOf(error)}`),close:async()=>turn.leave()}}let{since}=turn,checkout;return{async begin(settings={}){let{Checkout,recover}=await import("./checkout-47KYUYOG.js");if(!await turn.
waitTo("experimenting"))throw new ExplainedError(say`another call of ${"premerge-triage run"} is using this work tree`);return await recover(place),checkout=new Checkout(place,since,settings)},async close(){
await checkout?.restore().catch(error=>place.say(cannotRestore(place,error))),checkout=void 0,turn.leave()}}}var cannotRestore=({store},error)=>say`Some of your files could not be put back: ${reasonOf(
error)}. They are safe in ${store}. Mend that, and then run ${"premerge-triage run -- git status"} to put them back.`;async function runAndTriage(request){let{command,build,cwd,env,live,say:say2}=request,interrupts=catchInterrupts(),{signal}=interrupts,[network,workTree]=await Promise.all([networkNow(),openWorkTree(cwd,
{say:say2,signal})]);try{let since=Date.now(),built=build===void 0?void 0:await runCommand(build,{cwd,env,live,signal}),hasBuildFailed=built!==void 0&&built.status!==0,startedAt=hasBuildFailed?since:Date.
now(),run=built&&hasBuildFailed?built:await runCommand(command,{cwd,env,live,signal});if(signal.aborted)return{status:interrupts.status??run.status};if(run.status===0)return{status:0,report:{verdict:"\
passed",findings:[],notes:[]}};let{explainFailure}=await import("./explain-QEP5A4JS.js"),report=await explainFailure(request,{run,since,startedAt,hasBuildFailed,network},workTree,signal);return{status:interrupts.
status??run.status,report}}finally{await workTree.close(),interrupts.stop()}}export{runAndTriage};
