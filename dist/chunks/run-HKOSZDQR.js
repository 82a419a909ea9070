import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{writable}from"./chunk-FPM6EYOZ.js";import{USAGE}from"./chunk-NFJ4LCQS.js";import{runAndTriage}from"./chunk-XD5RC6N5.js";import"./chunk-ESJTTJNF.js";import"./chunk-UEI3F6IP.js";
import"./chunk-6QRZN3UI.js";import{FORMATS,oneOf,parseBudget}from"./chunk-MAOKSG6O.js";import"./chunk-JJTFWHPQ.js";import"./chunk-MJ7X4NMZ.js";import"./chunk-6QEVNSHT.js";
import{InputError,messageOf}from"./chunk-EZKISV6C.js";import{withoutWorkflowCommands}from"./chunk-KCBIEK5R.js";import"./chunk-U5TVJYJJ.js";import{writeFileSync}from"node:fs";import{parseArgs}from"node:util";var OPTIONS={build:{type:"string"},base:{type:"string"},budget:{type:"string",default:"10m"},output:{type:"string"},format:{type:"string",default:"text"},help:{type:"boolean",short:"h"}},tell=text=>{process.
stderr.write(`premerge-triage: ${withoutWorkflowCommands(text)}
`)};async function run(args){for(let stream of[process.stdout,process.stderr])stream.on("error",()=>{});let status=2;try{let end=args.includes("--")?args.indexOf("--"):args.length,[flags,command]=[flagsIn(
args.slice(0,end)),args.slice(end+1)];if(flags.help)return process.stdout.write(USAGE),0;if(command.length===0)throw new InputError(NO_COMMAND);let format=oneOf(flags.format,FORMATS,"--format"),output=flags.
output===void 0||flags.output==="-"?void 0:writable(flags.output),result=await runAndTriage({command,build:flags.build,cwd:process.cwd(),env:process.env,budgetMs:1e3*parseBudget(flags.budget,"--budget"),
async base(repository){let{chooseBase}=await import("./choose-base-ONPAHH5T.js");return chooseBase(repository,repository.resolve("HEAD")??"HEAD",flags)},live:!0,leftOut:output?[output]:[],say:tell});status=
result.status,result.report&&await present(result.report,format,output)}catch(error){tell(messageOf(error)),status||=2}return status}var NO_COMMAND='Give the command to run after "--", as in "premerge\
-triage run -- npm test". See --help.';function flagsIn(args){try{return parseArgs({args,options:OPTIONS}).values}catch(error){let isWord=error.code==="ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL";throw new InputError(
isWord?NO_COMMAND:`${messageOf(error).split(/\.(?: |\n)/)[0]}. See --help.`)}}async function present(report,format,output){let hasPassed=report.verdict==="passed";if(hasPassed&&!output)return;let{rendered}=await import("./rendered-QX4WHJYY.js");
if(!output)return void process.stdout.write(`
${rendered(report,format,process.stdout)}`);writeFileSync(output,rendered(report,format)),hasPassed||process.stderr.write(`
${rendered(report,"text",process.stderr)}`)}export{run};
