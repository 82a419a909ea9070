import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{EXAMINE_FLAGS,addressesFromEnvironment,examineOptionsOf,repositoryOf,showProgress,withToken}from"./chunk-F2POB7PA.js";import"./chunk-TL4RNTJ7.js";import"./chunk-MO6CG35O.js";import{
writable}from"./chunk-FPM6EYOZ.js";import"./chunk-A5EQEZCN.js";import{allowOnly}from"./chunk-X6GCKRGW.js";import"./chunk-LMS7LYDF.js";import"./chunk-LWCMX72P.js";import"./chunk-B7AESJBB.js";
import{renderReplay,renderReplayComments,replay}from"./chunk-F2PNBURT.js";import{periodStart}from"./chunk-TYFRPEQ5.js";import"./chunk-L7VMPKC6.js";import"./chunk-6G5CAM4U.js";import"./chunk-BE2BIP4Z.js";
import"./chunk-QDTXVJYF.js";import"./chunk-C23C525O.js";import"./chunk-FBLAVP6X.js";import"./chunk-MC5E5IKZ.js";import"./chunk-5R52ZJUH.js";import"./chunk-NK54LUH3.js";
import"./chunk-6HQIA4QI.js";import"./chunk-AQ6PMBGS.js";import"./chunk-JXR3HPAE.js";import"./chunk-6RWNU5P4.js";import"./chunk-YVKALGQL.js";import{parseTimeout}from"./chunk-MAOKSG6O.js";
import"./chunk-JJTFWHPQ.js";import"./chunk-URLRWMYT.js";import"./chunk-2D4WCS5H.js";import"./chunk-HH3I5YOA.js";import"./chunk-B3WEMG6K.js";import"./chunk-TXSB3Q7S.js";
import"./chunk-FQQN7ZTS.js";import"./chunk-JIZHHUQB.js";import"./chunk-SESBXCYJ.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";import"./chunk-MJ7X4NMZ.js";
import"./chunk-6QEVNSHT.js";import{InputError}from"./chunk-EZKISV6C.js";import"./chunk-4I4V2S3R.js";import"./chunk-ROKBE74I.js";import"./chunk-KCBIEK5R.js";import"./chunk-JBTSXMSH.js";
import"./chunk-U5TVJYJJ.js";import{writeFileSync}from"node:fs";var INTERRUPTED=130;async function replayRepository(call){let{flags,format}=call,repository=repositoryOf(call);allowOnly(call,"replay",[...EXAMINE_FLAGS,"output"]);let commentsFile=flags.output===void 0?
void 0:writable(flags.output),options={...await examineOptionsOf(call),since:periodStart(flags.since??"30d","--since"),workflows:flags.workflow??[],timeoutSeconds:flags.timeout===void 0?1/0:parseTimeout(
flags.timeout,"--timeout"),showProgress:process.stderr.isTTY?showProgress:text=>{process.stderr.write(`${text}
`)}},host=withToken(addressesFromEnvironment());if(!host.token)throw new InputError('GitHub shows logs only with a token. Set GITHUB_TOKEN, or run "gh auth login".');let interrupt=new AbortController;
process.on("SIGINT",()=>{interrupt.abort(),setTimeout(()=>process.on("SIGINT",()=>process.exit(INTERRUPTED)),1e3).unref()});let result=await replay(host,repository,{...options,interrupted:interrupt.signal}).
finally(()=>showProgress(""));return commentsFile&&writeFileSync(commentsFile,renderReplayComments(result)),{output:renderReplay(result,format),status:interrupt.signal.aborted?INTERRUPTED:0}}export{replayRepository};
