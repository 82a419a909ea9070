import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{isStartedBy,processFacts}from"./chunk-NFTO5EQ3.js";import fs from"node:fs";import os from"node:os";import path from"node:path";import{setTimeout as sleep}from"node:timers/promises";var HEARTBEAT_MS=1e3,SILENCE_MS=12e4,CALL_FILE=/^premerge-triage-(running|experimenting)-(\d+)-(\d+)-\w+-(.*)$/,heartbeat=file=>setInterval(()=>fs.utimes(file(),new Date,new Date,()=>{}),HEARTBEAT_MS).
unref(),Turn=class{constructor(folder,onWait,signal){this.folder=folder;this.onWait=onWait;this.signal=signal}folder;onWait;signal;#name=[process.pid,processFacts(process.pid)?.start??0,Math.random().
toString(36).slice(2),place()];#file;#heartbeat;get isInExperiment(){return this.#others().some(({activity,isOuter})=>isOuter&&activity==="experimenting")}#tryTo(activity){let file=path.join(this.folder,
["premerge-triage",activity,...this.#name].join("-"));this.#file?fs.renameSync(this.#file,file):fs.writeFileSync(file,""),this.#file=file,this.#heartbeat??=heartbeat(()=>this.#file??"");let obstacle=this.#others().
find(other=>activity==="running"?other.activity==="experimenting"&&!other.isOuter:other.activity==="experimenting"||!other.isOuter);return obstacle&&this.leave(),obstacle}async waitTo(activity){for(let tries=0;!this.
signal?.aborted;tries++){let other=this.#tryTo(activity);if(!other)return!0;if(other.isOuter)break;tries===3&&this.onWait(other.pid),await sleep(20+100*Math.random())}return!1}get since(){return this.#file?
fs.statSync(this.#file).ctimeMs:Date.now()}leave(){clearInterval(this.#heartbeat),this.#file&&fs.rmSync(this.#file,{force:!0}),this.#file=this.#heartbeat=void 0}#others(){return fs.readdirSync(this.folder).
flatMap(name=>{let[,activity,pid,start,where]=CALL_FILE.exec(name)??[],file=path.join(this.folder,name);if(!activity||file===this.#file)return[];let age=Date.now()-(fs.statSync(file,{throwIfNoEntry:!1})?.
mtimeMs??Date.now());return(where===place()?isAlive(Number(pid),Number(start)):age<SILENCE_MS)?[{pid:Number(pid),activity,isOuter:isStartedBy(Number(pid))}]:(fs.rmSync(file,{force:!0}),[])})}};function place(){
let namespace=fs.existsSync("/proc/self/ns/pid")?fs.readlinkSync("/proc/self/ns/pid"):"";return`${os.hostname()}${namespace}`.replace(/\W/g,"")}function isAlive(pid,start){if(start>0)return processFacts(
pid)?.start===start;try{return process.kill(pid,0)}catch(error){return error.code==="EPERM"}}export{HEARTBEAT_MS,heartbeat,Turn};
