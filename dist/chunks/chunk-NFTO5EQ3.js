import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{orNothing}from"./chunk-6XRWUKLT.js";import{spawn,spawnSync}from"node:child_process";import fs from"node:fs";import{setTimeout as sleep}from"node:timers/promises";var MARK="PREMERGE_TRIAGE_CALLS",GRACE_MS=2e3,commands=0,isStartedBy=pid=>(process.env[MARK]??"").split(",").some(mark=>mark.startsWith(`${pid}.`));function processFacts(pid){let stat=readProc(pid,"st\
at"),fields=stat.slice(stat.lastIndexOf(")")+2).split(" ");return stat&&fields[0]!=="Z"?{group:Number(fields[2]),start:Number(fields[19])}:void 0}function filesOfOwnOutput(){let group=processFacts(process.
pid)?.group,stats=(group?processIds().filter(pid=>processFacts(pid)?.group===group):[]).flatMap(pid=>(orNothing(()=>fs.readdirSync(`/proc/${pid}/fd`))??[]).map(fd=>`/proc/${pid}/fd/${fd}`)).map(link=>orNothing(
()=>fs.lstatSync(link).mode&128?fs.statSync(link):void 0));return new Set([fs.fstatSync(1),fs.fstatSync(2),...stats].flatMap(stat=>stat?.isFile()?stat.ino:[]))}var processIds=()=>(orNothing(()=>fs.readdirSync(
"/proc"))??[]).filter(name=>/^\d+$/.test(name)),Descendants=class{#mark=`${process.pid}.${++commands}.${Date.now().toString(36)}`;#born=Date.now();#leader=0;#guard;#force;marked(env){return{...env,[MARK]:[
env[MARK],this.#mark].filter(Boolean).join(",")}}watch(leader){this.#leader=leader,process.platform!=="win32"&&(this.#guard=spawn("/bin/sh",["-c",`read line; kill -s KILL -- -${leader}`],{stdio:["pipe",
"ignore","ignore"],detached:!0}).on("error",()=>{}))}stop(signal){if(process.platform==="win32"){spawnSync("taskkill",["/pid",String(this.#leader),"/t","/f"],{stdio:"ignore",windowsHide:!0});return}send(
-this.#leader,signal),this.#force??=setTimeout(()=>send(-this.#leader,"SIGKILL"),GRACE_MS)}async end(){if(clearTimeout(this.#force),process.platform==="win32")return endOrphansOnWindows(this.#leader,this.#born);
for(let signal of["SIGTERM","SIGKILL"]){let told=new Set;for(let until=Date.now()+GRACE_MS;Date.now()<until;await sleep(10)){let left=this.#left();if(left.length===0)return void this.#guard?.kill("SIG\
KILL");for(let pid of left.filter(each=>!told.has(each)))send(pid,signal);for(let pid of left)told.add(pid)}}this.#guard?.kill("SIGKILL")}#left(){let own=processFacts(process.pid);if(!own)return send(
-this.#leader,0)?[-this.#leader]:[];let isOurs=pid=>{let facts=processFacts(pid);return!facts||facts.start<own.start?!1:facts.group===this.#leader||readProc(pid,"environ").includes(this.#mark)};return processIds().
filter(isOurs).map(Number)}};function endOrphansOnWindows(parent,since){let script=`Get-CimInstance Win32_Process -Filter 'ParentProcessId=${parent}' | Where-Object CreationDate -ge ([DateTimeOffset]:\
:FromUnixTimeMilliseconds(${since}).LocalDateTime) | ForEach-Object { taskkill /pid $_.ProcessId /t /f }`;spawnSync("powershell",["-NoProfile","-Command",script],{stdio:"ignore",windowsHide:!0})}var send=(pid,signal)=>orNothing(
()=>process.kill(pid,signal))??!1,readProc=(pid,name)=>orNothing(()=>fs.readFileSync(`/proc/${pid}/${name}`,"utf8"))??"";export{isStartedBy,processFacts,filesOfOwnOutput,processIds,Descendants,readProc};
