import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{runAndTriage}from"./chunks/chunk-EVGWCRQW.js";import"./chunks/chunk-LD4STMOZ.js";import{isOnPath}from"./chunks/chunk-FA7TRAUA.js";import"./chunks/chunk-NFTO5EQ3.js";import{OWN_LINE,RUN_STEP_INPUTS}from"./chunks/chunk-OWD6MQJG.js";
import{parseBudget}from"./chunks/chunk-JFBYVNY4.js";import"./chunks/chunk-WRE7O2C4.js";import{InputError,messageOf,withoutWorkflowCommands}from"./chunks/chunk-6XRWUKLT.js";import{addSecrets,secretsIn}from"./chunks/chunk-JBTSXMSH.js";
import"./chunks/chunk-U5TVJYJJ.js";import fs2 from"node:fs";import os from"node:os";import path2 from"node:path";import fs from"node:fs";import path from"node:path";var TEMPLATES=new Map([["bash","--noprofile --norc -e -o pipefail {0}"],["sh","-e {0}"],["python","{0}"],["pwsh",`-command ". '{0}'"`],["powershell",`-command ". '{0}'"`],["cmd","/D /E:ON /V:OFF /C CA\
LL {0}"]]),EXTENSIONS=new Map(Object.entries({bash:".sh",sh:".sh",python:".py",pwsh:".ps1",powershell:".ps1",cmd:".cmd"})),POWERSHELL_END="if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $\
LASTEXITCODE }",LONGEST_ARGUMENT=1e5;function commandFor(script,shell,stem,env){let[,program="",given]=/^(\S+)\s*(.*)$/s.exec(shell||defaultShell(env))??[],name=program.toLowerCase(),template=given||TEMPLATES.
get(name);if(!template?.includes("{0}"))throw new InputError(`The input "shell" must be one of ${[...TEMPLATES.keys()].join(", ")}, or a command with {0} in it; got "${shell}".`);let args=(template.match(
/(?:"[^"]*"|[^\s"])+/g)??[]).map(word=>word.replaceAll('"',"")),file=stem+(EXTENSIONS.get(name)??"");fs.writeFileSync(file,wrapped(script,name));let start=[TEMPLATES.has(name)?name:program,...args.map(
word=>word.replaceAll("{0}",file))];if(!(process.platform!=="win32"&&/^(?:ba)?sh$/.test(path.basename(name))&&args.at(-1)==="{0}"&&args.slice(0,-1).every((word,at)=>word.startsWith("-")||args[at-1]?.endsWith(
"o"))&&Buffer.byteLength(script)<LONGEST_ARGUMENT&&!script.includes("BASH_SOURCE")))return start;let withoutRc=name.endsWith("bash")&&!args.includes("--norc")?["--norc"]:[];return start.toSpliced(-1,0,
"-c",script).toSpliced(1,0,...withoutRc)}function defaultShell(env){return process.platform==="win32"?isOnPath("pwsh",env)?"pwsh":"powershell":isOnPath("bash",env)?"bash -e {0}":"sh"}function wrapped(script,shell){
return shell==="cmd"?`@echo off
${script}`.replace(/\r?\n/g,`\r
`):shell==="pwsh"||shell==="powershell"?`$ErrorActionPreference = 'stop'
${script}
${POWERSHELL_END}`:script}var ONLY_FOR_ACTIONS=/^ACTIONS_(?:RUNTIME_(?:TOKEN|URL)|CACHE_(?:URL|SERVICE_V2|MODE)|RESULTS_URL)$/,RESULT_FILES=["GITHUB_OUTPUT","GITHUB_ENV","GITHUB_PATH","GITHUB_STATE","GITHUB_STEP_SUMMARY"];async function runStep(){
process.stdout.on("error",()=>{});let inputs=takeInputs(),env={...process.env,GITHUB_ACTION_REPOSITORY:"",GITHUB_ACTION_REF:""};trustTheCheckout();let scratch=fs2.mkdtempSync(path2.join(process.env.RUNNER_TEMP||
os.tmpdir(),"premerge-triage-step-")),undo=[],status=1;try{if(inputs.run.trim()==="")throw new InputError('The input "run" is empty.');let cwd=path2.resolve(process.env.GITHUB_WORKSPACE??"",inputs["wo\
rking-directory"].trim());if(!fs2.statSync(cwd,{throwIfNoEntry:!1})?.isDirectory())throw new InputError(`The input "working-directory" names no folder: "${cwd}".`);let command=name=>commandFor(inputs[name],
inputs.shell.trim(),path2.join(scratch,name),env),result=await runAndTriage({command:command("run"),build:inputs.build.trim()?command("build"):void 0,cwd,env,budgetMs:1e3*parseBudget(inputs.budget.trim()||
"10m",'The input "budget"'),async base(repository){return undo.push(...RESULT_FILES.flatMap(name=>process.env[name]||[]).map(keep)),undo.push(keep(path2.join(repository.commonDirectory,"shallow"))),(await import("./chunks/base-NH5PF7XH.js")).
baseOfEvent(repository,inputs.base.trim(),inputs.token.trim())},isUnattended:!0,live:"merged",say:tell}).finally(()=>undo.forEach(step=>step()));status=result.status,status===0&&process.env.GITHUB_OUTPUT&&
fs2.appendFileSync(process.env.GITHUB_OUTPUT,`
verdict=passed
`),status!==0&&result.report&&(await import("./chunks/results-WDY5TRZQ.js")).writeResults(result.report,tell),status!==0&&fail(`Process completed with exit code ${status}.`)}catch(error){fail(messageOf(error))}finally{
fs2.rmSync(scratch,{recursive:!0,force:!0})}return status}var hasSpoken=!1;function tell(text){let lines=withoutWorkflowCommands(text).trimEnd().split(`
`);process.stdout.write(`${hasSpoken?"":`
`}${lines.map(line=>`${OWN_LINE}${line}
`).join("")}`),hasSpoken=!0}function fail(message){process.stdout.write(`
::error::${withoutWorkflowCommands(message).replaceAll("%","%25").replaceAll(`
`,"%0A")}
`)}function takeInputs(){let variableOf=name=>`INPUT_${name.toUpperCase()}`,inputs=Object.fromEntries(RUN_STEP_INPUTS.map(name=>[name,process.env[variableOf(name)]??""])),tokens=Object.keys(process.env).
filter(name=>ONLY_FOR_ACTIONS.test(name));for(let name of[...RUN_STEP_INPUTS.map(variableOf),...tokens])delete process.env[name];return inputs}function trustTheCheckout(){let count=Number(process.env.
GIT_CONFIG_COUNT)||0;process.env[`GIT_CONFIG_KEY_${count}`]="safe.directory",process.env[`GIT_CONFIG_VALUE_${count}`]="*",process.env.GIT_CONFIG_COUNT=String(count+1)}function keep(file){let content=fs2.
existsSync(file)?fs2.readFileSync(file):void 0;return()=>content&&fs2.writeFileSync(file,content)}addSecrets(secretsIn(process.env));process.exitCode=await runStep();
