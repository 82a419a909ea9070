import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{givenSettings}from"./chunk-KWX26PQW.js";import{FORMATS,oneOf,parseFailOn}from"./chunk-JFBYVNY4.js";import{InputError,messageOf,withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";import{accessSync,constants,statSync}from"node:fs";import path from"node:path";import{parseArgs}from"node:util";var OPTIONS={comment:{type:"string",multiple:!0},log:{type:"string",multiple:!0},"base-log":{type:"string",multiple:!0},diff:{type:"string",multiple:!0},repo:{type:"string"},base:{type:"string"},head:{
type:"string"},worktree:{type:"boolean"},"source-dir":{type:"string"},"cmake-options":{type:"string"},config:{type:"string"},workflow:{type:"string",multiple:!0},artifact:{type:"string",multiple:!0},since:{
type:"string"},timeout:{type:"string"},"bot-login":{type:"string"},"issue-label":{type:"string"},output:{type:"string"},format:{type:"string"},"fail-on":{type:"string",multiple:!0},help:{type:"boolean",
short:"h"},version:{type:"boolean",short:"v"}},LOCAL_FLAGS=["log","base-log","comment","diff","base","head","worktree"],PROJECT_FLAGS=["repo","source-dir","cmake-options"];function parseCall(argv){let args=argv.
map((arg,index)=>arg==="--cmake-options"?`${arg}=${argv[index+1]??""}`:arg).filter((_,index)=>argv[index-1]!=="--cmake-options"),{values:flags,positionals:words}=parsed({args,options:OPTIONS,allowPositionals:!0});
if([flags.log,flags["base-log"],flags.comment,flags.diff,flags.config].flat().filter(file=>file==="-").length>1)throw new InputError('Only one input can be "-", because standard input can be read only\
 once.');if(flags.worktree&&(flags.head??flags.diff)!==void 0)throw new InputError("--worktree takes the change from your files, so you cannot use it with --head or --diff.");if((flags.base??flags.head)!==
void 0&&flags.repo===void 0&&!flags.worktree)throw new InputError("--base and --head need --repo.");let format=oneOf(flags.format??"text",FORMATS,"--format"),failOn=parseFailOn(flags["fail-on"]??[],"-\
-fail-on"),settings=givenSettings(flags["source-dir"],flags["cmake-options"]??"",name=>`--${name}`);return{words,flags,format,failOn,settings}}function allowOnly({flags},command,allowed){let extra=Object.
keys(flags).find(flag=>flag!=="format"&&!allowed.includes(flag));if(extra)throw new InputError(`--${extra} cannot be used with ${command}. See --help.`)}var WHAT_TO_GIVE="Give a log with --log, a comm\
ent with --comment, or a pull request. See --help.",NO_COMMAND='Give the command to run after "--", as in "premerge-triage run -- npm test". See --help.';function parsed(config){try{return parseArgs(config)}catch(error){
let isWord=error.code==="ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL";throw new InputError(isWord?NO_COMMAND:`${messageOf(error).split(/\.(?: |\n)/)[0]}. See --help.`)}}var tell=text=>{process.stderr.write(`\
premerge-triage: ${withoutWorkflowCommands(text)}
`)};function writable(file){let whole=path.resolve(file);try{let stat=statSync(whole,{throwIfNoEntry:!1});if(stat?.isDirectory())throw new Error("it is a folder");return accessSync(stat?whole:path.dirname(
whole),constants.W_OK),whole}catch(error){throw new InputError(`--output "${file}" cannot be written: ${messageOf(error)}.`)}}export{LOCAL_FLAGS,PROJECT_FLAGS,parseCall,allowOnly,WHAT_TO_GIVE,NO_COMMAND,parsed,tell,writable};
