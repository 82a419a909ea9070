import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{basicCredentials,isCommitId}from"./chunk-HD6XQI2O.js";import"./chunk-IYTGDMAH.js";import{cloneAt}from"./chunk-DYEBGI4Q.js";import"./chunk-VFUMMWA5.js";import"./chunk-XCTXCYEO.js";
import{RAW_DIFF,blobsIn,parseDifferences}from"./chunk-5WK75G5O.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";import"./chunk-JFBYVNY4.js";
import{orUndefined,runGit}from"./chunk-WRE7O2C4.js";import{ExplainedError,say}from"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";import fs from"node:fs";var DEPTH=64,DEPTH_FOR_A_FORK=1024,FETCH_MS=12e4,FETCH=["fetch","--quiet","--no-tags","--no-recurse-submodules","--stdin"];function baseOfEvent(clone,given,token){let fetcher=new Fetcher(clone,token,`${server()}\
/${process.env.GITHUB_REPOSITORY}`),head=clone.resolve("HEAD")??"",commit=given?fetcher.forkOf(head,given):fetcher.commit(baseOf(clone,head,fetcher)),differences=parseDifferences(runGit(clone.directory,
[...RAW_DIFF,commit,head]));clone.isPartial&&fetcher.blobs(blobsIn(differences));for(let{path,before}of differences){let submodule=before?.kind==="submodules"&&cloneAt(clone,path);submodule&&orUndefined(
()=>new Fetcher(submodule,token).commit(before.id))}return{commit}}function baseOf(clone,head,fetcher){let{GITHUB_EVENT_PATH:file,GITHUB_SHA:announced}=process.env,event=file?JSON.parse(fs.readFileSync(
file,"utf8")):{},{pull_request:pull,merge_group:group,before,forced}=event,[first,second]=clone.parentsOf(head);if(pull&&first&&second===pull.head.sha)return first;if(pull&&head===pull.head.sha)return fetcher.
forkOf(head,pull.base.sha);if(group&&head===group.head_sha)return group.base_sha;if(pull||group||head!==announced)throw new ExplainedError(say`the job checked out ${head.slice(0,7)}, which is not the event's commit, so the input ${"\
base"} must name the commit to compare with`);if(before&&/[^0]/.test(before)&&!forced)return before;let branch=event.repository?.default_branch,fork=branch?fetcher.forkOf(head,`refs/heads/${branch}`):
head;if(fork!==head)return fork;if(!first)throw new ExplainedError(say`this is the repository's first commit`);return first}var server=()=>process.env.GITHUB_SERVER_URL??"https://github.com",Fetcher=class{constructor(clone,token,url){
this.clone=clone;this.token=token;this.url=url}clone;token;url;commit(id){if(!isCommitId(id))throw new ExplainedError(say`${id} is not a commit id`);return this.clone.resolve(id)??this.#fetchTip(id,DEPTH)}forkOf(head,name){
if(!/^\w[^\s:]*$/.test(name))throw new ExplainedError(say`${name} is not the name of a commit`);let tip=(name.startsWith("refs/heads/")?void 0:this.clone.resolve(name))??this.#fetchTip(name,DEPTH),fork=this.
clone.mergeBase(head,tip);for(let depth of this.clone.isShallow?[DEPTH,DEPTH_FOR_A_FORK]:[]){if(fork&&this.#isWhole(head,fork))break;this.#fetch([head,tip],[`--depth=${depth}`]),fork=this.clone.mergeBase(
head,tip)}if(!fork)throw new ExplainedError(say`the commit at which the change left ${name} was not found`);return fork}blobs(ids){ids.length>0&&this.#fetch(ids,["--filter=blob:none"],{"fetch.negotiat\
ionAlgorithm":"noop"})}#isWhole(head,fork){return!this.clone.answer(["rev-list","--max-parents=0",head,`^${fork}`,"--"])}#fetchTip(name,depth){return this.#fetch([name],this.clone.isShallow?[`--depth=${depth}`]:
[]),this.clone.resolve("FETCH_HEAD")??name}#fetch(wanted,options,settings={}){let origin=this.clone.answer(["config","remote.origin.url"])??"",usesOrigin=!this.url||this.clone.isPartial,url=usesOrigin?
origin:`${this.url}.git`,config={"protocol.version":"2","protocol.http.allow":"always","protocol.https.allow":"always","protocol.ssh.allow":"always","http.followRedirects":"false",...settings},isStored=/^authorization:/im.
test(this.clone.answer(["config","--get-urlmatch","http.extraHeader",url])??"");this.token&&!isStored&&(config[`http.${server()}/.extraHeader`]=`Authorization: Basic ${basicCredentials(this.token)}`),
runGit(this.clone.directory,[...FETCH,...options,usesOrigin?"origin":url],{config,input:`${wanted.join(`
`)}
`,deadline:Date.now()+FETCH_MS})}};export{baseOfEvent};
